//! The position as every viewer sees it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Pontiac,
    army::{Force, UnitIndex},
    battle::{Battle, BattleKind, Report},
    components::{PlaceKind, Ship, UnitKind},
    map::{AreaIndex, PlaceIndex},
    seats::Role,
    state::{Batteaux, FortStatus, Phase, Stance, State},
    tables::Guns,
};
use crate::engine::Id;

const WARRIORS_IN_A_CANOE: u16 = 4;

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
    /// The first turn in which its troops take orders, once news is on the way.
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

impl Pontiac {
    pub(super) fn public_view(&self, state: &State) -> View {
        let (british, native) = self.points_for_turn(state);
        View {
            turn: state.turn,
            date: self.tables.turn_name(state.turn).to_owned(),
            turns: self.tables.turns.len(),
            phase: match state.phase {
                Phase::Setup => Stage::Setup,
                Phase::Movement { .. } => Stage::Movement,
                Phase::Battles => Stage::Battles,
                Phase::Over => Stage::Over,
            },
            score: Points { british: state.british_points, native: state.native_points },
            scoring_each_turn: Points { british, native },
            companies: state.companies.len(),
            companies_lost: (self.army.infantry - state.companies).len(),
            areas: (0..state.areas.len()).map(|area| self.area_view(state, area)).collect(),
            places: (0..state.places.len()).map(|place| self.place_view(state, place)).collect(),
            units: (0..state.units.len()).map(|unit| self.unit_view(state, unit)).collect(),
            battles: state.battles.iter().map(|battle| self.battle_sheet(state, battle)).collect(),
        }
    }

    fn area_view(&self, state: &State, index: AreaIndex) -> AreaView {
        let (area, now) = (&self.map.areas[index], state.areas[index]);
        AreaView {
            id: area.id,
            name: area.name.clone(),
            stance: now.stance,
            index: (area.uprising.is_some() && state.phase != Phase::Setup).then_some(now.index),
            change_this_turn: self.local_change(state, index).unwrap_or(0),
            released_on: now.released_on,
        }
    }

    fn place_view(&self, state: &State, index: PlaceIndex) -> PlaceView {
        let (place, now) = (&self.map.places[index], state.places[index]);
        PlaceView {
            id: place.id,
            name: place.name.clone(),
            kind: place.kind,
            area: place.area,
            fort: now.fort.map(|status| FortView {
                value: place.value,
                status,
                garrisoned: !self.garrison(state, index).is_empty(),
                supply: state.is_besieged(index).then_some(now.supply),
                reinforced: now.reinforced,
                has_sortied: now.has_sortied,
                abandoned: now.abandoned,
                turns_rebuilding: now.turns_rebuilding,
                guns: self.tables.fort_class(place.value).filter(|_| now.has_guns).map(|class| class.guns),
            }),
            batteaux: Some(now.batteaux()).filter(|&batteaux| batteaux != Batteaux::NONE),
            batteaux_moved: Some(now.moved_batteaux.total()).filter(|&moved| moved > 0),
        }
    }

    fn unit_view(&self, state: &State, index: UnitIndex) -> UnitView {
        let (unit, now) = (&self.army.units[index], state.units[index]);
        UnitView {
            id: unit.id,
            name: unit.name.clone(),
            kind: unit.kind,
            regiment: unit.regiment,
            commander: Role::of(self.army.commander(Force::only(index))),
            status: match now.at {
                None if state.unplaced.contains(index) => UnitStatus::Unplaced,
                None => UnitStatus::Lost,
                Some(_) if now.needs_repairs => UnitStatus::NeedsRepairs,
                Some(_) if now.slowed_on >= Some(state.turn) => UnitStatus::Slowed,
                Some(_) if unit.kind.is_company() && !state.companies.contains(index) => UnitStatus::Remnant,
                Some(_) => UnitStatus::Fit,
            },
            at: now.at.map(|place| self.map.id(place)),
            figures: now.figures,
            officer: unit.kind.is_company().then_some(now.has_officer),
            moved: state.moved.contains(index),
            picked: state.picked.contains(index),
            aboard: now.aboard.map(|ship| self.army.id(ship)),
            ship: unit.ship,
        }
    }

    fn battle_sheet(&self, state: &State, battle: &Battle) -> BattleSheet {
        let only_in = |kind, count: u16| if battle.kind == kind { count } else { 0 };
        let can_fall_back = matches!(battle.kind, BattleKind::Land | BattleKind::Batteaux);
        BattleSheet {
            id: battle.number,
            kind: battle.kind,
            place: self.map.id(battle.place),
            falls_back_to: can_fall_back.then(|| self.map.id(battle.came_from)),
            commander: Role::of(battle.commander),
            briefing: briefing(battle.kind),
            units: battle.force.iter().map(|unit| self.unit_view(state, unit)).collect(),
            wagons: only_in(BattleKind::Land, battle.baggage(state)),
            batteaux: battle.batteaux.total(),
            bands: battle.bands,
            warriors: battle.warriors(),
            canoes: only_in(BattleKind::Ship, battle.warriors().div_ceil(WARRIORS_IN_A_CANOE)),
            report: battle.review.latest().map(|(_, report)| report.clone()),
            reported_by: battle.review.latest().map(|&(seat, _)| Role::of(seat)),
            awaits_answer: battle.review.unanswered().is_some(),
            disputes: battle.review.disputes(),
        }
    }
}

fn briefing(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Land => {
            "Deploy the column and its wagons first; it must get off the table. The warriors then deploy anywhere \
             else, and win by destroying at least half the wagons."
        }
        BattleKind::Batteaux => {
            "The British are in camp, their batteaux drawn up. The warriors win by destroying at least half of them."
        }
        BattleKind::Ship => "The ship lies at anchor. The warriors come by canoe, and win by taking her.",
        BattleKind::Relief => "The warriors defend their camp. The British win, and end the siege, by taking it.",
    }
}
