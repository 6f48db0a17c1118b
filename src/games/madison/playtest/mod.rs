//! What the design is judged by.

mod choosing;
mod lines;
mod marching;
mod marks;

use crate::{
    engine::{mark::Mark, part, simple_line::SimpleLine},
    games::madison::scenario::Madison,
};

impl part::Playtest for Madison {
    const MARKS: &'static [Mark<Self>] = marks::ALL;
    const SIMPLE_LINES: &'static [SimpleLine<Self>] = lines::ALL;
}
