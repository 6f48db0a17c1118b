//! The numbers and words that commands, events and views share.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{engine::Id, games::war1812::scenario::words};

/// Declares the number of something that is made during play. Numbers count from 1.
macro_rules! number {
    ($(#[$doc:meta])* $name:ident as $schema:meta) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize, ToSchema, borsh::BorshSerialize, borsh::BorshDeserialize)]
        #[$schema]
        pub struct $name(pub u32);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

number! {
    /// The number of a force: units that march and fight together.
    ForceNo as schema(as = war1812::ForceNumber)
}
number! {
    /// The number of a regiment, battery or war party.
    UnitNo as schema(as = war1812::UnitNumber)
}
number! {
    /// The number of a commander.
    CommanderNo as schema(as = war1812::CommanderNumber)
}
number! {
    /// The number of a ship.
    ShipNo as schema(as = war1812::ShipNumber)
}
number! {
    /// The number of a courier, who carries one order.
    CourierNo as schema(as = war1812::CourierNumber)
}

words! {
    /// A time when both sides plan: `commanders` yearly, `muster` each season and `orders` each month.
    Stage as schema(as = war1812::Stage) {
        Commanders "commanders",
        Muster "muster",
        Orders "orders",
    }
}
words! {
    /// What an order asks: `march` avoids battle, `attack` fights and takes places, `raid` fights, burns and returns.
    Task as schema(as = war1812::Task) {
        March "march to",
        Attack "attack",
        Raid "raid",
    }
}
words! {
    /// What a commander may try when he has doubled his opponent's roll.
    Stratagem as schema(as = war1812::Stratagem) {
        Ambush "an ambush",
        Surprise "a surprise attack",
    }
}
words! {
    /// What Britain can buy with victory points.
    Purchase as schema(as = war1812::Purchase) {
        Regiment "a regiment",
        Battery "a battery",
        Squadron "a squadron for the blockade",
        Convoy "a convoy squadron",
    }
}
words! {
    /// Whether two seasons of training add 2 to the quality roll or take 2 from it.
    Training as schema(as = war1812::Training) {
        Add "+2",
        Subtract "-2",
    }
}
words! {
    /// Why a force stops.
    Halt as schema(as = war1812::Halt) {
        Arrived "has reached its objective",
        Blocked "is blocked by the enemy",
        Obstacle "halts at an obstacle",
        NoRoute "finds no way to its objective",
        Withdrawn "ends its withdrawal",
    }
}
words! {
    /// Why Britain's victory points changed.
    Reason as schema(as = war1812::Reason) {
        Opening "the outbreak of war",
        Regiment "a regiment",
        Battery "a battery",
        Squadron "a squadron",
        Convoy "a convoy squadron",
        Hastening "an early arrival",
        Commander "a commander",
        Capture "a capture",
        Raid "a raid",
        Battle "a battle",
        Warships "American warships",
        Privateers "American privateers",
        ConvoySavings "losses saved by convoys",
        ConvoyUpkeep "the upkeep of convoys",
        Correction "the umpire's correction",
    }
}

/// What a force is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Order)]
pub struct Order {
    pub objective: Id,
    pub task: Task,
    /// Whether it may go by water, gathering boats where it must.
    pub boats: bool,
}
