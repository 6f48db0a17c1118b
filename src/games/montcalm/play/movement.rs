//! Moving a force by land and batteau. `traveller` prices each step, and `routes` finds the way.

use super::{
    routes::Route,
    traveller::{Means, Traveller},
};
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, Force, Purpose, State},
        rulebook::{CONTACT, MARCH},
        scenario::Montcalm,
    },
};

/// A move that the rules allow.
pub struct Move {
    force: Force,
    pub route: Route,
}

impl Montcalm {
    pub(super) fn list_moves(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        let mut in_reach = Traveller::new(self, state, force).ways_in_reach();
        in_reach.sort_unstable_by_key(|way| way.stop.rank());
        for ways in in_reach.chunk_by(|one, other| one.stop.place == other.stop.place) {
            let cheapest = ways[0].stop;
            let to = self.map.id(cheapest.place);
            actions.push(Command::Move { to, via: None, on_foot: false });
            // Marching in costs more, but spares an attacker the penalty for landing.
            let can_march_in = cheapest.means == Means::Batteau && ways.len() == Means::BOTH.len();
            if can_march_in && self.options.movement && self.is_hostile(state, cheapest.place, state.side) {
                actions.push(Command::Move { to, via: None, on_foot: true });
            }
        }
    }

    pub fn check_move(
        &self,
        state: &State,
        force: Force,
        to: Id,
        via: Option<&[Id]>,
        must_end_on_foot: bool,
    ) -> Result<Move, Violation> {
        let to = self.map.find(to)?;
        let is_shut_in = state.inside.contains(force.lead);
        require!(!is_shut_in, CONTACT, "A besieged force cannot leave. It can only attack.");
        require!(to != force.place, MARCH, "The force is already there.");
        let route = Traveller::new(self, state, force).check_route(to, via, must_end_on_foot)?;
        Ok(Move { force, route })
    }

    pub fn resolve_move(&self, Move { force, route }: Move, cx: &mut Resolution<Self>) {
        let Route { path, end, .. } = route;
        let units = force.pieces & self.roster.units;
        cx.emit(Event::ForceMoved {
            lead: self.pieces.id(force.lead),
            path: self.map.places.ids(path.iter().copied()),
            cost: end.cost,
            afloat: end.means == Means::Batteau,
            guided: end.is_scouted && !units.is_within(self.scouts()),
        });

        // Leaders by themselves catch nobody afloat, and attack nobody.
        if units.is_empty() {
            return;
        }
        let side = cx.state().side;
        for &entered in &path {
            self.resolve_caught_afloat(cx.state().present(entered, side.enemy()), cx);
        }
        if force.purpose == Purpose::Activation && self.is_hostile(cx.state(), end.place, side) {
            self.resolve_caught_afloat(force.pieces, cx);
        }
    }
}
