use super::model::Model;
use crate::{dice::Stream, engine::Seat};

pub trait Bot: Model {
    /// A sensible command for an awaited seat, usually one of its `actions`, which are never empty.
    ///
    /// For speed it is given the state and not a view. The twin test holds it to what the seat sees.
    fn choose(&self, state: &Self::State, seat: Seat, actions: &[Self::Command], luck: &mut Stream) -> Self::Command;
}
