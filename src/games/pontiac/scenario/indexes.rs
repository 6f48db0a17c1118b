//! Typed positions in a scenario's lists, and sets of them.

use crate::engine::{Set, numbered};

numbered! { Area(u8) Place(u8) Unit(u8) Regiment(u8) }

pub type Areas = Set<Area, 1>;
pub type Places = Set<Place, 2>;
pub type Force = Set<Unit, 2>;
