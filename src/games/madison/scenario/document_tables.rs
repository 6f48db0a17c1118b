//! The charts in a scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{document_roster::Rig, side::Side};
use crate::engine::Origin;

/// The charts and fixed numbers.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Tables)]
pub struct Tables {
    /// 1812, 1813 and 1814.
    #[schema(min_items = 3, max_items = 3)]
    pub years: Vec<Year>,
    pub movement: Movement,
    pub limits: Limits,
    /// What each type of vessel can carry.
    #[schema(max_items = 5)]
    pub holds: Vec<Hold>,
    /// Land odds, from the worst. The first row also serves for anything worse.
    #[schema(min_items = 1, max_items = 20)]
    pub odds: Vec<OddsRow>,
    pub modifiers: Modifiers,
    /// Read with two dice. Totals run upward with no gap, and the end rows serve beyond them.
    #[schema(min_items = 1, max_items = 40)]
    pub land_results: Vec<ResultRow>,
    /// Read with one die, in the same way.
    #[schema(min_items = 1, max_items = 40)]
    pub naval_results: Vec<ResultRow>,
    /// What each final lead is called.
    #[schema(max_items = 20)]
    pub victory_levels: Vec<VictoryLevel>,
}

/// What changes from year to year.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Year)]
pub struct Year {
    /// The cards that each side receives in a campaigning turn.
    #[schema(minimum = 1, maximum = 12)]
    pub hand: u8,
    /// Who plays first in each turn.
    pub first: Side,
    /// Whose regulars are harder to attack in the clear.
    pub steady_regulars: Option<Side>,
    pub origin: Origin,
}

/// Movement allowances and costs.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Movement)]
pub struct Movement {
    /// The allowance of troops.
    #[schema(minimum = 1, maximum = 20)]
    pub troops: u8,
    /// The allowance of a land leader.
    #[schema(minimum = 1, maximum = 20)]
    pub land_leader: u8,
    /// The allowance of vessels and naval leaders.
    #[schema(minimum = 1, maximum = 20)]
    pub naval: u8,
    /// The cost of a road.
    #[schema(minimum = 1, maximum = 20)]
    pub road: u8,
    /// The cost of a trail.
    #[schema(minimum = 1, maximum = 20)]
    pub trail: u8,
    /// The cost of an invasion route.
    #[schema(minimum = 1, maximum = 20)]
    pub invasion_route: u8,
    pub origin: Origin,
}

/// Limits on cards, command, supply and quarters.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Limits)]
pub struct Limits {
    /// The declaration of war is among this many first cards.
    #[schema(minimum = 1, maximum = 24)]
    pub declaration_within: u8,
    /// The treaty can be played from a hand of at most this many cards.
    #[schema(minimum = 1, maximum = 12)]
    pub treaty_hand: u8,
    /// How many winter cards a side may keep.
    #[schema(maximum = 12)]
    pub winter_cards: u8,
    /// The units of troops that a land leader can lead for each of his stars.
    #[schema(minimum = 1, maximum = 40)]
    pub units_per_star: u8,
    /// How many spaces a supply line may run on through ungarrisoned enemy territory.
    #[schema(maximum = 20)]
    pub supply_range: u8,
    /// The winter quarters that a depot adds.
    #[schema(maximum = 40)]
    pub depot_quarters: u8,
    /// A unit without quarters loses a step on a die of this or less.
    #[schema(maximum = 6)]
    pub attrition: u8,
    pub origin: Origin,
}

/// What one type of vessel can carry.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Hold)]
pub struct Hold {
    pub rig: Rig,
    /// How many units of troops.
    #[schema(maximum = 4)]
    pub units: u8,
    /// The greatest strength of each, if there is a limit.
    #[schema(maximum = 20)]
    pub largest: Option<u8>,
    pub origin: Origin,
}

/// The modifier for a ratio of strengths.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::OddsRow)]
pub struct OddsRow {
    /// The attacker's share.
    #[schema(minimum = 1, maximum = 20)]
    pub attack: u8,
    /// The defender's share.
    #[schema(minimum = 1, maximum = 20)]
    pub defence: u8,
    /// What is added to the roll.
    #[schema(minimum = -10, maximum = 10)]
    pub modifier: i32,
    pub origin: Origin,
}

/// What circumstances add to a land attacker's roll.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Modifiers)]
pub struct Modifiers {
    /// Landing from vessels.
    #[schema(minimum = -10, maximum = 10)]
    pub amphibious: i32,
    /// Attacking into forest.
    #[schema(minimum = -10, maximum = 10)]
    pub forest: i32,
    /// Attacking over an invasion route.
    #[schema(minimum = -10, maximum = 10)]
    pub invasion_route: i32,
    /// The same, into a space behind a wide river.
    #[schema(minimum = -10, maximum = 10)]
    pub wide_river: i32,
    /// Regulars or militia attacking a forest held by Native warriors alone.
    #[schema(minimum = -10, maximum = 10)]
    pub natives_defend_forest: i32,
    /// Native warriors alone attacking regulars or militia in a forest.
    #[schema(minimum = -10, maximum = 10)]
    pub natives_attack_forest: i32,
    /// Attacking steady regulars in a clear space with no fort.
    #[schema(minimum = -10, maximum = 10)]
    pub steady_regulars: i32,
    pub origin: Origin,
}

/// One line of a results table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::ResultRow)]
pub struct ResultRow {
    /// The modified roll.
    #[schema(minimum = -20, maximum = 40)]
    pub total: i32,
    pub result: CombatResult,
    /// What happens instead when the defender has a fort.
    pub against_fort: Option<CombatResult>,
    pub origin: Origin,
}

/// The result of a round of combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::CombatResult)]
pub enum CombatResult {
    AttackerRouted,
    AttackerBeaten,
    AttackerRetreats,
    Exchange,
    DefenderRetreats,
    DefenderBeaten,
    DefenderRouted,
}

/// The name of a victory.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::VictoryLevel)]
pub struct VictoryLevel {
    pub side: Side,
    /// The smallest lead that earns it.
    #[schema(maximum = 200)]
    pub lead: u8,
    /// Such as "marginal".
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub origin: Origin,
}
