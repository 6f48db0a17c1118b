//! Whole games in memory between bots of any strength, and the positions from which estimates are fitted.

use serde::Serialize;

use super::{
    Happening, Resolution, Ruleset, Seat, Seats, judge,
    mark::{Chronicle, Ratio},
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
    /// The place of a simple line, which its side follows wherever the line has a view.
    pub line: Option<usize>,
    /// Whether each side first gives the standing orders that the quick bot would.
    pub gives_standing_orders: bool,
}

impl Players {
    pub fn with_quick_bot_as(self, seat: Seat) -> Self {
        let [strong, erratic] = [self.strong, self.erratic].map(|seats| seats.without(seat));
        Self { quick: self.quick.with(seat), strong, erratic, ..self }
    }
}

/// What to note of a game: those that are `Some` are filled in. Noting does not disturb the game.
#[derive(Default)]
pub struct Notes {
    pub samples: Option<Vec<Sample>>,
    /// One for each of the game's marks.
    pub marks: Option<Vec<Ratio>>,
}

/// A position from which nobody erred on purpose.
#[derive(Serialize)]
pub struct Sample {
    pub progress: f64,
    pub features: Vec<f64>,
    /// Each side's chance by the present weights, unless they are for other features.
    pub estimate: Option<[f64; 2]>,
}

/// Plays a game from its beginning to its end, and gives the last position too.
pub fn play<R: Ruleset>(rules: &R, players: Players, luck: &mut Stream, notes: &mut Notes) -> (Playout, R::State) {
    let (mut last, mut log) = (rules.initial(), notes.marks.as_ref().map(|_| Vec::new()));
    rules.begin(&mut Resolution::new(rules, &mut last, luck, log.as_mut()));
    for seat in R::INFO.sides().iter().filter(|_| players.gives_standing_orders) {
        if let Some(orders) = rules.standing_orders(seat).filter(|_| rules.outcome(&last).is_none()) {
            let checked = judge(rules, &last, seat, &orders).expect("the rules accept their own choices");
            rules.resolve(seat, checked, &mut Resolution::new(rules, &mut last, luck, log.as_mut()));
        }
    }
    let playout = play_on(rules, &mut last, players, luck, notes.samples.as_mut(), log.as_mut());
    if let Some(log) = log {
        let events = log.into_iter().filter_map(Happening::into_event).collect();
        let chronicle = Chronicle { rules, events, last: &last };
        notes.marks = Some(R::MARKS.iter().map(|mark| (mark.measure)(rules, &chronicle)).collect());
    }
    (playout, last)
}

fn play_on<R: Ruleset>(
    rules: &R,
    state: &mut R::State,
    players: Players,
    luck: &mut Stream,
    mut samples: Option<&mut Vec<Sample>>,
    mut log: Option<&mut Vec<Happening<R::Event>>>,
) -> Playout {
    let (mut whim, mut sampler) = (luck.offshoot(0), luck.offshoot(1));
    let sober_from = if players.erratic.is_empty() { 0.0 } else { whim.below(LATEST_MISTAKE_PERCENT) as f64 / 100.0 };
    let (mut actions, mut commands, mut hand_offs, mut at_the_table) = (Vec::new(), 0, 0, None);
    while let Some(seat) = rules.waiting(state).iter().next().filter(|_| commands < MOST_COMMANDS) {
        let is_sober = players.erratic.is_empty() || rules.progress(state) >= sober_from;
        if let Some(samples) = &mut samples
            && is_sober
            && sampler.below(POSITIONS_PER_SAMPLE) == 0
        {
            samples.push(sample(rules, state));
        }
        let ordered = players.gives_standing_orders.then(|| rules.standing_order(state, seat)).flatten();
        if ordered.is_none() {
            hand_offs += u64::from(at_the_table.replace(seat).is_some_and(|last| last != seat));
        }
        let command = if let Some(command) = ordered {
            command
        } else if let Some(command) = players.line.and_then(|line| follow(rules, state, seat, line)) {
            command
        } else if players.strong.contains(seat) {
            let effort = players.effort.unwrap_or(R::USUAL_EFFORT);
            Search::new(rules, state, seat, &whim.offshoot(commands)).choose(effort)
        } else if !is_sober && players.erratic.contains(seat) && whim.below(CHOICES_PER_MISTAKE) == 0 {
            any_option(rules, state, seat, &mut whim)
        } else {
            let as_bot = players.quick.contains(seat) || players.erratic.contains(seat);
            playout::choose(rules, state, seat, as_bot, &mut actions, luck)
        };
        let checked = judge(rules, state, seat, &command).expect("the rules accept their own choices");
        rules.resolve(seat, checked, &mut Resolution::new(rules, state, luck, log.as_deref_mut()));
        commands += 1;
    }
    Playout { commands, hand_offs, outcome: rules.outcome(state) }
}

/// What a simple line sends, if this is its seat and the rules allow it.
fn follow<R: Ruleset>(rules: &R, state: &R::State, seat: Seat, line: usize) -> Option<R::Command> {
    let line = Some(&R::SIMPLE_LINES[line]).filter(|line| line.idea.side == seat)?;
    let mut actions = Vec::new();
    rules.list_actions(state, seat, &mut actions);
    (line.choose)(rules, state, &actions).filter(|command| judge(rules, state, seat, command).is_ok())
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
