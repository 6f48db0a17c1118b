//! Where a party goes, and which way.

use crate::{
    engine::{Choice, Each, Form, Id},
    games::pontiac::{
        model::State,
        play::Party,
        scenario::{Place, Places, Pontiac, Route},
    },
};

/// A draft's `to` and `via`.
pub(super) type Way<'draft> = (Id, &'draft [Id]);

/// A party on its way to a destination that it can reach.
#[derive(Clone)]
struct Journey<'a> {
    game: &'a Pontiac,
    state: &'a State,
    party: Party,
    to: Place,
    /// The least that it costs to the destination from each place.
    cost_to_go: Each<Place, Option<u32>>,
    at: Place,
    /// Where it has been, with its start.
    passed: Places,
    spent: u32,
}

impl Pontiac {
    /// The shortest route is left unspelt, so that it follows when the destination is changed.
    pub(super) fn ask_route(
        &self,
        state: &State,
        party: Party,
        (to, via): Way,
        form: &mut Form,
    ) -> Option<(Id, Vec<Id>)> {
        let costs_from = |start| self.map.costs_from(party.means, start, |place| self.can_pass(state, &party, place));
        let costs = costs_from(party.from);
        let is_in_reach = |&place: &Place| costs[place].is_some_and(|cost| (1..=party.allowance).contains(&cost));
        let mut ends = Vec::from_iter(costs.indexes().filter(is_in_reach));
        ends.sort_by_key(|&end| costs[end]);
        let describe = |place| self.stop_choice(state, place, "");
        let to = form.ask("/to", "Where to").one(self.map.places.get(to), ends, describe)?;

        let is_kept = form.is_upset_by("/via") || self.check_route(state, party, via, self.map.id(to)).is_ok();
        let journey = Journey {
            game: self,
            state,
            party,
            to,
            cost_to_go: costs_from(to),
            at: party.from,
            passed: Places::only(party.from),
            spent: 0,
        };
        if journey.clone().has_one_way() {
            return Some((self.map.id(to), Vec::new()));
        }
        Some((self.map.id(to), journey.ask_steps(if is_kept { via } else { &[] }, form)))
    }

    fn stop_choice(&self, state: &State, place: Place, remark: &str) -> Choice {
        let condition = if state.is_starving(place) {
            " (besieged, and out of supplies)"
        } else if state.is_besieged(place) {
            " (besieged)"
        } else if state.places[place].fort.is_some() && !state.is_british_fort(place) {
            " (lost)"
        } else {
            ""
        };
        Choice::on_board(self.map.id(place), format_args!("{}{condition}{remark}", self.map.name(place)))
    }
}

impl Journey<'_> {
    /// Whether the shortest route is the only one, so that there is nothing to ask.
    fn has_one_way(mut self) -> bool {
        let Some(shortest) = self.shortest() else { return false };
        for &next in &shortest.via {
            if self.next_steps() != [next] {
                return false;
            }
            self.go_to(next);
        }
        self.next_steps().is_empty()
    }

    fn ask_steps(mut self, mut drafted: &[Id], form: &mut Form) -> Vec<Id> {
        let (map, mut via) = (&self.game.map, Vec::new());
        loop {
            let pointer = format!("/via/{}", via.len());
            let wanted = drafted.get(via.len()).and_then(|&id| map.places.get(id));
            if form.is_upset_by(&pointer) {
                drafted = &[];
            }
            let question = form.ask(pointer, if via.is_empty() { "By way of" } else { "Then by way of" });
            let describe = |place| self.game.stop_choice(self.state, place, self.remark_on(place));
            let next = match self.way_to_finish(via.is_empty()) {
                Some(finish) => question.one_or_none(&finish, wanted, self.next_steps(), describe),
                None => question.one(wanted, self.next_steps(), describe),
            };
            let Some(next) = next else { return via };
            self.go_to(next);
            via.push(map.id(next));
        }
    }

    /// What it means to name no more places, if the rules allow that.
    fn way_to_finish(&self, is_at_the_start: bool) -> Option<String> {
        let map = &self.game.map;
        let straight_on = || format!("Straight to {}", map.name(self.to));
        if !is_at_the_start {
            let is_next = map.neighbours(self.party.means, self.at).any(|next| next == self.to);
            return (is_next && self.spent + self.step_to(self.to) <= self.party.allowance).then(straight_on);
        }
        Some(match &self.shortest()?.via[..] {
            [] => straight_on(),
            via => format!("The shortest way, by {}", self.game.place_names(via.iter().copied())),
        })
    }

    /// The route that the rules take if none is named, unless the party would be halted on it.
    fn shortest(&self) -> Option<Route> {
        Some(self.game.check_route(self.state, self.party, &[], self.game.map.id(self.to)).ok()?.route)
    }

    /// The places that can be passed next with the destination still in reach, the shortest way first.
    fn next_steps(&self) -> Vec<Place> {
        let mut steps = Vec::from_iter(self.passable_from(self.at));
        steps.retain(|&next| self.cost_by(next).is_some_and(|cost| self.spent + cost <= self.party.allowance));
        steps.sort_by_key(|&next| self.cost_by(next));
        steps
    }

    /// The least that it costs from here by way of `next`.
    fn cost_by(&self, next: Place) -> Option<u32> {
        let has_no_loops = self.game.revision.forbids_loops();
        let rest = if has_no_loops { self.cost_straight_on(next) } else { self.cost_with_loops(next) };
        Some(self.step_to(next) + rest?)
    }

    fn cost_straight_on(&self, next: Place) -> Option<u32> {
        let is_open = |place| {
            place != self.to && !self.passed.contains(place) && self.game.can_pass(self.state, &self.party, place)
        };
        is_open(next).then(|| self.game.map.costs_from(self.party.means, next, is_open)[self.to])?
    }

    /// Passing the destination means coming back to it.
    fn cost_with_loops(&self, next: Place) -> Option<u32> {
        let and_back = |beyond| 2 * self.game.map.step_cost(self.party.means, next, beyond);
        if next == self.to { self.passable_from(next).map(and_back).min() } else { self.cost_to_go[next] }
    }

    fn remark_on(&self, next: Place) -> &'static str {
        if next == self.to {
            ", going beyond it and back"
        } else if self.cost_by(next) > self.cost_to_go[self.at] {
            ", a longer way"
        } else {
            ""
        }
    }

    fn passable_from(&self, place: Place) -> impl Iterator<Item = Place> {
        let neighbours = self.game.map.neighbours(self.party.means, place);
        neighbours.filter(|&next| self.game.can_pass(self.state, &self.party, next))
    }

    fn go_to(&mut self, next: Place) {
        (self.spent, self.at) = (self.spent + self.step_to(next), next);
        self.passed.set(next, true);
    }

    fn step_to(&self, next: Place) -> u32 {
        self.game.map.step_cost(self.party.means, self.at, next)
    }
}
