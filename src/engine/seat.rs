use borsh::{BorshDeserialize, BorshSerialize};

/// An index into [`Info::seats`](super::Info::seats), or the umpire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// A ruleset meets it only among the seats given to `prepare`.
    pub const UMPIRE: Self = Self(15);
}

#[derive(Debug)]
pub struct SeatInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// `None` for a side, which every game needs. `Some(side)` for a subordinate of that side, who
    /// exists only if named when the game is created.
    pub serves: Option<Seat>,
}

/// A set of seats. As a viewer, `NONE` is a spectator and `ALL` sees what an umpire sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & 1 << seat.0 != 0
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Seat(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Ties a game's own enum of two sides to seats 0 and 1, and lets it index a pair:
/// `two_sides!(Side: British, French);`
macro_rules! two_sides {
    ($side:ident: $first:ident, $second:ident) => {
        impl $side {
            pub const BOTH: [Self; 2] = [Self::$first, Self::$second];

            pub const fn seat(self) -> $crate::engine::Seat {
                $crate::engine::Seat(self as u8)
            }

            pub fn enemy(self) -> Self {
                [Self::$second, Self::$first][self]
            }
        }

        impl From<$crate::engine::Seat> for $side {
            fn from(seat: $crate::engine::Seat) -> Self {
                if seat == Self::$first.seat() { Self::$first } else { Self::$second }
            }
        }

        impl<T> std::ops::Index<$side> for [T; 2] {
            type Output = T;

            fn index(&self, side: $side) -> &T {
                &self[side as usize]
            }
        }

        impl<T> std::ops::IndexMut<$side> for [T; 2] {
            fn index_mut(&mut self, side: $side) -> &mut T {
                &mut self[side as usize]
            }
        }
    };
}

pub(crate) use two_sides;
