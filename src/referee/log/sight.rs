//! The one type for who may see what.

use crate::{
    engine::{Seat, Seats},
    store::{Credential, Fork, SightColumns},
};

/// Whose secrets someone may see in one game, and in the games that it was branched from.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The seats held in the game itself. An umpire holds `ALL`.
    held: Seats,
    /// The most that can be held in the games before it.
    held_before: Seats,
}

impl Sight {
    pub const SPECTATOR: Self = Self { held: Seats::NONE, held_before: Seats::NONE };
    /// Whoever has the database file.
    pub const OPERATOR: Self = Self { held: Seats::ALL, held_before: Seats::ALL };

    /// A token's sight, or that of the one seat that it is `narrowed` to. Only the tokens of a
    /// branch's maker bring along what he saw in the parent.
    pub fn of_token(token: Credential, narrowed: Option<Seat>) -> Self {
        let widened = |seats: Seats| if seats.contains(Seat::UMPIRE) { Seats::ALL } else { seats };
        let narrowed = narrowed.map(|seat| widened(Seats::only(seat)));
        let is_maker = token.is_the_makers();
        Self {
            held: narrowed.unwrap_or(widened(Seats::from_bits(token.seats))),
            held_before: if is_maker { narrowed.unwrap_or(Seats::ALL) } else { Seats::NONE },
        }
    }

    pub fn held(self) -> Seats {
        self.held
    }

    /// The seats whose sealed parts can be read. Seals open to all when the game that wrote them ends.
    pub fn viewer(self, has_ended: bool) -> Seats {
        if has_ended { Seats::ALL } else { self.held }
    }

    /// The sight in a branch's parent: never more than the branch's maker had there.
    pub(super) fn in_parent(self, fork: &Fork) -> Self {
        let SightColumns { knew, knew_before } = fork.maker_sight;
        let limited = |bits| self.held_before.intersection(Seats::from_bits(bits));
        Self { held: limited(knew), held_before: limited(knew_before) }
    }
}

impl From<Sight> for SightColumns {
    fn from(sight: Sight) -> Self {
        Self { knew: sight.held.bits(), knew_before: sight.held_before.bits() }
    }
}
