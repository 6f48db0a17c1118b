//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{HELP, SHORE};
use crate::engine::{BuiltInScenario, revision::EarlierRevision};

const MAP: &str = include_str!("../scenario/data/revision_1/map.json");
const ARMY: &str = include_str!("../scenario/data/revision_1/army.json");
const TABLES: &str = include_str!("../scenario/data/revision_1/tables.json");

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    /// `pontiac.release`: an outbreak holds troops that had the news already.
    pub fn holds_troops_at_every_outbreak(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.surprise`: the Rangers' one officer is no battalion headquarters.
    pub fn counts_only_battalion_headquarters(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.routes`
    pub fn forbids_loops(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.shore`
    pub fn has_shore_marches(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.recovery`: half of a battle's casualties, and not half of each unit's.
    pub fn pools_casualties(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.help`
    pub fn needs_help_from_outside(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.evacuation`
    pub fn loses_forts_left_empty(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.rebuilding`: two companies cannot do a turn each.
    pub fn needs_builders_to_stay(self) -> bool {
        self.0 > 1
    }

    /// `pontiac.sequence` and `pontiac.placement`
    pub fn skips_empty_decisions(self) -> bool {
        self.0 > 1
    }

    /// The correction `pontiac.move_unit`, of a ship to a shore.
    pub fn lands_passengers_of_a_moved_ship(self) -> bool {
        self.0 > 1
    }

    /// In the purpose of a battle's roll.
    pub fn leaves_out_battle_numbers(self) -> bool {
        self.0 > 1
    }

    /// In the scenario check.
    pub fn refuses_blank_names(self) -> bool {
        self.0 > 1
    }

    /// On the board, where two pieces could share an id.
    pub fn keeps_batteaux_ids_apart(self) -> bool {
        self.0 > 1
    }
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
