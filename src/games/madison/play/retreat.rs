//! Leaving a battle: before combat, between rounds, or in defeat.

use super::{movement::resolve_halt, next::Next};
use crate::{
    engine::{Id, Resolution, Violation},
    games::madison::{
        model::{Approach, Command, Decision, Event, Placement, State},
        rulebook::RETREAT,
        scenario::{Madison, Place, Places, Side, Units},
    },
};

impl Madison {
    pub fn lines_of_retreat(&self, state: &State, side: Side) -> Places {
        let battle = state.battle();
        if battle.is_naval() {
            return self.harbours(state, side, battle.at);
        }
        if side == battle.attacker {
            return Places::only(battle.from);
        }
        let open = self.map.neighbours[battle.at] - state.garrisoned[battle.attacker];
        let open = if self.revision.bars_invading_retreats() { self.peaceable(state, side, open) } else { open };
        // An attacker who came by water closes no way over land.
        if battle.approach == Approach::Amphibious { open } else { open - Places::only(battle.from) }
    }

    /// A retreat invades nothing. It enters enemy ground only to join friends, or if it is there already, and then a
    /// town only on the way home.
    fn peaceable(&self, state: &State, side: Side, spaces: Places) -> Places {
        let (field, friendly) = (state.battle().at, self.friendly_spaces(state, side));
        if self.map.homes[side].contains(field) {
            return spaces & friendly;
        }
        let depth = |space| self.map.distance_from_home(side, space);
        spaces.filter(|space| {
            friendly.contains(space) || !self.map.valuable.contains(space) || depth(space) < depth(field)
        })
    }

    /// A land defender's vessels and naval leaders stay, to flee the port when it has fallen.
    fn retreating_units(&self, state: &State, side: Side) -> Units {
        let battle = state.battle();
        let present = self.units_at(state, side, battle.at);
        if battle.is_naval() || side == battle.attacker { present } else { present & self.roster.army }
    }

    pub(super) fn list_retreats(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let lines = self.lines_of_retreat(state, side).iter();
        actions.extend(lines.map(|to| Command::Retreat { to: self.places.id(to) }));
    }

    pub(super) fn check_retreat(&self, state: &State, side: Side, to: Id) -> Result<Place, Violation> {
        self.check_refuge(&RETREAT, self.lines_of_retreat(state, side), to)
    }

    pub(super) fn resolve_retreat(&self, side: Side, to: Place, cx: &mut Resolution<Self>) -> Next {
        self.resolve_placement(self.retreating_units(cx.state(), side), to, Placement::Retreat, cx);
        self.resolve_end_of_battle(cx)
    }

    /// The loser is asked where to go only if he has a choice, and more than leaders to take.
    pub(super) fn resolve_defeat(&self, loser: Side, cx: &mut Resolution<Self>) -> Next {
        let battle = cx.state().battle();
        if self.is_in_port(battle) && loser == battle.defender() {
            return self.resolve_defeat_in_port(cx);
        }
        let lines = self.lines_of_retreat(cx.state(), loser);
        if let Some(only_way) = lines.sole() {
            return self.resolve_retreat(loser, only_way, cx);
        }
        let combatants = self.retreating_units(cx.state(), loser) - self.roster.leaders;
        if lines.any() && combatants.any() {
            return Next::Ask(loser, Decision::Retreat);
        }
        // The leaders, now alone, escape when control is settled.
        self.resolve_loss(combatants, cx);
        self.resolve_end_of_battle(cx)
    }

    /// The attacker's move is over, unless the defender went before any round was fought.
    fn resolve_end_of_battle(&self, cx: &mut Resolution<Self>) -> Next {
        let state = cx.state();
        let battle = *state.battle();
        let holders = if battle.is_naval() { self.roster.vessels } else { self.roster.troops };
        let has_held = |&side: &Side| self.units_at(state, side, battle.at).meets(holders);
        let held_by = Side::BOTH.into_iter().find(has_held);
        cx.emit(Event::BattleEnded { at: self.places.id(battle.at), held_by });
        if battle.has_been_fought() && !self.is_in_port(&battle) { resolve_halt(cx) } else { Next::Advance }
    }
}
