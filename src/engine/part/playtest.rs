use super::model::Model;
use crate::engine::{mark::Mark, simple_line::SimpleLine};

/// What `orderly simulate` judges a game's design by.
pub trait Playtest: Model {
    const MARKS: &'static [Mark<Self>];
    const SIMPLE_LINES: &'static [SimpleLine<Self>];
}
