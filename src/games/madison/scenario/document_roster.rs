//! The counters in a scenario document, and when they arrive.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::side::Side;
use crate::engine::{Id, Origin};

/// A land combat unit.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Troops)]
pub struct Troops {
    pub id: Id,
    /// Its name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub side: Side,
    pub kind: TroopKind,
    /// Its full strength.
    #[schema(minimum = 1, maximum = 20)]
    pub strength: u8,
    /// Its strength after one loss. A unit without one has a single step.
    #[schema(minimum = 1, maximum = 20)]
    pub reduced: Option<u8>,
    pub class: Class,
    pub origin: Origin,
}

/// What sort of troops a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::TroopKind)]
pub enum TroopKind {
    Regular,
    Militia,
    Native,
}

/// The quality of troops or a vessel. A is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[schema(as = madison::Class)]
pub enum Class {
    C,
    B,
    A,
}

impl Class {
    /// How many classes it stands above the worst.
    pub fn grade(self) -> i32 {
        match self {
            Self::C => 0,
            Self::B => 1,
            Self::A => 2,
        }
    }
}

/// A commander.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Leader)]
pub struct Leader {
    pub id: Id,
    /// His name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub side: Side,
    /// Whether he commands on the lakes instead of on land.
    #[serde(default)]
    pub naval: bool,
    /// The lowest operations value that activates him.
    #[schema(minimum = 1, maximum = 3)]
    pub activation: u8,
    /// What he is worth in battle.
    #[schema(maximum = 5)]
    pub combat: u8,
    /// His rank, which sets how many units he can lead.
    #[schema(minimum = 1, maximum = 3)]
    pub stars: u8,
    pub origin: Origin,
}

/// A ship.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Vessel)]
pub struct Vessel {
    pub id: Id,
    /// Her name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub side: Side,
    pub rig: Rig,
    pub class: Class,
    pub origin: Origin,
}

/// The type of a vessel, from the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Rig)]
pub enum Rig {
    Sloop,
    Schooner,
    Brig,
    Corvette,
    Frigate,
}

/// The alliance of Native nations, which heavy losses dissolve.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Confederacy)]
pub struct Confederacy {
    /// The unit whose loss alone dissolves it.
    pub heart: Id,
    /// Its other units and leaders.
    #[schema(max_items = 40)]
    pub members: Vec<Id>,
    /// How many lost members dissolve it.
    #[schema(minimum = 1, maximum = 40)]
    pub breaking_losses: u8,
    /// What its enemy then scores.
    #[schema(maximum = 20)]
    pub value: u8,
    pub origin: Origin,
}

/// Units that arrive at the start of a turn. Vessels arrive unfinished.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Reinforcement)]
pub struct Reinforcement {
    /// The turn, counted from spring 1812.
    #[schema(minimum = 1, maximum = 9)]
    pub turn: u8,
    pub at: Id,
    /// The troops, leaders and vessels, all of one side.
    #[schema(min_items = 1, max_items = 60)]
    pub units: Vec<Id>,
    /// Whether they never come once the enemy has occupied the space.
    #[serde(default)]
    pub forfeited_by_capture: bool,
    pub origin: Origin,
}
