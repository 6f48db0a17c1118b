//! The words that a document shares with commands, events and views.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Numbered;

/// Declares an enum of plain words, with how each reads in a sentence.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident as $schema:meta { $($variant:ident $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[derive(borsh::BorshSerialize, borsh::BorshDeserialize)]
        #[serde(rename_all = "snake_case")]
        #[$schema]
        pub enum $name { $($variant),* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$variant => $text),* })
            }
        }
    };
}

pub(crate) use words;

words! {
    /// A kind of unit. `light` is riflemen and rangers.
    Troops as schema(as = war1812::Troops) {
        Regulars "regulars",
        Light "light infantry",
        Dragoons "dragoons",
        Volunteers "volunteers",
        MountedVolunteers "mounted volunteers",
        Militia "militia",
        Warriors "warriors",
        Artillery "artillery",
    }
}

impl Troops {
    pub const ALL: [Self; 8] = [
        Self::Regulars,
        Self::Light,
        Self::Dragoons,
        Self::Volunteers,
        Self::MountedVolunteers,
        Self::Militia,
        Self::Warriors,
        Self::Artillery,
    ];

    pub fn is_regular(self) -> bool {
        matches!(self, Self::Regulars | Self::Light | Self::Dragoons)
    }

    pub fn is_volunteer(self) -> bool {
        matches!(self, Self::Volunteers | Self::MountedVolunteers)
    }

    /// Whether they keep their pace in wilderness.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Light | Self::Dragoons | Self::MountedVolunteers | Self::Warriors)
    }
}

/// So that a table can have a row for each kind.
impl Numbered for Troops {
    fn numbered(position: usize) -> Self {
        Self::ALL[position]
    }

    fn position(self) -> usize {
        self as usize
    }
}

words! {
    /// What a commander leads.
    Service as schema(as = war1812::Service) {
        Army "army",
        Naval "naval",
        Native "Native",
    }
}

words! {
    /// A unit's spirit.
    Morale as schema(as = war1812::Morale) {
        Shaky "shaky",
        Steady "steady",
        Keen "keen",
    }
}

/// A unit's experience and spirit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Quality)]
pub struct Quality {
    /// False for a green unit.
    pub veteran: bool,
    pub morale: Morale,
}

impl Quality {
    pub const GREEN: Self = Self { veteran: false, morale: Morale::Steady };
    pub const VETERAN: Self = Self { veteran: true, morale: Morale::Steady };
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", if self.veteran { "veteran" } else { "green" }, self.morale)
    }
}
