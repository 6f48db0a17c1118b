//! Checks what the schema cannot say about the tables.

use super::{document::Components, document_amendable::Amendable, document_tables::ReinforcementRow, map::Map};
use crate::engine::Problems;

/// More would let the enemy's interruptions go on for too long.
const MOST_ENEMY_FACES: usize = 5;

/// A 10, with the Political Track's whole favour.
const HIGHEST_REINFORCEMENT_ROLL: i32 = 12;

pub(super) fn check_tables(document: &Components, map: &Map, problems: &mut Problems) {
    let Components { command, politics, raid, reinforcements, .. } = document;
    problems.require(
        command.faces.iter().filter(|face| face.enemy).count() <= MOST_ENEMY_FACES,
        "/command/faces",
        format_args!("At most {MOST_ENEMY_FACES} faces may go to the enemy."),
    );
    problems.require(
        politics.start.abs() <= politics.end,
        "/politics/start",
        "The Political Track must start between its ends.",
    );
    problems.require(
        raid.burns_up_to <= raid.succeeds_up_to && raid.succeeds_up_to < raid.repulsed_from,
        "/raid",
        "Burning must lie within success, and success below a repulse.",
    );
    check_reinforcement_rows("/reinforcements/british", &reinforcements.british, problems);
    check_reinforcement_rows("/reinforcements/french", &reinforcements.french, problems);
    check_amendable("/base", &document.base, document, map, problems);
    check_amendable("/amended", &document.amended, document, map, problems);
}

fn check_reinforcement_rows(pointer: &str, rows: &[ReinforcementRow], problems: &mut Problems) {
    let bands = rows.iter().map(|row| row.up_to);
    problems.require_rising(pointer, "up_to", bands, "Rows must run from low to high.");
    problems.require(
        rows.iter().any(|row| row.up_to >= HIGHEST_REINFORCEMENT_ROLL),
        pointer,
        format_args!("No row covers a modified roll of {HIGHEST_REINFORCEMENT_ROLL}."),
    );
}

fn check_amendable(pointer: &str, tables: &Amendable, document: &Components, map: &Map, problems: &mut Problems) {
    problems.require(
        tables.plunder.plunder_from <= tables.plunder.massacre_from,
        format_args!("{pointer}/plunder"),
        "Plunder cannot start above a massacre.",
    );
    if let Some(prestige) = tables.alliance.prestige {
        problems.find(format_args!("{pointer}/alliance/prestige/site"), &map.sites, prestige.site);
        problems.require(
            document.boxes.iter().any(|spec| spec.id == prestige.edge && !spec.entries.is_empty()),
            format_args!("{pointer}/alliance/prestige/edge"),
            format_args!("`{}` is not a box with entry hexes.", prestige.edge),
        );
    }
}
