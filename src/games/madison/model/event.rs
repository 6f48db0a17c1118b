//! What can happen. Events are stored, so they name things by id and never by index.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    card_play::{Approach, Hindrance},
    command::Ids,
    standing_orders::StandingOrders,
    state::{Decision, Ending, StandingPass, Works},
};
use crate::{
    engine::Id,
    games::madison::scenario::{CombatResult, Side},
};

/// What has happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = madison::Event)]
pub enum Event {
    /// A new turn begins. Cards kept from a winter are discarded unseen.
    #[serde(rename = "madison.turn_began")]
    TurnBegan {
        /// The turn, counted from spring 1812.
        #[schema(minimum = 1, maximum = 9)]
        turn: u8,
    },
    /// The next card play falls to a side, if it has one to make.
    #[serde(rename = "madison.play_passed")]
    PlayPassed { to: Side },
    /// The game waits for a decision.
    #[serde(rename = "madison.awaited")]
    Awaited { side: Side, decision: Decision },
    /// A side has received cards.
    #[serde(rename = "madison.cards_dealt")]
    CardsDealt {
        side: Side,
        /// How many.
        count: u8,
    },
    /// Sealed: the card that a side drew.
    #[serde(rename = "madison.card_drawn")]
    CardDrawn { side: Side, card: Id },
    /// Sealed: a side's hand in a branch that dealt again.
    #[serde(rename = "madison.hand_redealt")]
    HandRedealt {
        side: Side,
        /// The whole hand.
        cards: Vec<Id>,
    },
    /// Sealed: a side changed its standing pass.
    #[serde(rename = "madison.standing_pass_set")]
    StandingPassSet { side: Side, standing_pass: StandingPass },
    /// Sealed: a side replaced its standing orders.
    #[serde(rename = "madison.standing_orders_set")]
    StandingOrdersSet { side: Side, orders: Arc<StandingOrders> },
    /// A card is shown and leaves the game.
    #[serde(rename = "madison.card_played")]
    CardPlayed { side: Side, card: Id, used_for: CardUse },
    /// A side plays no more cards this turn.
    #[serde(rename = "madison.side_rested")]
    SideRested { side: Side },
    /// The pre-war phase is over.
    #[serde(rename = "madison.war_declared")]
    WarDeclared {},
    /// A card gives a side operations.
    #[serde(rename = "madison.operations_began")]
    OperationsBegan {
        side: Side,
        /// The operations value.
        points: u8,
        /// How many forces may be named.
        forces: u8,
        /// Movement points added for each unit.
        extra_movement: u8,
        /// Whether the card can only activate land forces.
        campaign: bool,
    },
    /// An operations point goes to restoring troops.
    #[serde(rename = "madison.point_spent")]
    PointSpent {},
    /// A force is announced.
    #[serde(rename = "madison.force_named")]
    ForceNamed { at: Id, leader: Option<Id> },
    /// A reaction card hinders an announced force.
    #[serde(rename = "madison.force_hindered")]
    ForceHindered { at: Id, hindrance: Hindrance },
    /// The force announced at a place begins its move.
    #[serde(rename = "madison.force_set_out")]
    ForceSetOut { at: Id },
    /// Units join the moving force.
    #[serde(rename = "madison.picked_up")]
    PickedUp {
        /// The units.
        #[schema(value_type = Vec<Id>)]
        units: Ids,
    },
    /// Units leave the moving force.
    #[serde(rename = "madison.dropped_off")]
    DroppedOff {
        /// The units.
        #[schema(value_type = Vec<Id>)]
        units: Ids,
    },
    /// The force marches or sails.
    #[serde(rename = "madison.force_moved")]
    ForceMoved {
        from: Id,
        to: Id,
        /// The movement points that each of its units spends.
        cost: u8,
    },
    /// Passengers board the force's vessels.
    #[serde(rename = "madison.embarked")]
    Embarked {
        /// The passengers.
        #[schema(value_type = Vec<Id>)]
        units: Ids,
        /// The movement points that each of the force's units spends.
        cost: u8,
    },
    /// Every passenger goes ashore.
    #[serde(rename = "madison.landed")]
    Landed {
        at: Id,
        /// The movement points that each of the force's units spends.
        cost: u8,
    },
    /// The force's move is over.
    #[serde(rename = "madison.force_halted")]
    ForceHalted {},
    /// The force meets the enemy.
    #[serde(rename = "madison.battle_offered")]
    BattleOffered { at: Id, attacker: Side, from: Id, approach: Approach },
    /// A side names its lead unit.
    #[serde(rename = "madison.lead_named")]
    LeadNamed { side: Side, unit: Id },
    /// A round of combat is decided. Its losses follow.
    #[serde(rename = "madison.round_fought")]
    RoundFought {
        /// Its number, from 1.
        round: u16,
        /// The attacker's strength, or hulls.
        attack: i32,
        /// The defender's strength with any fort, or hulls.
        defence: i32,
        /// The sum of the roll's modifiers.
        modifier: i32,
        result: CombatResult,
    },
    /// The encounter is over.
    #[serde(rename = "madison.battle_ended")]
    BattleEnded { at: Id, held_by: Option<Side> },
    /// Units are put somewhere other than by their own move.
    #[serde(rename = "madison.units_placed")]
    UnitsPlaced {
        /// The units.
        #[schema(value_type = Vec<Id>)]
        units: Ids,
        to: Id,
        cause: Placement,
    },
    /// Troops lose their first step, or a vessel is laid down or damaged.
    #[serde(rename = "madison.unit_reduced")]
    UnitReduced { unit: Id },
    /// Troops return to full strength, or a vessel is made ready to sail.
    #[serde(rename = "madison.unit_restored")]
    UnitRestored { unit: Id },
    /// Units leave the game.
    #[serde(rename = "madison.units_lost")]
    UnitsLost {
        /// The units.
        #[schema(value_type = Vec<Id>)]
        units: Ids,
    },
    /// A town with a value is occupied by its enemy, or is no longer.
    #[serde(rename = "madison.occupation_changed")]
    OccupationChanged { at: Id, occupier: Option<Side> },
    /// A lake's points change hands, or its marker is placed or lifted.
    #[serde(rename = "madison.lake_changed")]
    LakeChanged {
        lake: Id,
        holder: Option<Side>,
        /// Whether a marker, and not vessels, holds it.
        marker: bool,
    },
    /// The victory point marker moves.
    #[serde(rename = "madison.scored")]
    Scored {
        side: Side,
        /// How far it moves in that side's favour.
        points: i32,
        /// Where it now stands: the American lead, negative for a British one.
        score: i32,
    },
    /// A space's fort or markers change.
    #[serde(rename = "madison.works_changed")]
    WorksChanged { at: Id, works: Works },
    /// The Native confederacy dissolves, or an umpire rules on whether it has.
    #[serde(rename = "madison.confederacy_changed")]
    ConfederacyChanged {
        /// Whether it is now dissolved.
        dissolved: bool,
    },
    /// The game is over.
    #[serde(rename = "madison.game_ended")]
    GameEnded { winner: Side, ending: Ending },
}

/// How a card was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::CardUse)]
pub enum CardUse {
    Operations,
    Event,
    Alternative,
    Reaction,
    Battle,
}

/// Why units were placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Placement)]
pub enum Placement {
    Arrival,
    Retreat,
    Harbour,
    Escape,
    Sortie,
    Umpire,
}
