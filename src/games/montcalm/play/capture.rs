//! A site changes hands: `CAPTURE`, with the roll for plunder or for a recapture.

use crate::{
    engine::{Resolution, Roll, text},
    games::montcalm::{
        model::{Event, State},
        rulebook::{MASSACRE, PLUNDER, RECAPTURE},
        scenario::{D10, Montcalm, Side, Site},
    },
};

pub const SHIFTS_FOR_A_MASSACRE: u8 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Surrender,
    Plunder,
    Massacre,
}

impl Montcalm {
    pub fn resolve_capture(&self, site: Site, captor: Side, cx: &mut Resolution<Self>) {
        let spec = self.site(site);
        let can_be_plundered = self.can_be_plundered(cx.state(), site, captor);
        let worth = self.worth_of_capture(cx.state(), site, captor);
        let is_recapture = spec.side == Some(captor);
        cx.emit(Event::SiteTaken { site: spec.id, side: captor });

        if can_be_plundered {
            match self.roll_for_fate(site, captor, cx) {
                Fate::Surrender => self.resolve_shift(captor, worth, cx),
                Fate::Plunder => {}
                Fate::Massacre => self.resolve_shift(captor.enemy(), SHIFTS_FOR_A_MASSACRE, cx),
            }
        } else if !is_recapture || self.is_worth_a_roll(worth) && self.roll_for_recapture(site, captor, cx) {
            self.resolve_shift(captor, worth, cx);
        }
    }

    /// The shifts for taking a site in this step, after beating any units that are still there.
    pub fn worth_of_capture(&self, state: &State, site: Site, captor: Side) -> u8 {
        let is_defended = || self.units_at(state, self.map.place_of(site), captor.enemy()).any();
        let counts = !self.counts_only_if_defended(site) || state.this_step.fought_for.contains(site) || is_defended();
        if counts { self.site(site).value } else { 0 }
    }

    pub fn counts_only_if_defended(&self, site: Site) -> bool {
        self.revision.empty_settlements_give_no_shift() && !self.site(site).kind.has_walls()
    }

    fn is_worth_a_roll(&self, worth: u8) -> bool {
        worth > 0 || !self.revision.empty_settlements_give_no_shift()
    }

    pub fn can_be_plundered(&self, state: &State, site: Site, captor: Side) -> bool {
        let captors = state.present(self.map.place_of(site), captor);
        let has_natives = captors.meets(self.roster.natives);
        if self.options.natives_and_raiding {
            has_natives || state.this_step.native_attacks.contains(site)
        } else {
            has_natives && !captors.meets(self.roster.regulars)
        }
    }

    fn roll_for_fate(&self, site: Site, captor: Side, cx: &mut Resolution<Self>) -> Fate {
        let name = &self.site(site).name;
        let rule = if self.options.natives_and_raiding { &PLUNDER } else { &MASSACRE };
        let roll = Roll::new(rule, 1, D10, text!("The fate of {name}")).by(captor.seat());
        cx.roll(roll, |die| match self.fate_at(die.total) {
            Fate::Massacre => (Fate::Massacre, "massacre"),
            Fate::Plunder => (Fate::Plunder, "plunder"),
            Fate::Surrender => (Fate::Surrender, "an orderly surrender"),
        })
    }

    pub fn fate_at(&self, total: i32) -> Fate {
        match self.tables.plunder {
            table if total >= table.massacre_from => Fate::Massacre,
            table if total >= table.plunder_from => Fate::Plunder,
            _ => Fate::Surrender,
        }
    }

    fn roll_for_recapture(&self, site: Site, captor: Side, cx: &mut Resolution<Self>) -> bool {
        let (name, needs) = (&self.site(site).name, self.tables.politics.recapture_up_to);
        let roll = Roll::new(&RECAPTURE, 1, D10, text!("The recapture of {name}")).by(captor.seat());
        cx.passes(roll, ..=needs, "it restores confidence", "no political effect")
    }
}
