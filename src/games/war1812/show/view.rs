//! The position as a viewer may see it. Only the orders that couriers carry, and naval plans, are ever left out.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    view_battle::{BattleSheet, StratagemView, stratagem_views},
    view_forces::{CommanderView, ForceView},
    view_levies::{AllyView, ArrivalView, RegionView},
    view_navy::{NavalPlanView, ShipView, WatersView, naval_plan_views},
};
use crate::{
    engine::{Id, Seats, part},
    games::war1812::{
        model::{Courier, CourierNo, ForceNo, LedgerEntry, Order, Phase, Reason, ShipStatus, Stage, State},
        scenario::{Date, Day, Month, Place, Side, War1812},
    },
};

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
    /// The naval plans that are sealed, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub naval_plans: Vec<NavalPlanView>,
    /// What each side has told its commanders to try, if either has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub stratagems: Vec<StratagemView>,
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

impl part::View for War1812 {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        let navy = &state.navy;
        let ships = navy.ships.iter().filter(|ship| ship.status != ShipStatus::Lost);
        View {
            month: state.month,
            date: state.date(),
            caption: caption(state),
            stage: state.stage(),
            half_points: state.half_points,
            ledger: (1..).zip(&state.ledger).map(|(id, entry)| ledger_line(id, entry)).collect(),
            places: self.places.indexes().map(|place| self.place_view(state, place)).collect(),
            forces: state.forces.iter().map(|force| self.force_view(state, force)).collect(),
            couriers: state.couriers.iter().map(|courier| courier_view(courier, viewer)).collect(),
            commanders: state.commanders.iter().map(|&it| self.commander_view(state, it)).collect(),
            regions: self.regions.indexes().map(|region| self.region_view(state, region)).collect(),
            allies: self.ally_views(state),
            british_used_warriors: state.has_britain_used_warriors,
            arrivals: self.arrival_views(state),
            waters: self.waters.indexes().map(|waters| self.waters_view(navy, waters)).collect(),
            ships: ships.map(|ship| self.ship_view(state, ship)).collect(),
            free_half_squadrons: navy.free_half_squadrons(),
            convoys: navy.convoys,
            unbooked_half_points: navy.warship_losses,
            blockade_held: navy.has_blockade_held(),
            naval_plans: naval_plan_views(navy, viewer),
            stratagems: stratagem_views(state),
            battle: state.get_battle().map(|battle| self.battle_sheet(state, battle)),
        }
    }
}

impl War1812 {
    fn place_view(&self, state: &State, place: Place) -> PlaceView {
        let (side, raided) = (state.holder(place), state.raided.contains(place));
        PlaceView { id: self.places.id(place), side, raided }
    }
}

fn caption(state: &State) -> String {
    match &state.phase {
        Phase::Planning { stage, .. } => format!("{}: {stage}", state.month),
        Phase::Battle(_) => format!("{}: battle", state.month),
        Phase::Over { .. } => format!("{}: peace", state.month),
        Phase::Running => state.month.to_string(),
    }
}

fn ledger_line(id: u32, entry: &LedgerEntry) -> LedgerLine {
    let LedgerEntry { month, reason, subject, half_points } = *entry;
    LedgerLine { id, month, reason, subject, half_points }
}

fn courier_view(courier: &Courier, viewer: Seats) -> CourierView {
    let Courier { number, side, force, arrives, order } = *courier;
    let order = order.filter(|_| viewer.contains(side.seat()));
    CourierView { id: number, side, force, arrives, order }
}
