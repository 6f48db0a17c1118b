//! What the design is judged by.

mod exploits;
mod lines;
mod marks;
mod orders;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::pontiac::scenario::Pontiac,
};

impl part::Playtest for Pontiac {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
