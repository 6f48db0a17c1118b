//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{ALARM, FORT_GUNS};
use crate::engine::{BuiltInScenario, revision::EarlierRevision};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    /// `montcalm.activation`: an enemy's 4 or 8 used to make every piece fresh again.
    pub fn activates_once_a_turn(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.march` and `montcalm.batteau`: a move's `then` and `by_batteau`.
    pub fn has_move_options(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.fort_guns`
    pub fn forts_bar_batteaux(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.alarm`
    pub fn has_alarms(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.sequence`
    pub fn skips_idle_questions(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.shipping` and `montcalm.sea_chain`
    pub fn enemy_ports_bar_ships(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.landing`
    pub fn dismisses_every_wave(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.relief`: a reserve is kept out of its fort, and a besieged garrison may join it.
    pub fn reserves_relieve_forts(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.capture`
    pub fn empty_settlements_give_no_shift(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.retreat`
    pub fn retreats_take_nothing(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.raid`
    pub fn spares_own_settlements(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.plunder`: a second battle at a site used to wipe out the record of the first.
    pub fn remembers_native_attacks(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.demobilisation`
    pub fn every_fort_keeps_militia(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.reinforcement`
    pub fn reinforces_only_at_home(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.exchange`
    pub fn exchange_ignores_lifeline(self) -> bool {
        self.0 > 1
    }

    /// `montcalm.building`
    pub fn settles_late_villages(self) -> bool {
        self.0 > 1
    }

    /// The view's `rangers_offered`
    pub fn shows_only_open_ranger_offers(self) -> bool {
        self.0 > 1
    }

    /// A forage roll's purpose used to give a hex by its number.
    pub fn stores_bearings(self) -> bool {
        self.0 > 1
    }

    /// The scenario check
    pub fn requires_names(self) -> bool {
        self.0 > 1
    }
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
