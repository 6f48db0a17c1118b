//! Moving a force by land and batteau. `traveller` prices each step, and `routes` finds the way.

use super::{
    routes::Route,
    traveller::{Means, Traveller},
};
use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Ending, Event, Force, MoveOrder, Purpose, State},
        rulebook::{BATTEAU, CONTACT, MARCH},
        scenario::{Montcalm, Place},
    },
};

/// A move that the rules allow.
pub struct Move {
    force: Force,
    pub route: Route,
    then: Option<Ending>,
}

impl Montcalm {
    pub(super) fn list_moves(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        let mut in_reach = Traveller::new(self, state, force).ways_in_reach();
        in_reach.sort_unstable_by_key(|way| way.stop.rank());
        for ways in in_reach.chunk_by(|one, other| one.stop.place == other.stop.place) {
            let cheapest = ways[0].stop;
            let order = self.usual_move(state, cheapest.place);
            actions.push(order.command());
            if ways.len() < Means::BOTH.len() {
                continue;
            }
            let is_hostile = self.is_hostile(state, cheapest.place, state.side);
            match cheapest.means {
                // Marching in costs more, but spares an attacker the penalty for landing.
                Means::Batteau if is_hostile && self.options.movement => {
                    actions.push(MoveOrder { on_foot: true, ..order }.command());
                }
                // Rowing costs more, but leaves the force afloat for its next move.
                Means::Foot if !is_hostile && self.revision.has_move_options() => {
                    actions.push(MoveOrder { by_batteau: true, ..order }.command());
                }
                _ => {}
            }
        }
    }

    /// It ends itself, unless the force joins a siege, where it may yet order an attack.
    pub fn usual_move(&self, state: &State, to: Place) -> MoveOrder<'static> {
        let halts = self.revision.has_move_options() && !self.is_besieged(state, to, state.side.enemy());
        MoveOrder { then: halts.then_some(Ending::Halt), ..MoveOrder::to(self.map.id(to)) }
    }

    pub fn check_move(&self, state: &State, force: Force, order: MoveOrder<'_>) -> Result<Move, Violation> {
        let to = self.map.find(order.to)?;
        require!(
            self.revision.has_move_options() || !order.by_batteau && order.then.is_none(),
            MARCH,
            "In this revision of the rules a move has no `by_batteau` or `then`."
        );
        require!(
            !(order.on_foot && order.by_batteau),
            BATTEAU,
            "The last hex is entered on foot or by batteau, not both."
        );
        let is_shut_in = state.inside.contains(force.lead);
        require!(!is_shut_in, CONTACT, "A besieged force cannot leave. It can only attack.");
        require!(to != force.place, MARCH, "The force is already there.");
        let route = Traveller::new(self, state, force).check_route(to, order.via, Means::asked_for(order))?;
        Ok(Move { force, route, then: order.then })
    }

    pub fn resolve_move(&self, Move { force, route, then }: Move, cx: &mut Resolution<Self>) {
        let units = force.pieces & self.roster.units;
        cx.emit(Event::ForceMoved {
            lead: self.pieces.id(force.lead),
            path: self.map.places.ids(route.path.iter().copied()),
            cost: route.end.cost,
            afloat: route.end.means == Means::Batteau,
            guided: route.end.is_scouted && !units.is_within(self.scouts()),
        });
        // Leaders by themselves catch nobody afloat, and attack nobody.
        if units.any() {
            self.resolve_meetings(force, &route, cx);
        }
        if then == Some(Ending::Land) {
            self.resolve_disembarking(force.pieces, cx);
        }
        if then.is_some() {
            self.resolve_halt(force, cx);
        }
    }

    fn resolve_meetings(&self, force: Force, route: &Route, cx: &mut Resolution<Self>) {
        let side = cx.state().side;
        for &entered in &route.path {
            self.resolve_caught_afloat(cx.state().present(entered, side.enemy()), cx);
        }
        if force.purpose == Purpose::Activation && self.is_hostile(cx.state(), route.end.place, side) {
            self.resolve_caught_afloat(force.pieces, cx);
        }
    }
}
