//! Batteaux, which are counted and have no names.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A number of batteaux.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Batteaux)]
pub struct Batteaux {
    /// Those from the forts, which are never replaced.
    pub counted: u16,
    /// Those from the East, which go no farther than the first fort.
    pub eastern: u16,
}

/// The sums saturate, since the endless supply of the East is the largest number there is.
impl Batteaux {
    pub const NONE: Self = Self { counted: 0, eastern: 0 };

    pub fn with_eastern_supply(self) -> Self {
        Self { eastern: u16::MAX, ..self }
    }

    pub fn total(self) -> u16 {
        self.counted.saturating_add(self.eastern)
    }

    /// Up to `count` of them, the counted ones first.
    pub fn take(self, count: u16) -> Self {
        let counted = count.min(self.counted);
        Self { counted, eastern: (count - counted).min(self.eastern) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            counted: self.counted.saturating_add(other.counted),
            eastern: self.eastern.saturating_add(other.eastern),
        }
    }

    /// It stops at none, since batteaux drawn from the East were never among those at a place.
    pub fn minus(self, other: Self) -> Self {
        Self {
            counted: self.counted.saturating_sub(other.counted),
            eastern: self.eastern.saturating_sub(other.eastern),
        }
    }
}
