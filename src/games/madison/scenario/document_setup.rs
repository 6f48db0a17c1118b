//! The set-up in a scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::side::Side;
use crate::engine::{Id, Origin};

/// The starting position: any moment between two card plays.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Start)]
pub struct Start {
    /// The turn, counted from spring 1812. Every third is a winter.
    #[schema(minimum = 1, maximum = 9)]
    pub turn: u8,
    /// The turn after which the game ends.
    #[schema(minimum = 1, maximum = 9)]
    pub last_turn: u8,
    /// Whether war has yet to be declared.
    #[serde(default)]
    pub pre_war: bool,
    /// Who plays first, if not the year's usual side.
    pub to_play: Option<Side>,
    /// The American lead, negative for a British one. It includes all that is held at the start.
    #[schema(minimum = -1000, maximum = 1000)]
    pub score: i32,
    pub hands: Option<Hands>,
    /// Cards that are already out of the game.
    #[serde(default)]
    #[schema(max_items = 128)]
    pub played: Vec<Id>,
    /// Who last held each lake that has no vessel in its box.
    #[serde(default)]
    #[schema(max_items = 8)]
    pub lake_markers: Vec<LakeMarker>,
    /// Spaces whose works differ from the map.
    #[serde(default)]
    #[schema(max_items = 120)]
    pub works: Vec<StartingWorks>,
    /// The units on the map.
    #[schema(max_items = 248)]
    pub stacks: Vec<Stack>,
    /// Units that are already lost.
    #[serde(default)]
    #[schema(max_items = 248)]
    pub lost: Vec<Id>,
    pub origin: Origin,
}

/// Given hands, in place of the first deal. Anyone who reads the scenario can see them.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Hands)]
pub struct Hands {
    /// The American cards.
    #[schema(max_items = 12)]
    pub us: Vec<Id>,
    /// The British cards.
    #[schema(max_items = 12)]
    pub british: Vec<Id>,
}

impl Hands {
    pub fn of(&self, side: Side) -> &[Id] {
        match side {
            Side::Us => &self.us,
            Side::British => &self.british,
        }
    }
}

/// A record of who last held a lake.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::LakeMarker)]
pub struct LakeMarker {
    pub lake: Id,
    pub side: Side,
}

/// The markers on a space.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::StartingWorks)]
pub struct StartingWorks {
    pub at: Id,
    /// The strength of its fort, in place of the map's.
    #[serde(default)]
    #[schema(maximum = 20)]
    pub fort: u8,
    /// Whether the town is destroyed.
    #[serde(default)]
    pub destroyed: bool,
    /// Whether it has a supply depot.
    #[serde(default)]
    pub depot: bool,
}

/// Units in a space or a lake's box.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Stack)]
pub struct Stack {
    pub at: Id,
    /// Leaders, troops at full strength and finished vessels.
    #[serde(default)]
    #[schema(max_items = 100)]
    pub units: Vec<Id>,
    /// Reduced troops and unfinished vessels.
    #[serde(default)]
    #[schema(max_items = 100)]
    pub reduced: Vec<Id>,
}
