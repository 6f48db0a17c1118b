use super::model::Model;
use crate::{
    dice::Stream,
    engine::{
        Seat, Seats,
        estimate::{Estimator, Features},
    },
};

pub trait Bot: Model {
    /// A sensible command for an awaited seat, usually one of its `actions`, which are never empty.
    ///
    /// For speed it is given the state and not a view. The twin test holds it to what the seat sees.
    fn choose(&self, state: &Self::State, seat: Seat, actions: &[Self::Command], luck: &mut Stream) -> Self::Command;

    /// The command by which it would have its routine answers sent for it, if the game has one.
    fn standing_orders(&self, _seat: Seat) -> Option<Self::Command> {
        None
    }
}

/// What the [search](crate::engine::search) needs to know of a game.
pub trait Foresight: Model {
    /// The steps of search for an ordinary decision, chosen to take some 30 ms.
    const USUAL_EFFORT: u64;
    /// How many beats a line is followed for, before the estimate takes over.
    const HORIZON: u32;

    /// The weights of the features, which `scripts/fit` writes.
    fn estimator() -> &'static Estimator;

    /// A number that changes with each beat of the game, such as a turn or a card play. Lines are compared as a
    /// beat begins. It is `None` in the middle of a decision that takes several commands.
    fn beat(&self, state: &Self::State) -> Option<u32>;

    /// How many times the usual effort this decision deserves.
    fn gravity(&self, _state: &Self::State) -> f64 {
        1.0
    }

    /// How much of the longest game has gone by, from 0 to 1.
    fn progress(&self, state: &Self::State) -> f64;

    /// Notes the facts that bear on who will win: the same ones, in the same order, in every position.
    fn note_features(&self, state: &Self::State, features: &mut Features);

    /// Appends plans that are worth trying and are not among `actions`. Those that start illegally are dropped.
    fn list_ideas(
        &self,
        _state: &Self::State,
        _seat: Seat,
        _actions: &[Self::Command],
        _luck: &mut Stream,
        _ideas: &mut Vec<Vec<Self::Command>>,
    ) {
    }

    /// Turns the secrets that were just dealt again for `viewer` into such as a sensible player would have chosen.
    fn make_secrets_likely(&self, _state: &mut Self::State, _viewer: Seats, _luck: &mut Stream) {}
}
