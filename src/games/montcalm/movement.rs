//! Moving a force by land and batteau.

use smallvec::SmallVec;

use super::{
    Cx, Montcalm,
    command::Command,
    event::Event,
    routes::{Stop, Stops, Traveller},
    rules,
    state::{Force, Purpose, State},
    terms::{Pieces, Place},
    wording::points,
};
use crate::engine::{Id, Violation, require};

pub struct Route {
    /// The places entered, in order.
    pub path: SmallVec<[Place; 12]>,
    pub end: Stop,
}

impl Montcalm {
    pub(super) fn list_moves(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        let mut stops = Traveller::new(self, state, force).explore();
        let stops = &mut stops[1..];
        stops.sort_unstable_by_key(|stop| (stop.place, stop.cost, stop.afloat));
        for ways in stops.chunk_by(|one, other| one.place == other.place) {
            let to = self.atlas.get(ways[0].place).id;
            actions.push(Command::Move { to, via: None, on_foot: false });
            // Marching in costs more, but spares an attacker the penalty for landing.
            if self.options.movement
                && ways.len() > 1
                && ways[0].afloat
                && self.is_hostile(state, ways[0].place, state.side)
            {
                actions.push(Command::Move { to, via: None, on_foot: true });
            }
        }
    }

    /// The cheapest way to carry out a move, preferring to end on foot.
    pub(super) fn route(
        &self,
        state: &State,
        force: Force,
        to: Id,
        via: Option<&[Id]>,
        on_foot: bool,
    ) -> Result<Route, Violation> {
        let to = self.atlas.find(to)?;
        require!(
            !state.inside.contains(force.lead),
            rules::CONTACT,
            "A besieged force cannot leave. It can only attack."
        );
        require!(to != force.place, rules::MARCH, "The force is already there.");
        let traveller = Traveller::new(self, state, force);
        let is_arrival = |stop: &Stop| stop.place == to && !(on_foot && stop.afloat);
        let (stops, first_candidate) = match via {
            Some(via) => self.trace(state, &traveller, via, to)?,
            None => (traveller.search(is_arrival), 1),
        };
        let arrivals = stops[first_candidate..].iter().filter(|stop| is_arrival(stop));
        let Some(&end) = arrivals.min_by_key(|stop| (stop.cost, stop.afloat)) else {
            traveller.check_entry(to)?;
            return Err(self.out_of_reach(state, &traveller, to));
        };
        let earlier = |stop: &Stop| (stop.previous != 0).then(|| stops[usize::from(stop.previous)]);
        let mut path: SmallVec<[Place; 12]> =
            std::iter::successors(Some(end), earlier).map(|stop| stop.place).collect();
        path.reverse();
        Ok(Route { path, end })
    }

    /// The ways along a given path, and where those that reach its end begin.
    fn trace(
        &self,
        state: &State,
        traveller: &Traveller<'_>,
        via: &[Id],
        to: Place,
    ) -> Result<(Stops, usize), Violation> {
        let mut stops = Stops::new();
        stops.push(traveller.start());
        let mut latest = 0..1;
        for next in via.iter().map(|&id| self.atlas.find(id)).chain([Ok(to)]) {
            let (here, next) = (stops[latest.start].place, next?);
            let (from_name, to_name) = (&self.atlas.get(here).name, &self.atlas.get(next).name);
            require!(
                latest.start == 0 || !self.ends_a_move(state, here),
                rules::CONTACT,
                "The force must stop at {from_name}."
            );
            let Some(&link) = self.atlas.get(here).links.iter().find(|link| link.to == next) else {
                return Err(
                    rules::MARCH.refuse(format_args!("The path breaks: {to_name} is not land next to {from_name}."))
                );
            };
            traveller.check_entry(next)?;
            for mode in 0..2 {
                let ways = latest.clone().filter_map(|number| traveller.steps(stops[number], number, link)[mode]);
                let cheapest = ways.min_by_key(|stop| stop.cost);
                stops.extend(cheapest);
            }
            latest = latest.end..stops.len();
            if latest.is_empty() {
                return Err(self.out_of_reach(state, traveller, next));
            }
        }
        Ok((stops, latest.start))
    }

    fn out_of_reach(&self, state: &State, traveller: &Traveller<'_>, place: Place) -> Violation {
        let (rule, hint) = if self.is_frozen(state) {
            (&rules::WINTER_MOVEMENT, " Roads and waterways are closed in winter.")
        } else if self.options.movement && self.atlas.get(place).on_waterway && !traveller.can_take_to_water() {
            (&rules::EMBARKING, " It can embark only with its first point, beside the water.")
        } else {
            (&rules::MARCH, "")
        };
        let (name, left) = (&self.atlas.get(place).name, points(traveller.budget));
        rule.refuse(format_args!(
            "The force cannot reach {name} that way with {left} left.{hint} Its actions list every hex in reach."
        ))
    }

    pub(super) fn follow(&self, force: Force, route: &Route, cx: &mut Cx<'_>) {
        let Stop { place, afloat, cost, scouted, .. } = route.end;
        let path = route.path.iter().map(|&place| self.atlas.get(place).id).collect();
        let units = force.pieces & self.roster.units;
        let guided = scouted && (units - self.scouts()).any();
        cx.emit(Event::ForceMoved { lead: self.id_of(force.lead), path, cost, afloat, guided });
        if units.is_empty() {
            return;
        }
        let side = cx.state().side;
        for &entered in &route.path {
            self.catch_afloat(cx.state().present(entered, side.enemy()), cx);
        }
        let is_attacking = force.purpose == Purpose::Activation && self.is_hostile(cx.state(), place, side);
        if is_attacking {
            self.catch_afloat(force.pieces, cx);
        }
    }

    /// montcalm.caught_afloat
    pub(super) fn catch_afloat(&self, pieces: Pieces, cx: &mut Cx<'_>) {
        if self.options.movement {
            self.disembark(pieces, true, cx);
        }
    }

    pub(super) fn check_disembarking(&self, state: &State, force: Force) -> Result<(), Violation> {
        require!((force.pieces & state.afloat).any(), rules::BATTEAU, "The force is not in batteaux.");
        Ok(())
    }

    pub(super) fn disembark(&self, pieces: Pieces, disordered: bool, cx: &mut Cx<'_>) {
        let afloat = pieces & cx.state().afloat;
        if afloat.any() {
            cx.emit(Event::Disembarked { pieces: self.roster.ids(afloat), disordered });
        }
    }

    /// Ends the move of a force that has nothing left to choose, and says whether it did.
    pub(super) fn halt_if_spent(&self, force: Force, cx: &mut Cx<'_>) -> bool {
        let state = cx.state();
        // Shedding its slowest unit may let the rest go further.
        let could_go_on = |pieces| Traveller::new(self, state, Force { pieces, ..force }).can_go_on();
        let has_a_choice = force.is_fresh()
            || self.check_disembarking(state, force).is_ok()
            || self.check_attack(state, force).is_ok()
            || could_go_on(force.pieces)
            || !force.guided && force.pieces.count() > 1 && could_go_on(Pieces::only(force.lead));
        if !has_a_choice {
            self.halt(force, false, cx);
        }
        !has_a_choice
    }
}
