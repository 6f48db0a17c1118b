//! The effects that cards are written in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{document_cards::CardKind, document_roster::TroopKind};
use crate::engine::Id;

/// One thing that a card does. "Own" and "enemy" are as its player sees them.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = madison::Effect)]
pub enum Effect {
    /// Scores for the player.
    Score {
        /// How many points.
        #[schema(minimum = 1, maximum = 20)]
        points: u8,
    },
    /// Brings in units that have not yet been in play, if no enemy troops hold the space.
    Reinforce {
        /// The units, all of one side. Vessels arrive finished.
        #[schema(min_items = 1, max_items = 10)]
        units: Vec<Id>,
        at: Id,
    },
    /// Takes units off the map for good.
    Remove {
        /// The units.
        #[schema(min_items = 1, max_items = 10)]
        units: Vec<Id>,
    },
    /// Takes steps from enemy troops, picked by the dice.
    Wear {
        /// How many steps.
        #[schema(minimum = 1, maximum = 10)]
        steps: u8,
        /// Only troops of this kind.
        troops: Option<TroopKind>,
        /// Only troops in this space.
        at: Option<Id>,
    },
    /// Restores own reduced troops that are in supply, picked by the dice.
    Recover {
        /// How many steps.
        #[schema(minimum = 1, maximum = 10)]
        steps: u8,
    },
    /// Destroys enemy sloops and schooners on a lake, in port or not, picked by the dice.
    Sink {
        lake: Id,
        /// How many.
        #[schema(minimum = 1, maximum = 10)]
        vessels: u8,
    },
    /// Finishes or repairs own vessels on a lake, picked by the dice.
    Launch {
        lake: Id,
        /// How many.
        #[schema(minimum = 1, maximum = 10)]
        vessels: u8,
    },
    /// Raises the fort of a space that the player holds.
    Fortify {
        at: Id,
        /// Its new strength.
        #[schema(minimum = 1, maximum = 20)]
        fort: u8,
    },
    /// Destroys a town, with its fort and depot.
    Burn { at: Id },
    /// Sets up a supply depot in a space that the player holds.
    Depot { at: Id },
    /// As `wear`, in a space that the player chooses next to his troops. Since revision 2, as are the next four.
    Raid {
        /// How many steps.
        #[schema(minimum = 1, maximum = 10)]
        steps: u8,
        /// Whether he chooses instead among the towns on the lakes that he controls.
        #[serde(default)]
        by_water: bool,
    },
    /// As `fortify`, in a space that the player chooses among those where he has troops in supply.
    Entrench {
        /// Its new strength.
        #[schema(minimum = 1, maximum = 20)]
        fort: u8,
    },
    /// As `reinforce`, in a home town with a value that the player chooses among those where he has troops in supply.
    Muster {
        /// The troops and leaders, all of the card's side.
        #[schema(min_items = 1, max_items = 10)]
        units: Vec<Id>,
    },
    /// As `launch`, on a lake that the player chooses.
    Refit {
        /// How many vessels.
        #[schema(minimum = 1, maximum = 10)]
        vessels: u8,
    },
    /// The player's vessels in a lake's box attack the enemy's in a port that he chooses.
    AttackPort {
        /// Only on this lake.
        lake: Option<Id>,
    },
    /// For a campaign card: activates land forces, as a card of the highest value would.
    Activate {
        /// How many forces.
        #[schema(minimum = 1, maximum = 2)]
        forces: u8,
        /// Movement points added for each of their units.
        #[serde(default)]
        #[schema(maximum = 6)]
        extra_movement: u8,
    },
    /// For a battle card: shifts the roll in the player's favour.
    Combat {
        /// By how much.
        #[schema(minimum = 1, maximum = 6)]
        modifier: u8,
        /// Only when the player is attacking, or only when defending.
        stance: Option<Stance>,
        /// Whether it is for battles on a lake instead of on land.
        #[serde(default)]
        naval: bool,
        /// Whether it lasts for every round.
        #[serde(default)]
        lasting: bool,
        /// Only if the player has troops of this kind in the battle.
        troops: Option<TroopKind>,
    },
    /// For a reaction card: limits how far one force moves.
    Delay {
        /// The most spaces that it may enter.
        #[schema(maximum = 6)]
        spaces: u8,
    },
    /// For a reaction card: one force's militia will not enter enemy territory.
    MilitiaBalk {},
    /// For a reaction card: one force cannot sail.
    Becalm {},
    /// For a compulsory card: ends the pre-war phase.
    DeclareWar {},
    /// For a compulsory card: ends the game.
    Treaty {},
}

impl Effect {
    /// Whether its player chooses where it falls.
    pub fn is_aimed(&self) -> bool {
        matches!(
            self,
            Self::Raid { .. }
                | Self::Entrench { .. }
                | Self::Muster { .. }
                | Self::Refit { .. }
                | Self::AttackPort { .. }
        )
    }

    pub(super) fn is_suited_to(&self, kind: CardKind) -> bool {
        match self {
            Self::Activate { .. } => kind == CardKind::Campaign,
            Self::Combat { .. } => kind == CardKind::Battle,
            Self::Delay { .. } | Self::MilitiaBalk {} | Self::Becalm {} => kind == CardKind::Reaction,
            Self::DeclareWar {} | Self::Treaty {} => kind == CardKind::Compulsory,
            _ => matches!(kind, CardKind::Event | CardKind::Winter),
        }
    }
}

/// A side's part in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Stance)]
pub enum Stance {
    Attacking,
    Defending,
}
