//! Ways to play with one idea, which a sound game does not reward.

use super::{part::Model, seat::Seat};

/// Such as rushing the prize, sitting still, farming one source of points, splitting or stacking everything.
pub struct SimpleLine<R: Model> {
    pub idea: Idea,
    pub choose: Chooser<R>,
}

/// Is given the seat's actions, and need not keep to them. Where it gives `None` the quick bot decides.
pub type Chooser<R> = fn(&R, &<R as Model>::State, &[<R as Model>::Command]) -> Option<<R as Model>::Command>;

#[derive(Debug)]
pub struct Idea {
    /// Unique in its game, such as `british_rush`.
    pub id: &'static str,
    pub side: Seat,
    pub text: &'static str,
}
