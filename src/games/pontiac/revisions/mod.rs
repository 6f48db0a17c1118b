//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{HELP, SHORE};
use crate::engine::{
    BuiltInScenario,
    revision::{EarlierRevision, differences},
};

const MAP: &str = include_str!("../scenario/data/revision_1/map.json");
const ARMY: &str = include_str!("../scenario/data/revision_1/army.json");
const TABLES: &str = include_str!("../scenario/data/revision_1/tables.json");

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

differences! {
    since 2:
    /// `pontiac.release`: an outbreak holds troops that had the news already.
    holds_troops_at_every_outbreak;
    /// `pontiac.surprise`: the Rangers' one officer is no battalion headquarters.
    counts_only_battalion_headquarters;
    /// `pontiac.routes`
    forbids_loops;
    /// `pontiac.shore`
    has_shore_marches;
    /// `pontiac.recovery`: half of a battle's casualties, and not half of each unit's.
    pools_casualties;
    /// `pontiac.help`
    needs_help_from_outside;
    /// `pontiac.evacuation`
    loses_forts_left_empty;
    /// `pontiac.rebuilding`: two companies cannot do a turn each.
    needs_builders_to_stay;
    /// `pontiac.sequence` and `pontiac.placement`
    skips_empty_decisions;
    /// The correction `pontiac.move_unit`, of a ship to a shore.
    lands_passengers_of_a_moved_ship;
    /// In the purpose of a battle's roll.
    leaves_out_battle_numbers;
    /// In the scenario check.
    refuses_blank_names;
    /// On the board, where two pieces could share an id.
    keeps_batteaux_ids_apart;
}

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[
        BuiltInScenario {
            id: "deployed",
            name: "May 1763, with the army deployed",
            parts: &[MAP, ARMY, TABLES, include_str!("../scenario/data/revision_1/deployed.json")],
        },
        BuiltInScenario {
            id: "free_setup",
            name: "May 1763, with free set-up",
            parts: &[MAP, ARMY, TABLES, include_str!("../scenario/data/revision_1/free_setup.json")],
        },
    ],
    wording: first_wording::ALL,
    lacks: &[&SHORE, &HELP],
}];
