//! What all the bot's plans share: its view of the position, its scale of worth, and gathering a
//! force.

use std::cmp::Reverse;

use crate::games::madison::{
    model::{Command, Force, State},
    scenario::{Madison, Place, Places, Side, Unit, Units},
};

/// The worth of a victory point.
pub(super) const POINT: i32 = 10;
/// The worth of one step of troops.
pub(super) const STEP: i32 = 4;
/// The worth of finishing a vessel.
pub(super) const LAUNCH: i32 = 6;

pub(super) struct Planner<'a> {
    pub game: &'a Madison,
    pub state: &'a State,
    pub side: Side,
    pub supplied: [Places; 2],
    pub alarm: Option<Alarm>,
}

/// A decisive town of ours that is taken or in danger.
#[derive(Clone, Copy)]
pub(super) struct Alarm {
    pub town: Place,
    /// Half the enemy's strength, which with the town's fort may be enough.
    pub guard_wanted: i32,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a Madison, state: &'a State, side: Side) -> Self {
        let supplied = Side::BOTH.map(|side| game.supplied_places(state, side));
        let calm = Self { game, state, side, supplied, alarm: None };
        Self { alarm: calm.find_alarm(), ..calm }
    }

    /// Those of `wanted` that the force has, and those that it could pick up, the best first.
    pub fn gathered<Rank: Ord>(&self, force: &Force, wanted: Units, rank: impl Fn(Unit) -> Rank) -> Units {
        let mut best_first = Vec::from_iter((wanted - force.members).iter());
        best_first.sort_by_key(|&unit| Reverse(rank(unit)));
        let mut joiners = Units::NONE;
        for unit in best_first {
            if self.game.check_pick_up(self.state, force, joiners | Units::only(unit)).is_ok() {
                joiners.set(unit, true);
            }
        }
        joiners | (force.members & wanted)
    }

    /// The next command toward a force of just these units and its leader, if it is not that yet.
    pub fn regrouping(&self, force: &Force, units: Units) -> Option<Command> {
        self.regroupings(force, units).next()
    }

    pub fn regroupings(&self, force: &Force, units: Units) -> impl Iterator<Item = Command> {
        let (surplus, missing) = (force.followers() - units, units - force.members);
        let drop_off = surplus.any().then(|| Command::DropOff { units: self.game.unit_ids(surplus) });
        let pick_up = missing.any().then(|| Command::PickUp { units: self.game.unit_ids(missing) });
        drop_off.into_iter().chain(pick_up)
    }
}

/// The worth of so many units, counting no more than `most` of them.
pub(super) fn worth_of_each(units: Units, most: u8, worth: i32) -> i32 {
    worth * units.count().min(most.into()).cast_signed()
}
