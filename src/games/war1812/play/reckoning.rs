//! A season's reckoning of the war on commerce: the privateers, and the convoys against them.

use super::scoring::resolve_scoring;
use crate::{
    engine::{Resolution, Roll, bands, text},
    games::war1812::{
        model::{Event, Navy, Points, Purchase, Reason, in_halves},
        rulebook::PRIVATEERS,
        scenario::{MONTHS_PER_SEASON, Season, Side, War1812},
    },
};

const PRIVATEER_TOLL_PER_PIP: i32 = in_halves(5);
pub const SAVED_PER_CONVOY: i32 = in_halves(5);

/// What privateers take for each pip of their die, in half points.
pub fn privateer_toll(has_blockade_held: bool) -> i32 {
    if has_blockade_held { PRIVATEER_TOLL_PER_PIP / 2 } else { PRIVATEER_TOLL_PER_PIP }
}

impl War1812 {
    /// Books the past season's losses, less what the convoys saved.
    pub fn resolve_commerce_losses(&self, cx: &mut Resolution<Self>) {
        let Navy { warship_losses, convoys, .. } = cx.state().navy;
        let privateer_losses = self.roll_privateers(cx);
        let saved = (SAVED_PER_CONVOY * convoys as i32).min(warship_losses + privateer_losses);
        resolve_scoring(Reason::Warships, None, -warship_losses, cx);
        resolve_scoring(Reason::Privateers, None, -privateer_losses, cx);
        resolve_scoring(Reason::ConvoySavings, None, saved, cx);
        cx.emit(Event::CommerceBooked {});
    }

    /// What privateers took in the past season on this roll, in half points.
    pub fn privateer_losses(&self, navy: &Navy, die: i32) -> i32 {
        if !self.revision.counts_privateers_by_the_month() {
            return die * privateer_toll(navy.has_blockade_held());
        }
        let (open, shut) = (navy.open_months, navy.months - navy.open_months);
        die * (open * privateer_toll(false) + shut * privateer_toll(true)) / i32::from(MONTHS_PER_SEASON)
    }

    fn roll_privateers(&self, cx: &mut Resolution<Self>) -> i32 {
        let (roll, navy) = (Roll::new(&PRIVATEERS, 1, 6, "Privateers in the past season"), &cx.state().navy);
        let is_by_the_month = self.revision.counts_privateers_by_the_month();
        let note = match navy.open_months {
            0 => ", halved by the blockade",
            open if is_by_the_month && open < navy.months => ", halved for the months of the blockade",
            open if is_by_the_month && open < MONTHS_PER_SEASON.into() => ", for part of a season",
            _ => "",
        };
        let losses = [1, 2, 3, 4, 5, 6].map(|die| self.privateer_losses(navy, die));
        cx.roll(roll.by(Side::Us.seat()), |die| {
            let loss = *bands::by_face(&losses, die.total);
            (loss, text!("{} victory points{note}", Points(loss)))
        })
    }

    /// Each winter, every convoy is paid for again, unless it was bought at this muster.
    pub fn resolve_convoy_upkeep(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        if state.date().season == Season::Winter {
            let this_month = state.ledger.iter().filter(|entry| entry.month == state.month);
            let bought = this_month.filter(|entry| entry.reason == Reason::Convoy).count();
            // An umpire may have taken away some that were bought.
            let older = state.navy.convoys.saturating_sub(bought as u32);
            resolve_scoring(Reason::ConvoyUpkeep, None, -Purchase::Convoy.price() * older as i32, cx);
        }
    }
}
