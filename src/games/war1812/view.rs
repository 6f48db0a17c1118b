//! The position as a viewer may see it. Only the orders that couriers carry are ever left out.

use serde::Serialize;
use utoipa::ToSchema;

use super::{sheet::BattleSheet, terms::*};
use crate::engine::Id;

/// The campaign. `stage` is null during a battle and once the war is over.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::View)]
pub struct View {
    pub month: Month,
    pub date: Date,
    /// The month and what is happening in it.
    pub caption: String,
    pub stage: Option<Stage>,
    /// Britain's victory points, doubled.
    pub half_points: i32,
    /// Every change in them, in order.
    pub ledger: Vec<LedgerLine>,
    /// Who holds each place.
    pub places: Vec<PlaceView>,
    /// The forces on the map.
    pub forces: Vec<ForceView>,
    /// The orders on their way.
    pub couriers: Vec<CourierView>,
    /// Every commander appointed so far.
    pub commanders: Vec<CommanderView>,
    /// American manpower.
    pub regions: Vec<RegionView>,
    /// The nations that have joined a side this year.
    pub allies: Vec<AllyView>,
    /// Whether warriors have fought for Britain, which helps American recruiting.
    pub british_used_warriors: bool,
    /// The British units and squadrons still to come.
    pub arrivals: Vec<ArrivalView>,
    /// The lakes and coasts.
    pub waters: Vec<WatersView>,
    /// The ships afloat and building.
    pub ships: Vec<ShipView>,
    /// Britain's half squadrons that are not on station.
    pub free_half_squadrons: u32,
    /// Britain's squadrons on convoy duty.
    pub convoys: u32,
    /// The half points that warships have taken since the last muster.
    pub unbooked_half_points: i32,
    /// Whether the blockade has been whole in every month since the last muster.
    pub blockade_held: bool,
    pub battle: Option<BattleSheet>,
}

/// One change in Britain's victory points.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::LedgerLine)]
pub struct LedgerLine {
    /// Its number, from 1.
    pub id: u32,
    pub month: Month,
    pub reason: Reason,
    pub subject: Option<Id>,
    /// The change, in half points.
    pub half_points: i32,
}

/// A place.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::PlaceView)]
pub struct PlaceView {
    pub id: Id,
    pub side: Option<Side>,
    /// Whether it has been raided this season.
    pub raided: bool,
}

/// A force. `place` is where it is or last was, and `boats` the day by which it has them.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::ForceView)]
pub struct ForceView {
    pub id: ForceNo,
    /// Its name.
    pub name: String,
    pub side: Side,
    pub place: Id,
    pub march: Option<MarchView>,
    /// Its strength.
    pub men: u32,
    pub commander: Option<CommanderNo>,
    pub order: Order,
    /// Whether it can go on without an initiative check.
    pub moving: bool,
    pub boats: Option<Day>,
    /// Whether it was in supply when last checked.
    pub supplied: bool,
    /// The weeks that it has gone without.
    pub hungry_weeks: u8,
    pub line: Option<LineView>,
    pub new_line: Option<LineView>,
    /// The days that an order sent now would take.
    pub courier_days: u32,
    /// Its units.
    pub units: Vec<UnitView>,
}

/// Where a force is between two places.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::MarchView)]
pub struct MarchView {
    /// The link's position in the scenario's list.
    pub link: u8,
    /// Its distance from the place that it last reached, or in a retreat, the miles still to go to its refuge.
    pub miles: u16,
    pub toward: Id,
}

/// A supply line. One being laid has the day when it is `ready`.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::LineView)]
pub struct LineView {
    /// Its places, from the source on.
    pub places: Vec<Id>,
    /// 2 for each mile overland and 5 in wilderness. It feeds the force up to 100. Null if it is cut.
    pub load: Option<u32>,
    pub ready: Option<Day>,
}

/// A unit.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::UnitView)]
pub struct UnitView {
    pub id: UnitNo,
    /// Its name.
    pub name: String,
    pub kind: Troops,
    /// Its strength.
    pub men: u32,
    pub quality: Quality,
    /// Whether it takes losses from want of supply first.
    pub bears_losses: bool,
}

/// A courier. `order` is null to those who may not read it.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::CourierView)]
pub struct CourierView {
    pub id: CourierNo,
    pub side: Side,
    pub force: ForceNo,
    pub arrives: Day,
    pub order: Option<Order>,
}

/// A commander. He is with `force` or on `waters`, or on his way there until `arrives`.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::CommanderView)]
pub struct CommanderView {
    pub id: CommanderNo,
    /// His name.
    pub name: String,
    pub side: Side,
    pub service: Service,
    /// His rank.
    pub rank: u8,
    /// His rating.
    pub initiative: u8,
    pub force: Option<ForceNo>,
    pub waters: Option<Id>,
    pub arrives: Option<Day>,
    /// Whether he has been killed or captured.
    pub lost: bool,
}

/// A recruiting region.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::RegionView)]
pub struct RegionView {
    pub id: Id,
    /// The men free for regular and volunteer regiments.
    pub regulars: u32,
    /// The men free for militia regiments.
    pub militia: u32,
    /// Whether Britain has ever raided it.
    pub raided: bool,
    /// Whether Britain has entered it this year.
    pub invaded: bool,
    /// Its regiments in training.
    pub training: Vec<RecruitsView>,
}

/// A regiment in training.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::RecruitsView)]
pub struct RecruitsView {
    /// Its number among those of its region, from 1.
    pub id: u32,
    pub place: Id,
    pub kind: Troops,
    /// Its strength.
    pub men: u32,
    pub ready: Date,
}

/// A nation that has joined a side.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::AllyView)]
pub struct AllyView {
    pub id: Id,
    pub side: Side,
}

/// A British unit or squadron still to come.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::ArrivalView)]
pub struct ArrivalView {
    pub id: Id,
    pub due: Date,
}

/// A lake or coast.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::WatersView)]
pub struct WatersView {
    pub id: Id,
    /// Whether half a squadron is stationed there.
    pub blockaded: bool,
    /// The sides that cannot use it.
    pub closed_to: Vec<Side>,
    /// The sides that have ordered a sortie there this month.
    pub sorties: Vec<Side>,
}

/// A ship. One that is building has the season when it is `ready`.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::ShipView)]
pub struct ShipView {
    pub id: ShipNo,
    /// Its name.
    pub name: String,
    pub side: Side,
    pub waters: Id,
    /// Its guns.
    pub guns: u32,
    /// Its gun value.
    pub gun_value: u32,
    /// Whether it is raiding commerce.
    pub raiding: bool,
    pub ready: Option<Date>,
}
