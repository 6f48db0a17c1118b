//! What the bot knows while it chooses, and how it picks among actions.

use crate::{
    dice::Stream,
    games::montcalm::{
        model::{Command, State},
        scenario::{Distances, Montcalm, Pieces, Side},
    },
};

/// The worth of one political shift, gained this turn. Every other worth is set against it.
pub(super) const SHIFT: i32 = 60;

/// A random amount below this is added to each worth, to tell near equals apart.
const WHIM: usize = 4;

/// One side's look at one position.
pub(super) struct Situation<'a> {
    pub rules: &'a Montcalm,
    pub state: &'a State,
    pub side: Side,
    pub distances: &'a Distances,
}

impl<'a> Situation<'a> {
    pub(super) fn new(rules: &'a Montcalm, state: &'a State, side: Side) -> Self {
        Self { rules, state, side, distances: rules.distances() }
    }

    /// How many of these pieces are units.
    pub(super) fn units_in(&self, pieces: Pieces) -> i32 {
        (pieces & self.rules.roster.units).count() as i32
    }

    /// How many of them forage and can guard a site, which Native units do not.
    pub(super) fn soldiers_in(&self, pieces: Pieces) -> i32 {
        self.units_in(pieces - self.rules.roster.natives)
    }

    pub(super) fn has_leader(&self, pieces: Pieces) -> bool {
        pieces.meets(self.rules.roster.leaders)
    }

    /// How many more units the leaders among them could command. Below zero, units lack a leader.
    pub(super) fn room_in(&self, pieces: Pieces) -> i32 {
        self.rules.capacity(pieces) as i32 - self.units_in(pieces)
    }
}

/// The action of most worth. At least one must have any.
pub(super) fn best(actions: &[Command], luck: &mut Stream, worth: impl Fn(&Command) -> Option<i32>) -> Command {
    let scored = actions.iter().filter_map(|action| Some((worth(action)? + luck.below(WHIM) as i32, action)));
    let (_, action) = scored.max_by_key(|&(worth, _)| worth).expect("passing and placing have a worth");
    action.clone()
}
