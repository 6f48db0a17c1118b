//! Questions about a position that several subjects ask.

use super::{
    Montcalm,
    components::{Leader, Season, SiteSpec},
    state::State,
    terms::{Piece, Pieces, Place, Side, Site},
};
use crate::engine::{Id, Numbered};

impl Montcalm {
    pub(super) fn site(&self, site: Site) -> &SiteSpec {
        &self.components.sites[site.position()]
    }

    pub(super) fn site_called(&self, id: Id) -> Option<Site> {
        self.atlas.site_ids.get(id).map(Site::numbered)
    }

    pub(super) fn place_of(&self, site: Site) -> Place {
        self.atlas.site_places[site.position()]
    }

    pub(super) fn site_at(&self, state: &State, place: Place) -> Option<Site> {
        self.atlas.get(place).site.filter(|&site| state.standing.contains(site))
    }

    /// The fort, port or fortress that a side holds here.
    pub(super) fn fort_of(&self, state: &State, side: Side, place: Place) -> Option<Site> {
        self.atlas.get(place).site.filter(|&site| state.holds(side, site) && self.site(site).kind.has_walls())
    }

    pub(super) fn siege_at(&self, state: &State, place: Place) -> Option<Site> {
        self.atlas.get(place).site.filter(|&site| state.besieged.contains(site))
    }

    pub(super) fn units_at(&self, state: &State, place: Place, side: Side) -> Pieces {
        state.present(place, side) & self.roster.units
    }

    /// Whether the side's enemy has units or a fort here.
    pub(super) fn is_hostile(&self, state: &State, place: Place, side: Side) -> bool {
        self.units_at(state, place, side.enemy()).any() || self.fort_of(state, side.enemy(), place).is_some()
    }

    /// Whether the side holds the site with no enemy units in its hex.
    pub(super) fn is_secure(&self, state: &State, site: Site, side: Side) -> bool {
        state.holds(side, site) && self.units_at(state, self.place_of(site), side.enemy()).is_empty()
    }

    /// Whether montcalm.war_parties restricts these pieces.
    pub(super) fn is_war_party(&self, pieces: Pieces) -> bool {
        let units = pieces & self.roster.units;
        self.options.natives_and_raiding && units.any() && (units - self.roster.natives()).is_empty()
    }

    /// Leaders come first among the pieces, so a leader's number is his place in the document.
    pub(super) fn leader(&self, piece: Piece) -> &Leader {
        &self.components.leaders[piece.position()]
    }

    pub(super) fn senior(&self, pieces: Pieces) -> Option<Piece> {
        (pieces & self.roster.leaders).iter().min_by_key(|&leader| self.leader(leader).rank)
    }

    pub(super) fn id_of(&self, piece: Piece) -> Id {
        self.roster.get(piece).id
    }

    pub(super) fn name_of(&self, piece: Piece) -> &str {
        &self.roster.get(piece).name
    }

    pub(super) fn turns_per_year(&self) -> usize {
        self.components.calendar.turns.len()
    }

    /// The turn's position in its year, from 0.
    pub(super) fn month(&self, turn: u8) -> usize {
        usize::from(turn.saturating_sub(1)) % self.turns_per_year()
    }

    /// How many years came before this turn's.
    pub(super) fn years_past(&self, turn: u8) -> usize {
        usize::from(turn.saturating_sub(1)) / self.turns_per_year()
    }

    pub(super) fn season(&self, turn: u8) -> Season {
        self.components.calendar.turns[self.month(turn)].season
    }

    pub(super) fn is_winter(&self, state: &State) -> bool {
        self.season(state.turn) == Season::Winter
    }

    /// Whether montcalm.winter_movement has closed the roads and waterways.
    pub(super) fn is_frozen(&self, state: &State) -> bool {
        self.options.movement && self.is_winter(state)
    }
}
