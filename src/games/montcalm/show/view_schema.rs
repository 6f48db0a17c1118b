//! The types of the view. Their names and doc comments are part of the API.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::Id,
    games::montcalm::{
        model::{Purpose, Stage, Step},
        scenario::{Season, Side, SiteKind, UnitKind},
    },
};

/// The whole position. Nothing in this game is hidden.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::View)]
pub struct View {
    /// Counted from 1 over the whole game.
    pub turn: u8,
    /// Such as "May 1755".
    pub date: String,
    pub season: Season,
    pub step: Step,
    /// The side whose step it is, and so the attacker in any battle.
    pub side: Side,
    /// The activations left to the side that last gained some.
    pub activations: u8,
    /// The Political Track: above 0 for the British, below for the French.
    pub track: i32,
    /// The side that wins if the track is at its end again when this year closes.
    pub ascendant: Option<Side>,
    pub force: Option<ForceView>,
    pub battle: Option<BattleView>,
    /// The settlement where raiders are deciding what to do.
    pub raid: Option<Id>,
    /// Each side's use of the sea this turn.
    pub fleets: Vec<FleetView>,
    /// The nations that have been approached in this step.
    pub tribes_tried: Vec<Id>,
    /// Whether the Rangers may come instead of a Light unit that is due.
    pub rangers_offered: bool,
    /// Every leader and unit, in play or not.
    pub pieces: Vec<PieceView>,
    /// The sites that stand.
    pub sites: Vec<SiteView>,
    /// The units that are away from a friendly site, and must forage if they stay there.
    pub foraging: Vec<Id>,
    pub winner: Option<Side>,
}

/// The force that is moving.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::ForceView)]
pub struct ForceView {
    pub lead: Id,
    /// All its pieces.
    pub pieces: Vec<Id>,
    pub place: Id,
    pub purpose: Purpose,
    /// The half movement points that it can still spend.
    pub half_points_left: u8,
    /// Whether it must stay together, having moved at its scouts' costs.
    pub guided: bool,
    /// The hexes and boxes that it can still move to.
    pub in_reach: Vec<Id>,
}

/// The battle being fought.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::BattleView)]
pub struct BattleView {
    pub place: Id,
    pub stage: Stage,
    /// The rounds fought.
    pub rounds: u32,
    /// The attacking leaders and units.
    pub attackers: Vec<Id>,
    /// The defending leaders and units.
    pub defenders: Vec<Id>,
    /// Whether the defence is inside the walls.
    pub walls: bool,
    /// The hits that a nominal garrison can still take.
    pub garrison: u8,
}

/// A side's use of the sea this turn.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::FleetView)]
pub struct FleetView {
    pub id: Side,
    /// The pieces shipped for nothing.
    pub shipped: u8,
    /// Whether a convoy has sailed.
    pub convoy: bool,
    /// Whether an Amphibious Assault has sailed.
    pub assault: bool,
}

/// A leader or unit.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::PieceView)]
pub struct PieceView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Null for a nation that is not allied.
    pub side: Option<Side>,
    /// Null for a leader.
    pub kind: Option<UnitKind>,
    pub status: Status,
    /// Its hex or box.
    pub place: Option<Id>,
    /// The markers on it.
    pub markers: Vec<Marker>,
}

/// Whether a piece is on the map, in the pool, due as a reinforcement, a captive, or gone: for
/// good if a leader, and for the year if a nation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Status)]
pub enum Status {
    OnMap,
    Pool,
    Due,
    Captive,
    Gone,
}

/// A marker on a piece. A `disordered` unit was caught landing from batteaux this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Marker)]
pub enum Marker {
    Activated,
    Reserve,
    Afloat,
    Disordered,
    Besieged,
    Hit,
}

/// A site that stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::SiteView)]
pub struct SiteView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub kind: SiteKind,
    pub place: Id,
    /// Null for a village.
    pub holder: Option<Side>,
    /// Whether it has faced a raid this year.
    pub raided: bool,
    /// Whether it lies burned.
    pub burned: bool,
    /// The supply checks that its garrison has made, or null if it is not besieged.
    pub siege_turns: Option<u8>,
    /// Whether an attack has been ordered in its siege.
    pub attack_ordered: bool,
    /// The commander of an Amphibious Assault on it: from revision 2, of its latest wave.
    pub landing_commander: Option<Id>,
}
