//! A checked scenario, with the options and seats of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document::Options,
    document_army::Posting,
    document_tables::{BattleTable, FortClass, PlacementLimits, SquallTables},
    map::{Map, Place},
    roster::Army,
    routes::Routes,
};
use crate::engine::{Seats, two_sides};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Side)]
pub enum Side {
    British,
    Native,
}

two_sides!(Side: British, Native);

/// The rules are methods on this.
pub struct Pontiac {
    pub map: Map,
    pub routes: Routes,
    pub army: Army,
    /// As the document gives it. Only the rules can judge a posting, so `check_opening` reads it.
    pub deployment: Vec<Posting>,
    /// The name of each turn.
    pub turns: Vec<String>,
    pub placement: PlacementLimits,
    pub fort_classes: Vec<FortClass>,
    pub squalls: SquallTables,
    pub battle_table: BattleTable,
    pub options: Options,
    pub seats: Seats,
}

impl Pontiac {
    /// Turns count from 1. Late news of war can be due after the last.
    pub fn turn_name(&self, turn: u8) -> &str {
        match usize::from(turn) {
            0 => "Set-up",
            turn if turn > self.turns.len() => "after the campaign",
            turn => &self.turns[turn - 1],
        }
    }

    /// `None` for a fort that is too small for any class.
    pub fn fort_class(&self, fort: Place) -> Option<&FortClass> {
        let value = self.map.places[fort].value;
        self.fort_classes.iter().rfind(|class| class.value <= value)
    }
}
