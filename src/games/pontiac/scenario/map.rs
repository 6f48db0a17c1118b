//! The areas and places, indexed, and the links between them.

use super::{
    document_map::{AreaEntry, Link, Means, PlaceEntry, PlaceKind},
    indexes::{Area, Areas, Place, Places},
};
use crate::engine::{Catalogue, Each, Id, PointMap};

pub struct Map {
    pub areas: Catalogue<Area, AreaEntry>,
    pub places: Catalogue<Place, PlaceEntry>,
    /// In the document's order, in which the board draws them.
    pub links: Vec<Link>,
    pub area_of: Each<Place, Area>,
    pub adjacent_areas: Each<Area, Areas>,
    pub forts: Places,
    /// One link for each means that joins two places.
    pub(super) ways: PointMap<Place, Means>,
}

impl Map {
    pub fn id(&self, place: Place) -> Id {
        self.places.id(place)
    }

    pub fn name(&self, place: Place) -> &str {
        &self.places[place].name
    }

    pub fn is_kind(&self, place: Place, kind: PlaceKind) -> bool {
        self.places[place].kind == kind
    }

    /// Any area that cannot go to war follows the rules of the East.
    pub fn is_eastern(&self, place: Place) -> bool {
        self.areas[self.area_of[place]].uprising.is_none()
    }

    pub fn forts_in(&self, area: Area) -> Places {
        self.forts.filter(|fort| self.area_of[fort] == area)
    }

    /// `pontiac.shore`. These ways lead only out, so that nobody marches to a place with no road.
    pub(super) fn add_shore_ways(&mut self) {
        for from in self.places.indexes() {
            if !self.is_eastern(from) && self.neighbours(Means::Land, from).next().is_none() {
                for to in Vec::from_iter(self.neighbours(Means::Batteaux, from)) {
                    self.ways.lead(from, to, Means::Land);
                }
            }
        }
    }

    /// In the order of the document's links.
    pub fn neighbours(&self, means: Means, from: Place) -> impl Iterator<Item = Place> {
        let exits = self.ways.exits(from).iter();
        exits.filter(move |exit| exit.link == means).map(|exit| exit.to)
    }
}
