//! Sequential halving: most of the trials go to the plans that are still in doubt.

use std::ops::Range;

use super::{appraisal::prospects, worlds::Worlds};
use crate::engine::{Ruleset, Seat};

/// More trials than this of one plan would tell nothing new, and each keeps a world in memory.
const MOST_TRIALS: usize = 1_000;
/// A plan drops out once it has had so many trials, and so many standard errors more would still gain next to nothing.
const TRIALS_TO_DROP_OUT: usize = 4;
const BENEFIT_OF_THE_DOUBT: f64 = 1.5;
const NEGLIGIBLE_GAIN: f64 = 0.001;

pub(super) struct Contender<R: Ruleset> {
    pub plan: Vec<R::Command>,
    /// Its side's chances after each trial. The first was in world 0, and so on.
    results: Vec<f64>,
}

impl<R: Ruleset> Contender<R> {
    pub fn new(plan: Vec<R::Command>) -> Self {
        Self { plan, results: Vec::new() }
    }

    pub fn trials(&self) -> usize {
        self.results.len()
    }
}

/// By how much one plan beat another in the same worlds.
pub(super) struct Edge {
    pub mean: f64,
    standard_error: f64,
    trials: usize,
}

impl Edge {
    pub fn between<R: Ruleset>(usual: &Contender<R>, rival: &Contender<R>, worlds: Range<usize>) -> Self {
        let (trials, count) = (worlds.len(), worlds.len() as f64);
        let gains = worlds.map(|world| rival.results[world] - usual.results[world]);
        let mean = gains.clone().sum::<f64>() / count;
        let variance = gains.map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, standard_error: (variance / count).sqrt(), trials }
    }

    pub fn is_hopeless(&self) -> bool {
        self.trials >= TRIALS_TO_DROP_OUT && self.mean + BENEFIT_OF_THE_DOUBT * self.standard_error < NEGLIGIBLE_GAIN
    }

    /// Never, after one trial.
    pub fn is_beyond(&self, standard_errors: f64) -> bool {
        self.mean > standard_errors * self.standard_error
    }
}

pub(super) struct Race<'a, R: Ruleset> {
    worlds: Worlds<'a, R>,
    seat: Seat,
    steps: u64,
    trials: u64,
}

impl<'a, R: Ruleset> Race<'a, R> {
    pub fn new(worlds: Worlds<'a, R>, seat: Seat) -> Self {
        Self { worlds, seat, steps: 0, trials: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Learns what a trial costs.
    pub fn warm_up(&mut self, usual: &mut Contender<R>) {
        self.try_out(usual, 1);
    }

    pub fn trials_for(&self, effort: u64) -> usize {
        (effort.saturating_mul(self.trials) / self.steps.max(1)).try_into().unwrap_or(usize::MAX)
    }

    /// Leaves at most `keep` of the field, by their edge over the `usual` plan, which runs in every heat.
    /// Those for which `is_out` holds leave at once, so a plain choice takes little of the effort.
    pub fn narrow(
        &mut self,
        usual: &mut Contender<R>,
        field: &mut Vec<Contender<R>>,
        keep: usize,
        effort: u64,
        is_out: fn(&Edge) -> bool,
    ) {
        let until = self.steps.saturating_add(effort);
        self.warm_up(usual);
        while let Some(mut trials) = field.iter().map(Contender::trials).min() {
            let heats_left = field.len().div_ceil(keep).next_power_of_two().ilog2().max(1);
            let affordable = self.trials_for(until.saturating_sub(self.steps) / u64::from(heats_left));
            let most = (trials + affordable / (field.len() + 1)).clamp(1, MOST_TRIALS);
            let survivors = keep.max(field.len().div_ceil(2));
            loop {
                trials = (trials * 3 / 2).max(TRIALS_TO_DROP_OUT).min(most);
                field.retain_mut(|contender| !is_out(&self.compare(usual, contender, trials)));
                if trials == most || field.is_empty() {
                    break;
                }
            }
            let edge = |contender: &Contender<R>| Edge::between(usual, contender, 0..contender.trials()).mean;
            field.sort_by(|one, other| edge(other).total_cmp(&edge(one)));
            field.truncate(survivors);
            if field.len() <= keep {
                break;
            }
        }
    }

    /// The rival's edge after at least so many trials of each.
    pub fn compare(&mut self, usual: &mut Contender<R>, rival: &mut Contender<R>, trials: usize) -> Edge {
        self.try_out(rival, trials);
        self.try_out(usual, rival.trials());
        Edge::between(usual, rival, 0..rival.trials())
    }

    /// An imagined position in which the seat has played the plan, and its decision is not over.
    pub fn next_choice(&mut self, plan: &[R::Command]) -> Option<R::State> {
        let mut line = self.worlds.line(0, self.seat, plan);
        line.play_to_next_choice().then_some(line.state)
    }

    fn try_out(&mut self, contender: &mut Contender<R>, trials: usize) {
        for world in contender.trials()..trials {
            let mut line = self.worlds.line(world, self.seat, &contender.plan);
            line.play_to_horizon();
            // The estimate costs about as much as a command.
            (self.steps, self.trials) = (self.steps + line.steps + 1, self.trials + 1);
            let reached = prospects(self.worlds.rules, &line.state);
            contender.results.push(reached.worth_to(R::INFO.side_of(self.seat)));
        }
    }
}
