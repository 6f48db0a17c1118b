//! The order of play: each turn has its reinforcements, its deal, and card plays by turns.

use super::{
    movement::resolve_halt,
    next::{Next, resolve_question},
    victory::resolve_end_on_points,
};
use crate::{
    engine::{
        Problems, Resolution, Seats,
        part::{self, Model},
    },
    games::madison::{
        model::{Decision, Ending, Event, State},
        scenario::{Madison, Side},
    },
};

impl part::Sequence for Madison {
    fn check_opening(&self, problems: &mut Problems) {
        let position = self.initial();
        self.check_starting_units(&position, problems);
        self.check_starting_cards(problems);
        self.check_starting_lake_markers(&position, problems);
        self.check_starting_works(problems);
    }

    fn begin(&self, cx: &mut Resolution<Self>) {
        self.resolve_lake_markers(cx);
        self.resolve_first_deal(cx);
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        state.awaited.map_or(Seats::NONE, |awaited| Seats::only(awaited.side.seat()))
    }
}

impl Madison {
    /// Takes every step up to the next decision or the end of the game. A battle runs its own
    /// course, so this is never called during one.
    pub fn advance(&self, cx: &mut Resolution<Self>) {
        while cx.state().result.is_none() {
            if let Next::Ask(side, decision) = self.resolve_step(cx) {
                return resolve_question(side, decision, cx);
            }
        }
    }

    fn resolve_step(&self, cx: &mut Resolution<Self>) -> Next {
        if let choice @ Next::Ask(..) = self.resolve_homeless_fleets(cx) {
            return choice;
        }
        self.resolve_control(cx);

        let state = cx.state();
        if let Some(force) = &state.force {
            if self.can_go_on(state, force) { Next::Ask(force.side, Decision::Movement) } else { resolve_halt(cx) }
        } else if state.operations.is_some() {
            self.resolve_next_force(cx)
        } else if !state.at_war {
            self.resolve_pre_war_draw(cx)
        } else if let Some(side) = next_to_play(state) {
            Next::Ask(side, Decision::Card)
        } else {
            self.resolve_end_of_turn(cx);
            Next::Advance
        }
    }

    fn resolve_end_of_turn(&self, cx: &mut Resolution<Self>) {
        let turn = cx.state().turn;
        if turn.is_winter() {
            self.resolve_winter_quarters(cx);
            self.resolve_control(cx);
        } else {
            self.resolve_lapsed_markers(cx);
        }
        if let Some(winner) = self.conqueror(cx.state()) {
            cx.emit(Event::GameEnded { winner, ending: Ending::Conquest });
        } else if turn >= self.opening.last_turn {
            resolve_end_on_points(Ending::LastTurn, cx);
        } else {
            cx.emit(Event::TurnBegan { turn: turn.next().0 });
            self.resolve_lake_markers(cx);
            self.resolve_reinforcements(cx);
            self.resolve_fort_plans(cx);
            self.resolve_deal(cx);
        }
    }
}

/// A side with no play left is skipped.
fn next_to_play(state: &State) -> Option<Side> {
    [state.to_play, state.to_play.enemy()].into_iter().find(|&side| state.can_play(side))
}
