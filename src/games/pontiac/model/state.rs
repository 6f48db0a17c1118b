//! The position. Nothing in it is secret.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    batteaux::Batteaux,
    battle::{BattleNumber, Pending},
};
use crate::{
    engine::{Each, Seats},
    games::pontiac::scenario::{Area, Force, Place, Places, Unit},
};

pub const HIGHEST_INDEX: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    /// From 1, and 0 during set-up.
    pub turn: u8,
    pub phase: Phase,
    /// The turn in which an area first went to war.
    pub first_outbreak: Option<u8>,
    pub areas: Each<Area, AreaState>,
    pub places: Each<Place, PlaceState>,
    pub units: Each<Unit, UnitState>,
    pub unplaced: Force,
    /// The units that count as companies: neither lost nor remnants.
    pub companies: Force,
    /// The units that have used this turn's move.
    pub moved: Force,
    /// The forces that seats have singled out, to list their orders.
    pub picked: Force,
    /// The battles that are yet to be decided, in the order that they arose.
    pub pending: Vec<Pending>,
    pub battles_so_far: BattleNumber,
    pub figures_lost: i32,
    /// For each side.
    pub points: [i32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Phase {
    Setup,
    Movement { finished: Seats },
    Battles,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct AreaState {
    pub index: u8,
    pub stance: Stance,
    /// The first turn in which its troops take orders.
    pub released_on: Option<u8>,
    /// This turn's forts lost and Native victories, less Native defeats.
    pub momentum: i32,
    /// This turn's.
    pub warriors_lost: i32,
}

/// Whether an area has yet to go to war, is at war, or has made peace for good.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Stance)]
pub enum Stance {
    #[default]
    Quiet,
    War,
    Peace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct PlaceState {
    pub units: Force,
    /// `None` where there never was a fort.
    pub fort: Option<FortStatus>,
    pub supply: u8,
    pub has_guns: bool,
    /// Evacuated, with no company entering since, so that those who linger cannot rebuild it.
    pub abandoned: bool,
    pub turns_rebuilding: u8,
    pub reinforced: bool,
    pub has_sortied: bool,
    pub idle_batteaux: Batteaux,
    pub moved_batteaux: Batteaux,
}

/// The condition of a fort. A besieged fort is still in British hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::FortStatus)]
pub enum FortStatus {
    Held,
    Besieged,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct UnitState {
    /// `None` before it is placed and after it is lost.
    pub at: Option<Place>,
    pub figures: u8,
    /// Kept for companies only.
    pub has_officer: bool,
    pub aboard: Option<Unit>,
    /// The turn in which a ship's damaged rigging slows her.
    pub slowed_on: Option<u8>,
    pub needs_repairs: bool,
    /// The forts that it has no supplies for, until it is restocked (`pontiac.help`).
    pub cannot_supply: Places,
}
