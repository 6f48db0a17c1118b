//! The view of the waters and the ships.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Id, Seats},
    games::war1812::{
        model::{NavalPlan, Navy, Ship, ShipNo, ShipOrigin, ShipStatus, State},
        scenario::{Date, Side, War1812, Waters},
    },
};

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
    /// Its name in the record, which may be only a number.
    pub name: String,
    /// Its name for display.
    pub title: String,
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

/// A side's sealed plan. `plan` is null to those who may not read it.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::NavalPlanView)]
pub struct NavalPlanView {
    pub id: Side,
    pub plan: Option<NavalPlan>,
}

pub(super) fn naval_plan_views(navy: &Navy, viewer: Seats) -> Vec<NavalPlanView> {
    let view = |id: Side| NavalPlanView { id, plan: navy.plans[id].clone().filter(|_| viewer.contains(id.seat())) };
    Side::BOTH.into_iter().filter(|&side| navy.has_plan(side)).map(view).collect()
}

impl War1812 {
    pub(super) fn waters_view(&self, navy: &Navy, waters: Waters) -> WatersView {
        let is_closed_to = |&side: &Side| navy.closed[side].contains(waters);
        let sorties = navy.sorties.iter().filter(|sortie| sortie.waters == waters);
        WatersView {
            id: self.waters.id(waters),
            blockaded: navy.blockaded.contains(waters),
            closed_to: Side::BOTH.into_iter().filter(is_closed_to).collect(),
            sorties: sorties.map(|sortie| sortie.side).collect(),
        }
    }

    pub(super) fn ship_view(&self, state: &State, ship: &Ship) -> ShipView {
        ShipView {
            id: ship.number,
            name: match ship.origin {
                ShipOrigin::Listed(listed) => self.first_ships[listed].name.clone(),
                ShipOrigin::Built(class) => format!("{} {}", self.classes[class].name, ship.number),
            },
            title: self.ship_title(state, ship),
            side: ship.side,
            waters: self.waters.id(ship.waters),
            guns: ship.guns,
            gun_value: ship.gun_value,
            raiding: ship.status == ShipStatus::Raiding,
            ready: match ship.status {
                ShipStatus::Building { ready, .. } => Some(ready),
                _ => None,
            },
        }
    }
}
