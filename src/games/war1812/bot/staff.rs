//! What the bot decides from, and the estimates that its rules of thumb share.

use crate::{
    engine::part::Dispatch,
    games::war1812::{
        model::{Command, Force, State, Unit},
        scenario::{Place, Places, Side, TICKS_PER_DAY, Troops, War1812},
    },
};

/// It plans no journey longer than this.
pub(super) const LONGEST_DAYS: i64 = 90;
/// Of militia and warriors.
const LIKELY_TURNOUT_PERCENT: u32 = 60;
/// What a garrison counts for behind works.
const WORKS_PERCENT: i64 = 140;

/// One side, with one decision to make.
pub struct Staff<'a> {
    pub rules: &'a War1812,
    pub state: &'a State,
    pub side: Side,
    pub actions: &'a [Command],
}

impl Staff<'_> {
    /// The listed action with the highest value, of those that have one. The last wins a tie.
    pub fn best(&self, value: impl Fn(&Command) -> Option<i64>) -> Option<Command> {
        let valued = self.actions.iter().filter_map(|action| Some((value(action)?, action)));
        valued.max_by_key(|&(value, _)| value).map(|(_, action)| action.clone())
    }

    /// For a command that it makes up, rather than takes from the list.
    pub fn if_legal(&self, command: Command) -> Option<Command> {
        let is_legal = self.rules.check(self.state, self.side.seat(), &command).is_ok();
        is_legal.then_some(command)
    }

    pub fn forces(&self) -> impl Iterator<Item = &Force> {
        self.state.forces_of(self.side)
    }

    /// The enemy's places that are worth points.
    pub fn prizes(&self) -> Places {
        self.state.held[self.side.enemy()] & self.rules.sets.valued
    }

    pub(super) fn points(&self, place: Place) -> i64 {
        self.rules.places[place].points.into()
    }

    /// To the nearest prize, or 0 if there is none. Only Britain counts on boats.
    pub(super) fn days_to_enemy(&self, place: Place) -> i64 {
        let ticks_to = |prize| self.rules.map.ticks(place, prize, self.side == Side::British);
        let nearest = self.prizes().iter().map(ticks_to).min();
        nearest.map_or(0, |ticks| i64::from(ticks / TICKS_PER_DAY)).min(LONGEST_DAYS)
    }

    pub(super) fn strength(&self, force: &Force) -> i64 {
        let likely_men = |unit: &Unit| match unit.kind {
            Troops::Militia | Troops::Warriors => unit.men * LIKELY_TURNOUT_PERCENT / 100,
            _ => unit.men,
        };
        force.units.iter().map(|unit| self.rules.unit_strength(unit, likely_men(unit)) as i64).sum()
    }

    /// Whether the force could take the place, with at least `percent` of its defenders' strength.
    pub(super) fn has_odds(&self, force: &Force, place: Place, percent: i64) -> bool {
        self.rules.can_overawe(force, place)
            && self.strength(force) * 100 * 100 >= self.defence_in_percent(place) * percent
    }

    /// The enemy's strength at a place or bound for it, times what its works make of that.
    pub(super) fn defence_in_percent(&self, place: Place) -> i64 {
        let enemies = self.state.forces_of(self.side.enemy());
        let defenders = enemies.filter(|enemy| enemy.position.place == place || enemy.aim.objective == place);
        let defence: i64 = defenders.map(|enemy| self.strength(enemy)).sum();
        defence * if self.rules.places[place].fortified { WORKS_PERCENT } else { 100 }
    }
}
