//! Checks where things stand. What is off the table is reported and not tested against any outline,
//! because that geometry is safe from overflow only near the table.

use super::{
    bounds::{Bounds, off_table},
    distance::{Inches, is_nearer},
    document::Mission,
    document_table::{Feature, FeatureKind, Outline},
    indexes::{Man, Terrain},
    prepared::{Enclosure, Enlisted},
    side::Side,
};
use crate::engine::{Catalogue, Each, Id, Numbered, Problems, text};

const ENCLOSURE_POINTER: &str = "/mission/enclosure";

pub(super) fn check_features(table: Bounds, features: &Each<Terrain, Feature>, problems: &mut Problems) {
    for (terrain, Feature { shape, .. }) in features.iter() {
        for (corner, &point) in shape.points().iter().enumerate() {
            let field = match shape {
                Outline::Circle { .. } => "centre".to_owned(),
                Outline::Band { .. } | Outline::Polygon { .. } => format!("points/{corner}"),
            };
            let pointer = text!("/features/{}/shape/{field}", terrain.position());
            problems.require(table.contains(point), pointer, off_table(table, point));
        }
    }
}

/// `skirmish.set_up`
pub(super) fn check_set_up(
    table: Bounds,
    features: &Each<Terrain, Feature>,
    men: &Each<Man, Enlisted>,
    keep_off: i32,
    room: i32,
    problems: &mut Problems,
) {
    let mut placed: Vec<&Enlisted> = Vec::new();
    for man in men.values() {
        let (at, pointer) = (man.figure.at, format!("{}/at", man.pointer));
        if !table.contains(at) {
            problems.add(&pointer, off_table(table, at));
            continue;
        }
        for feature in features.values().filter(|feature| is_barred(man.side, feature.kind)) {
            if is_on_table(table, feature) && feature.shape.contains(at) {
                problems.add(&pointer, text!("A colonial cannot start in `{}`.", feature.id));
            }
        }
        for other in &placed {
            let (id, limit) = (other.figure.id, Inches(keep_off));
            if other.figure.at == at {
                problems.add(&pointer, text!("`{id}` already starts at this point."));
            } else if other.side != man.side && is_nearer(other.figure.at, at, keep_off) {
                problems.add(&pointer, text!("This is closer than {limit} to the enemy `{id}`."));
            } else if is_nearer(other.figure.at, at, room) {
                problems.add(&pointer, text!("This is closer than {} to `{id}`.", Inches(room)));
            }
        }
        placed.push(man);
    }
}

pub(super) fn check_enclosure(
    table: Bounds,
    features: &Catalogue<Terrain, Feature>,
    id: Id,
    problems: &mut Problems,
) -> Option<Enclosure> {
    let feature = &features[problems.find(ENCLOSURE_POINTER, features, id)?];
    let detail = text!("`{id}` is not of the kind `enclosure`.");
    problems.require(feature.kind == FeatureKind::Enclosure, ENCLOSURE_POINTER, detail);
    is_on_table(table, feature).then(|| Enclosure::new(feature, table))
}

/// Some colonial must be able to get there, going straight and as far as he can every turn.
pub(super) fn check_reach(
    enclosure: &Enclosure,
    men: &Each<Man, Enlisted>,
    &Mission { enclosure: id, turns, .. }: &Mission,
    longest_move: i32,
    problems: &mut Problems,
) {
    let farthest = i32::from(turns) * longest_move;
    let is_in_reach = |man: &&Enlisted| enclosure.is_near(man.figure.at, farthest);
    let colonials = Vec::from_iter(men.values().filter(|man| man.side == Side::Colonial));
    // A side with no men has been reported already.
    problems.require(
        colonials.is_empty() || colonials.iter().any(is_in_reach),
        ENCLOSURE_POINTER,
        text!("`{id}` cannot be reached by any colonial by the end of turn {turns}."),
    );
}

/// Whether a side's men may not start in this kind of feature.
fn is_barred(side: Side, kind: FeatureKind) -> bool {
    side == Side::Colonial && matches!(kind, FeatureKind::River | FeatureKind::Enclosure)
}

fn is_on_table(table: Bounds, feature: &Feature) -> bool {
    feature.shape.points().iter().all(|&point| table.contains(point))
}
