use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::{
    sets::{Card, Cards, Place, Places, Unit, Units},
    side::Side,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub turn: Turn,
    pub at_war: bool,
    /// The American lead.
    pub score: i32,
    pub awaited: Option<(Side, Decision)>,
    pub result: Option<(Side, Ending)>,

    /// By unit. `stacks`, `present`, `garrisoned` and `on_map` follow from it.
    pub whereabouts: Vec<Whereabouts>,
    /// By place.
    pub stacks: Vec<Units>,
    /// Where each side has any unit.
    pub present: [Places; 2],
    /// Where each side has troops.
    pub garrisoned: [Places; 2],
    pub on_map: Units,
    pub lost: Units,
    pub reduced: Units,
    pub confederacy_dissolved: bool,

    /// By space.
    pub works: Vec<Works>,
    /// Towns whose value their enemy has scored.
    pub occupied: Places,
    /// Lakes whose value each side has scored.
    pub lakes_held: [Places; 2],
    /// Lakes held by a marker, with no vessel in the box.
    pub lake_markers: Places,

    pub to_play: Side,
    pub hands: [Cards; 2],
    pub played: Cards,
    /// How many cards each side has been dealt this turn.
    pub received: [u8; 2],
    /// Whether each side has given up its plays for this turn.
    pub resting: [bool; 2],
    pub standing_passes: [StandingPass; 2],

    pub operations: Option<Operations>,
    pub force: Option<Force>,
    pub battle: Option<Battle>,
    /// By unit: movement points used under the latest card's operations.
    pub spent: Vec<u8>,
    /// Units that can move no further under this card.
    pub halted: Units,
}

/// From 1, spring 1812, to 9, the winter of 1814.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(pub u8);

/// The part of the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Season)]
pub enum Season {
    Spring,
    Autumn,
    Winter,
}

impl Turn {
    pub fn year_index(self) -> usize {
        usize::from(self.0.clamp(1, 9) - 1) / 3
    }

    pub fn year(self) -> u16 {
        1812 + self.year_index() as u16
    }

    pub fn season(self) -> Season {
        [Season::Winter, Season::Spring, Season::Autumn][usize::from(self.0 % 3)]
    }

    pub fn is_winter(self) -> bool {
        self.season() == Season::Winter
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["Spring-Summer", "Summer-Autumn", "Winter"][self.season() as usize], self.year())
    }
}

/// What a side is asked to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Decision)]
pub enum Decision {
    Card,
    Operations,
    Reaction,
    FirstForce,
    Movement,
    FightOrRetreat,
    BattleCard,
    LeadUnit,
    FightOrBreakOff,
    Retreat,
    Harbour,
}

impl Decision {
    pub fn offers_a_fight(self) -> bool {
        matches!(self, Self::FightOrRetreat | Self::FightOrBreakOff)
    }
}

/// What ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Ending)]
pub enum Ending {
    Treaty,
    LastTurn,
    Conquest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Unarrived,
    At(Place),
    /// A passenger of the moving force, who counts as being in no space.
    Aboard,
    Lost,
}

/// What has been built or burnt in a space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Works)]
pub struct Works {
    /// The strength of its fort, or 0.
    #[schema(maximum = 20)]
    pub fort: u8,
    /// Whether the town is destroyed.
    pub destroyed: bool,
    /// Whether it has a supply depot.
    pub depot: bool,
}

/// The card plays that a side has privately chosen to pass on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::StandingPass)]
pub struct StandingPass {
    /// Whether it passes on reactions.
    pub reactions: bool,
    /// Whether it passes on battle cards.
    pub battle_cards: bool,
}

/// A card being spent on operations or a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operations {
    pub side: Side,
    pub points: u8,
    /// How many more forces may be named.
    pub forces: u8,
    pub extra_movement: u8,
    pub campaign: bool,
    /// Announced, and yet to move.
    pub named: SmallVec<[NamedForce; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedForce {
    pub at: Place,
    pub leader: Option<Unit>,
    pub hindrance: Hindrance,
}

/// What a reaction card has done to a force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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

/// The force that is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// An encounter, from the defender's choice to stand until the loser has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battle {
    pub at: Place,
    pub attacker: Side,
    pub from: Place,
    pub approach: Approach,
    pub round: u16,
    pub cards: [Cards; 2],
    pub leads: [Option<Unit>; 2],
}

impl Battle {
    pub fn defender(&self) -> Side {
        self.attacker.enemy()
    }

    pub fn is_naval(&self) -> bool {
        self.approach == Approach::Naval
    }
}

/// How the attacker came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Approach)]
pub enum Approach {
    Overland,
    InvasionRoute,
    Amphibious,
    Naval,
}

impl State {
    pub fn place_of(&self, unit: Unit) -> Option<Place> {
        match self.whereabouts[unit] {
            Whereabouts::At(place) => Some(place),
            _ => None,
        }
    }

    pub fn holds_card(&self, side: Side, card: Card) -> bool {
        self.hands[side].contains(card)
    }

    /// Whether the side still has a card play to make this turn.
    pub fn can_play(&self, side: Side) -> bool {
        self.hands[side].any() && !self.resting[side]
    }

    pub fn lake_holder(&self, lake: Place) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.lakes_held[side].contains(lake))
    }
}
