//! A checked scenario, with every id turned into a typed index.

use super::{
    calendar::Month,
    document::{Options, Setup},
    document_map::{ListedPlace, ListedWaters},
    document_roster::{ListedCommander, ListedShip},
    document_tables::{Combat, ListedNation, ListedRegion, QualityRow, ShipClass, Turnout},
    indexes::{Arrival, Class, FirstShip, Historical, Nation, Place, Places, Rating, Region, Waters, WatersSet},
    map::Map,
    roster::Listed,
    side::Side,
    terms::Troops,
};
use crate::{
    engine::{Catalogue, Each, Seats},
    games::war1812::revisions::Revision,
};

/// The rules are methods on this.
pub struct War1812 {
    pub setup: Setup,
    pub options: Options,
    pub seats: Seats,
    pub revision: Revision,

    pub places: Catalogue<Place, ListedPlace>,
    pub waters: Catalogue<Waters, ListedWaters>,
    pub map: Map,
    pub sets: Sets,
    pub region_of: Each<Place, Option<Region>>,
    /// For a place with a shipyard, the waters that it launches on.
    pub yard_of: Each<Place, Option<Waters>>,

    pub arrivals: Catalogue<Arrival, Listed>,
    pub first_ships: Catalogue<FirstShip, ListedShip>,
    pub commanders: Catalogue<Historical, ListedCommander>,

    pub regions: Catalogue<Region, ListedRegion>,
    pub quality: Vec<QualityRow>,
    pub turnout: Catalogue<Rating, Turnout>,
    pub classes: Catalogue<Class, ShipClass>,
    pub nations: Catalogue<Nation, ListedNation>,
    pub combat: Combat,
    /// What one man counts for in battle.
    pub worth: Each<Troops, u32>,
}

impl War1812 {
    pub fn first_month(&self) -> Month {
        Month(self.setup.first_month - 1)
    }
}

/// The places and waters of each sort.
pub struct Sets {
    /// The major cities and ports, where supply lines start.
    pub sources: Places,
    /// Those that are worth victory points.
    pub valued: Places,
    /// Where British reinforcements can land.
    pub landings: Places,
    pub yards: Places,
    pub headquarters: [Places; 2],
    pub regions: Each<Region, Places>,
    pub lakes: WatersSet,
    pub coasts: WatersSet,
}

impl Sets {
    pub(super) fn new(
        places: &Each<Place, ListedPlace>,
        waters: &Each<Waters, ListedWaters>,
        regions: &Each<Region, ListedRegion>,
    ) -> Self {
        let offices = |side| places.those(|place| place.headquarters && place.side == Some(side));
        Self {
            sources: places.those(|place| place.supply),
            valued: places.those(|place| place.points > 0),
            landings: places.those(|place| place.landing),
            yards: places.those(|place| place.yard.is_some()),
            headquarters: Side::BOTH.map(offices),
            regions: regions.map(|region| places.those(|place| place.region == Some(region.id))),
            lakes: waters.those(|waters| waters.lake),
            coasts: waters.those(|waters| !waters.lake),
        }
    }
}
