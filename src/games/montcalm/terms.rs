//! The small words of the game: sides, and numbers for pieces, places and sites.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::two_sides;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Side)]
pub enum Side {
    British,
    French,
}

two_sides!(Side: British, French);

impl Side {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::French => "French",
        }
    }

    /// The Political Track counts up for the British and down for the French.
    pub(super) fn sign(self) -> i32 {
        match self {
            Self::British => 1,
            Self::French => -1,
        }
    }
}

/// A hex, or a box off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u16);

impl Place {
    /// The schema's limits on hexes and boxes keep a map below this.
    pub const MOST: usize = 1_024;

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

macro_rules! numbered {
    ($(#[$doc:meta])* $item:ident, $set:ident, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $item(pub u8);

        impl $item {
            pub const MOST: usize = <$bits>::BITS as usize;

            pub fn index(self) -> usize {
                usize::from(self.0)
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        impl $set {
            pub const NONE: Self = Self(0);

            pub fn only(item: $item) -> Self {
                Self(1 << item.0)
            }

            pub fn contains(self, item: $item) -> bool {
                self.0 & 1 << item.0 != 0
            }

            pub fn set(&mut self, item: $item, is_member: bool) {
                *self = if is_member { *self | Self::only(item) } else { *self - Self::only(item) };
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn any(self) -> bool {
                self.0 != 0
            }

            pub fn first(self) -> Option<$item> {
                self.any().then(|| $item(self.0.trailing_zeros() as u8))
            }

            pub fn iter(mut self) -> impl Iterator<Item = $item> {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | Self::only(item))
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

numbered! {
    /// A leader or a unit.
    Piece, Pieces, u128
}

numbered! {
    /// A settlement, village, fort, port or fortress.
    Site, Sites, u64
}

impl Pieces {
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}
