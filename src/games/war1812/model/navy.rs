//! Ships, squadrons and the state of the war at sea.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::terms::ShipNo;
use crate::{
    engine::Id,
    games::war1812::scenario::{Class, Date, FirstShip, Place, Side, Waters, WatersSet},
};

#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Navy {
    /// Every ship that there has been, by number.
    pub ships: Vec<Ship>,
    /// Britain's half squadrons, on station or not. Convoys are apart.
    pub half_squadrons: u32,
    pub convoys: u32,
    /// The coasts where half a squadron is stationed.
    pub blockaded: WatersSet,
    /// Those of them whose blockade is broken for this month.
    pub opened: WatersSet,
    /// The lakes on which each side has lost a battle this season.
    pub beaten: [WatersSet; 2],
    /// The waters that each side cannot use. It follows from the rest.
    pub closed: [WatersSet; 2],
    /// That each side has made one is public, and what it says is not.
    pub plans: [Option<NavalPlan>; 2],
    /// The actions ordered for this month.
    pub sorties: Vec<Sortie>,
    /// Half points lost to warships since the last reckoning.
    pub warship_losses: i32,
    /// The months played since the last reckoning.
    pub months: i32,
    /// Those of them in which the blockade was not whole.
    pub open_months: i32,
}

/// What a side's navy is to do from this month on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::NavalPlan)]
pub struct NavalPlan {
    /// For Britain, every coast that is to have half a squadron.
    pub blockade: Vec<Id>,
    /// For the United States, every ship that is to raid commerce.
    pub raiders: Vec<ShipNo>,
    /// The waters on which the side seeks battle this month.
    pub sorties: Vec<Id>,
}

impl NavalPlan {
    pub const NONE: Self = Self { blockade: Vec::new(), raiders: Vec::new(), sorties: Vec::new() };
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Ship {
    pub number: ShipNo,
    pub side: Side,
    pub waters: Waters,
    pub guns: u32,
    pub gun_value: u32,
    pub origin: ShipOrigin,
    pub status: ShipStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum ShipOrigin {
    Listed(FirstShip),
    Built(Class),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum ShipStatus {
    Building { yard: Place, ready: Date },
    Ready,
    Raiding,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Sortie {
    pub side: Side,
    pub waters: Waters,
}

impl Navy {
    pub const HALVES_PER_SQUADRON: u32 = 2;

    pub fn has_plan(&self, side: Side) -> bool {
        self.plans[side].is_some()
    }

    /// Whether the blockade has been whole in every month since the last reckoning.
    pub fn has_blockade_held(&self) -> bool {
        self.open_months == 0
    }

    /// The ship that is building at a place.
    pub fn hull_at(&self, place: Place) -> Option<&Ship> {
        self.ships.iter().find(|ship| match ship.status {
            ShipStatus::Building { yard, .. } => yard == place,
            _ => false,
        })
    }

    /// The coasts that are shut this month.
    pub fn shut_coasts(&self) -> WatersSet {
        self.blockaded - self.opened
    }

    /// Those that are not on station.
    pub fn free_half_squadrons(&self) -> u32 {
        self.half_squadrons - self.blockaded.count()
    }
}
