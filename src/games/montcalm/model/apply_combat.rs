//! How battles, losses, sieges and captures change the position.

use super::{
    event::Loss,
    state::{Location, State},
    task::{Battle, Task},
};
use crate::{
    engine::Numbered,
    games::montcalm::scenario::{Montcalm, Piece, Pieces, Place, Side, Site},
};

impl Montcalm {
    pub(super) fn apply_battle(&self, state: &mut State, place: Place, engaged: [u32; 2], has_natives: bool) {
        let site = self.map.site_in(place);
        let is_ordered = site.is_some_and(|site| state.attacks.contains(site));
        if let Some(site) = site {
            let is_native_attack = has_natives && !state.holds(state.side, site);
            let was_one = self.revision.remembers_native_attacks() && state.this_step.native_attacks.contains(site);
            state.attacks.set(site, false);
            state.this_step.native_attacks.set(site, is_native_attack || was_one);
            state.this_step.fought_for.set(site, true);
        }
        state.battles += 1;
        state.task = Task::Battle(Battle { is_ordered, engaged, ..Battle::at(place) });
    }

    pub(super) fn apply_loss(&self, state: &mut State, piece: Piece, cause: Loss) {
        let side = state.side_of(piece);
        if let Task::Battle(battle) = &mut state.task {
            battle.hit.set(piece, false);
            battle.losses[side] += u32::from(cause == Loss::Combat);
        }
        let location = match cause {
            Loss::Captured => Location::Captive,
            Loss::Dismissed => Location::Gone,
            Loss::Combat | Loss::Siege if self.roster.natives.contains(piece) => Location::Gone,
            _ => Location::Pool,
        };
        state.relocate(piece, location);
    }

    pub(super) fn apply_retreat(&self, state: &mut State, pieces: Pieces, to: Place) {
        state.this_step.retreated |= pieces;
        for piece in pieces.iter() {
            let goes_inside = state.place_of(piece) == Some(to);
            state.relocate(piece, Location::At(to));
            state.inside.set(piece, goes_inside);
        }
    }

    pub(super) fn apply_siege(&self, state: &mut State, site: Site, turns: u8) {
        if !state.besieged.contains(site) {
            let holder = state.holder(site).expect("a site with walls has a holder");
            state.inside |= state.present(self.map.place_of(site), holder);
        }
        state.besieged.set(site, true);
        state.siege_turns[site.position()] = turns;
    }

    pub(super) fn apply_end_of_siege(&self, state: &mut State, site: Site) {
        state.besieged.set(site, false);
        state.attacks.set(site, false);
        state.siege_turns[site.position()] = 0;
        state.inside -= state.stack(self.map.place_of(site));
    }

    pub(super) fn apply_new_holder(&self, state: &mut State, site: Site, holder: Side) {
        self.apply_end_of_siege(state, site);
        state.landings.retain(|landing| landing.on != site);
        state.standing.set(site, true);
        state.held[holder].set(site, true);
        state.held[holder.enemy()].set(site, false);
    }
}
