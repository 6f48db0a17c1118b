//! Checks that players have something to call each component.

use super::document::Components;
use crate::engine::{Problems, text};

pub(super) fn check_names(document: &Components, problems: &mut Problems) {
    let mut check = |list: &str, names: &mut dyn Iterator<Item = &String>| {
        for (number, name) in names.enumerate() {
            problems.require(!name.trim().is_empty(), text!("/{list}/{number}/name"), "Give it a name.");
        }
    };
    check("places", &mut document.places.iter().map(|it| &it.name));
    check("waters", &mut document.waters.iter().map(|it| &it.name));
    check("units", &mut document.units.iter().map(|it| &it.name));
    check("squadrons", &mut document.squadrons.iter().map(|it| &it.name));
    check("ships", &mut document.ships.iter().map(|it| &it.name));
    check("commanders", &mut document.commanders.iter().map(|it| &it.name));
    check("regions", &mut document.regions.iter().map(|it| &it.name));
    check("ship_classes", &mut document.ship_classes.iter().map(|it| &it.name));
    check("nations", &mut document.nations.iter().map(|it| &it.name));
}
