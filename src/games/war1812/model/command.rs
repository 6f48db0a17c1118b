//! What a player or an umpire can send. These names are promises.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    report::Report,
    terms::{CommanderNo, ForceNo, Purchase, ShipNo, Stratagem, Task, Training, UnitNo},
};
use crate::{
    engine::Id,
    games::war1812::scenario::{Quality, Service, Side, Troops},
};

/// What a side can send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = war1812::Command)]
pub enum Command {
    /// Ends the side's part in this stage. Its orders stand.
    #[serde(rename = "war1812.pass")]
    Pass {},
    /// Creates a commander, and posts him to a `force` or, if naval, to `waters`.
    #[serde(rename = "war1812.appoint")]
    Appoint {
        service: Service,
        force: Option<ForceNo>,
        waters: Option<Id>,
        /// His rank, 1 if left out. The highest commands, and among equals the first appointed.
        #[schema(minimum = 1, maximum = 9)]
        rank: Option<u8>,
    },
    /// Rolls for a new commander's initiative, which may rise or fall.
    #[serde(rename = "war1812.upgrade")]
    Upgrade { commander: CommanderNo },
    /// Sends a commander to another `force` or, if naval, to other `waters`.
    #[serde(rename = "war1812.transfer")]
    Transfer { commander: CommanderNo, force: Option<ForceNo>, waters: Option<Id> },
    /// Britain buys a squadron, or a unit that lands at `place`.
    #[serde(rename = "war1812.buy")]
    Buy { item: Purchase, place: Option<Id> },
    /// Britain brings a historical unit or squadron early.
    #[serde(rename = "war1812.hasten")]
    Hasten {
        arrival: Id,
        /// How many seasons sooner.
        #[schema(minimum = 1, maximum = 20)]
        seasons: i16,
    },
    /// The United States forms a regiment from the manpower of the region that `place` is in.
    #[serde(rename = "war1812.raise")]
    Raise {
        place: Id,
        kind: Troops,
        /// 300, 400, 500, 600, 700, 800 or 1,000.
        men: u32,
        training: Option<Training>,
    },
    /// In spring, the United States fills a regular regiment from a region's manpower.
    #[serde(rename = "war1812.top_up")]
    TopUp { unit: UnitNo, region: Id },
    /// Joins a regiment of under 200 men to a larger one of the same force.
    #[serde(rename = "war1812.consolidate")]
    Consolidate { unit: UnitNo, into: UnitNo },
    /// Lays down a ship.
    #[serde(rename = "war1812.build")]
    Build { yard: Id, class: Id },
    /// Seals the month's plan for the navy, which is opened once both sides have passed. Since revision 2.
    #[serde(rename = "war1812.plan_navy")]
    PlanNavy {
        /// Every coast that Britain is to blockade. Left out, the blockade stays as it is.
        #[schema(max_items = 32)]
        blockade: Option<Vec<Id>>,
        /// Every American ship that is to raid commerce. Left out, each keeps its duty.
        #[schema(max_items = 1000)]
        raiders: Option<Vec<ShipNo>>,
        /// The lakes, and for the United States one coast, on which to seek battle.
        #[serde(default)]
        #[schema(max_items = 32)]
        sorties: Vec<Id>,
    },
    /// Britain openly stations half a squadron on a coast.
    #[serde(rename = "war1812.blockade")]
    Blockade { coast: Id },
    /// Britain openly withdraws the half squadron from a coast.
    #[serde(rename = "war1812.lift_blockade")]
    LiftBlockade { coast: Id },
    /// The United States openly sends ocean ships against commerce, or calls them back to the fleet.
    #[serde(rename = "war1812.assign_ships")]
    AssignShips {
        /// The ships. Left out, it means all that can change.
        #[serde(default)]
        #[schema(max_items = 300)]
        ships: Vec<ShipNo>,
        /// True to raid commerce, false to stay with the fleet.
        raiding: bool,
    },
    /// Openly seeks a naval battle this month: on a lake or, for the United States, against a coast's blockaders.
    #[serde(rename = "war1812.sortie")]
    Sortie { waters: Id },
    /// Sends a force an order by courier. It is sealed until it arrives.
    #[serde(rename = "war1812.order")]
    Order {
        force: ForceNo,
        objective: Id,
        task: Task,
        /// Whether it may go by water, gathering boats where it must.
        #[serde(default)]
        boats: bool,
    },
    /// Declares a new supply line from `source`, or from the best one if that is left out.
    #[serde(rename = "war1812.lay_line")]
    LayLine { force: ForceNo, source: Option<Id> },
    /// Splits units off as a new force.
    #[serde(rename = "war1812.detach")]
    Detach {
        force: ForceNo,
        /// The units that leave. At least one must stay.
        #[schema(min_items = 1, max_items = 300)]
        units: Vec<UnitNo>,
        commander: Option<CommanderNo>,
    },
    /// Joins a force to another at the same place.
    #[serde(rename = "war1812.merge")]
    Merge { force: ForceNo, into: ForceNo },
    /// Chooses where losses from want of supply fall.
    #[serde(rename = "war1812.bear_losses")]
    BearLosses {
        unit: UnitNo,
        /// Whether the unit takes them before the rest of its force.
        first: bool,
    },
    /// Tells the side's commanders which `stratagem` to try from now on, or with none leaves it to them. In revision 1
    /// it answers one battle's advantage, and with none declines it.
    #[serde(rename = "war1812.attempt")]
    Attempt { stratagem: Option<Stratagem> },
    /// Reports a battle fought on the table.
    #[serde(rename = "war1812.report")]
    Report { report: Box<Report> },
    /// Accepts the other side's report.
    #[serde(rename = "war1812.confirm")]
    Confirm {},
    /// Rejects the other side's report.
    #[serde(rename = "war1812.dispute")]
    Dispute {},
}

/// An umpire's change to the position. Only `set_points` and `rule_battle` change the victory points.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = war1812::Correction)]
pub enum Correction {
    /// Settles the battle that awaits a report or an answer.
    #[serde(rename = "war1812.rule_battle")]
    RuleBattle { report: Box<Report> },
    /// Sets Britain's victory points. The ledger shows the difference.
    #[serde(rename = "war1812.set_points")]
    SetPoints {
        /// The new total, doubled.
        #[schema(minimum = -2000, maximum = 2000)]
        half_points: i32,
    },
    /// Puts a force at a place, where it stops, with a new supply line.
    #[serde(rename = "war1812.move_force")]
    MoveForce { force: ForceNo, place: Id },
    /// Sets a unit's strength, and perhaps its quality.
    #[serde(rename = "war1812.set_unit")]
    SetUnit {
        unit: UnitNo,
        /// Its men. 0 removes it.
        #[schema(maximum = 2000)]
        men: u32,
        quality: Option<Quality>,
    },
    /// Puts a unit on the map, as when one was wrongly destroyed.
    #[serde(rename = "war1812.add_unit")]
    AddUnit {
        side: Side,
        kind: Troops,
        /// Its men.
        #[schema(minimum = 1, maximum = 2000)]
        men: u32,
        quality: Quality,
        place: Id,
    },
    /// Gives a place to a side.
    #[serde(rename = "war1812.set_control")]
    SetControl { place: Id, side: Side },
    /// Sets a commander's initiative, and removes him or brings him back without a post.
    #[serde(rename = "war1812.set_commander")]
    SetCommander {
        commander: CommanderNo,
        /// His rating.
        #[schema(minimum = 2, maximum = 6)]
        initiative: u8,
        /// Whether he is out of the war.
        lost: bool,
    },
    /// Sinks a ship, or puts it with its fleet.
    #[serde(rename = "war1812.set_ship")]
    SetShip {
        ship: ShipNo,
        /// Whether it is afloat.
        afloat: bool,
    },
    /// Sets the Royal Navy's strength.
    #[serde(rename = "war1812.set_squadrons")]
    SetSquadrons {
        /// Half squadrons for the blockade, at least as many as are on station.
        #[schema(maximum = 1000)]
        half_squadrons: u32,
        /// Squadrons on convoy duty.
        #[schema(maximum = 1000)]
        convoys: u32,
    },
    /// Sets a region's unformed manpower.
    #[serde(rename = "war1812.set_manpower")]
    SetManpower {
        region: Id,
        /// The men free for regular and volunteer regiments.
        #[schema(maximum = 200000)]
        regulars: u32,
        /// The men free for militia regiments.
        #[schema(maximum = 200000)]
        militia: u32,
    },
}
