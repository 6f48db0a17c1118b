//! Whole games in memory between bots of any strength, and the positions from which estimates are fitted.

use serde::Serialize;

use super::{
    Resolution, Ruleset, Seat, Seats, judge,
    playout::{self, MOST_COMMANDS, Playout},
    search::{self, Search},
};
use crate::dice::Stream;

/// While a bot is erratic, about one choice in so many is made at random.
const CHOICES_PER_MISTAKE: usize = 12;
/// It turns sober at a random point within this much of the game.
const LATEST_MISTAKE_PERCENT: usize = 80;
/// Neighbouring positions tell much the same, so only one in so many is kept.
const POSITIONS_PER_SAMPLE: usize = 12;

/// How each seat chooses. Those that are not named choose at random.
#[derive(Clone, Copy, Default)]
pub struct Players {
    pub quick: Seats,
    pub strong: Seats,
    /// The strong bot's steps for each command. The default is the game's usual effort.
    pub effort: Option<u64>,
    /// Quick bots that make mistakes in the first part of the game, so that odd positions are met too.
    pub erratic: Seats,
}

/// A position from which nobody erred on purpose.
#[derive(Serialize)]
pub struct Sample {
    pub progress: f64,
    pub features: Vec<f64>,
    /// Each side's chance by the present weights, unless they are for other features.
    pub estimate: Option<[f64; 2]>,
}

/// Plays to the end. Sampling does not disturb the game.
pub fn play<R: Ruleset>(
    rules: &R,
    state: &mut R::State,
    players: Players,
    luck: &mut Stream,
    mut samples: Option<&mut Vec<Sample>>,
) -> Playout {
    let (mut whim, mut sampler) = (luck.offshoot(0), luck.offshoot(1));
    let sober_from = if players.erratic.is_empty() { 0.0 } else { whim.below(LATEST_MISTAKE_PERCENT) as f64 / 100.0 };
    let (mut actions, mut commands) = (Vec::new(), 0);
    while let Some(seat) = rules.waiting(state).iter().next().filter(|_| commands < MOST_COMMANDS) {
        let is_sober = players.erratic.is_empty() || rules.progress(state) >= sober_from;
        if let Some(samples) = &mut samples
            && is_sober
            && sampler.below(POSITIONS_PER_SAMPLE) == 0
        {
            samples.push(sample(rules, state));
        }
        let command = if players.strong.contains(seat) {
            let effort = players.effort.unwrap_or(R::USUAL_EFFORT);
            Search::new(rules, state, seat, &whim.offshoot(commands)).choose(effort)
        } else if !is_sober && players.erratic.contains(seat) && whim.below(CHOICES_PER_MISTAKE) == 0 {
            any_option(rules, state, seat, &mut whim)
        } else {
            let as_bot = players.quick.contains(seat) || players.erratic.contains(seat);
            playout::choose(rules, state, seat, as_bot, &mut actions, luck)
        };
        let checked = judge(rules, state, seat, &command).expect("the rules accept their own choices");
        rules.resolve(seat, checked, &mut Resolution::new(rules, state, luck, None));
        commands += 1;
    }
    Playout { commands, outcome: rules.outcome(state) }
}

fn any_option<R: Ruleset>(rules: &R, state: &R::State, seat: Seat, luck: &mut Stream) -> R::Command {
    let plans = search::options(rules, state, seat, luck);
    luck.choose(&plans).expect("an awaited seat has a move")[0].clone()
}

fn sample<R: Ruleset>(rules: &R, state: &R::State) -> Sample {
    let features = search::features(rules, state).into_values();
    let estimate = R::estimator().fits(&features).then(|| search::prospects(rules, state).wins);
    Sample { progress: rules.progress(state), features, estimate }
}
