//! A checked scenario, with its places, units and cards under typed indexes.

use super::{
    calendar::{Calendar, Turn},
    deck::Deck,
    document::Options,
    document_cards::CardText,
    document_setup::Start,
    document_tables::{OddsRow, Tables, Year},
    indexes::{Card, Place, Places, Unit},
    map::{Chart, Map, Site},
    opening::Opening,
    roster::{Counter, Roster},
};
use crate::{
    engine::{Catalogue, wording::series},
    games::madison::revisions::Revision,
};

/// The rules are methods on this.
pub struct Madison {
    /// The spaces, then the lakes.
    pub places: Catalogue<Place, Site>,
    pub map: Map,
    pub chart: Chart,
    /// The troops, then the leaders, then the vessels.
    pub units: Catalogue<Unit, Counter>,
    pub roster: Roster,
    pub cards: Catalogue<Card, CardText>,
    pub deck: Deck,
    pub tables: Tables,
    /// From the worst.
    pub odds: Vec<Odds>,
    pub calendar: Calendar,
    pub opening: Opening,
    /// The set-up as it was written, for `check_opening` to point into.
    pub start: Start,
    pub options: Options,
    pub revision: Revision,
}

/// A row of the odds table.
pub struct Odds {
    attack: i32,
    defence: i32,
    pub modifier: i32,
    /// How it is itemised on a roll.
    pub reason: String,
}

impl Odds {
    pub(super) fn new(row: &OddsRow) -> Self {
        Self {
            attack: row.attack.into(),
            defence: row.defence.into(),
            modifier: row.modifier,
            reason: format!("odds of {}:{}", row.attack, row.defence),
        }
    }

    /// Whether these strengths give the attacker this ratio, or a better one.
    pub fn is_reached_by(&self, attack: i32, defence: i32) -> bool {
        attack * self.defence >= defence * self.attack
    }

    pub(super) fn is_better_than(&self, other: &Self) -> bool {
        !self.is_reached_by(other.attack, other.defence)
    }
}

impl Madison {
    /// What the tables say of the year that a turn is in.
    pub fn year_row(&self, turn: Turn) -> &Year {
        turn.this_years(&self.tables.years)
    }

    /// For a refusal that says what would be accepted.
    pub fn any_one_of(&self, places: Places) -> String {
        series(places.iter().map(|place| self.places[place].name.as_str()), "or")
    }
}
