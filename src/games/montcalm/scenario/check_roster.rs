//! Checks the leaders, units and tribes, and makes one list of counters from them.

use std::cmp::Reverse;

use super::{
    document::Components,
    document_map::SiteKind,
    document_roster::{Leader, Tribe, UnitKind},
    indexes::{Piece, Pieces, Place},
    map::Map,
    roster::{Counter, Leadership, Role, Roster},
    side::Side,
};
use crate::engine::{Catalogue, Id, Origin, Problems};

const HALVES_IN_A_POINT: u8 = 2;

/// `None` if there are too many pieces for a set of them.
pub(super) fn check_pieces(
    document: &Components,
    map: &Map,
    problems: &mut Problems,
) -> Option<Catalogue<Piece, Counter>> {
    for kind in UnitKind::ALL {
        problems.require(
            document.unit_kinds.iter().any(|values| values.kind == kind),
            "/unit_kinds",
            format_args!("The values of {kind:?} units are missing."),
        );
    }

    let (mut counters, mut pointers) = (Vec::new(), Vec::new());
    for (number, leader) in document.leaders.iter().enumerate() {
        counters.push(leader_counter(document, leader));
        pointers.push(format!("/leaders/{number}/id"));
    }
    for (number, unit) in document.units.iter().enumerate() {
        problems.require(
            unit.kind != UnitKind::Native,
            format_args!("/units/{number}/kind"),
            "A Native unit belongs under `tribes`.",
        );
        let counter = unit_counter(document, unit.id, &unit.name, unit.kind);
        counters.push(Counter { side: Some(unit.side), ..counter });
        pointers.push(format!("/units/{number}/id"));
    }
    for (number, tribe) in document.tribes.iter().enumerate() {
        let home = check_home(&format!("/tribes/{number}/home"), tribe, map, problems);
        let counter = unit_counter(document, tribe.id, &tribe.name, UnitKind::Native);
        counters.push(Counter { home, ..counter });
        pointers.push(format!("/tribes/{number}/id"));
    }

    let pieces = Catalogue::<Piece, _>::new("piece", counters, |counter| counter.id);
    for (piece, pointer) in pieces.indexes().zip(pointers) {
        let id = pieces.id(piece);
        let detail = format_args!("The id `{id}` is already used by another piece.");
        problems.require(pieces.known(id) == piece, pointer, detail);
    }
    let (count, most) = (pieces.len(), Pieces::CAPACITY);
    if count > most {
        let detail = format_args!("Leaders, units and tribes come to {count}, but {most} is the most.");
        problems.add("/units", detail);
        return None;
    }
    Some(pieces)
}

fn leader_counter(document: &Components, leader: &Leader) -> Counter {
    let Leader { rank, attack, defence, envoy, .. } = *leader;
    Counter {
        id: leader.id,
        name: leader.name.clone(),
        role: Role::Leader(Leadership { rank, attack, defence, is_envoy: envoy }),
        side: Some(leader.side),
        rating: 0,
        movement: document.movement.leader_movement * HALVES_IN_A_POINT,
        leads: leader.command.into(),
        home: None,
        origin: leader.origin,
    }
}

/// A kind with no values has been reported. Its counters are left blank, so that checking can go on.
fn unit_counter(document: &Components, id: Id, name: &str, kind: UnitKind) -> Counter {
    let values = document.unit_kinds.iter().find(|values| values.kind == kind);
    Counter {
        id,
        name: name.to_owned(),
        role: Role::Unit(kind),
        side: None,
        rating: values.map_or(0, |values| values.rating.into()),
        movement: values.map_or(0, |values| values.movement * HALVES_IN_A_POINT),
        leads: values.map_or(0, |values| values.together.into()),
        home: None,
        origin: values.map_or(Origin::Reconstructed, |values| values.origin),
    }
}

fn check_home(pointer: &str, tribe: &Tribe, map: &Map, problems: &mut Problems) -> Option<Place> {
    let home = map.find_land(pointer, tribe.home, problems)?;
    let site = map.site_in(home);
    // A nation whose home belongs to a module that is off simply takes no part.
    let names_absent_site = site.is_none() && map.sites.get(tribe.home).is_some();
    if names_absent_site || !map.places[home].is_in_play {
        return None;
    }
    problems.require(
        map.is_edge(home) || site.is_some_and(|site| map.sites[site].kind == SiteKind::Village),
        pointer,
        "A tribe's home is a village, or a box with entry hexes.",
    );
    Some(home)
}

pub(super) fn roster(document: &Components, map: &Map, pieces: &Catalogue<Piece, Counter>) -> Roster {
    let of_kind = |kind| pieces.those(|counter| counter.role == Role::Unit(kind));
    let values = |kind| document.unit_kinds.iter().find(|values| values.kind == kind);
    let mut kinds_by_rating = UnitKind::ALL;
    kinds_by_rating.sort_by_key(|&kind| values(kind).map(|values| Reverse(values.rating)));
    Roster {
        leaders: pieces.those(|counter| matches!(counter.role, Role::Leader(_))),
        units: pieces.those(|counter| matches!(counter.role, Role::Unit(_))),
        regulars: of_kind(UnitKind::Regular),
        light: of_kind(UnitKind::Light),
        irregulars: of_kind(UnitKind::Irregular),
        militia: of_kind(UnitKind::Militia),
        rangers: of_kind(UnitKind::Ranger),
        natives: of_kind(UnitKind::Native),
        iroquois: pieces.those(|counter| counter.home.is_some_and(|home| !map.places[home].is_box)),
        british: pieces.those(|counter| counter.side == Some(Side::British)),
        kinds_by_rating,
    }
}
