//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{FALLING_BACK, ROOM, SECTION_MOVE, SURE_LOADING};
use crate::engine::{
    BuiltInScenario,
    revision::{EarlierRevision, differences},
};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

differences! {
    since 2:
    /// `skirmish.room`, and with it the free places of `skirmish.falling_back` and `skirmish.return`.
    men_take_up_room;
    /// `skirmish.section_move`
    has_section_moves;
    /// A defender's move that stops a rescue, and something for a man who is hemmed in.
    lists_moves_in_a_tight_spot;
    /// `skirmish.sure_loading`
    loads_unasked;
    /// `skirmish.post_melee`
    has_winners_bonus;
    /// `skirmish.return`
    has_commanders;
    /// Otherwise a man who drowns is recorded as stopped on the bank.
    drowns_in_the_water;
    /// `skirmish.orders`
    refuses_orders_to_nobody;
    refuses_blank_names;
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
