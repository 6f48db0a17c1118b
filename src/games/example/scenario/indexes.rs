//! Typed positions in a scenario's lists, and sets of them.

use crate::engine::{Set, numbered};

numbered! { Place(u8) }

pub type Places = Set<Place, 1>;
