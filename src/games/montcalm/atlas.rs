//! The map as the rules use it, with the chosen modules applied.

use smallvec::SmallVec;

use super::{
    components::{Terrain, WaterKind},
    terms::{Place, Site, Sites},
};
use crate::engine::{Id, Index, Numbered, Problems, Violation, common, require};

pub struct Atlas {
    /// The hexes, then the boxes.
    pub places: Vec<Ground>,
    /// Where each site is, whether or not its module is on.
    pub site_places: Vec<Place>,
    /// The sites that the chosen modules put in the game.
    pub in_play: Sites,
    pub harbours: Sites,
    /// Each site's position on the sea chain, from 1, or 0 if it is not on it.
    pub sea_positions: Vec<usize>,
    pub place_ids: Index,
    pub site_ids: Index,
}

pub struct Ground {
    pub id: Id,
    pub name: String,
    pub terrain: Terrain,
    pub row: i32,
    pub column: i32,
    pub is_box: bool,
    /// False for the box of a module that is off.
    pub in_play: bool,
    pub site: Option<Site>,
    /// To each neighbour on land, and between a map edge's box and its entry hexes.
    pub links: SmallVec<[Link; 6]>,
    pub on_waterway: bool,
    pub on_road: bool,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub to: Place,
    /// The water that it crosses.
    pub water: Option<WaterKind>,
    pub road: bool,
    pub navigable: bool,
}

impl Ground {
    /// Whether it is a map edge's Native country.
    pub fn is_edge(&self) -> bool {
        self.is_box && !self.links.is_empty()
    }

    /// In half hexes from the west.
    pub fn across(&self) -> i32 {
        2 * self.column + i32::from(self.row % 2 == 0)
    }
}

impl Atlas {
    pub fn get(&self, place: Place) -> &Ground {
        &self.places[place.position()]
    }

    /// A hex or box by its own id, or by that of its site.
    pub fn place(&self, id: Id) -> Option<Place> {
        let by_site = || self.site_ids.get(id).map(|site| self.site_places[site]);
        self.place_ids.get(id).map(|place| Place(place as u16)).or_else(by_site)
    }

    pub fn find(&self, id: Id) -> Result<Place, Violation> {
        let place = match self.place(id) {
            Some(place) => place,
            None => Place(self.names_like(id).find(id)? as u16),
        };
        require!(self.get(place).in_play, common::NAMES, "`{id}` belongs to a module that is not in use.");
        Ok(place)
    }

    /// Where to look for what a mistyped id meant.
    fn names_like(&self, id: Id) -> &Index {
        if id.as_str().starts_with(|letter: char| letter.is_ascii_digit()) { &self.place_ids } else { &self.site_ids }
    }

    /// Looks up a place for the document, which needs it to be on land.
    pub fn locate(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let Some(place) = self.place(id) else {
            problems.find_in_index(pointer, self.names_like(id), id);
            return None;
        };
        if !self.get(place).terrain.is_land() {
            problems.add(pointer, format_args!("`{id}` is under water."));
        }
        Some(place)
    }
}
