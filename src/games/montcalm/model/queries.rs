//! Plain questions about a position that also need the scenario.

use super::{state::State, task::Battle};
use crate::games::montcalm::scenario::{Montcalm, Pieces, Place, Season, Side, Site};

impl Montcalm {
    /// The site here, if it has been built.
    pub fn site_at(&self, state: &State, place: Place) -> Option<Site> {
        self.map.site_in(place).filter(|&site| state.standing.contains(site))
    }

    /// The fort, port or fortress that a side holds here.
    pub fn fort_at(&self, state: &State, place: Place, side: Side) -> Option<Site> {
        let site = self.map.site_in(place);
        site.filter(|&site| state.holds(side, site) && self.site(site).kind.has_walls())
    }

    pub fn siege_at(&self, state: &State, place: Place) -> Option<Site> {
        self.map.site_in(place).filter(|&site| state.besieged.contains(site))
    }

    /// The site that supplies a side's units here.
    pub fn source_at(&self, state: &State, place: Place, side: Side) -> Option<Site> {
        let sources = state.held[side] - state.burned - state.besieged;
        self.map.site_in(place).filter(|&site| sources.contains(site))
    }

    pub fn units_at(&self, state: &State, place: Place, side: Side) -> Pieces {
        state.present(place, side) & self.roster.units
    }

    /// Those of them that are not shut in by a siege.
    pub fn field_units_at(&self, state: &State, place: Place, side: Side) -> Pieces {
        self.units_at(state, place, side) - state.inside
    }

    pub fn fighting_units(&self, state: &State, battle: Battle, side: Side) -> Pieces {
        state.fighting(battle, side) & self.roster.units
    }

    /// Whether the side's enemy has units or a fort here.
    pub fn is_hostile(&self, state: &State, place: Place, side: Side) -> bool {
        let enemy = side.enemy();
        self.units_at(state, place, enemy).any() || self.fort_at(state, place, enemy).is_some()
    }

    /// Whether the side holds the site with no enemy units in its hex.
    pub fn is_secure(&self, state: &State, site: Site, side: Side) -> bool {
        let place = self.map.place_of(site);
        state.holds(side, site) && self.units_at(state, place, side.enemy()).is_empty()
    }

    /// Whether both sides have units in the site's hex.
    pub fn is_contested(&self, state: &State, site: Site) -> bool {
        let place = self.map.place_of(site);
        Side::BOTH.into_iter().all(|side| self.units_at(state, place, side).any())
    }

    /// Whether the side is besieged here.
    pub fn is_besieged(&self, state: &State, place: Place, side: Side) -> bool {
        self.siege_at(state, place).is_some_and(|site| state.holds(side, site))
    }

    pub fn is_winter(&self, state: &State) -> bool {
        self.tables.calendar.season(state.turn) == Season::Winter
    }

    /// Whether `WINTER_MOVEMENT` has closed the roads and waterways.
    pub fn is_frozen(&self, state: &State) -> bool {
        self.options.movement && self.is_winter(state)
    }
}
