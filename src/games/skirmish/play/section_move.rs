//! Moving a whole section in one command (`skirmish.section_move`).

use smallvec::SmallVec;

use super::men::check_card_is_up;
use crate::{
    engine::{Id, Resolution, Violation, board::Point, require},
    games::skirmish::{
        model::{Command, Order, State},
        rulebook::{MOVE, ONE_ACT, SECTION_MOVE},
        scenario::{Man, Sheet, Side, Skirmish, around, distance_squared},
    },
};

/// A listed move by compass aims so many moves ahead, so that the men hardly draw together.
const MOVES_AHEAD: i32 = 3;

/// A section, and the point that it makes for.
#[derive(Clone, Copy)]
pub struct March {
    pub sheet: Sheet,
    pub goal: Point,
}

impl Skirmish {
    /// The section's men who have still to use MOVE.
    pub fn marchers(&self, state: &State, sheet: Sheet) -> impl Iterator<Item = Man> {
        self.section_on_table(state, sheet).filter(|&man| state.men[man].has_unused(Order::Move))
    }

    /// The side's sections that have several such men.
    pub fn marching_sections(&self, state: &State, side: Side) -> impl Iterator<Item = Sheet> {
        let may_march = self.revision.has_section_moves() && state.card() == Some(Order::Move);
        self.sections.indexes().filter(move |&sheet| {
            may_march && self.sections[sheet].side == side && self.marchers(state, sheet).nth(1).is_some()
        })
    }

    /// The nearest to the goal go first, and so leave room for the rest.
    pub fn order_of_march(&self, state: &State, March { sheet, goal }: March) -> SmallVec<[Man; 4]> {
        let mut men: SmallVec<[Man; 4]> = self.marchers(state, sheet).collect();
        men.sort_by_key(|&man| distance_squared(state.men[man].at, goal));
        men
    }

    /// Where a man would end, unless he can get no nearer.
    pub fn stride_toward(&self, state: &State, man: Man, goal: Point) -> Option<Point> {
        Some(self.leeway(state, man, Order::Move).farthest_toward(goal)).filter(|&to| to != state.men[man].at)
    }

    pub fn can_march(&self, state: &State, March { sheet, goal }: March) -> bool {
        self.marchers(state, sheet).any(|man| self.stride_toward(state, man, goal).is_some())
    }

    /// Who would move, in order, and the position if none of them failed a test.
    pub fn foresee_march(&self, state: &State, march: March) -> (Vec<Man>, State) {
        let (mut movers, mut after) = (Vec::new(), state.clone());
        for man in self.order_of_march(state, march) {
            if let Some(to) = self.stride_toward(&after, man, march.goal) {
                after.men[man].at = to;
                movers.push(man);
            }
        }
        (movers, after)
    }

    /// Toward the enclosure, toward the enemy, and by compass.
    pub fn listed_goals(&self, state: &State, sheet: Sheet) -> impl Iterator<Item = Point> {
        let guide = self.marchers(state, sheet).next().expect("a section that marches has a man");
        let (from, length) = (state.men[guide].at, self.movement.full_move);
        let ways = around(from, length).into_iter().zip(around(from, MOVES_AHEAD * length));
        let by_compass = ways.filter(|&(near, _)| self.table.contains(near)).map(|(_, far)| self.table.clamp(far));
        let enemy = self.nearest_enemy(state, guide).map(|enemy| state.men[enemy].at);
        let mut goals: SmallVec<[Point; 10]> = SmallVec::new();
        for goal in [self.enclosure.middle].into_iter().chain(enemy).chain(by_compass) {
            if !goals.contains(&goal) && self.can_march(state, March { sheet, goal }) {
                goals.push(goal);
            }
        }
        goals.into_iter()
    }

    pub(super) fn list_marches(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for sheet in self.marching_sections(state, side) {
            let section = self.sections.id(sheet);
            actions.extend(self.listed_goals(state, sheet).map(|toward| Command::MoveSection { section, toward }));
        }
    }

    pub(super) fn check_march(&self, state: &State, side: Side, section: Id, goal: Point) -> Result<March, Violation> {
        require!(self.revision.has_section_moves(), MOVE, "In this revision men move one at a time.");
        let card = check_card_is_up(state)?;
        require!(card == Order::Move, SECTION_MOVE, "The {card} card is up. A section moves as one only on MOVE.");
        let sheet = self.check_own_section(side, section, &ONE_ACT)?;
        let (march, name) = (March { sheet, goal }, &self.sections[sheet].name);
        let has_several = self.marchers(state, sheet).nth(1).is_some();
        require!(has_several, SECTION_MOVE, "Fewer than two men of {name} have still to move. Move a man by himself.");
        self.check_on_table(goal)?;
        require!(
            self.can_march(state, march),
            SECTION_MOVE,
            "No man of {name} can get nearer to that point. Pick another."
        );
        Ok(march)
    }

    /// Each man's way is settled in his turn, since one ahead of him may be stopped.
    pub(super) fn resolve_march(&self, march: March, cx: &mut Resolution<Self>) {
        for man in self.order_of_march(cx.state(), march) {
            if let Some(to) = self.stride_toward(cx.state(), man, march.goal) {
                self.resolve_pick(man, cx);
                self.resolve_walk(man, &[to], cx);
            }
        }
    }
}
