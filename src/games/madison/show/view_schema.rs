//! The shape of a view. These names are promises.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Id, board::PieceKind},
    games::madison::{
        model::{Approach, Decision, Hindrance, StandingOrders, StandingPass, Works},
        scenario::{CardKind, Class, Season, Side},
    },
};

/// The position. Only hands, standing passes and standing orders are hidden.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::View)]
pub struct View {
    /// The turn, counted from spring 1812.
    pub turn: u8,
    /// Its year.
    pub year: u16,
    pub season: Season,
    /// Whether war has been declared.
    pub at_war: bool,
    /// The American lead, negative for a British one.
    pub score: i32,
    pub awaited: Option<Side>,
    pub decision: Option<Decision>,
    pub winner: Option<Side>,
    /// The American hand, then the British.
    pub hands: Vec<HandView>,
    /// The cards that are out of the game.
    pub played: Vec<Id>,
    /// Whether the Native confederacy has dissolved.
    pub confederacy_dissolved: bool,
    pub operations: Option<OperationsView>,
    pub force: Option<ForceView>,
    pub battle: Option<BattleView>,
    /// Every lake.
    pub lakes: Vec<LakeView>,
    /// Every space.
    pub spaces: Vec<SpaceView>,
    /// All the troops, then the leaders, then the vessels.
    pub units: Vec<UnitView>,
    /// American supply, then British.
    pub supply: Vec<SupplyView>,
}

/// How far one side's supply reaches.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::SupplyView)]
pub struct SupplyView {
    pub id: Side,
    /// The spaces and lakes that are in supply.
    pub places: Vec<Id>,
    /// A line from a source to each space in enemy territory where its troops are in supply.
    pub lines: Vec<Vec<Id>>,
}

/// One side's cards.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::HandView)]
pub struct HandView {
    pub id: Side,
    /// How many it holds.
    pub size: usize,
    /// Whether it has given up its plays for this turn.
    pub resting: bool,
    /// The cards, if the viewer may see them.
    pub cards: Option<Vec<CardView>>,
    pub standing_pass: Option<StandingPass>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing_orders: Option<StandingOrders>,
}

/// A card in a hand. Its effects are among the components.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::CardView)]
pub struct CardView {
    pub id: Id,
    /// Its title.
    pub name: String,
    /// Its operations value.
    pub operations: u8,
    pub kind: CardKind,
    pub side: Option<Side>,
}

/// The card that is being spent.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::OperationsView)]
pub struct OperationsView {
    pub side: Side,
    /// The operations points that it has left.
    pub points: u8,
    /// Whether it is a campaign card.
    pub campaign: bool,
    /// Forces that are announced and have yet to move.
    pub named: Vec<NamedForceView>,
}

/// An announced force, known by the place where it was named.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::NamedForceView)]
pub struct NamedForceView {
    pub id: Id,
    pub leader: Option<Id>,
    pub hindrance: Hindrance,
}

/// The force that is moving.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::ForceView)]
pub struct ForceView {
    pub side: Side,
    pub at: Id,
    pub leader: Option<Id>,
    /// All its units, with the leader and any passengers.
    pub units: Vec<Id>,
    /// The movement points that its slowest unit has left.
    pub movement_left: u8,
    /// Where it can still march or sail with the units that it has. Empty unless its move is awaited.
    pub range: Vec<Id>,
    pub hindrance: Hindrance,
}

/// The battle that is offered or being fought.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::BattleView)]
pub struct BattleView {
    pub at: Id,
    pub attacker: Side,
    pub from: Id,
    pub approach: Approach,
    /// The round to be fought next, from 1.
    pub round: u16,
    /// The battle cards in force.
    pub cards: Vec<Id>,
    pub attacker_lead: Option<Id>,
    pub defender_lead: Option<Id>,
}

/// A lake.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::LakeView)]
pub struct LakeView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Who has its points.
    pub holder: Option<Side>,
    /// Whether only a marker holds it, which blocks neither transport nor supply.
    pub marker: bool,
}

/// A space.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::SpaceView)]
pub struct SpaceView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// The enemy of its home side, if he is scoring its value.
    pub occupier: Option<Side>,
    pub works: Works,
    /// How many units of troops can winter here, in supply.
    pub quarters: u8,
}

/// Troops, a leader or a vessel.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::UnitView)]
pub struct UnitView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub side: Side,
    pub kind: PieceKind,
    pub status: Status,
    pub at: Option<Id>,
    /// The present strength of troops.
    pub strength: Option<i32>,
    pub class: Option<Class>,
    /// Whether it is reduced, unfinished or damaged.
    pub reduced: bool,
    /// For troops in a space, whether they are in supply.
    pub supplied: Option<bool>,
    /// The movement points that it has used under the latest operations.
    pub spent: u8,
}

/// Whether a unit is in play.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Status)]
pub enum Status {
    Unarrived,
    OnMap,
    Aboard,
    Lost,
}
