//! One imagined future: a seat follows a plan, and the quick bots do all else.

use std::mem::discriminant;

use super::dice::SteadyDice;
use crate::{
    dice::Stream,
    engine::{Resolution, Ruleset, Seat, judge, playout},
};

pub struct Line<'a, R: Ruleset> {
    rules: &'a R,
    pub state: R::State,
    seat: Seat,
    /// What is left of the plan. It is given up at the first command that the rules refuse.
    plan: &'a [R::Command],
    dice: SteadyDice,
    beat: Option<u32>,
    beats: u32,
    pub steps: u64,
    actions: Vec<R::Command>,
}

impl<'a, R: Ruleset> Line<'a, R> {
    pub fn new(rules: &'a R, state: R::State, seat: Seat, plan: &'a [R::Command], dice: Stream) -> Self {
        let (beat, dice) = (rules.beat(&state), SteadyDice::new(dice));
        Self { rules, state, seat, plan, dice, beat, beats: 0, steps: 0, actions: Vec::new() }
    }

    pub fn play_to_horizon(&mut self) {
        while self.beats < R::HORIZON && self.step() {}
    }

    pub fn play_to_end(&mut self) {
        while self.step() {}
    }

    /// Plays the plan, and says whether its seat then has another choice within the same decision.
    pub(super) fn play_to_next_choice(&mut self) -> bool {
        while self.step() && self.rules.beat(&self.state).is_none() {
            if self.plan.is_empty() && self.rules.waiting(&self.state).contains(self.seat) {
                return true;
            }
        }
        false
    }

    /// False once the game is over.
    fn step(&mut self) -> bool {
        let waiting = self.rules.waiting(&self.state);
        let Some(first) = waiting.iter().next().filter(|_| self.steps < playout::MOST_COMMANDS) else { return false };
        if let [next, rest @ ..] = self.plan
            && (waiting.contains(self.seat) || self.steps == 0)
        {
            let is_accepted = self.send(self.seat, next);
            self.plan = if is_accepted { rest } else { &[] };
            if is_accepted {
                return true;
            }
        }
        let whim = self.dice.whim(self.beats, first);
        let command = playout::choose(self.rules, &self.state, first, true, &mut self.actions, whim);
        assert!(self.send(first, &command), "the rules accept their own choices");
        true
    }

    fn send(&mut self, seat: Seat, command: &R::Command) -> bool {
        let Ok(checked) = judge(self.rules, &self.state, seat, command) else { return false };
        let dice = self.dice.for_command(self.beats, seat, discriminant(command));
        self.rules.resolve(seat, checked, &mut Resolution::new(self.rules, &mut self.state, dice, None));
        self.steps += 1;
        let beat = self.rules.beat(&self.state);
        if beat.is_some() && beat != self.beat {
            (self.beat, self.beats) = (beat, self.beats + 1);
            self.dice.forget();
        }
        true
    }
}
