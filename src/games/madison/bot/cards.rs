//! What a card is worth: spent on operations, played as an event, or kept.

use super::planner::{LAUNCH, POINT, Planner, STEP, worth_of_each};
use crate::games::madison::{
    model::{Command, Force},
    play::EventPlay,
    scenario::{Card, Effect, Place, Season, Unit},
};

const OPERATIONS_VALUES: [u8; 3] = [1, 2, 3];
/// For the side that is ahead, ending the game outweighs everything.
const PEACE: i32 = 100 * POINT;
/// The worth of a whole unit that an event brings in or takes away.
const WHOLE_UNIT: i32 = 2 * STEP;
/// An event is a little better than operations that would do the same.
const BY_EVENT: i32 = 1;
/// The worth of naming a force that has nothing to do.
const IDLE: i32 = -POINT;

/// The most that a card of each operations value could do.
#[derive(Default)]
pub(super) struct BestUses([i32; OPERATIONS_VALUES.len()]);

impl BestUses {
    fn of_value(&self, points: u8) -> i32 {
        self.0[usize::from(points) - 1]
    }

    pub fn of_highest_value(&self) -> i32 {
        let [.., highest] = self.0;
        highest
    }
}

impl Planner<'_> {
    /// It takes a plan for every force, so it is worked out only if a card can be spent.
    pub(super) fn best_uses(&self, actions: &[Command]) -> BestUses {
        let Self { game, state, side, .. } = *self;
        if !actions.iter().any(|action| matches!(action, Command::PlayOperations { .. })) {
            return BestUses::default();
        }
        let mut best = OPERATIONS_VALUES.map(|points| self.best_use_without_leader(points));
        for leader in (game.roster.leaders & game.roster.sides[side] & state.on_map).iter() {
            let worth = self.leader_worth(leader);
            for (points, best) in OPERATIONS_VALUES.into_iter().zip(&mut best) {
                if game.units[leader].activation <= points {
                    *best = worth.max(*best);
                }
            }
        }
        BestUses(best)
    }

    fn best_use_without_leader(&self, points: u8) -> i32 {
        let Self { game, state, side, .. } = *self;
        let forces = state.present[side].iter().map(|at| self.leaderless_worth(at, points));
        // A side may have nothing left on the map.
        let moving = forces.max().unwrap_or(0);
        if !state.at_war {
            return moving;
        }
        let building = game.unfinished_vessels(state, side).iter().map(|it| self.building_worth(it)).max().unwrap_or(0);
        moving.max(building).max(self.restoring_worth(points))
    }

    pub(super) fn leader_worth(&self, leader: Unit) -> i32 {
        let at = self.state.place_of(leader).expect("only a leader on the map is weighed");
        // Once he is activated, the card's value limits nothing.
        let points = self.game.units[leader].activation;
        self.force_worth(&Force::gathering(self.side, at, Some(leader), points))
    }

    pub(super) fn leaderless_worth(&self, at: Place, points: u8) -> i32 {
        self.force_worth(&Force::gathering(self.side, at, None, points))
    }

    fn force_worth(&self, force: &Force) -> i32 {
        match self.best_voyage(force) {
            Some(voyage) => voyage.worth,
            None => self.best_march(force).map_or(IDLE, |march| march.worth),
        }
    }

    pub(super) fn restoring_worth(&self, points: u8) -> i32 {
        worth_of_each(self.game.restorable(self.state, self.side), points, STEP)
    }

    /// Of cards that would do as much, the lowest is spent.
    pub(super) fn operations_worth(&self, card: Card, best_uses: &BestUses) -> i32 {
        let points = self.game.cards[card].operations;
        best_uses.of_value(points) - i32::from(points) - self.keeping_worth(card)
    }

    /// What is given up by spending the card on operations.
    pub(super) fn keeping_worth(&self, card: Card) -> i32 {
        let deck = &self.game.deck;
        if !deck.usable[self.side].contains(card) {
            0
        } else if deck.winter.contains(card) {
            if self.state.turn.season() == Season::Autumn { STEP } else { 0 }
        } else if (deck.battle | deck.reaction).contains(card) {
            STEP
        } else if self.game.has_causes(self.state, self.side, card) {
            let plays = self.game.event_plays(self.state, self.side, card);
            plays.map(|play| self.event_worth(play, 0)).fold(0, i32::max)
        } else {
            0
        }
    }

    /// `best_operations` is what a campaign card's first force could do.
    pub(super) fn event_worth(&self, play: EventPlay, best_operations: i32) -> i32 {
        let worth = |effect: &Effect| match (effect, play.at) {
            (Effect::AttackPort { .. }, Some(port)) => self.port_attack_worth(port),
            _ => self.effect_worth(effect, best_operations),
        };
        let effects: i32 = self.game.effects_of(play).map(|effect| worth(&effect)).sum();
        effects + play.at.map_or(0, |at| self.aim_worth(at))
    }

    /// Of places where an event would do as much, the best is a valuable town on the front.
    fn aim_worth(&self, at: Place) -> i32 {
        let is_on_the_front = self.game.map.homes[self.side.enemy()].meets(self.game.map.neighbours[at]);
        if is_on_the_front { self.game.places[at].value } else { 0 }
    }

    fn effect_worth(&self, effect: &Effect, best_operations: i32) -> i32 {
        let Self { game, state, side, .. } = *self;
        let units = game.affected_units(state, side, effect);
        match *effect {
            Effect::Score { points } => POINT * i32::from(points),
            Effect::Activate { .. } => best_operations + STEP,
            Effect::Treaty {} => PEACE * side.signed(state.score).signum(),
            Effect::Reinforce { .. } | Effect::Remove { .. } => WHOLE_UNIT * units.count().cast_signed(),
            Effect::Wear { steps, .. } | Effect::Recover { steps } => worth_of_each(units, steps, STEP + BY_EVENT),
            Effect::Sink { vessels, .. } | Effect::Launch { vessels, .. } => {
                worth_of_each(units, vessels, LAUNCH + BY_EVENT)
            }
            _ if game.can_change_something(state, side, effect) => STEP,
            _ => 0,
        }
    }
}
