//! What the design is judged by.

mod drill;
mod lines;
mod marks;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::skirmish::scenario::Skirmish,
};

impl part::Playtest for Skirmish {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
