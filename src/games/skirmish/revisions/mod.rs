//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{FALLING_BACK, ROOM, SECTION_MOVE, SURE_LOADING};
use crate::engine::{BuiltInScenario, revision::EarlierRevision};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    /// `skirmish.room`, and with it the free places of `skirmish.falling_back` and `skirmish.return`.
    pub fn men_take_up_room(self) -> bool {
        self.0 > 1
    }

    /// `skirmish.section_move`
    pub fn has_section_moves(self) -> bool {
        self.0 > 1
    }

    /// A defender's move that stops a rescue, and something for a man who is hemmed in.
    pub fn lists_moves_in_a_tight_spot(self) -> bool {
        self.0 > 1
    }

    /// `skirmish.sure_loading`
    pub fn loads_unasked(self) -> bool {
        self.0 > 1
    }

    /// `skirmish.post_melee`
    pub fn has_winners_bonus(self) -> bool {
        self.0 > 1
    }

    /// `skirmish.return`
    pub fn has_commanders(self) -> bool {
        self.0 > 1
    }

    /// Otherwise a man who drowns is recorded as stopped on the bank.
    pub fn drowns_in_the_water(self) -> bool {
        self.0 > 1
    }

    /// `skirmish.orders`
    pub fn refuses_orders_to_nobody(self) -> bool {
        self.0 > 1
    }

    pub fn refuses_blank_names(self) -> bool {
        self.0 > 1
    }
}

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "rapahonka",
        name: "The Rapahonka rescue",
        parts: &[include_str!("../scenario/data/revision_1/rapahonka.json")],
    }],
    wording: first_wording::ALL,
    lacks: &[&FALLING_BACK, &ROOM, &SECTION_MOVE, &SURE_LOADING],
}];
