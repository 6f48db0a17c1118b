//! A pending battle, and the report that says how it went.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::batteaux::Batteaux;
use crate::{
    engine::{Id, tabletop::Review},
    games::pontiac::scenario::{Force, Place, Role},
};

/// The number on a battle's sheet, from 1. It stays the same as other battles come and go.
pub type BattleNumber = u16;

/// A battle that is yet to be decided, and how far the two sides are from agreeing on its result.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Pending {
    pub battle: Battle,
    pub review: Review<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Battle {
    pub number: BattleNumber,
    pub kind: BattleKind,
    pub place: Place,
    pub came_from: Place,
    /// The seat whose order brought it on.
    pub commander: Role,
    /// Empty while a sortie is only announced.
    pub force: Force,
    pub batteaux: Batteaux,
    pub bands: u8,
}

/// An attack on a column, on a convoy's camp or on a ship, or a sortie against the besiegers' camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::BattleKind)]
pub enum BattleKind {
    Land,
    Batteaux,
    Ship,
    Relief,
}

/// How a battle went, before any casualties are recovered. The winner follows from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(default, deny_unknown_fields)]
#[schema(as = pontiac::Report)]
pub struct Report {
    /// The British units that had casualties.
    #[schema(max_items = 128)]
    pub losses: Vec<Loss>,
    /// The Native casualties.
    #[schema(maximum = 1000)]
    pub warriors_lost: u16,
    /// The wagons destroyed in a land battle, or the batteaux in an attack on a convoy.
    #[schema(maximum = 1000)]
    pub destroyed: u16,
    /// Whether boarders took the ship, or a sortie took the camp.
    pub taken: bool,
}

/// One unit's casualties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Loss)]
pub struct Loss {
    pub unit: Id,
    /// The figures that fell, with the officer if he did.
    #[schema(maximum = 24)]
    pub casualties: u8,
    /// Whether a company's officer is among them.
    #[serde(default)]
    pub officer: bool,
}
