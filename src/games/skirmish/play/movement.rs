//! Moving under MOVE or DELAY: which paths are legal.

use super::{keeping_off::Leeway, men::Actor};
use crate::{
    engine::{Id, Resolution, Rule, Violation, board::Point, require},
    games::skirmish::{
        model::{Order, State},
        rulebook::{DELAY, MOVE, PATH},
        scenario::{Inches, Man, Side, Skirmish, distance_squared, legs, path_length},
    },
};

/// A move that the rules allow.
pub struct Move<'command> {
    man: Man,
    path: &'command [Point],
}

impl Skirmish {
    /// How far a man may move on a card.
    pub fn allowance(&self, card: Order) -> i32 {
        if card == Order::Delay { self.movement.delayed_move } else { self.movement.full_move }
    }

    /// Where a straight move on a card can take a man.
    pub fn leeway(&self, state: &State, man: Man, card: Order) -> Leeway {
        self.leeway_from(state, man, state.men[man].at, self.allowance(card))
    }

    pub fn nearest_enemy(&self, state: &State, man: Man) -> Option<Man> {
        let at = state.men[man].at;
        self.enemies(state, man).min_by_key(|&enemy| distance_squared(at, state.men[enemy].at))
    }

    pub(super) fn check_move<'command>(
        &self,
        state: &State,
        side: Side,
        man: Id,
        path: &'command [Point],
    ) -> Result<Move<'command>, Violation> {
        let Actor { man, card } = self.check_actor(state, side, man, &[Order::Move, Order::Delay])?;
        require!(!path.is_empty(), PATH, "The path is empty. Give at least the point where he stops.");
        let start = state.men[man].at;
        let rule = if card == Order::Delay { &DELAY } else { &MOVE };
        self.check_path(start, path, self.allowance(card), rule)?;
        legs(start, path).try_for_each(|leg| self.check_keeping_off(state, man, leg))?;
        legs(start, path).try_for_each(|leg| self.check_room(state, man, leg))?;
        Ok(Move { man, path })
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
        let (needed, allowed) = (Inches(length), Inches(allowance));
        require!(length <= allowance, rule, "That path needs {needed}, and he may go {allowed}.");
        Ok(())
    }

    pub(super) fn check_on_table(&self, point: Point) -> Result<(), Violation> {
        let (width, depth) = (Inches(self.table.high.x), Inches(self.table.high.y));
        require!(
            self.table.contains(point),
            PATH,
            "That point is off the table, which is {width} wide and {depth} deep."
        );
        Ok(())
    }

    pub(super) fn resolve_move(&self, Move { man, path }: Move<'_>, cx: &mut Resolution<Self>) {
        self.resolve_pick(man, cx);
        self.resolve_walk(man, path, cx);
    }
}
