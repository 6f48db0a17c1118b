//! The map as the rules use it, with the chosen modules applied.

use std::sync::OnceLock;

use super::{
    document_map::{SiteSpec, Terrain, WaterKind},
    indexes::{Place, Site, Sites},
};
use crate::engine::{Catalogue, Each, Id, PointMap, Problems, Violation, common::NAMES, require};

/// The ports that the sea chain does not list all lie one link before its first.
pub(super) const OFF_THE_CHAIN: usize = 0;

pub struct Map {
    /// The hexes, then the boxes.
    pub places: Catalogue<Place, Ground>,
    /// To each neighbour on land, and between a map edge's box and its entry hexes.
    pub links: PointMap<Place, Link>,
    /// Every site, whether or not its module is on.
    pub sites: Catalogue<Site, SiteSpec>,
    /// Those that the chosen modules put in the game.
    pub sites_in_play: Sites,
    /// The ports and fortresses among them.
    pub harbours: Sites,
    pub sea_chain: Vec<Site>,
    /// Counted from 1 along the sea chain.
    pub(super) sea_positions: Each<Site, usize>,
    pub(super) site_places: Each<Site, Place>,
    pub(super) place_sites: Each<Place, Option<Site>>,
    /// The sites with walls that lie across a river or lake hexside from each place.
    pub forts_facing: Each<Place, Sites>,
    /// Only a reader needs them, so they are worked out when one first asks.
    pub(super) bearings: OnceLock<Each<Place, String>>,
}

/// A hex, or a box off the map.
pub struct Ground {
    pub id: Id,
    pub(super) name: String,
    pub terrain: Terrain,
    pub row: i32,
    /// In half hexes from the west.
    pub across: i32,
    pub is_box: bool,
    /// False for the box of a module that is off.
    pub is_in_play: bool,
}

/// One step between neighbours.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// The water that it crosses.
    pub water: Option<WaterKind>,
    pub is_road: bool,
    pub is_navigable: bool,
}

impl Map {
    pub fn id(&self, place: Place) -> Id {
        self.places.id(place)
    }

    /// A place goes by its site's name, even before the site is built.
    pub fn name(&self, place: Place) -> &str {
        match self.site_in(place) {
            Some(site) => &self.sites[site].name,
            None => &self.places[place].name,
        }
    }

    pub fn place_of(&self, site: Site) -> Place {
        self.site_places[site]
    }

    /// The id of a site's hex or box, which is what listed actions name.
    pub fn place_id_of(&self, site: Site) -> Id {
        self.id(self.place_of(site))
    }

    /// The site that stands here, or will once it is built.
    pub fn site_in(&self, place: Place) -> Option<Site> {
        self.place_sites[place]
    }

    /// Whether it is a map edge's Native country.
    pub fn is_edge(&self, place: Place) -> bool {
        self.places[place].is_box && !self.links.exits(place).is_empty()
    }

    pub fn is_on_waterway(&self, place: Place) -> bool {
        self.links.exits(place).iter().any(|exit| exit.link.is_navigable)
    }

    pub fn is_on_road(&self, place: Place) -> bool {
        self.links.exits(place).iter().any(|exit| exit.link.is_road)
    }

    pub fn is_on_sea_chain(&self, port: Site) -> bool {
        self.sea_positions[port] != OFF_THE_CHAIN
    }

    /// Whether two ports are next to each other on the sea chain, or both off it.
    pub fn is_one_sea_link(&self, from: Site, to: Site) -> bool {
        let are_both_off = !self.is_on_sea_chain(from) && !self.is_on_sea_chain(to);
        are_both_off || self.sea_positions[from].abs_diff(self.sea_positions[to]) == 1
    }

    /// The links of the sea chain that a voyage passes on its way.
    pub fn harbours_between(&self, from: Site, to: Site) -> Sites {
        let (start, end) = (self.sea_positions[from], self.sea_positions[to]);
        let between = start.min(end) + 1..start.max(end);
        self.harbours.filter(|harbour| between.contains(&self.sea_positions[harbour]))
    }
}

/// A [`Catalogue`]'s look-ups, for a place named by its own id or by that of its site.
impl Map {
    pub fn get(&self, id: Id) -> Option<Place> {
        self.places.get(id).or_else(|| self.sites.get(id).map(|site| self.place_of(site)))
    }

    pub fn known(&self, id: Id) -> Place {
        self.places.get(id).unwrap_or_else(|| self.place_of(self.sites.known(id)))
    }

    pub fn find(&self, id: Id) -> Result<Place, Violation> {
        let place = match self.get(id) {
            Some(place) => place,
            None if is_like_a_hex(id) => self.places.find(id)?,
            None => self.place_of(self.sites.find(id)?),
        };
        let is_in_play = self.places[place].is_in_play;
        require!(is_in_play, NAMES, "`{id}` belongs to a module that is not in use.");
        Ok(place)
    }

    /// For a document. A place under water is reported, and still given.
    pub(super) fn find_land(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let place = match self.get(id) {
            Some(place) => place,
            None if is_like_a_hex(id) => problems.find(pointer, &self.places, id)?,
            None => self.place_of(problems.find(pointer, &self.sites, id)?),
        };
        let is_land = self.places[place].terrain.is_land();
        problems.require(is_land, pointer, format_args!("`{id}` is under water."));
        Some(place)
    }
}

/// Decides whether a mistyped id is compared with the hexes or with the sites.
fn is_like_a_hex(id: Id) -> bool {
    id.as_str().starts_with(|letter: char| letter.is_ascii_digit())
}
