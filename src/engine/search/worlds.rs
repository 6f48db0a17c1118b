//! Positions that a viewer cannot tell from the real one.

use super::{appraisal::prospects, line::Line};
use crate::{
    dice::Stream,
    engine::{Resolution, Ruleset, Seat, Seats, estimate::Prospects},
};

/// How many guesses at the secrets an estimate is averaged over.
const GUESSES: usize = 3;

/// The position with all that `viewer` cannot see replaced by a likely guess.
pub fn imagine<R: Ruleset>(rules: &R, state: &R::State, viewer: Seats, luck: &mut Stream) -> R::State {
    let mut state = state.clone();
    if has_secrets_from::<R>(viewer) && !rules.waiting(&state).is_empty() {
        rules.redeal(viewer, &mut Resolution::new(rules, &mut state, luck, None));
        rules.make_secrets_likely(&mut state, viewer, luck);
    }
    state
}

/// The estimate as far as `viewer` can know. It guesses alike every time, so that like positions get like estimates.
pub fn imagined_prospects<R: Ruleset>(rules: &R, state: &R::State, viewer: Seats) -> Prospects {
    if !has_secrets_from::<R>(viewer) {
        return prospects(rules, state);
    }
    let guess = |number| imagine(rules, state, viewer, &mut Stream::throwaway("guess", number as u64));
    Prospects::mean((0..GUESSES).map(|number| prospects(rules, &guess(number))))
}

fn has_secrets_from<R: Ruleset>(viewer: Seats) -> bool {
    R::HAS_SECRETS && !viewer.includes(R::INFO.all_seats())
}

/// Numbered guesses, each with dice of its own.
pub(super) struct Worlds<'a, R: Ruleset> {
    pub rules: &'a R,
    state: &'a R::State,
    viewer: Seats,
    luck: Stream,
    imagined: Vec<(R::State, Stream)>,
}

impl<'a, R: Ruleset> Worlds<'a, R> {
    pub fn new(rules: &'a R, state: &'a R::State, viewer: Seats, luck: Stream) -> Self {
        Self { rules, state, viewer, luck, imagined: Vec::new() }
    }

    pub fn line<'plan>(&mut self, world: usize, seat: Seat, plan: &'plan [R::Command]) -> Line<'plan, R>
    where
        'a: 'plan,
    {
        for number in self.imagined.len()..=world {
            let luck = self.luck.offshoot(number as u64);
            self.imagined.push((imagine(self.rules, self.state, self.viewer, &mut luck.clone()), luck));
        }
        let (state, dice) = self.imagined[world].clone();
        Line::new(self.rules, state, seat, plan, dice)
    }
}
