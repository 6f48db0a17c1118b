//! Which way a party goes, and how far it can.

use super::movement::Party;
use crate::{
    engine::{Id, Violation, nearest, require},
    games::pontiac::{
        model::State,
        rulebook::{BATTEAUX, EASTERN_BATTEAUX, MARCH, ROUTES, SHIPS, SQUALL, TRADERS},
        scenario::{Means, Place, PlaceKind, Places, Pontiac, Route},
    },
};

/// A move that the rules allow.
pub struct Move {
    pub party: Party,
    pub route: Route,
}

/// A fort on the way that a party cannot pass, and who is the cause.
enum Halt {
    Traders(Place),
    EasternBatteaux(Place),
}

impl Pontiac {
    /// The routes that the party could be ordered along, with no `via`.
    pub(super) fn open_routes(&self, state: &State, party: &Party) -> impl DoubleEndedIterator<Item = &Route> {
        let routes = self.routes.in_a_turn(party.means, party.from).iter();
        let within_reach = routes.filter(move |route| route.cost <= party.allowance);
        within_reach.filter(move |route| self.forced_halt(state, party, route).is_none())
    }

    pub fn check_route(&self, state: &State, party: Party, via: &[Id], to: Id) -> Result<Move, Violation> {
        let to = self.map.places.find(to)?;
        require!(to != party.from, ROUTES, "They are already at {}.", self.map.name(to));
        let route = match via {
            [] => self.routes.best(party.means, party.from, to).cloned(),
            via => Some(self.check_links(&party, via, to)?),
        };
        let Some(route) = route.filter(|route| route.cost <= party.allowance) else {
            return Err(self.refusal_as_too_far(&party, to));
        };
        self.check_no_loop(&party, &route)?;
        let (rule, who, fort) = match self.forced_halt(state, &party, &route) {
            None => return Ok(Move { party, route }),
            Some(Halt::Traders(fort)) => (&TRADERS, "Traders", fort),
            Some(Halt::EasternBatteaux(fort)) => (&EASTERN_BATTEAUX, "Batteaux from the East", fort),
        };
        Err(rule.refuse(format_args!("{who} go no farther than {}.", self.map.name(fort))))
    }

    /// A route that the player has spelled out.
    fn check_links(&self, party: &Party, via: &[Id], to: Place) -> Result<Route, Violation> {
        let via = via.iter().map(|&id| self.map.places.find(id)).collect::<Result<_, _>>()?;
        let route = Route { via, to, cost: 0 };
        let (mut last, mut cost) = (party.from, 0);
        for next in route.places() {
            let onward = || self.map.neighbours(party.means, last);
            let spelling = |place| self.map.places[place].id.as_str();
            require!(
                onward().any(|place| place == next),
                ROUTES,
                "No such link joins `{}` to `{}`.{}",
                spelling(last),
                spelling(next),
                nearest(spelling(next), onward().map(spelling))
            );
            cost += self.map.step_cost(party.means, last, next);
            last = next;
        }
        Ok(Route { cost, ..route })
    }

    /// A loop gets nowhere, and would only provoke more attacks.
    fn check_no_loop(&self, party: &Party, route: &Route) -> Result<(), Violation> {
        if self.revision.forbids_loops() {
            let mut passed = Places::only(party.from);
            for place in route.places() {
                require!(!passed.contains(place), ROUTES, "A route cannot come back to {}.", self.map.name(place));
                passed.set(place, true);
            }
        }
        Ok(())
    }

    /// Traders stop at the next British fort, and batteaux from the East at the first outside it.
    #[inline]
    fn forced_halt(&self, state: &State, party: &Party, route: &Route) -> Option<Halt> {
        if !party.force.meets(self.army.traders) && party.batteaux.eastern == 0 {
            return None;
        }
        route.via.iter().find_map(|&place| self.halt_at(state, party, place))
    }

    fn halt_at(&self, state: &State, party: &Party, place: Place) -> Option<Halt> {
        let is_outpost = || self.map.is_kind(place, PlaceKind::Fort) && !self.map.is_eastern(place);
        if party.force.meets(self.army.traders) && state.is_british_fort(place) {
            Some(Halt::Traders(place))
        } else if party.batteaux.eastern > 0 && is_outpost() {
            Some(Halt::EasternBatteaux(place))
        } else {
            None
        }
    }

    pub fn can_pass(&self, state: &State, party: &Party, place: Place) -> bool {
        self.halt_at(state, party, place).is_none()
    }

    fn refusal_as_too_far(&self, party: &Party, to: Place) -> Violation {
        let rule = match party.means {
            _ if self.routes.distance(party.means, party.from, to).is_none() => &ROUTES,
            Means::Land => &MARCH,
            Means::Batteaux => &BATTEAUX,
            Means::Ship if party.allowance < Means::Ship.allowance() => &SQUALL,
            Means::Ship => &SHIPS,
        };
        let routes = self.routes.in_a_turn(party.means, party.from).iter();
        let routes = routes.filter(|route| route.cost <= party.allowance);
        let reach = Vec::from_iter(routes.map(|route| format!("`{}`", self.map.id(route.to))));
        let reach = if reach.is_empty() { "nothing".to_owned() } else { reach.join(", ") };
        let (from, to) = (self.map.name(party.from), self.map.name(to));
        rule.refuse(format_args!("That does not get from {from} to {to} in a turn. Within reach that way: {reach}."))
    }
}
