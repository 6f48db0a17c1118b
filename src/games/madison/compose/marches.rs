//! A march: where it ends, and then each space on the way.

use crate::{
    engine::{Form, Id},
    games::madison::{
        model::{Command, State},
        play::Budget,
        scenario::{Madison, Place},
    },
};

impl Madison {
    pub(super) fn compose_march(&self, state: &State, to: Id, via: &[Id], form: &mut Form) -> Option<Command> {
        let (force, describe) = (state.force(), |place| self.place_choice(place));
        let ways = self.ways_on(state, force);
        let ends = ways.cheapest().map(|way| way.to);
        let is_one_link = |end| self.check_march(state, force, self.places.id(end), &[]).is_ok();
        let ends = ends.filter(|&end| self.revision.has_whole_marches() || is_one_link(end));
        let has_vessels = force.members.meets(self.roster.vessels);
        let end = form.ask("/to", "Where to").one(self.places.get(to), ends.filter(|_| !has_vessels), describe)?;
        if !self.revision.has_whole_marches() {
            return Some(self.march_along(&[end]));
        }
        let drafted = match self.check_march(state, force, to, via) {
            Ok(march) => Vec::from_iter(march.path.into_iter().filter(|&space| space != end).map(Some)),
            Err(_) if form.is_upset_by("/to") => Vec::new(),
            Err(_) => Vec::from_iter(via.iter().map(|&space| self.places.get(space))),
        };
        let (mut path, mut budget) = (Vec::new(), Budget::at(force.at, self.points_left(state, force, force.members)));
        loop {
            let (wanted, onward) = (drafted.get(path.len()).copied().flatten(), self.steps_toward(state, budget, end));
            let question =
                form.ask(format!("/via/{}", path.len()), if path.is_empty() { "By way of" } else { "And then" });
            let can_end = self.map.routes.between(budget.from, end).is_some_and(|route| route.cost <= budget.points);
            let next = match can_end {
                true => question.one_or_none("Straight there", wanted, onward, describe),
                false => Some(question.one(wanted, onward, describe).expect("each step keeps the end in reach")),
            };
            path.push(next.unwrap_or(end));
            let Some(next) = next else { return Some(self.march_along(&path)) };
            budget = budget.after(next, self.map.routes.between(budget.from, next).expect("it is a neighbour").cost);
        }
    }

    /// The neighbours from which the end is still in reach, the cheapest way first.
    fn steps_toward(&self, state: &State, budget: Budget, end: Place) -> Vec<Place> {
        let force = state.force();
        let exits = self.map.routes.exits(budget.from).iter().filter(|exit| {
            exit.to != end
                && exit.link.cost <= budget.points
                && !budget.passed.contains(exit.to)
                && self.check_entry(state, force, force.members, exit.to).is_ok()
        });
        let mut steps = Vec::from_iter(exits.filter_map(|exit| {
            let rest = self.ways(state, force, force.members, budget.after(exit.to, exit.link.cost)).to(end)?;
            Some((exit.link.cost + rest.cost, exit.to))
        }));
        steps.sort_by_key(|&(cost, _)| cost);
        steps.into_iter().map(|(_, step)| step).collect()
    }
}
