//! Who may march or row, and how far each means goes.

use super::{
    Cx, Pontiac,
    army::Force,
    components::{Means, PlaceKind},
    event::Event,
    map::{PlaceIndex, Route},
    rules,
    state::{Batteaux, State},
};
use crate::engine::{Id, Rule, Violation, nearest, require, wording::counted_as};

pub const MOST_COMPANIES_IN_A_COLUMN: usize = 6;
pub const MOST_HEADQUARTERS_IN_A_COLUMN: usize = 2;

pub struct Move {
    pub party: Party,
    pub route: Route,
}

/// A force that is ready to set out.
#[derive(Clone, Copy)]
pub struct Party {
    pub means: Means,
    /// With its ship, if it has one.
    pub force: Force,
    pub from: PlaceIndex,
    pub batteaux: Batteaux,
    /// In half links.
    pub allowance: u16,
}

impl Party {
    pub fn column(force: Force, from: PlaceIndex) -> Self {
        Self { means: Means::Land, force, from, batteaux: Batteaux::NONE, allowance: Means::Land.allowance() }
    }

    pub fn convoy(force: Force, from: PlaceIndex, batteaux: Batteaux) -> Self {
        Self { means: Means::Batteaux, force, from, batteaux, allowance: Means::Batteaux.allowance() }
    }
}

impl Pontiac {
    /// Forms a column or a convoy.
    pub(super) fn muster(&self, state: &State, means: Means, force: Force, spare: u8) -> Result<Party, Violation> {
        let from = self.check_ready(state, force)?;
        require!(!force.meets(self.army.ships), rules::SHIPS, "A ship moves by `pontiac.sail`.");
        if means == Means::Land {
            require!(
                (force & state.companies).len() <= MOST_COMPANIES_IN_A_COLUMN
                    && (force & self.army.headquarters).len() <= MOST_HEADQUARTERS_IN_A_COLUMN,
                rules::STACKING,
                "A column holds at most {MOST_COMPANIES_IN_A_COLUMN} companies and {MOST_HEADQUARTERS_IN_A_COLUMN} \
                 headquarters. Split it in two."
            );
            return Ok(Party::column(force, from));
        }
        let loaded = self.batteaux_to_carry(force);
        require!(loaded >= spare.into(), rules::SPARE_BATTEAUX, "These troops can tow at most {loaded} spare.");
        let (needed, on_hand) = (loaded + u16::from(spare), self.batteaux_on_hand(state, from));
        require!(
            needed <= on_hand.total(),
            rules::BATTEAUX,
            "That takes {}, and {} has {} that can still move.",
            counted_as(needed, "batteau", "batteaux"),
            self.map.name(from),
            on_hand.total()
        );
        Ok(Party::convoy(force, from, on_hand.take(needed)))
    }

    pub(super) fn batteaux_to_carry(&self, force: Force) -> u16 {
        self.army.load(force).div_ceil(2) as u16
    }

    pub(super) fn batteaux_on_hand(&self, state: &State, place: PlaceIndex) -> Batteaux {
        let idle = state.places[place].idle_batteaux;
        if self.map.is_eastern(place) { Batteaux { eastern: u16::MAX, ..idle } } else { idle }
    }

    /// Where the units are, if they are together and free to move.
    pub(super) fn check_ready(&self, state: &State, force: Force) -> Result<PlaceIndex, Violation> {
        let refuse = |rule: &'static Rule, unit, why: &str| rule.refuse(format_args!("`{}` {why}", self.army.id(unit)));
        let first = force.first().ok_or_else(|| rules::ONE_MOVE.refuse(format_args!("Name at least one unit.")))?;
        let from = state.units[first].at.ok_or_else(|| refuse(&rules::FORCES, first, "is lost."))?;
        self.check_released(state, from)?;
        let Some(unit) = (force - self.free_to_move(state, from)).first() else { return Ok(from) };
        Err(match state.units[unit] {
            now if now.at.is_none() => refuse(&rules::FORCES, unit, "is lost."),
            now if now.at != Some(from) => {
                refuse(&rules::ONE_MOVE, unit, "is not with the others. Move it separately.")
            }
            _ if state.moved.contains(unit) => refuse(&rules::ONE_MOVE, unit, "has had its move this turn."),
            now if now.aboard.is_some() => refuse(&rules::SHIPS, unit, "is on the lake, and goes where its ship goes."),
            _ => refuse(&rules::TRADERS, unit, "will not leave a fort unless it is evacuated."),
        })
    }

    pub(super) fn free_to_move(&self, state: &State, place: PlaceIndex) -> Force {
        let unmoved = state.at(place) - state.moved;
        if self.map.is(place, PlaceKind::Lake) {
            unmoved & self.army.ships
        } else if state.is_british_fort(place) {
            unmoved - self.army.traders
        } else {
            unmoved
        }
    }

    pub(super) fn plan_move(&self, state: &State, party: Party, via: &[Id], to: Id) -> Result<Move, Violation> {
        let to = self.map.place_index.find(to)?;
        require!(to != party.from, rules::ROUTES, "They are already at {}.", self.map.name(to));
        let route = if via.is_empty() { self.best_route(&party, to)? } else { self.trace_route(&party, via, to)? };
        if route.cost > party.allowance {
            return Err(self.too_far(&party, to));
        }
        if let Some((place, rule)) = self.forced_halt(state, &party, &route) {
            let who = if *rule == rules::TRADERS { "Traders" } else { "Batteaux from the East" };
            return Err(rule.refuse(format_args!("{who} go no farther than `{}`.", self.map.id(place))));
        }
        Ok(Move { party, route })
    }

    /// A fort on the way that the party cannot pass, and the rule that says so.
    #[inline]
    pub(super) fn forced_halt(
        &self,
        state: &State,
        party: &Party,
        route: &Route,
    ) -> Option<(PlaceIndex, &'static Rule)> {
        let (has_traders, is_from_the_east) = (party.force.meets(self.army.traders), party.batteaux.eastern > 0);
        if !has_traders && !is_from_the_east {
            return None;
        }
        route.via.iter().find_map(|&place| {
            if has_traders && state.is_british_fort(place) {
                return Some((place, &rules::TRADERS));
            }
            let is_outpost = self.map.is(place, PlaceKind::Fort) && !self.map.is_eastern(place);
            (is_from_the_east && is_outpost).then_some((place, &rules::EASTERN_BATTEAUX))
        })
    }

    fn best_route(&self, party: &Party, to: PlaceIndex) -> Result<Route, Violation> {
        let route = self.map.routes(party.means, party.from).iter().find(|route| route.to == to);
        route.cloned().ok_or_else(|| self.too_far(party, to))
    }

    fn trace_route(&self, party: &Party, via: &[Id], to: PlaceIndex) -> Result<Route, Violation> {
        let via = via.iter().map(|&id| self.map.place_index.find(id)).collect::<Result<_, _>>()?;
        let mut route = Route { via, to, cost: 0 };
        let mut last = party.from;
        for &next in route.via.iter().chain([&to]) {
            let onward = self.map.neighbours(party.means, last);
            require!(
                onward.contains(&next),
                rules::ROUTES,
                "No such link joins `{}` to `{}`.{}",
                self.map.id(last),
                self.map.id(next),
                nearest(self.map.id(next).as_str(), onward.iter().map(|&place| self.map.places[place].id.as_str()))
            );
            route.cost += self.map.step_cost(party.means, last, next);
            last = next;
        }
        Ok(route)
    }

    fn too_far(&self, party: &Party, to: PlaceIndex) -> Violation {
        let rule = match party.means {
            _ if self.map.distance(party.means, party.from, to).is_none() => &rules::ROUTES,
            Means::Land => &rules::MARCH,
            Means::Batteaux => &rules::BATTEAUX,
            Means::Ship if party.allowance < party.means.allowance() => &rules::SQUALL,
            Means::Ship => &rules::SHIPS,
        };
        let routes = self.map.routes(party.means, party.from).iter().filter(|route| route.cost <= party.allowance);
        let reach: Vec<String> = routes.map(|route| format!("`{}`", self.map.id(route.to))).collect();
        let reach = if reach.is_empty() { "nothing".to_owned() } else { reach.join(", ") };
        let (from, to) = (self.map.name(party.from), self.map.name(to));
        rule.refuse(format_args!("That does not get from {from} to {to} in a turn. Within reach that way: {reach}."))
    }

    /// `pontiac.spare_batteaux` and `pontiac.eastern_batteaux`, at the end of a turn.
    pub(super) fn clear_away_batteaux(&self, cx: &mut Cx) {
        for place in 0..self.map.places.len() {
            let state = cx.state();
            let here = state.places[place].batteaux();
            let is_attended = !(state.at(place) - self.army.ships).is_empty();
            let is_safe = is_attended || state.is_british_fort(place) || self.map.is_eastern(place);
            let is_under_way = is_attended && !self.map.is_eastern(place) && !self.map.is(place, PlaceKind::Fort);
            let batteaux = Batteaux {
                counted: if is_safe { 0 } else { here.counted },
                eastern: if is_under_way { 0 } else { here.eastern },
            };
            if batteaux != Batteaux::NONE {
                cx.emit(Event::BatteauxRemoved { place: self.map.id(place), batteaux });
            }
        }
    }
}
