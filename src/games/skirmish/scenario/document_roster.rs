//! The document's sections and men.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::side::Side;
use crate::engine::{Id, Origin, board::Point};

/// The men of one record sheet.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Section)]
pub struct Section {
    pub id: Id,
    /// Its name, as it reads inside a sentence.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub side: Side,
    pub troops: Troops,
    /// The man beside whom its men rally. He may be in another section of the side.
    pub leader: Id,
    /// The man beside whom they rally if their leader is off the table. Revision 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<Id>,
    /// Its men.
    #[schema(min_items = 1, max_items = 4)]
    pub men: Vec<Figure>,
    pub origin: Origin,
}

/// What kind of men a section has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Troops)]
pub enum Troops {
    Soldiers,
    Woodsmen,
    Warriors,
}

/// One man, and where he starts.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Figure)]
pub struct Figure {
    pub id: Id,
    /// His name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// For the record only: all weapons shoot alike.
    #[schema(max_length = 200)]
    pub weapon: String,
    pub at: Point,
    pub origin: Origin,
}

/// What every man starts with.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Record)]
pub struct StartingRecord {
    pub origin: Origin,
    /// Efficiency boxes.
    #[schema(minimum = 1, maximum = 20)]
    pub boxes: u8,
    /// Shots, counting the one that is loaded.
    #[schema(minimum = 0, maximum = 40)]
    pub shots: u8,
}
