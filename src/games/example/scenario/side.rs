//! The two sides.

use crate::engine::two_sides;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Courier,
    Hunters,
}

two_sides!(Side: Courier, Hunters);
