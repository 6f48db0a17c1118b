//! The strong bot: one search for every game, over dice and hidden information.
//!
//! A *plan* is a run of one seat's commands. A *trial* plays a plan in one imagined world, lets the quick bots go on
//! to the game's horizon, and estimates who will win. Plans race: all meet the same worlds and dice, and the worse
//! half drops out after each heat. The best are then tried with each way of going on, if their decision is unfinished.
//!
//! The real position is read only for what the seat is offered. Every trial starts from a redeal.

mod appraisal;
mod dice;
mod effort;
mod line;
mod race;
mod worlds;

pub use self::{
    appraisal::{features, prospects},
    effort::Effort,
    line::Line,
    worlds::{imagine, imagined_prospects},
};
use self::{
    race::{Contender, Edge, Race},
    worlds::Worlds,
};
use super::{Ruleset, Seat, Seats, judge};
use crate::dice::Stream;

/// How many times a plan can be lengthened by a choice within its decision.
const DEPTH: u64 = 2;
/// How many plans are lengthened each time.
const BREADTH: usize = 3;
/// The quick bot is asked this often, since it settles close choices by luck.
const SECOND_OPINIONS: usize = 2;
/// The standard errors by which a plan must beat the quick bot's to be played. Less would be acting on noise.
const CONFIDENCE_TO_PLAY: f64 = 1.5;
/// The same, in fresh trials, for telling a player that he erred.
const CONFIDENCE_TO_BLAME: f64 = 2.5;
const TRIALS_AT_A_GLANCE: usize = 3;
const FEWEST_TRIALS_TO_BLAME: usize = 12;

pub type Plan<R> = Vec<<R as super::part::Model>::Command>;

/// One awaited seat's look ahead from one position. The same `luck` and effort give the same answer.
pub struct Search<'a, R: Ruleset> {
    rules: &'a R,
    state: &'a R::State,
    seat: Seat,
    luck: Stream,
    race: Race<'a, R>,
}

/// A plan that would have been better than the one played.
pub struct Improvement<Command> {
    pub plan: Vec<Command>,
    /// In winning chances, from 0 to 1.
    pub gain: f64,
}

impl<'a, R: Ruleset> Search<'a, R> {
    pub fn new(rules: &'a R, state: &'a R::State, seat: Seat, luck: &Stream) -> Self {
        Self::knowing(rules, state, seat, Seats::only(seat), luck)
    }

    /// For someone who may know more than the seat does.
    pub fn knowing(rules: &'a R, state: &'a R::State, seat: Seat, viewer: Seats, luck: &Stream) -> Self {
        let worlds = Worlds::new(rules, state, viewer, luck.offshoot(0));
        Self { rules, state, seat, luck: luck.offshoot(1), race: Race::new(worlds, seat) }
    }

    /// How many commands it has played in its trials.
    fn steps(&self) -> u64 {
        self.race.steps()
    }

    /// The command to send, after at most about `effort` steps, or more for a grave decision.
    pub fn choose(&mut self, effort: u64) -> R::Command {
        let mut plans = options(self.rules, self.state, self.seat, &mut self.luck);
        let (usual, effort) = (plans.swap_remove(0), (effort as f64 * self.rules.gravity(self.state)) as u64);
        let chosen = if plans.is_empty() { usual } else { self.better_or(usual, plans, effort) };
        chosen.into_iter().next().expect("a plan has a command")
    }

    /// Goes on with a plan to the end of its decision, where the quick bot would do that badly.
    pub fn finish(&mut self, plan: Plan<R>, effort: u64) -> Plan<R> {
        let sequels = self.sequels(&plan);
        if sequels.is_empty() { plan } else { self.better_or(plan, sequels, effort) }
    }

    /// The places of the `count` most promising plans. Each is tried at least once, whatever the effort.
    pub fn shortlist(&mut self, plans: Vec<Plan<R>>, count: usize, effort: u64) -> Vec<usize> {
        let mut usual = Contender::new(options(self.rules, self.state, self.seat, &mut self.luck).swap_remove(0));
        let mut field = Vec::from_iter(plans.iter().cloned().map(Contender::new));
        self.race.narrow(&mut usual, &mut field, count, effort, |_| false);
        (0..plans.len()).filter(|&at| field.iter().any(|contender| contender.plan == plans[at])).collect()
    }

    /// By how much the quick bot's command seems better than a plan, from a few trials.
    pub fn doubt(&mut self, played: Plan<R>) -> f64 {
        let usual = options(self.rules, self.state, self.seat, &mut self.luck).swap_remove(0);
        if usual[..] == played[..1] {
            return 0.0;
        }
        self.race.compare(&mut Contender::new(played), &mut Contender::new(usual), TRIALS_AT_A_GLANCE).mean
    }

    /// A plan that starts otherwise and is surely better than the one played, if there is one.
    pub fn improve_on(&mut self, played: Plan<R>, effort: u64) -> Option<Improvement<R::Command>> {
        let mut plans = options(self.rules, self.state, self.seat, &mut self.luck);
        plans.retain(|plan| plan[0] != played[0]);
        let mut played = Contender::new(played);
        let mut best = self.best_of(&mut played, plans, effort * 2 / 3)?;
        // The trials that picked the best plan flatter it, so others must bear it out.
        let seen = played.trials().max(best.trials());
        let fresh = self.race.trials_for(effort / 6).max(FEWEST_TRIALS_TO_BLAME);
        self.race.compare(&mut played, &mut best, seen + fresh);
        let edge = Edge::between(&played, &best, seen..seen + fresh);
        edge.is_beyond(CONFIDENCE_TO_BLAME).then_some(Improvement { plan: best.plan, gain: edge.mean })
    }

    fn better_or(&mut self, usual: Plan<R>, others: Vec<Plan<R>>, effort: u64) -> Plan<R> {
        let mut usual = Contender::new(usual);
        let best = self.best_of(&mut usual, others, effort);
        let is_better =
            |best: &Contender<R>| Edge::between(&usual, best, 0..best.trials()).is_beyond(CONFIDENCE_TO_PLAY);
        best.filter(is_better).unwrap_or(usual).plan
    }

    fn best_of(&mut self, usual: &mut Contender<R>, plans: Vec<Plan<R>>, effort: u64) -> Option<Contender<R>> {
        let until = self.steps() + effort;
        let (mut field, mut newcomers, mut lengthened) = (Vec::new(), plans, Vec::new());
        self.race.warm_up(usual);
        for depth in 0..=DEPTH {
            let share = until.saturating_sub(self.steps()) / 2;
            // With too little effort for all, trying some of them properly is better than none.
            let room = self.race.trials_for(share / 2).max(BREADTH);
            while newcomers.len() > room {
                newcomers.swap_remove(self.luck.below(newcomers.len()));
            }
            field.extend(newcomers.drain(..).map(Contender::new));
            self.race.narrow(usual, &mut field, BREADTH, share, Edge::is_hopeless);
            for Contender { plan, .. } in field.iter().chain([&*usual]).filter(|_| depth < DEPTH) {
                if !lengthened.contains(plan) {
                    newcomers.extend(self.sequels(plan));
                    lengthened.push(plan.clone());
                }
            }
            if newcomers.is_empty() {
                break;
            }
        }
        self.race.narrow(usual, &mut field, 1, until.saturating_sub(self.steps()), Edge::is_hopeless);
        field.pop()
    }

    /// The plan with each way of taking the next choice within its decision.
    fn sequels(&mut self, plan: &[R::Command]) -> Vec<Plan<R>> {
        let Some(state) = self.race.next_choice(plan) else { return Vec::new() };
        let options = options(self.rules, &state, self.seat, &mut self.luck);
        options.into_iter().map(|sequel| [plan, &sequel].concat()).collect()
    }
}

/// All that an awaited seat might do, with the quick bot's choice first.
pub fn options<R: Ruleset>(rules: &R, state: &R::State, seat: Seat, luck: &mut Stream) -> Vec<Plan<R>> {
    let (mut actions, mut ideas) = (Vec::new(), Vec::new());
    rules.list_actions(state, seat, &mut actions);
    ideas.extend((0..=SECOND_OPINIONS).map(|_| vec![rules.choose(state, seat, &actions, luck)]));
    rules.list_ideas(state, seat, &actions, luck, &mut ideas);
    ideas.retain(|idea| judge(rules, state, seat, &idea[0]).is_ok());

    let mut plans = Vec::new();
    for plan in ideas.into_iter().chain(actions.into_iter().map(|action| vec![action])) {
        if !plans.contains(&plan) {
            plans.push(plan);
        }
    }
    plans
}
