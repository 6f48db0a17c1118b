//! What a seat can send.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::battle::Report;
use crate::engine::Id;

/// A command in Pontiac's War.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = pontiac::Command)]
pub enum Command {
    /// Give units their starting place.
    #[serde(rename = "pontiac.place")]
    Place {
        /// Units not yet placed.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        at: Id,
    },
    /// Single out a force, so that its orders head the listed actions. No order needs this first.
    #[serde(rename = "pontiac.pick")]
    Pick {
        /// Troops that stand together. They replace the seat's last pick, and none clears it.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
    },
    /// Move by land.
    #[serde(rename = "pontiac.march")]
    March {
        /// Troops that stand together.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
    },
    /// Move by batteaux, taking as many as the troops need.
    #[serde(rename = "pontiac.row")]
    Row {
        /// Troops that stand together.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
        /// Empty batteaux to tow.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 128)]
        spare: Option<u8>,
    },
    /// Move a ship, with any troops already aboard.
    #[serde(rename = "pontiac.sail")]
    Sail {
        ship: Id,
        /// Troops that board her first.
        #[serde(default)]
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
    },
    /// Board a ship that has yet to sail. This is how a regiment with its own player takes passage.
    #[serde(rename = "pontiac.embark")]
    Embark {
        ship: Id,
        /// Troops at the ship's place.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
    },
    /// Give up a fort. Its troops, traders and batteaux can then be moved.
    #[serde(rename = "pontiac.evacuate")]
    Evacuate { fort: Id },
    /// Declare an attempt to break a siege, and roll for the besiegers' strength.
    #[serde(rename = "pontiac.announce_sortie")]
    AnnounceSortie { fort: Id },
    /// Send troops out in an announced sortie, or add them to one that is going out.
    #[serde(rename = "pontiac.sortie")]
    Sortie {
        fort: Id,
        /// Companies and headquarters in the fort.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
    },
    /// Stay inside after announcing a sortie, which counts as a defeat.
    #[serde(rename = "pontiac.call_off_sortie")]
    CallOffSortie { fort: Id },
    /// Give no more orders this turn.
    #[serde(rename = "pontiac.end_turn")]
    EndTurn {},
    /// Give the result of a battle fought on the table.
    #[serde(rename = "pontiac.report_battle")]
    ReportBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        report: Report,
    },
    /// Accept the other side's report.
    #[serde(rename = "pontiac.confirm_battle")]
    ConfirmBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
    },
    /// Reject the other side's report.
    #[serde(rename = "pontiac.dispute_battle")]
    DisputeBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        /// What is wrong with the report.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(max_length = 200)]
        reason: Option<String>,
    },
}

/// Moves by the shortest route.
impl Command {
    pub fn march(units: Roster, to: Id) -> Self {
        Self::March { units, to, via: Vec::new() }
    }

    pub fn row(units: Roster, to: Id, spare: u8) -> Self {
        Self::Row { units, to, via: Vec::new(), spare: (spare > 0).then_some(spare) }
    }

    pub fn sail(ship: Id, units: Roster, to: Id) -> Self {
        Self::Sail { ship, units, to, via: Vec::new() }
    }
}

/// Shared, since one force is listed with many destinations.
pub type Roster = Arc<[Id]>;
