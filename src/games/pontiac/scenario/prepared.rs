//! A checked scenario, with the options and seats of a game.

use super::{
    document::Options,
    document_roster::Posting,
    document_tables::{BattleTable, FortClass, PlacementLimits, SquallTables},
    indexes::Place,
    map::Map,
    roster::Army,
    routes::Routes,
};
use crate::{engine::Seats, games::pontiac::revisions::Revision};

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
    pub revision: Revision,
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
