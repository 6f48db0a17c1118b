//! Orders for the force that is moving. It makes one move toward its goal, and halts.

use super::{goals::Goal, situation::Situation};
use crate::games::montcalm::{
    model::{Command, Ending, Force, MoveOrder},
    play::{Means, Traveller},
    scenario::{Place, Site},
};

/// A hex in which the force must forage counts as so many half points further off.
const DETOUR_TO_AVOID_FORAGE: i32 = 3;

impl Situation<'_> {
    pub(super) fn order(&self, force: Force, actions: &[Command]) -> Command {
        if force.spent == 0
            && let Some(plan) = self.plan(force.place, force.pieces)
            && let Some(order) = self.order_toward(plan.goal, force, actions)
        {
            order
        } else if actions.contains(&Command::Disembark {}) && self.should_land(force.place) {
            Command::Disembark {}
        } else {
            Command::Halt {}
        }
    }

    /// `None` if the rules offer nothing that serves the goal.
    fn order_toward(&self, goal: Goal, force: Force, actions: &[Command]) -> Option<Command> {
        let listed = |command: Command| actions.contains(&command).then_some(command);
        let map = &self.rules.map;
        match goal {
            Goal::March(site) => self.move_toward(site, force, actions),
            Goal::Attack => listed(Command::Attack {}),
            Goal::Sail(port) => listed(Command::Sail { to: map.place_id_of(port) }),
            Goal::Invade(port) => {
                let invasion = listed(Command::Invade { to: map.place_id_of(port) });
                invasion.or_else(|| listed(self.detachment_for_landing(force)?))
            }
        }
    }

    /// Leaves the weakest unit behind, if the ships cannot take them all.
    fn detachment_for_landing(&self, force: Force) -> Option<Command> {
        let rules = self.rules;
        let is_too_large = self.units_in(force.pieces) > rules.tables.movement.landing_units.into();
        let spare = rules.roster.weakest(force.pieces).filter(|_| is_too_large)?;
        Some(Command::Detach { piece: rules.pieces.id(spare) })
    }

    fn move_toward(&self, site: Site, force: Force, actions: &[Command]) -> Option<Command> {
        let Self { rules, state, side, .. } = *self;
        let goal = rules.map.place_of(site);
        let distance = |place: Place| self.distance(force.pieces, place, site);
        // A unit by itself forages well enough.
        let fears_hunger = self.soldiers_in(force.pieces) > 1;
        let remaining = |place: Place| {
            let would_go_hungry = fears_hunger && place != goal && rules.source_at(state, place, side).is_none();
            distance(place) + if would_go_hungry { DETOUR_TO_AVOID_FORAGE } else { 0 }
        };

        let ways = Traveller::new(rules, state, force).ways_in_reach();
        let stops = ways.iter().map(|way| way.stop);
        let safe = stops.filter(|stop| stop.place == goal || !rules.is_stopping_place(state, stop.place));
        let nearest = safe.min_by_key(|stop| (remaining(stop.place), stop.cost))?;
        let is_progress = distance(nearest.place) < distance(force.place);
        let usual = rules.usual_move(state, nearest.place);
        let on_foot = actions.contains(&MoveOrder { on_foot: true, ..usual }.command());
        let should_land = || nearest.means == Means::Batteau && self.should_land(nearest.place);
        let then = usual.then.map(|ending| if should_land() { Ending::Land } else { ending });
        is_progress.then(|| MoveOrder { on_foot, then, ..usual }.command())
    }

    fn should_land(&self, place: Place) -> bool {
        self.rules.options.movement && self.threat_near(place) > 0
    }
}
