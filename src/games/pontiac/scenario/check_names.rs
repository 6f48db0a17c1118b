//! Checks that whatever is shown by name has one.

use super::document::Components;
use crate::engine::{Problems, text};

pub(super) fn check_names(document: &Components, problems: &mut Problems) {
    let mut check = |list: &str, field: &str, number: usize, name: &str| {
        problems.require(!name.trim().is_empty(), text!("/{list}/{number}{field}"), "A name cannot be blank.");
    };
    for (number, area) in document.areas.iter().enumerate() {
        check("areas", "/name", number, &area.name);
        if let Some(uprising) = &area.uprising {
            check("areas", "/uprising/nations", number, &uprising.nations);
        }
    }
    for (number, place) in document.places.iter().enumerate() {
        check("places", "/name", number, &place.name);
    }
    for (number, regiment) in document.regiments.iter().enumerate() {
        check("regiments", "/name", number, &regiment.name);
    }
    for (number, unit) in document.units.iter().enumerate() {
        check("units", "/name", number, &unit.name);
    }
    for (number, turn) in document.turns.iter().enumerate() {
        check("turns", "", number, turn);
    }
    for (number, result) in document.battles.results.iter().enumerate() {
        check("battles/results", "/name", number, &result.name);
    }
}
