//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{ALARM, FORT_GUNS};
use crate::engine::{
    BuiltInScenario,
    revision::{EarlierRevision, differences},
};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

differences! {
    since 2:
    /// `montcalm.activation`: an enemy's 4 or 8 used to make every piece fresh again.
    activates_once_a_turn;
    /// `montcalm.march` and `montcalm.batteau`: a move's `then` and `by_batteau`.
    has_move_options;
    /// `montcalm.fort_guns`
    forts_bar_batteaux;
    /// `montcalm.alarm`
    has_alarms;
    /// `montcalm.sequence`
    skips_idle_questions;
    /// `montcalm.shipping` and `montcalm.sea_chain`
    enemy_ports_bar_ships;
    /// `montcalm.landing`
    dismisses_every_wave;
    /// `montcalm.relief`: a reserve is kept out of its fort, and a besieged garrison may join it.
    reserves_relieve_forts;
    /// `montcalm.capture`
    empty_settlements_give_no_shift;
    /// `montcalm.retreat`
    retreats_take_nothing;
    /// `montcalm.raid`
    spares_own_settlements;
    /// `montcalm.plunder`: a second battle at a site used to wipe out the record of the first.
    remembers_native_attacks;
    /// `montcalm.demobilisation`
    every_fort_keeps_militia;
    /// `montcalm.reinforcement`
    reinforces_only_at_home;
    /// `montcalm.exchange`
    exchange_ignores_lifeline;
    /// `montcalm.building`
    settles_late_villages;
    /// The view's `rangers_offered`
    shows_only_open_ranger_offers;
    /// A forage roll's purpose used to give a hex by its number.
    stores_bearings;
    /// The scenario check
    requires_names;
}

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "campaign",
        name: "The French and Indian War, 1755 to 1759",
        parts: &[
            include_str!("../scenario/data/revision_1/hexes.json"),
            include_str!("../scenario/data/revision_1/places.json"),
            include_str!("../scenario/data/revision_1/forces.json"),
            include_str!("../scenario/data/revision_1/tables.json"),
        ],
    }],
    wording: first_wording::ALL,
    lacks: &[&ALARM, &FORT_GUNS],
}];
