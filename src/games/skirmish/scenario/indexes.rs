//! Typed positions in a scenario's lists, and sets of them.

use crate::engine::{Set, numbered};

numbered! {
    /// Men are numbered sheet by sheet, through both sides.
    Man(u8)
    /// A section's record sheet.
    Sheet(u8)
    /// One of the table's features.
    Terrain(u8)
    /// A number card of the Action Deck. The End card is not one.
    ActionCard(u8)
}

pub type Men = Set<Man, 1>;
pub type Terrains = Set<Terrain, 1>;
pub type ActionCards = Set<ActionCard, 1>;
