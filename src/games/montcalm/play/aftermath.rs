//! What follows whenever units have left a hex: sieges and landings that cannot go on end, and
//! leaders left alone are captured.

use crate::{
    engine::Resolution,
    games::montcalm::{
        model::{Event, Loss, State},
        scenario::{Montcalm, Piece, Side, Site},
    },
};

impl Montcalm {
    pub fn resolve_aftermath(&self, cx: &mut Resolution<Self>) {
        for fort in cx.state().besieged.iter() {
            self.resolve_state_of_siege(fort, cx);
        }
        for landing in cx.state().landings.clone() {
            if self.units_at(cx.state(), self.map.place_of(landing.on), Side::British).is_empty() {
                self.resolve_failed_landing(landing.on, cx);
            }
        }
        for leader in (cx.state().on_map & self.roster.leaders).iter() {
            if self.is_caught(cx.state(), leader) {
                self.resolve_loss(leader, Loss::Captured, cx);
            }
        }
    }

    fn resolve_state_of_siege(&self, fort: Site, cx: &mut Resolution<Self>) {
        let holder = cx.state().holder(fort).expect("a site with walls has a holder");
        let place = self.map.place_of(fort);
        let besiegers = self.units_at(cx.state(), place, holder.enemy());
        if besiegers.is_empty() || self.is_war_party(besiegers) {
            cx.emit(Event::SiegeLifted { site: self.map.sites.id(fort) });
            // `LANDING_SIEGE`
            return self.resolve_failed_landing(fort, cx);
        }
        self.resolve_native_garrison(cx.state().stack(place) & cx.state().inside, cx);
        if self.units_at(cx.state(), place, holder).is_empty() {
            self.resolve_capture(fort, holder.enemy(), cx);
        }
    }

    /// Ends any landing on this port, and dismisses its commanders who are still in play.
    fn resolve_failed_landing(&self, port: Site, cx: &mut Resolution<Self>) {
        let commanders = cx.state().landing_commanders(port);
        if commanders.any() {
            cx.emit(Event::LandingFailed { site: self.map.sites.id(port) });
        }
        for commander in (commanders & cx.state().on_map).iter() {
            self.resolve_loss(commander, Loss::Dismissed, cx);
        }
    }

    /// `CAPTIVES`
    fn is_caught(&self, state: &State, leader: Piece) -> bool {
        let side = state.side_of(leader);
        let place = state.place_of(leader).expect("only leaders on the map are looked at");
        if self.field_units_at(state, place, side).any() || state.inside.contains(leader) {
            return false;
        }
        let fort = self.fort_at(state, place, side);
        let has_refuge = fort.is_some_and(|fort| !state.besieged.contains(fort));
        !has_refuge && self.is_hostile(state, place, side)
    }
}
