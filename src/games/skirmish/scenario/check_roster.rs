//! Checks who is in the game, and who leads whom.

use super::{
    document_roster::Section,
    document_table::Feature,
    indexes::{Man, Sheet, Terrain},
    prepared::Enlisted,
    side::Side,
};
use crate::engine::{Catalogue, Each, Id, Numbered, Problems, text};

/// Men and features are both things on the board, so no two of either may share an id.
pub(super) fn check_man_ids(
    men: &Catalogue<Man, Enlisted>,
    features: &Catalogue<Terrain, Feature>,
    problems: &mut Problems,
) {
    for (man, enlisted) in men.iter() {
        let (id, pointer) = (enlisted.figure.id, text!("{}/id", enlisted.pointer));
        let first = men.known(id);
        if first != man {
            let earlier = &men[first].pointer;
            problems.add(pointer, text!("The man id `{id}` is already used at {earlier}."));
        } else if let Some(feature) = features.get(id).map(Terrain::position) {
            problems.add(pointer, text!("The id `{id}` is already used at /features/{feature}."));
        }
    }
}

/// Gives each section's leader, if all of them exist.
pub(super) fn check_leaders(
    sections: &Each<Sheet, Section>,
    men: &Catalogue<Man, Enlisted>,
    problems: &mut Problems,
) -> Option<Each<Sheet, Man>> {
    let find = |(sheet, section): (Sheet, &Section)| {
        find_officer(&format!("/sections/{}/leader", sheet.position()), section.leader, section.side, men, problems)
    };
    let leaders = Vec::from_iter(sections.iter().filter_map(find));
    (leaders.len() == sections.len()).then(|| leaders.into())
}

pub(super) fn check_commanders(
    sections: &Each<Sheet, Section>,
    men: &Catalogue<Man, Enlisted>,
    problems: &mut Problems,
) -> Each<Sheet, Option<Man>> {
    let find = |(sheet, section): (Sheet, &Section)| {
        let pointer = format!("/sections/{}/commander", sheet.position());
        find_officer(&pointer, section.commander?, section.side, men, problems)
    };
    Vec::from_iter(sections.iter().map(find)).into()
}

fn find_officer(
    pointer: &str,
    id: Id,
    side: Side,
    men: &Catalogue<Man, Enlisted>,
    problems: &mut Problems,
) -> Option<Man> {
    let officer = problems.find(pointer, men, id)?;
    let detail = text!("`{id}` is on the other side. Name one of the {side}.");
    problems.require(men[officer].side == side, pointer, detail);
    Some(officer)
}

pub(super) fn check_sides(men: &Each<Man, Enlisted>, problems: &mut Problems) {
    for side in Side::BOTH {
        let detail = text!("The {side} have no section. Each side needs at least one.");
        problems.require(men.values().any(|man| man.side == side), "/sections", detail);
    }
}
