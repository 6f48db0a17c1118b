//! The American war on British commerce.

use super::{
    Cx, War1812,
    event::Event,
    rules::PRIVATEERS,
    state::{Navy, ShipStatus, State},
    terms::*,
    victory::score,
};
use crate::engine::{Roll, text};

const GUN_VALUE_BLOCK: u32 = 60;

impl War1812 {
    /// war1812.blockade
    pub(super) fn is_blockade_whole(&self, navy: &Navy) -> bool {
        (self.sets.coasts - navy.shut()).is_empty()
    }

    /// war1812.warships: what they would take in a month, in half points.
    pub(super) fn warship_toll(&self, navy: &Navy) -> i32 {
        let raiders = navy.ships.iter().filter(|ship| ship.status == ShipStatus::Raiding);
        let blocks = raiders.map(|ship| ship.gun_value).sum::<u32>() / GUN_VALUE_BLOCK;
        2 * blocks as i32 * if self.is_blockade_whole(navy) { 2 } else { 5 }
    }

    pub(super) fn raid_commerce(&self, cx: &mut Cx) {
        let State { navy, month, .. } = cx.state();
        let counts = !self.options.seasonal_warships || Month(month.0 + 1).opens_season();
        let half_points = if counts { self.warship_toll(navy) } else { 0 };
        cx.emit(Event::CommerceRaided { half_points, blockaded: self.is_blockade_whole(navy) });
    }

    pub(super) fn book_commerce(&self, cx: &mut Cx) {
        let Navy { warship_losses, blockade_lapsed, convoys, .. } = cx.state().navy;
        let roll = Roll::new(&PRIVATEERS, 1, 6, "Privateers in the past season").by(Side::Us.seat());
        let privateers = cx.roll(roll, |dice| {
            let (loss, note) =
                if blockade_lapsed { (10 * dice.total, "") } else { (5 * dice.total, ", halved by the blockade") };
            (loss, text!("{} victory points{note}", Points(loss)))
        });
        score(Reason::Warships, None, -warship_losses, cx);
        score(Reason::Privateers, None, -privateers, cx);
        // war1812.convoys
        score(Reason::ConvoySavings, None, (10 * convoys as i32).min(warship_losses + privateers), cx);
        cx.emit(Event::CommerceBooked {});
    }

    /// A convoy bought at this muster has been paid for already.
    pub(super) fn keep_up_convoys(&self, cx: &mut Cx) {
        let (state, price) = (cx.state(), 2 * Purchase::Convoy.price());
        if state.date().season == Season::Winter {
            let bought =
                state.ledger.iter().filter(|it| it.month == state.month && it.reason == Reason::Convoy).count();
            score(Reason::ConvoyUpkeep, None, -price * state.navy.convoys.saturating_sub(bought as u32) as i32, cx);
        }
    }
}
