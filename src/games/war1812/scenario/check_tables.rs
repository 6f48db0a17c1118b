//! Checks the dice tables and the nations.

use super::{
    document_map::ListedPlace,
    document_tables::{Combat, ListedNation, QualityRow, Turnout},
    indexes::{Nation, Place, Rating},
    side::Side,
    terms::Troops,
};
use crate::engine::{Catalogue, Problems, text};

/// Two sixes, with the bonus for training.
const HIGHEST_QUALITY_ROLL: i32 = 14;

pub(super) fn check_quality(rows: &[QualityRow], problems: &mut Problems) {
    let detail = "Each row must reach higher than the one before.";
    problems.require_rising("/quality", "up_to", rows.iter().map(|row| row.up_to), detail);
    problems.require(
        rows.last().is_some_and(|row| row.up_to >= HIGHEST_QUALITY_ROLL),
        "/quality",
        "The table has a gap: its last row must reach 14, the highest modified roll.",
    );
}

pub(super) fn check_turnout(turnout: &Catalogue<Rating, Turnout>, problems: &mut Problems) {
    for (number, row) in turnout.values().enumerate() {
        for (face, &percent) in row.percent.iter().enumerate() {
            let pointer = text!("/turnout/{number}/percent/{face}");
            problems.require(percent <= 100, pointer, "A turnout is at most 100 percent.");
        }
    }
}

pub(super) fn check_combat(combat: &Combat, turnout: &Catalogue<Rating, Turnout>, problems: &mut Problems) {
    let columns = combat.odds.iter().map(|odds| odds.percent);
    let detail = "Each column must be higher than the one before.";
    problems.require_rising("/combat/odds", "percent", columns, detail);
    for kind in Troops::ALL {
        problems.require(
            combat.worth.iter().any(|row| row.kind == kind),
            "/combat/worth",
            text!("The table has a gap: it lacks a row for {kind}."),
        );
    }
    problems.find("/combat/militia_at_home", turnout, combat.militia_at_home);
    problems.find("/combat/militia_abroad", turnout, combat.militia_abroad);
}

pub(super) fn check_nations(
    nations: &Catalogue<Nation, ListedNation>,
    places: &Catalogue<Place, ListedPlace>,
    turnout: &Catalogue<Rating, Turnout>,
    problems: &mut Problems,
) {
    for (number, nation) in nations.values().enumerate() {
        problems.find(text!("/nations/{number}/home"), places, nation.home);
        for side in Side::BOTH {
            if let Some(rally) = nation.terms_with(side).rally {
                problems.find(text!("/nations/{number}/{}/rally", side.id()), places, rally);
            }
        }
        problems.find(text!("/nations/{number}/rating"), turnout, nation.rating);
        problems.require(
            nation.most >= nation.fewest,
            text!("/nations/{number}/most"),
            "`most` cannot be less than `fewest`.",
        );
        for (row, influence) in nation.influences.iter().enumerate() {
            let pointer = text!("/nations/{number}/influences/{row}/nation");
            problems.find(pointer, nations, influence.nation);
        }
    }
}
