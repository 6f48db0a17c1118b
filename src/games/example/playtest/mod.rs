//! What the design is judged by.

mod lines;
mod marks;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::example::scenario::Example,
};

impl part::Playtest for Example {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
