//! The shape of a view.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::Id,
    games::pontiac::{
        model::{Batteaux, BattleKind, FortStatus, Report, Stance},
        scenario::{Guns, PlaceKind, Role, Ship, UnitKind},
    },
};

/// A position in Pontiac's War. The game has no secrets, so all viewers get the same.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::View)]
pub struct View {
    /// The turn's number, from 1. It is 0 during set-up.
    pub turn: u8,
    /// The turn's name.
    pub date: String,
    /// How many turns the campaign has.
    pub turns: usize,
    pub phase: Stage,
    pub score: Points,
    pub scoring_each_turn: Points,
    /// The companies that still count as such.
    pub companies: usize,
    /// The companies lost, merged away or reduced to remnants.
    pub companies_lost: usize,
    /// The regions of the map.
    pub areas: Vec<AreaView>,
    /// The points of the map.
    pub places: Vec<PlaceView>,
    /// Every British unit, lost or not.
    pub units: Vec<UnitView>,
    /// The sheet of each battle that is yet to be decided.
    pub battles: Vec<BattleSheet>,
}

/// What the game is doing.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Stage)]
pub enum Stage {
    Setup,
    Movement,
    Battles,
    Over,
}

/// Victory points.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::Points)]
pub struct Points {
    /// The British side's.
    pub british: i32,
    /// The Native side's.
    pub native: i32,
}

/// A region as it stands.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::AreaView)]
pub struct AreaView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub stance: Stance,
    /// Its index of Native activity. Null in the East, and during set-up.
    pub index: Option<u8>,
    /// What this turn's forts and battles there add to the index so far.
    pub change_this_turn: i32,
    /// The first turn in which its troops take orders, once news is on the way. An outbreak there can put it off.
    pub released_on: Option<u8>,
}

/// A point of the map as it stands.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::PlaceView)]
pub struct PlaceView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub kind: PlaceKind,
    pub area: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fort: Option<FortView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batteaux: Option<Batteaux>,
    /// How many of the batteaux have moved this turn. Left out if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batteaux_moved: Option<u16>,
}

/// A fort as it stands.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::FortView)]
pub struct FortView {
    /// Its strength and points.
    pub value: u8,
    pub status: FortStatus,
    /// Whether it holds a company or traders.
    pub garrisoned: bool,
    /// Its turns of supply, under siege.
    pub supply: Option<u8>,
    /// Whether a company has reached it this turn, under siege.
    pub reinforced: bool,
    /// Whether it has announced a sortie this turn.
    pub has_sortied: bool,
    /// Whether it is evacuated and no company has entered since, so that it cannot yet be rebuilt.
    pub abandoned: bool,
    /// The turns of rebuilding done, out of 2.
    pub turns_rebuilding: u8,
    pub guns: Option<Guns>,
}

/// A unit as it stands.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::UnitView)]
pub struct UnitView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub kind: UnitKind,
    pub regiment: Option<Id>,
    pub commander: Role,
    pub status: UnitStatus,
    pub at: Option<Id>,
    /// Its strength, with any officer.
    pub figures: u8,
    /// Whether a company has its officer. Left out for other units.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub officer: Option<bool>,
    /// Whether it has used this turn's move.
    pub moved: bool,
    /// Whether its commander has picked it. Left out if not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub picked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aboard: Option<Id>,
    /// The besieged forts to which a company would bring no supplies. Left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub no_supplies_for: Vec<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<Ship>,
}

/// A unit's condition. `slowed` and `needs_repairs` are for ships, and both mean half speed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::UnitStatus)]
pub enum UnitStatus {
    Unplaced,
    Fit,
    Remnant,
    Slowed,
    NeedsRepairs,
    Lost,
}

/// All that is needed to set out a battle on the table.
#[derive(Serialize, ToSchema)]
#[schema(as = pontiac::BattleSheet)]
pub struct BattleSheet {
    /// The battle's number.
    pub id: u16,
    pub kind: BattleKind,
    pub place: Id,
    pub falls_back_to: Option<Id>,
    pub commander: Role,
    /// How to set out the table, and who wins.
    pub briefing: &'static str,
    /// The British force.
    pub units: Vec<UnitView>,
    /// The British wagons.
    pub wagons: u16,
    /// The British batteaux.
    pub batteaux: u16,
    /// The Native bands.
    pub bands: u8,
    /// The warriors in them.
    pub warriors: u16,
    /// Their canoes, against a ship.
    pub canoes: u16,
    pub report: Option<Report>,
    pub reported_by: Option<Role>,
    /// Whether the report is waiting to be confirmed or disputed.
    pub awaits_answer: bool,
    /// How many reports have been disputed.
    pub disputes: u8,
}
