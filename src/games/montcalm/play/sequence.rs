//! The order of play: `SEQUENCE`, as amended by `OWN_SUPPLY` and `FRENCH_INITIATIVE`.

use super::command_table::Initiative;
use crate::{
    engine::{Resolution, Seats, part},
    games::montcalm::{
        model::{Event, State, Step, Task},
        scenario::{Montcalm, Season, Side},
    },
};

const FIRST_TURN: u8 = 1;

impl part::Sequence for Montcalm {
    fn begin(&self, cx: &mut Resolution<Self>) {
        self.resolve_start_of_turn(FIRST_TURN, cx);
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        match state.awaited() {
            Some(side) => Seats::only(side.seat()),
            None => Seats::NONE,
        }
    }
}

impl Montcalm {
    /// Takes every step up to the next decision.
    pub fn advance(&self, cx: &mut Resolution<Self>) {
        let skips_idle_questions = self.revision.skips_idle_questions();
        loop {
            match cx.state().task {
                Task::None => {
                    self.resolve_aftermath(cx);
                    if self.has_decision_in_step(cx.state()) {
                        return;
                    }
                    self.resolve_work_of_step(cx);
                }
                Task::Moving(force) if self.has_more_to_do(cx.state(), force) => return,
                Task::Moving(force) => self.resolve_halt(force, cx),
                Task::Battle(battle) if skips_idle_questions && self.is_round_without_risk(cx.state(), battle) => {
                    self.resolve_round(cx);
                }
                Task::Battle(battle) => match self.battle_choices(cx.state(), battle)[..] {
                    [] => self.resolve_stranded_war_party(battle, cx),
                    [only] => self.resolve_battle_choice(only, cx),
                    _ => return,
                },
                Task::Settlement(_) | Task::Over { .. } => return,
            }
        }
    }

    fn has_decision_in_step(&self, state: &State) -> bool {
        let skips_idle_questions = self.revision.skips_idle_questions();
        match state.step {
            Step::Command => true,
            // Only a piece that has not been activated can be shipped, so nothing is gained by shipping last.
            Step::Activation if skips_idle_questions && state.this_step.has_activated => self.ready_pieces(state).any(),
            Step::Interruption | Step::Activation | Step::Reserve => {
                self.ready_pieces(state).any() || self.can_ship(state) || self.can_seek_alliance(state)
            }
            Step::Alliance if skips_idle_questions && self.would_allies_go_straight_home(state) => false,
            Step::Alliance => self.can_seek_alliance(state),
            Step::Reinforcement | Step::Interphase => {
                self.next_arrival(state).is_some() && self.sole_placement(state).is_none()
            }
            Step::Setup | Step::Combat | Step::InterruptionCombat | Step::Supply => false,
        }
    }

    fn would_allies_go_straight_home(&self, state: &State) -> bool {
        state.side != self.first_side() && self.tables.calendar.season(state.turn + 1) == Season::Winter
    }

    /// Does the next thing that the step does by itself, or else ends it.
    fn resolve_work_of_step(&self, cx: &mut Resolution<Self>) {
        match cx.state().step {
            Step::Combat | Step::InterruptionCombat => {
                if let Some(place) = self.next_battle(cx.state()) {
                    self.resolve_opening_of_battle(place, cx);
                } else if let Some(visit) = self.next_visit(cx.state()) {
                    self.resolve_visit(visit, cx);
                } else {
                    self.resolve_end_of_step(cx);
                }
            }
            Step::Supply => {
                self.resolve_supply(cx.state().side, cx);
                self.resolve_aftermath(cx);
                self.resolve_end_of_step(cx);
            }
            Step::Reinforcement | Step::Interphase => match self.sole_placement(cx.state()) {
                Some(placement) => self.resolve_placement(placement, cx),
                None => self.resolve_end_of_step(cx),
            },
            _ => self.resolve_end_of_step(cx),
        }
    }

    /// The side rolls on the Command Table, and play goes on unless the enemy interrupts.
    pub(super) fn resolve_command_step(&self, cx: &mut Resolution<Self>) {
        if self.resolve_command_roll(cx) == Initiative::Kept {
            self.resolve_end_of_step(cx);
        }
    }

    pub(super) fn resolve_end_of_step(&self, cx: &mut Resolution<Self>) {
        let State { turn, step, side, .. } = *cx.state();
        let enemy = side.enemy();
        let is_first_side = side == self.first_side();
        let has_own_supply = self.options.supply_and_attrition;
        let mut begin = |step, side| cx.emit(Event::StepBegan { step, side });
        match step {
            Step::Setup => unreachable!("`begin` opens the first turn"),

            Step::Command if has_own_supply => begin(Step::Supply, side),
            Step::Supply if has_own_supply => begin(Step::Activation, side),
            Step::Command => begin(Step::Activation, side),

            Step::Interruption => begin(Step::InterruptionCombat, side),
            Step::InterruptionCombat => {
                // The side that was interrupted must roll again.
                begin(Step::Command, enemy);
                self.resolve_command_step(cx);
            }

            Step::Activation => begin(Step::Reserve, enemy),
            Step::Reserve => begin(Step::Combat, enemy),
            Step::Combat => begin(Step::Alliance, side),
            Step::Alliance => begin(Step::Reinforcement, side),
            Step::Reinforcement if is_first_side => begin(Step::Command, enemy),
            Step::Reinforcement if has_own_supply => self.resolve_end_of_turn(cx),

            Step::Reinforcement => begin(Step::Supply, enemy),
            Step::Supply if is_first_side => begin(Step::Supply, enemy),
            Step::Supply => self.resolve_end_of_turn(cx),

            Step::Interphase if is_first_side => begin(Step::Interphase, enemy),
            Step::Interphase => self.resolve_start_of_turn(turn + 1, cx),
        }
    }

    pub fn first_side(&self) -> Side {
        if self.options.french_initiative { Side::French } else { Side::British }
    }

    /// The turn in which a side next checks supply, unless the war will be over by then.
    pub fn next_supply_turn(&self, state: &State, side: Side) -> Option<u8> {
        let is_out_of_turn = matches!(state.step, Step::Interruption | Step::InterruptionCombat | Step::Reserve);
        let whose_turn = if is_out_of_turn { state.side.enemy() } else { state.side };
        let is_still_to_come = match state.step {
            Step::Setup => true,
            Step::Interphase => false,
            _ if !self.options.supply_and_attrition => true,
            step if whose_turn == side => step == Step::Command,
            _ => whose_turn == self.first_side(),
        };
        let calendar = &self.tables.calendar;
        let is_last_turn = calendar.is_in_last_year(state.turn) && calendar.is_last_of_year(state.turn);
        match state.task {
            Task::Over { .. } => None,
            _ if is_still_to_come => Some(state.turn),
            _ => (!is_last_turn).then(|| state.turn + 1),
        }
    }

    fn resolve_end_of_turn(&self, cx: &mut Resolution<Self>) {
        let turn = cx.state().turn;
        if self.tables.calendar.is_last_of_year(turn) {
            cx.emit(Event::StepBegan { step: Step::Interphase, side: self.first_side() });
            self.resolve_end_of_year(cx);
        } else {
            self.resolve_start_of_turn(turn + 1, cx);
        }
    }

    pub fn resolve_start_of_turn(&self, turn: u8, cx: &mut Resolution<Self>) {
        cx.emit(Event::TurnBegan { turn });
        if self.is_winter(cx.state()) {
            self.resolve_onset_of_winter(cx);
        }
        self.resolve_building(cx);
        cx.emit(Event::StepBegan { step: Step::Command, side: self.first_side() });
    }
}
