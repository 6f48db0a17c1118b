//! What the design is judged by.

mod lines;
mod marks;
mod tactics;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::war1812::scenario::War1812,
};

impl part::Playtest for War1812 {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
