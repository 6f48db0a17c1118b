//! Moving under MOVE or DELAY: which paths are offered, and which are legal.

use smallvec::{SmallVec, smallvec};

use super::{keeping_off::Leeway, men::Actor};
use crate::{
    engine::{Id, Resolution, Rule, Violation, board::Point, require},
    games::skirmish::{
        model::{Command, Order, State},
        rulebook::{DELAY, MOVE, PATH},
        scenario::{Inches, Man, Side, Skirmish, around, distance_squared, legs, off_table, path_length},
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

    /// Straight moves: to free the captives, toward them, toward the nearest enemy, and by compass.
    pub fn list_moves(&self, state: &State, man: Man, card: Order, actions: &mut Vec<Command>) {
        let leeway = self.leeway(state, man, card);
        // Where he stands counts as offered, so that no move is to the same point.
        let mut offered: SmallVec<[Point; 12]> = smallvec![leeway.from];
        let mut offer = |to: Point| {
            if !offered.contains(&to) && leeway.can_reach(to) {
                offered.push(to);
                actions.push(Command::Move { man: self.men.id(man), path: smallvec![to] });
            }
        };
        if self.side(man) == Side::Colonial
            && self.enclosure.is_near(leeway.from, leeway.length)
            && let Some(spot) = self.unguarded_spots(state).find(|&spot| leeway.can_reach(spot))
        {
            offer(spot);
        }
        offer(leeway.farthest_toward(self.enclosure.middle));
        if let Some(enemy) = self.nearest_enemy(state, man) {
            offer(leeway.farthest_toward(state.men[enemy].at));
        }
        for to in around(leeway.from, leeway.length) {
            offer(self.table.clamp(to));
        }
    }

    /// The name of what a listed move to this point makes for, unless it only follows the compass.
    pub fn goal_of_move(&self, state: &State, man: Man, to: Point) -> Option<&str> {
        let leeway = self.leeway(state, man, state.card_in_play());
        let makes_for = |goal| leeway.farthest_toward(goal) == to;
        if makes_for(self.enclosure.middle) {
            return Some(&self.enclosure.name);
        }
        let enemy = self.nearest_enemy(state, man)?;
        makes_for(state.men[enemy].at).then(|| self.name(enemy))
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
        require!(self.table.contains(point), PATH, "{}", off_table(self.table, point));
        Ok(())
    }

    pub(super) fn resolve_move(&self, Move { man, path }: Move<'_>, cx: &mut Resolution<Self>) {
        self.resolve_pick(man, cx);
        self.resolve_walk(man, path, cx);
    }
}
