//! A checked scenario, with every id turned into a typed index.

use std::sync::OnceLock;

use super::{
    distances::Distances,
    document_map::SiteSpec,
    document_options::Options,
    indexes::{Piece, Pieces, Place, Site},
    map::Map,
    roster::{Counter, Leadership, Role, Roster},
    tables::Tables,
};
use crate::{
    engine::{Catalogue, Each},
    games::montcalm::revisions::Revision,
};

/// The rules are methods on this.
pub struct Montcalm {
    pub revision: Revision,
    pub options: Options,
    pub map: Map,
    /// The leaders, then the units, then the tribes.
    pub pieces: Catalogue<Piece, Counter>,
    pub roster: Roster,
    pub tables: Tables,
    /// Where each piece starts, unless it is in the pool.
    pub setup: Each<Piece, Option<Place>>,
    pub(super) distances: OnceLock<Distances>,
}

impl Montcalm {
    pub fn site(&self, site: Site) -> &SiteSpec {
        &self.map.sites[site]
    }

    pub fn name(&self, piece: Piece) -> &str {
        &self.pieces[piece].name
    }

    /// # Panics
    ///
    /// If the piece is a unit.
    pub fn leader(&self, piece: Piece) -> Leadership {
        match self.pieces[piece].role {
            Role::Leader(leadership) => leadership,
            Role::Unit(_) => unreachable!("{} was picked from among leaders", self.name(piece)),
        }
    }

    pub fn senior_leader(&self, pieces: Pieces) -> Option<Leadership> {
        let leaders = (pieces & self.roster.leaders).iter().map(|piece| self.leader(piece));
        leaders.min_by_key(|leader| leader.rank)
    }

    /// How many units the leaders among these pieces command.
    pub fn capacity(&self, pieces: Pieces) -> u32 {
        (pieces & self.roster.leaders).iter().map(|leader| self.pieces[leader].leads).sum()
    }

    /// Whether `WAR_PARTIES` restricts these pieces: they have units, and all are Native.
    pub fn is_war_party(&self, pieces: Pieces) -> bool {
        let units = pieces & self.roster.units;
        self.options.natives_and_raiding && units.any() && units.is_within(self.roster.natives)
    }

    /// The units that `SCOUTING` favours.
    pub fn scouts(&self) -> Pieces {
        if self.options.natives_and_raiding { self.roster.raiders() } else { Pieces::NONE }
    }

    /// Only a bot reads them, so they are worked out when one first asks.
    pub fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| Distances::new(&self.map, &self.tables))
    }
}
