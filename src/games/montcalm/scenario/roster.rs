//! The counters as the rules use them, and the sets that they fall into.

use super::{
    document_roster::UnitKind,
    indexes::{Piece, Pieces, Place},
    side::Side,
};
use crate::engine::{Id, Origin};

pub struct Counter {
    pub id: Id,
    pub name: String,
    pub role: Role,
    /// `None` for a tribe, which takes a side only by alliance.
    pub(super) side: Option<Side>,
    /// A unit hits on a die at or under this.
    pub rating: i32,
    /// In half points.
    pub movement: u8,
    /// The units that one activation of it moves: a leader's command, or its own kind together.
    pub leads: u32,
    /// A tribe's village or map edge, unless that belongs to a module that is off.
    pub home: Option<Place>,
    /// Where its values come from.
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Leader(Leadership),
    Unit(UnitKind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Leadership {
    /// 1 is the most senior.
    pub rank: u8,
    /// How many units he improves in attack.
    pub attack: u8,
    /// How many units he improves in defence.
    pub defence: u8,
    pub is_envoy: bool,
}

pub struct Roster {
    pub leaders: Pieces,
    /// Every piece but the leaders.
    pub units: Pieces,
    pub regulars: Pieces,
    pub light: Pieces,
    pub irregulars: Pieces,
    pub militia: Pieces,
    pub rangers: Pieces,
    pub natives: Pieces,
    /// The tribes that live in villages.
    pub iroquois: Pieces,
    /// The pieces that are always British. Tribes are not among them.
    pub british: Pieces,
    /// From the highest rating to the lowest.
    pub(super) kinds_by_rating: [UnitKind; UnitKind::ALL.len()],
}

impl Roster {
    pub fn of(&self, kind: UnitKind) -> Pieces {
        match kind {
            UnitKind::Regular => self.regulars,
            UnitKind::Light => self.light,
            UnitKind::Irregular => self.irregulars,
            UnitKind::Militia => self.militia,
            UnitKind::Ranger => self.rangers,
            UnitKind::Native => self.natives,
        }
    }

    /// The British Light units and their French counterparts, the Irregulars.
    pub fn light_troops(&self) -> Pieces {
        self.light | self.irregulars
    }

    /// The units that are trained to storm walls.
    pub fn drilled_troops(&self) -> Pieces {
        self.regulars | self.light
    }

    pub fn raiders(&self) -> Pieces {
        self.natives | self.irregulars | self.rangers
    }

    /// The units among these pieces, from the highest rating down.
    pub fn best_first(&self, pieces: Pieces) -> impl Iterator<Item = Piece> {
        self.kinds_by_rating.iter().flat_map(move |&kind| (pieces & self.of(kind)).iter())
    }

    /// The first unit of the lowest rating.
    pub fn weakest(&self, pieces: Pieces) -> Option<Piece> {
        self.kinds_by_rating.iter().rev().find_map(|&kind| (pieces & self.of(kind)).first())
    }

    /// The pieces that make for different choices: each leader and tribe, and one unit of each
    /// other kind.
    pub fn distinct(&self, pieces: Pieces) -> Pieces {
        let kinds = [self.regulars, self.light, self.irregulars, self.militia, self.rangers];
        let samples = kinds.into_iter().filter_map(|kind| (pieces & kind).first());
        (pieces & (self.leaders | self.natives)) | samples.collect()
    }
}
