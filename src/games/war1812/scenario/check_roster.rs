//! Checks the units, squadrons and ships.

use super::{
    document_map::{ListedPlace, ListedWaters},
    document_roster::{ListedShip, ListedSquadron, ListedUnit},
    indexes::{Arrival, FirstShip, Place, Waters},
    side::Side,
};
use crate::engine::{Catalogue, Problems, text};

/// Units and squadrons are hastened by one command, so no id may name one of each.
pub(super) fn check_arrival_ids(
    units: &Catalogue<Arrival, &ListedUnit>,
    squadrons: &Catalogue<Arrival, &ListedSquadron>,
    problems: &mut Problems,
) {
    for (number, squadron) in squadrons.values().enumerate() {
        problems.require(
            units.get(squadron.id).is_none(),
            text!("/squadrons/{number}/id"),
            text!("The id `{}` is already used by a unit.", squadron.id),
        );
    }
}

pub(super) fn check_units(units: &[ListedUnit], places: &Catalogue<Place, ListedPlace>, problems: &mut Problems) {
    for (number, unit) in units.iter().enumerate() {
        let place = problems.find(text!("/units/{number}/place"), places, unit.place);
        problems.require(
            place.is_none_or(|place| places[place].side == Some(unit.side)),
            text!("/units/{number}/place"),
            "A unit starts or lands at a place of its own side.",
        );
        problems.require(
            unit.arrives.is_none() || unit.side == Side::British,
            text!("/units/{number}/arrives"),
            "Only British units arrive later. Americans are raised.",
        );
    }
}

pub(super) fn check_ships(
    ships: &Catalogue<FirstShip, ListedShip>,
    waters: &Catalogue<Waters, ListedWaters>,
    problems: &mut Problems,
) {
    for (number, ship) in ships.values().enumerate() {
        let station = problems.find(text!("/ships/{number}/waters"), waters, ship.waters);
        problems.require(
            ship.side == Side::Us || station.is_none_or(|station| waters[station].lake),
            text!("/ships/{number}/waters"),
            "British ships at sea are listed as `squadrons`.",
        );
    }
}
