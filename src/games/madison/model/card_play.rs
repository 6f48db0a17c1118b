//! The parts of the state that last no longer than a card play: its operations, the moving force
//! and the battle.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use crate::engine::small_list;
use crate::games::madison::scenario::{Cards, LinkKind, Place, Side, Unit, Units};

/// A card being spent on operations or a campaign.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Operations {
    pub side: Side,
    pub points: u8,
    /// How many more forces may be named.
    pub forces: u8,
    pub extra_movement: u8,
    pub is_campaign: bool,
    /// Announced, and yet to move.
    #[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]
    pub named: SmallVec<[NamedForce; 2]>,
    /// Those who stood where a reaction card fell.
    pub held: Units,
}

impl Operations {
    pub fn has_named(&self, at: Place) -> bool {
        self.named.iter().any(|named| named.at == at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct NamedForce {
    pub at: Place,
    pub leader: Option<Unit>,
    pub hindrance: Hindrance,
}

/// What a reaction card has done to a force.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Hindrance)]
pub struct Hindrance {
    /// How many more spaces it may enter, if that is limited.
    pub spaces: Option<u8>,
    /// Whether its militia refuse to enter enemy territory.
    pub militia_balk: bool,
    /// Whether it cannot sail.
    pub becalmed: bool,
}

impl Hindrance {
    /// Whether the force may enter so many more spaces.
    pub fn can_enter(&self, spaces: u8) -> bool {
        self.spaces.is_none_or(|limit| spaces <= limit)
    }
}

/// The force that is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Force {
    pub side: Side,
    pub leader: Option<Unit>,
    pub at: Place,
    /// With the leader and the passengers.
    pub members: Units,
    pub aboard: Units,
    /// Where the latest passengers boarded.
    pub port: Place,
    /// Every unit that has been a member.
    pub activated: Units,
    /// Dropped off since the force last moved.
    pub left_here: Units,
    pub has_moved: bool,
    /// The card's operations value.
    pub points: u8,
    pub extra_movement: u8,
    pub hindrance: Hindrance,
}

impl Force {
    /// A force that has just been activated, and is no more than its leader.
    pub fn gathering(side: Side, at: Place, leader: Option<Unit>, points: u8) -> Self {
        let members = Units::from_iter(leader);
        Self {
            side,
            leader,
            at,
            members,
            aboard: Units::NONE,
            port: at,
            activated: members,
            left_here: Units::NONE,
            has_moved: false,
            points,
            extra_movement: 0,
            hindrance: Hindrance::default(),
        }
    }

    /// Every member but the leader.
    pub fn followers(&self) -> Units {
        self.members - Units::from_iter(self.leader)
    }

    pub fn is_led_by_one_of(&self, leaders: Units) -> bool {
        self.leader.is_some_and(|leader| leaders.contains(leader))
    }
}

/// An encounter, from the defender's choice to stand until the loser has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Battle {
    pub at: Place,
    pub attacker: Side,
    pub from: Place,
    pub approach: Approach,
    /// The round to be fought next.
    pub round: u16,
    /// Each side's battle cards that are in force.
    pub cards: [Cards; 2],
    /// Each side's lead unit for this round, once it is named.
    pub leads: [Option<Unit>; 2],
}

impl Battle {
    const FIRST_ROUND: u16 = 1;

    pub fn offered(attacker: Side, from: Place, at: Place, approach: Approach) -> Self {
        let round = Self::FIRST_ROUND;
        Self { at, attacker, from, approach, round, cards: [Cards::NONE; 2], leads: [None; 2] }
    }

    pub fn has_been_fought(&self) -> bool {
        self.round > Self::FIRST_ROUND
    }

    pub fn defender(&self) -> Side {
        self.attacker.enemy()
    }

    pub fn is_naval(&self) -> bool {
        self.approach == Approach::Naval
    }
}

/// How the attacker came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Approach)]
pub enum Approach {
    Overland,
    InvasionRoute,
    Amphibious,
    Naval,
}

impl Approach {
    pub fn over(link: LinkKind) -> Self {
        match link {
            LinkKind::Road | LinkKind::Trail => Self::Overland,
            LinkKind::InvasionRoute => Self::InvasionRoute,
        }
    }
}
