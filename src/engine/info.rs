//! What a game says of itself.

use super::{
    id::nearest,
    rule::{Rule, common},
    seat::{Seat, SeatInfo, Seats},
};

/// A game at one revision. A game's own is its newest.
#[derive(Debug)]
pub struct Info {
    pub id: &'static str,
    pub name: &'static str,
    /// The designer and the publication.
    pub credit: &'static str,
    /// What it is, for someone choosing a game, and how long it takes.
    pub about: &'static str,
    pub length: &'static str,
    /// Raised by any change to what a released command, event or scenario means.
    pub revision: u32,
    /// The length of the dice chain: [`Info::USUAL_LINKS`] unless a game can need more.
    pub links: u32,
    /// The two sides, then any subordinates. At most 15.
    pub seats: &'static [SeatInfo],
    /// Those with no decision under the default options.
    pub idle_seats: &'static [Seat],
    /// The first is the default.
    pub scenarios: &'static [BuiltInScenario],
    pub rules: &'static [&'static Rule],
    /// Those whose rolls draw a card or pick from a pool, so that a high face means nothing.
    pub picks: &'static [&'static Rule],
}

impl Info {
    pub const USUAL_LINKS: u32 = 16_384;

    pub fn seat(&self, id: &str) -> Option<Seat> {
        self.all_seats().with(Seat::UMPIRE).iter().find(|&seat| self.seat_id(seat) == id)
    }

    pub fn seat_id(&self, seat: Seat) -> &'static str {
        if seat == Seat::UMPIRE { "umpire" } else { self.seats[usize::from(seat.0)].id }
    }

    pub fn seat_ids(&self, seats: Seats) -> Vec<&'static str> {
        seats.iter().map(|seat| self.seat_id(seat)).collect()
    }

    pub fn seat_name(&self, seat: Seat) -> &'static str {
        if seat == Seat::UMPIRE { "Umpire" } else { self.seats[usize::from(seat.0)].name }
    }

    /// Every playing seat that a game could have.
    pub fn all_seats(&self) -> Seats {
        (0..).zip(self.seats).map(|(index, _)| Seat(index)).collect()
    }

    /// The seats that every game needs.
    pub fn sides(&self) -> Seats {
        (0..).zip(self.seats).filter(|(_, info)| info.serves.is_none()).map(|(index, _)| Seat(index)).collect()
    }

    /// The side that a playing seat is, or serves.
    pub fn side_of(&self, seat: Seat) -> Seat {
        self.seats[usize::from(seat.0)].serves.unwrap_or(seat)
    }

    /// The built-in scenario with this id, or a sentence that suggests one.
    pub fn scenario(&self, id: &str) -> Result<&'static BuiltInScenario, String> {
        let known = || self.scenarios.iter().map(|scenario| scenario.id);
        let unknown = || format!("`{}` has no scenario `{id:.64}`.{}", self.id, nearest(id, known()));
        self.scenarios.iter().find(|scenario| scenario.id == id).ok_or_else(unknown)
    }

    /// The game's own rules, then those that every game has.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.rules.iter().chain(common::ALL).copied()
    }

    /// Whether the rolls under a rule are draws or picks, and not dice.
    pub fn is_pick(&self, rule: &str) -> bool {
        self.picks.iter().chain([&&common::REDEAL]).any(|pick| pick.id == rule)
    }

    /// The rule with this id, in this revision's words.
    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.all_rules().find(|rule| rule.id == id)
    }
}

/// A built-in scenario. It loads through the same path as a user's own.
#[derive(Debug)]
pub struct BuiltInScenario {
    pub id: &'static str,
    pub name: &'static str,
    /// JSON objects whose top-level fields, joined, are the document. A later part's field wins,
    /// so scenarios can share a map.
    pub parts: &'static [&'static str],
}
