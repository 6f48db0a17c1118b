//! The checks that depend on the revision.

use std::fmt::Display;

use super::document::Components;
use crate::{
    engine::{Problems, text},
    games::skirmish::revisions::Revision,
};

/// A revision refuses a field that it would ignore.
pub(super) fn check_new_fields(document: &Components, revision: Revision, problems: &mut Problems) {
    let fits = revision.men_take_up_room() || document.room.is_none();
    problems.require(fits, "/room", "In this revision men take up no room.");
    let fits = revision.has_winners_bonus() || document.melee.winners_bonus.is_none();
    problems.require(fits, "/melee/winners_bonus", "In this revision the winner of a melee has no bonus.");
    for (sheet, section) in document.sections.iter().enumerate() {
        let fits = revision.has_commanders() || section.commander.is_none();
        problems.require(fits, text!("/sections/{sheet}/commander"), "This revision has no commanders.");
    }
}

/// The schema lets through a name that is all spaces.
pub(super) fn check_names(document: &Components, problems: &mut Problems) {
    let mut check = |name: &str, owner: &dyn Display| {
        problems.require(!name.trim().is_empty(), text!("{owner}/name"), "The name is blank.");
    };
    check(&document.name, &"");
    for (position, feature) in document.features.iter().enumerate() {
        check(&feature.name, &text!("/features/{position}"));
    }
    for (sheet, section) in document.sections.iter().enumerate() {
        check(&section.name, &text!("/sections/{sheet}"));
        for (line, man) in section.men.iter().enumerate() {
            check(&man.name, &text!("/sections/{sheet}/men/{line}"));
        }
    }
}
