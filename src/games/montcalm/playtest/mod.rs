//! What the design is judged by.

mod doctrine;
mod lines;
mod marks;
mod measures;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::montcalm::scenario::Montcalm,
};

impl part::Playtest for Montcalm {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
