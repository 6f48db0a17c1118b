//! The view of where new units come from: the regions, the nations and Britain.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::Id,
    games::war1812::{
        model::{Recruits, State},
        scenario::{Date, Region, Side, Troops, War1812},
    },
};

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

impl War1812 {
    pub(super) fn region_view(&self, state: &State, region: Region) -> RegionView {
        let manpower = state.regions[region];
        let in_training = state.recruits.iter().filter(|recruits| recruits.region == region);
        RegionView {
            id: self.regions.id(region),
            regulars: manpower.recruits,
            militia: manpower.militia,
            raided: manpower.was_ever_raided,
            invaded: manpower.is_invaded,
            training: (1..).zip(in_training).map(|(id, it)| self.recruits_view(id, it)).collect(),
        }
    }

    fn recruits_view(&self, id: u32, recruits: &Recruits) -> RecruitsView {
        let Recruits { place, kind, men, ready, .. } = *recruits;
        RecruitsView { id, place: self.places.id(place), kind, men, ready }
    }

    pub(super) fn ally_views(&self, state: &State) -> Vec<AllyView> {
        let view = |nation, side| AllyView { id: self.nations.id(nation), side };
        state.allies.iter().filter_map(|(nation, ally)| ally.map(|it| view(nation, it))).collect()
    }

    pub(super) fn arrival_views(&self, state: &State) -> Vec<ArrivalView> {
        let view = |arrival, due| ArrivalView { id: self.arrivals.id(arrival), due };
        state.due.iter().filter_map(|(arrival, due)| due.map(|due| view(arrival, due))).collect()
    }
}
