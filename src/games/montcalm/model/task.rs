//! What can be under way within a step: a move, a battle or a raid.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::montcalm::scenario::{Piece, Pieces, Place, Side, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Task {
    None,
    Moving(Force),
    Battle(Battle),
    /// Raiders are deciding what to do with a settlement.
    Settlement(Site),
    Over {
        winner: Side,
        victory: Victory,
    },
}

/// The pieces that are moving together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Force {
    /// Its commander, or a unit if it has none.
    pub lead: Piece,
    /// The lead is among them.
    pub pieces: Pieces,
    pub place: Place,
    pub purpose: Purpose,
    /// In half movement points.
    pub spent: u8,
    /// Whether units have leant on a scout's costs, which binds the force together.
    pub is_guided: bool,
}

impl Force {
    /// Whether it has been activated and has not yet moved.
    pub fn is_fresh(self) -> bool {
        self.purpose == Purpose::Activation && self.spent == 0
    }

    /// Its pieces, but for the lead.
    pub fn followers(self) -> Pieces {
        self.pieces - Pieces::only(self.lead)
    }
}

/// Why a force is moving: on an activation, out of reserve, or as a new ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Purpose)]
pub enum Purpose {
    Activation,
    Reserve,
    Arrival,
}

/// The attacker is the side whose step it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Battle {
    pub place: Place,
    pub stage: Stage,
    pub rounds: u32,
    /// The units that have taken one hit.
    pub hit: Pieces,
    /// Whether the defence is inside the walls.
    pub is_at_walls: bool,
    /// Whether a round has been fought against them.
    pub has_stormed: bool,
    /// The hits that a nominal garrison can still take.
    pub garrison_hits: u8,
    /// Whether a besieged garrison has come out to fight.
    pub has_sortie: bool,
    /// Whether this attack was ordered in a siege.
    pub is_ordered: bool,
    /// The units that each side brought, until a Major Victory has been won.
    pub engaged: [u32; 2],
    /// The units that each side has had eliminated.
    pub losses: [u32; 2],
}

impl Battle {
    /// One that is about to begin in the field, with nobody yet counted as engaged.
    pub fn at(place: Place) -> Self {
        Self {
            place,
            stage: Stage::Press,
            rounds: 0,
            hit: Pieces::NONE,
            is_at_walls: false,
            has_stormed: false,
            garrison_hits: 0,
            has_sortie: false,
            is_ordered: false,
            engaged: [0; 2],
            losses: [0; 2],
        }
    }

    pub fn has_nominal_garrison(self) -> bool {
        self.garrison_hits > 0
    }
}

/// The choice that a battle waits for: the defender's `stand` outside or inside, the garrison's
/// `sortie`, the attacker's `approach` to the walls, and after a round whether he will `press` on
/// and the defender `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Stage)]
pub enum Stage {
    Stand,
    Sortie,
    Approach,
    Press,
    Hold,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Victory)]
pub enum Victory {
    Ascendancy,
    Capitulation,
    Peace,
}
