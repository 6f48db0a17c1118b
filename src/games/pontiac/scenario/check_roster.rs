//! Checks the regiments and units.

use super::{
    document_roster::{UnitEntry, UnitKind},
    map::Map,
    roster::{Army, SMALLEST_COMPANY},
};
use crate::engine::{Problems, text};

pub(super) fn check_army(army: &Army, map: &Map, problems: &mut Problems) {
    for (number, members) in army.members.values().enumerate() {
        let has_company = members.meets(army.infantry);
        problems.require(has_company, text!("/regiments/{number}"), "The regiment has no company.");
    }
    for (number, unit) in army.units.values().enumerate() {
        if let Some(regiment) = unit.regiment {
            problems.find(text!("/units/{number}/regiment"), &army.regiments, regiment);
        }
        check_unit(number, unit, map, problems);
    }
}

fn check_unit(number: usize, unit: &UnitEntry, map: &Map, problems: &mut Problems) {
    let is_company = unit.kind.is_company();
    let is_regimental = is_company || unit.kind == UnitKind::Headquarters;
    let is_ship = unit.kind == UnitKind::Ship;
    let is_too_small = is_company && unit.figures < SMALLEST_COMPANY;
    let lacks_port = is_ship && !map.places.values().any(|place| place.port);

    let mut require = |holds: bool, field: &str, detail: &str| {
        problems.require(holds, text!("/units/{number}/{field}"), detail);
    };
    require(
        is_regimental == unit.regiment.is_some(),
        "regiment",
        "Companies and headquarters have a regiment; others don't.",
    );
    require(is_ship == unit.ship.is_some(), "ship", "A ship has this field, and no other unit does.");
    require(!is_too_small, "figures", "A company needs at least 4 figures.");
    require(map.places.get(unit.id).is_none(), "id", "A place has the same id.");
    require(!lacks_port, "kind", "A ship needs a port on the map.");
}
