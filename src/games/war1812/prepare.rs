//! Checks a scenario document and indexes it.

use super::{
    War1812,
    components::{Components, LinkKind, Place},
    map::{Map, Set, Way},
    options::Options,
    terms::{Side, Troops},
};
use crate::engine::{Id, Index, Problems, Seats};

/// Finds each kind of component by its id.
pub struct Indexes {
    pub places: Index,
    pub waters: Index,
    /// The listed units, then the squadrons.
    pub arrivals: Index,
    pub commanders: Index,
    pub regions: Index,
    pub turnout: Index,
    pub classes: Index,
    pub nations: Index,
}

/// The places and waters of each sort.
pub struct Sets {
    pub sources: Set,
    pub valued: Set,
    pub yards: Set,
    pub headquarters: [Set; 2],
    pub regions: Vec<Set>,
    pub lakes: Set,
    pub coasts: Set,
}

pub fn prepare(parts: Components, options: Options, seats: Seats, problems: &mut Problems) -> Option<War1812> {
    let index = indexes(&parts, problems);
    check_places(&parts, &index, problems);
    let ways = ways(&parts, &index, problems);
    check_forces(&parts, &index, problems);
    check_tables(&parts, &index, problems);
    check_nations(&parts, &index, problems);
    if !problems.is_empty() {
        return None;
    }
    let mut worth = [0; 8];
    parts.combat.worth.iter().for_each(|row| worth[row.kind as usize] = row.worth);
    Some(War1812 { map: Map::new(parts.places.len(), ways), sets: sets(&parts), parts, options, seats, index, worth })
}

fn indexes(parts: &Components, problems: &mut Problems) -> Indexes {
    let (units, squadrons) = (parts.units.iter().map(|it| it.id), parts.squadrons.iter().map(|it| it.id));
    let listed = problems.index("/units", "unit", units.clone());
    problems.index("/squadrons", "squadron", squadrons.clone());
    problems.index("/ships", "ship", parts.ships.iter().map(|it| it.id));
    for (at, id) in squadrons.clone().enumerate().filter(|&(_, id)| listed.get(id).is_some()) {
        problems.add(format_args!("/squadrons/{at}/id"), format_args!("The id `{id}` is already used by a unit."));
    }
    Indexes {
        places: problems.index("/places", "place", parts.places.iter().map(|it| it.id)),
        waters: problems.index("/waters", "lake or coast", parts.waters.iter().map(|it| it.id)),
        arrivals: Index::new("unit or squadron", units.chain(squadrons)),
        commanders: problems.index("/commanders", "commander", parts.commanders.iter().map(|it| it.id)),
        regions: problems.index("/regions", "region", parts.regions.iter().map(|it| it.id)),
        turnout: problems.index("/turnout", "turnout rating", parts.turnout.iter().map(|it| it.id)),
        classes: problems.index("/ship_classes", "ship class", parts.ship_classes.iter().map(|it| it.id)),
        nations: problems.index("/nations", "nation", parts.nations.iter().map(|it| it.id)),
    }
}

fn sets(parts: &Components) -> Sets {
    let places =
        |test: &dyn Fn(&Place) -> bool| (0..).zip(&parts.places).filter(|(_, it)| test(it)).map(|(at, _)| at).collect();
    let waters = |lake| (0..).zip(&parts.waters).filter(|(_, it)| it.lake == lake).map(|(at, _)| at).collect();
    Sets {
        sources: places(&|place| place.supply),
        valued: places(&|place| place.points > 0),
        yards: places(&|place| place.yard.is_some()),
        headquarters: Side::BOTH.map(|side| places(&|place| place.headquarters && place.side == Some(side))),
        regions: parts.regions.iter().map(|region| places(&|place| place.region == Some(region.id))).collect(),
        lakes: waters(true),
        coasts: waters(false),
    }
}

fn check_places(parts: &Components, index: &Indexes, problems: &mut Problems) {
    for (at, place) in parts.places.iter().enumerate() {
        for (field, id, index) in [("region", place.region, &index.regions), ("yard", place.yard, &index.waters)] {
            id.and_then(|id| problems.find_in_index(format_args!("/places/{at}/{field}"), index, id));
        }
        if place.side.is_none() && (place.points > 0 || place.supply || place.headquarters) {
            problems
                .add(format_args!("/places/{at}/side"), "A place with points, supply or headquarters needs a side.");
        }
    }
    for side in Side::BOTH {
        if !parts.places.iter().any(|place| place.side == Some(side) && place.headquarters && place.supply) {
            problems.add("/places", format_args!("`{}` needs a place with `headquarters` and `supply`.", side.id()));
        }
    }
    for (at, region) in parts.regions.iter().enumerate() {
        if !parts.places.iter().any(|place| place.region == Some(region.id) && place.supply) {
            problems.add(format_args!("/regions/{at}"), "The region has no place with `supply` to raise its units in.");
        }
    }
}

fn ways(parts: &Components, index: &Indexes, problems: &mut Problems) -> Vec<Way> {
    let mut ways = Vec::new();
    for (at, link) in parts.links.iter().enumerate() {
        let from = problems.find_in_index(format_args!("/links/{at}/from"), &index.places, link.from);
        let to = problems.find_in_index(format_args!("/links/{at}/to"), &index.places, link.to);
        let waters =
            link.waters.and_then(|id| problems.find_in_index(format_args!("/links/{at}/waters"), &index.waters, id));
        let (Some(from), Some(to)) = (from, to) else { continue };
        if from == to {
            problems.add(format_args!("/links/{at}/to"), "A link joins two different places.");
        }
        if waters.is_some() && matches!(link.kind, LinkKind::Road | LinkKind::Open | LinkKind::Wilderness) {
            problems.add(format_args!("/links/{at}/waters"), "Only a link by water can lie on a lake or coast.");
        }
        ways.push(Way {
            link: at as u8,
            ends: [from as u8, to as u8],
            miles: link.miles,
            kind: link.kind,
            waters: waters.map(|waters| waters as u8),
            obstacle: link.obstacle,
            beside: None,
        });
    }
    let ids: Vec<Id> = parts.places.iter().map(|place| place.id).collect();
    problems.require_connected::<usize>(
        "/places",
        &ids,
        ways.iter().map(|way| (way.ends[0].into(), way.ends[1].into())),
    );
    ways
}

fn check_forces(parts: &Components, index: &Indexes, problems: &mut Problems) {
    for (at, unit) in parts.units.iter().enumerate() {
        let place = problems.find_in_index(format_args!("/units/{at}/place"), &index.places, unit.place);
        if place.is_some_and(|place| parts.places[place].side != Some(unit.side)) {
            problems.add(format_args!("/units/{at}/place"), "A unit starts or lands at a place of its own side.");
        }
        if unit.arrives.is_some() && unit.side == Side::Us {
            problems.add(format_args!("/units/{at}/arrives"), "Only British units arrive later. Americans are raised.");
        }
    }
    for (at, ship) in parts.ships.iter().enumerate() {
        let waters = problems.find_in_index(format_args!("/ships/{at}/waters"), &index.waters, ship.waters);
        if ship.side == Side::British && waters.is_some_and(|waters| !parts.waters[waters].lake) {
            problems.add(format_args!("/ships/{at}/waters"), "British ships at sea are listed as `squadrons`.");
        }
    }
}

fn check_tables(parts: &Components, index: &Indexes, problems: &mut Problems) {
    for at in (1..parts.quality.len()).filter(|&at| parts.quality[at].up_to <= parts.quality[at - 1].up_to) {
        problems.add(format_args!("/quality/{at}/up_to"), "Each row must reach higher than the one before.");
    }
    if parts.quality.last().is_none_or(|row| row.up_to < 14) {
        problems.add("/quality", "The table has a gap: its last row must reach 14, the highest modified roll.");
    }
    for (at, row) in parts.turnout.iter().enumerate() {
        for (face, _) in row.percent.iter().enumerate().filter(|&(_, &percent)| percent > 100) {
            problems.add(format_args!("/turnout/{at}/percent/{face}"), "A turnout is at most 100 percent.");
        }
    }
    let combat = &parts.combat;
    for at in (1..combat.odds.len()).filter(|&at| combat.odds[at].percent <= combat.odds[at - 1].percent) {
        problems.add(format_args!("/combat/odds/{at}/percent"), "Each column must be higher than the one before.");
    }
    use Troops::*;
    for kind in [Regulars, Light, Dragoons, Volunteers, MountedVolunteers, Militia, Warriors, Artillery] {
        if combat.worth.iter().all(|row| row.kind != kind) {
            problems.add("/combat/worth", format_args!("The table has a gap: it lacks a row for {kind}."));
        }
    }
    problems.find_in_index("/combat/militia_at_home", &index.turnout, combat.militia_at_home);
    problems.find_in_index("/combat/militia_abroad", &index.turnout, combat.militia_abroad);
}

fn check_nations(parts: &Components, index: &Indexes, problems: &mut Problems) {
    for (at, nation) in parts.nations.iter().enumerate() {
        let places =
            [("home", Some(nation.home)), ("us/rally", nation.us.rally), ("british/rally", nation.british.rally)];
        for (field, id) in places {
            id.and_then(|id| problems.find_in_index(format_args!("/nations/{at}/{field}"), &index.places, id));
        }
        problems.find_in_index(format_args!("/nations/{at}/rating"), &index.turnout, nation.rating);
        if nation.most < nation.fewest {
            problems.add(format_args!("/nations/{at}/most"), "`most` cannot be less than `fewest`.");
        }
        for (row, influence) in nation.influences.iter().enumerate() {
            problems.find_in_index(
                format_args!("/nations/{at}/influences/{row}/nation"),
                &index.nations,
                influence.nation,
            );
        }
    }
}
