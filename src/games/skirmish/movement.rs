//! Which paths are legal, and which are offered.

use smallvec::{SmallVec, smallvec};

use super::{
    Skirmish,
    command::Command,
    geometry::{Bounds, Inches, Leg, around, distance_squared, legs, path_length, square, toward, within},
    rules::{BREAK_AWAY, DELAY, KEEP_OFF, MOVE, PATH},
    state::{Order, Side, State},
};
use crate::engine::{Rule, Violation, board::Point, require};

impl Skirmish {
    pub(super) fn check_move(&self, state: &State, man: usize, path: &[Point]) -> Result<(), Violation> {
        require!(!path.is_empty(), PATH, "The path is empty. Give at least the point where he stops.");
        let (start, name) = (state.men[man].at, self.name(man));
        let rule = if state.card() == Some(Order::Delay) { &DELAY } else { &MOVE };
        self.check_path(start, path, self.allowance(state), rule)?;
        let limit = self.components.movement.keep_off;
        for leg in legs(start, path) {
            if let Some(enemy) = self.enemies(state, man).find(|&enemy| self.crowds(leg, state.men[enemy].at)) {
                let was_clear = distance_squared(leg.from, state.men[enemy].at) >= square(limit);
                let (enemy, limit) = (self.name(enemy), Inches(limit));
                return Err(if was_clear {
                    KEEP_OFF.refuse(format_args!("That path takes {name} too near {enemy}. Stay at least {limit} off."))
                } else {
                    BREAK_AWAY
                        .refuse(format_args!("{name} is already within {limit} of {enemy}. He may only move away."))
                });
            }
        }
        Ok(())
    }

    /// That a path stays on the table, and within the `allowance` that `rule` gives.
    pub(super) fn check_path(
        &self,
        start: Point,
        path: &[Point],
        allowance: i32,
        rule: &'static Rule,
    ) -> Result<(), Violation> {
        path.iter().try_for_each(|&point| self.check_on_table(point))?;
        let length = path_length(start, path);
        require!(length <= allowance, rule, "That path needs {}, and he may go {}.", Inches(length), Inches(allowance));
        Ok(())
    }

    pub(super) fn check_on_table(&self, point: Point) -> Result<(), Violation> {
        require!(self.table.contains(point), PATH, "{}", off_table(self.table, point));
        Ok(())
    }

    /// How far a man may move on the card that is up.
    pub(super) fn allowance(&self, state: &State) -> i32 {
        let movement = &self.components.movement;
        if state.card() == Some(Order::Delay) { movement.delayed_move } else { movement.full_move }
    }

    /// Whether a leg breaks the limit on coming near an enemy.
    fn crowds(&self, leg: Leg, enemy: Point) -> bool {
        leg.passes_nearer(enemy, square(self.components.movement.keep_off).min(distance_squared(leg.from, enemy)))
    }

    /// Says whether a leg of up to `length` from `from` keeps the limit from all the man's enemies.
    pub(super) fn keeps_off(
        &self,
        state: &State,
        man: usize,
        from: Point,
        length: i32,
    ) -> impl Fn(Leg) -> bool + use<'_> {
        let radius = length + self.components.movement.keep_off;
        let positions = self.enemies(state, man).map(|enemy| state.men[enemy].at);
        let near: SmallVec<[Point; 16]> = positions.filter(|&enemy| within(from, enemy, radius)).collect();
        move |leg| !near.iter().any(|&enemy| self.crowds(leg, enemy))
    }

    /// Straight moves: to free the captives, toward them, toward the nearest enemy, and by the compass.
    pub(super) fn list_moves(&self, state: &State, man: usize, actions: &mut Vec<Command>) {
        let (from, allowance) = (state.men[man].at, self.allowance(state));
        let keeps_off = self.keeps_off(state, man, from, allowance);
        let mut offered: SmallVec<[Point; 12]> = smallvec![from];
        let mut offer = |to: Point| {
            if !offered.contains(&to) && within(from, to, allowance) && keeps_off(Leg { from, to }) {
                offered.push(to);
                actions.push(Command::Move { man: self.id(man), path: smallvec![to] });
            }
        };
        let approach = |goal| approach(from, goal, allowance, &keeps_off);
        if self.side(man) == Side::Colonial && within(from, self.enclosure.bounds.clamp(from), allowance) {
            let is_in_reach = |&to: &Point| within(from, to, allowance) && keeps_off(Leg { from, to });
            self.unguarded_spots(state).find(is_in_reach).into_iter().for_each(&mut offer);
        }
        offer(approach(self.enclosure.middle));
        if let Some(enemy) = self.nearest_enemy(state, man) {
            offer(approach(state.men[enemy].at));
        }
        around(from, allowance).into_iter().for_each(|to| offer(self.table.clamp(to)));
    }

    /// The name of what a listed move to this point makes for, unless it only follows the compass.
    pub(super) fn goal_of_move(&self, state: &State, man: usize, to: Point) -> Option<&str> {
        let (from, allowance) = (state.men[man].at, self.allowance(state));
        let keeps_off = self.keeps_off(state, man, from, allowance);
        let makes_for = |goal| approach(from, goal, allowance, &keeps_off) == to;
        if makes_for(self.enclosure.middle) {
            return Some(&self.components.features[self.enclosure.feature].name);
        }
        self.nearest_enemy(state, man).filter(|&enemy| makes_for(state.men[enemy].at)).map(|enemy| self.name(enemy))
    }

    fn nearest_enemy(&self, state: &State, man: usize) -> Option<usize> {
        self.enemies(state, man).min_by_key(|&enemy| distance_squared(state.men[man].at, state.men[enemy].at))
    }
}

/// As far toward `goal` as the allowance and the enemy let a man go.
fn approach(from: Point, goal: Point, allowance: i32, keeps_off: impl Fn(Leg) -> bool) -> Point {
    let leg = Leg { from, to: toward(from, goal, allowance) };
    leg.cut(leg.last_clear_step(keeps_off)).to
}

pub fn off_table(table: Bounds, Point { x, y }: Point) -> String {
    format!("({x}, {y}) is off the table, which runs from (0, 0) to ({}, {}).", table.high.x, table.high.y)
}
