//! The tables of a document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Origin;

/// The limits on the starting garrisons.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Placement)]
pub struct PlacementLimits {
    /// The fewest companies in all the forts together.
    #[schema(maximum = 128)]
    pub fewest_in_forts: u8,
    /// The most.
    #[schema(maximum = 128)]
    pub most_in_forts: u8,
    /// How many battalions must be wholly in forts.
    #[schema(maximum = 32)]
    pub whole_battalions: u8,
    pub origin: Origin,
}

/// What forts have from some value up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::FortClass)]
pub struct FortClass {
    /// The least value of a fort in this class.
    #[schema(minimum = 1, maximum = 100)]
    pub value: u8,
    /// Added to the die in a surprise attack.
    #[schema(maximum = 10)]
    pub surprise: u8,
    /// Its bands of fur traders.
    #[schema(maximum = 4)]
    pub traders: u8,
    pub guns: Guns,
    pub origin: Origin,
}

/// A fort's artillery, which never leaves it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Guns)]
pub struct Guns {
    /// Light guns.
    #[schema(maximum = 50)]
    pub three_pounders: u8,
    /// Heavier guns.
    #[schema(maximum = 50)]
    pub six_pounders: u8,
    /// The men who serve them.
    #[schema(maximum = 200)]
    pub gunners: u8,
    /// Their officers.
    #[schema(maximum = 50)]
    pub officers: u8,
}

/// What a squall does, for each face of a die.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::SquallTables)]
pub struct SquallTables {
    /// The designer's table.
    #[schema(min_items = 6, max_items = 6)]
    pub usual: Vec<Squall>,
    /// The table for the `mild_squalls` option.
    #[schema(min_items = 6, max_items = 6)]
    pub mild: Vec<Squall>,
    pub origin: Origin,
}

/// A squall's harm: none, half speed for a turn, half speed until repaired, or the loss of the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Squall)]
pub enum Squall {
    None,
    Rigging,
    Repairs,
    Lost,
}

/// How the service decides a battle.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::BattleTable)]
pub struct BattleTable {
    pub modifiers: BattleModifiers,
    /// From the worst for the British to the best. The first also takes every lower total.
    #[schema(min_items = 1, max_items = 12)]
    pub results: Vec<BattleResult>,
    pub origin: Origin,
}

/// What is added to the two dice of a battle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::BattleModifiers)]
pub struct BattleModifiers {
    /// For a column on the march.
    #[schema(minimum = -12, maximum = 12)]
    pub land: i32,
    /// For a convoy in camp.
    #[schema(minimum = -12, maximum = 12)]
    pub batteaux: i32,
    /// For a ship at anchor.
    #[schema(minimum = -12, maximum = 12)]
    pub ship: i32,
    /// For an attack on the besiegers' camp.
    #[schema(minimum = -12, maximum = 12)]
    pub relief: i32,
    /// For having a headquarters.
    #[schema(minimum = -12, maximum = 12)]
    pub headquarters: i32,
    /// For having light infantry or rangers, in a column or convoy.
    #[schema(minimum = -12, maximum = 12)]
    pub light_troops: i32,
    /// For having grenadiers, in a sortie.
    #[schema(minimum = -12, maximum = 12)]
    pub grenadiers: i32,
    /// A ship adds 1 for this many cannon and swivels.
    #[schema(minimum = 1, maximum = 100)]
    pub guns_per_point: i32,
}

/// A row of the battle table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::BattleResult)]
pub struct BattleResult {
    /// What it is called, from the British side.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// The lowest total that gives it.
    #[schema(minimum = -1000, maximum = 1000)]
    pub least_total: i32,
    /// The percentage of wagons or batteaux destroyed. From 50 up, the Native side wins.
    #[schema(maximum = 100)]
    pub objective_lost: u16,
    /// British casualties, as a percentage of the Native fire dice.
    #[schema(maximum = 400)]
    pub british_losses: u16,
    /// Warriors lost, as a percentage of the British fire dice.
    #[schema(maximum = 400)]
    pub native_losses: u16,
}
