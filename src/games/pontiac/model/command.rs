//! What a player or an umpire can send. These names are promises.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    battle::Report,
    state::{FortStatus, Stance},
};
use crate::{engine::Id, games::pontiac::scenario::Side};

/// Shared, since one force is listed with many destinations.
pub type UnitIds = Arc<[Id]>;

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
        units: UnitIds,
        at: Id,
    },
    /// Single out a force, so that its orders head the listed actions. No order needs this first.
    #[serde(rename = "pontiac.pick")]
    Pick {
        /// Troops that stand together. They replace the seat's last pick, and none clears it.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: UnitIds,
    },
    /// Move by land.
    #[serde(rename = "pontiac.march")]
    March {
        /// Troops that stand together.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: UnitIds,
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
        units: UnitIds,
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
        units: UnitIds,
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
        units: UnitIds,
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
        units: UnitIds,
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
    pub fn march(units: UnitIds, to: Id) -> Self {
        Self::March { units, to, via: Vec::new() }
    }

    pub fn row(units: UnitIds, to: Id, spare: u8) -> Self {
        Self::Row { units, to, via: Vec::new(), spare: (spare > 0).then_some(spare) }
    }

    pub fn sail(ship: Id, units: UnitIds, to: Id) -> Self {
        Self::Sail { ship, units, to, via: Vec::new() }
    }
}

/// An umpire's correction in Pontiac's War. It changes only what it names: no dice follow from it,
/// and it does not count toward an index, except that a ruling on a battle has the usual aftermath.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = pontiac::Correction)]
pub enum Correction {
    /// Put a unit somewhere else. A ship takes her passengers along, and from revision 2 lands them at a shore.
    #[serde(rename = "pontiac.move_unit")]
    MoveUnit { unit: Id, to: Id },
    /// Set a unit's strength, remove it, or bring it back `at` a place.
    #[serde(rename = "pontiac.set_strength")]
    SetStrength {
        unit: Id,
        /// Its figures, with any officer. 0 removes it.
        #[schema(maximum = 24)]
        figures: u8,
        /// Whether a company is without its officer.
        #[serde(default)]
        officer_lost: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Id>,
    },
    /// Set the damage to a ship.
    #[serde(rename = "pontiac.set_ship")]
    SetShip {
        ship: Id,
        /// Whether she is at half speed this turn.
        slowed: bool,
        /// Whether she is at half speed until repaired.
        needs_repairs: bool,
    },
    /// Set who holds a fort. One that is given back to the British has its guns again.
    #[serde(rename = "pontiac.set_fort")]
    SetFort {
        fort: Id,
        status: FortStatus,
        /// Its turns of supply, if besieged.
        #[serde(default)]
        #[schema(maximum = 255)]
        supply: u8,
    },
    /// Set the batteaux at a place, leaving aside any that are from the East or have moved this turn.
    #[serde(rename = "pontiac.set_batteaux")]
    SetBatteaux {
        place: Id,
        /// How many.
        #[schema(maximum = 1000)]
        count: u16,
    },
    /// Set an area's index and stance. War begun this way brings no surprise attacks.
    #[serde(rename = "pontiac.set_area")]
    SetArea {
        area: Id,
        /// 0 at peace, and otherwise 1 to 10.
        #[schema(maximum = 10)]
        index: u8,
        stance: Stance,
    },
    /// Set a side's total.
    #[serde(rename = "pontiac.set_score")]
    SetScore {
        side: Side,
        /// Its points.
        #[schema(minimum = 0)]
        points: i32,
    },
    /// Decide a battle by a `report`. With none, the latest report stands, even if disputed.
    #[serde(rename = "pontiac.rule_on_battle")]
    RuleOnBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        report: Option<Report>,
    },
    /// Strike out a pending battle. Its troops stay where they are.
    #[serde(rename = "pontiac.cancel_battle")]
    CancelBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
    },
}
