//! The position as every viewer sees it.

use super::view_schema::{AreaView, BattleSheet, FortView, PlaceView, Points, Stage, UnitStatus, UnitView, View};
use crate::{
    engine::{Seats, part},
    games::pontiac::{
        model::{Batteaux, BattleKind, FortStatus, Pending, Phase, State},
        scenario::{Area, Force, Place, Pontiac, Role, Side, Unit},
    },
};

const WARRIORS_IN_A_CANOE: u16 = 4;

impl part::View for Pontiac {
    type View = View;

    fn view(&self, state: &State, _: Seats) -> View {
        View {
            turn: state.turn,
            date: self.turn_name(state.turn).to_owned(),
            turns: self.turns.len(),
            phase: match state.phase {
                Phase::Setup => Stage::Setup,
                Phase::Movement { .. } => Stage::Movement,
                Phase::Battles => Stage::Battles,
                Phase::Over => Stage::Over,
            },
            score: points_view(state.points),
            scoring_each_turn: points_view(self.points_for_turn(state)),
            companies: state.companies.len(),
            companies_lost: (self.army.infantry - state.companies).len(),
            areas: state.areas.indexes().map(|area| self.area_view(state, area)).collect(),
            places: state.places.indexes().map(|place| self.place_view(state, place)).collect(),
            units: state.units.indexes().map(|unit| self.unit_view(state, unit)).collect(),
            battles: state.pending.iter().map(|battle| self.battle_sheet(state, battle)).collect(),
        }
    }
}

impl Pontiac {
    pub(super) fn area_view(&self, state: &State, area: Area) -> AreaView {
        let (entry, now) = (&self.map.areas[area], state.areas[area]);
        let has_index = entry.uprising.is_some() && state.phase != Phase::Setup;
        AreaView {
            id: entry.id,
            name: entry.name.clone(),
            stance: now.stance,
            index: has_index.then_some(now.index),
            change_this_turn: self.local_change(state, area),
            released_on: now.released_on,
        }
    }

    fn place_view(&self, state: &State, place: Place) -> PlaceView {
        let (entry, now) = (&self.map.places[place], state.places[place]);
        PlaceView {
            id: entry.id,
            name: entry.name.clone(),
            kind: entry.kind,
            area: entry.area,
            fort: now.fort.map(|status| self.fort_view(state, place, status)),
            batteaux: Some(now.batteaux()).filter(|&batteaux| batteaux != Batteaux::NONE),
            batteaux_moved: Some(now.moved_batteaux.total()).filter(|&moved| moved > 0),
        }
    }

    pub(super) fn fort_view(&self, state: &State, fort: Place, status: FortStatus) -> FortView {
        let now = state.places[fort];
        FortView {
            value: self.map.places[fort].value,
            status,
            garrisoned: self.garrison(state, fort).any(),
            supply: state.is_besieged(fort).then_some(now.supply),
            reinforced: now.reinforced,
            has_sortied: now.has_sortied,
            abandoned: now.abandoned,
            turns_rebuilding: now.turns_rebuilding,
            guns: self.fort_class(fort).filter(|_| now.has_guns).map(|class| class.guns),
        }
    }

    pub(super) fn unit_view(&self, state: &State, unit: Unit) -> UnitView {
        let (entry, now) = (&self.army.units[unit], state.units[unit]);
        UnitView {
            id: entry.id,
            name: entry.name.clone(),
            kind: entry.kind,
            regiment: entry.regiment,
            commander: self.army.commander(Force::only(unit)),
            status: self.unit_status(state, unit),
            at: now.at.map(|place| self.map.id(place)),
            figures: now.figures,
            officer: entry.kind.is_company().then_some(now.has_officer),
            moved: state.moved.contains(unit),
            picked: state.picked.contains(unit),
            aboard: now.aboard.map(|ship| self.army.id(ship)),
            no_supplies_for: self.map.places.ids(now.cannot_supply.filter(|fort| state.is_besieged(fort)).iter()),
            ship: entry.ship,
        }
    }

    /// A ship shows as slowed from the squall on, though it is the next turn that she loses.
    fn unit_status(&self, state: &State, unit: Unit) -> UnitStatus {
        let now = state.units[unit];
        if state.unplaced.contains(unit) {
            UnitStatus::Unplaced
        } else if now.at.is_none() {
            UnitStatus::Lost
        } else if now.needs_repairs {
            UnitStatus::NeedsRepairs
        } else if now.slowed_on.is_some_and(|turn| turn >= state.turn) {
            UnitStatus::Slowed
        } else if (self.army.infantry - state.companies).contains(unit) {
            UnitStatus::Remnant
        } else {
            UnitStatus::Fit
        }
    }

    pub(super) fn battle_sheet(&self, state: &State, Pending { battle, review }: &Pending) -> BattleSheet {
        let only_in = |kind, count: u16| if battle.kind == kind { count } else { 0 };
        BattleSheet {
            id: battle.number,
            kind: battle.kind,
            place: self.map.id(battle.place),
            falls_back_to: battle.kind.can_fall_back().then(|| self.map.id(battle.came_from)),
            commander: battle.commander,
            briefing: briefing(battle.kind),
            units: battle.force.iter().map(|unit| self.unit_view(state, unit)).collect(),
            wagons: only_in(BattleKind::Land, battle.baggage(state)),
            batteaux: battle.batteaux.total(),
            bands: battle.bands,
            warriors: battle.warriors(),
            canoes: only_in(BattleKind::Ship, battle.warriors().div_ceil(WARRIORS_IN_A_CANOE)),
            report: review.latest().map(|(_, report)| report.clone()),
            reported_by: review.latest().map(|&(seat, _)| Role::from(seat)),
            awaits_answer: review.unanswered().is_some(),
            disputes: review.disputes(),
        }
    }
}

fn points_view(points: [i32; 2]) -> Points {
    Points { british: points[Side::British], native: points[Side::Native] }
}

fn briefing(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Land => {
            "Deploy the column and its wagons first; it must get off the table. The warriors then \
             deploy anywhere else, and win by destroying at least half the wagons."
        }
        BattleKind::Batteaux => {
            "The British are in camp, their batteaux drawn up. The warriors win by destroying at \
             least half of them."
        }
        BattleKind::Ship => {
            "The ship lies at anchor. The warriors come by canoe, and win by \
             taking her."
        }
        BattleKind::Relief => {
            "The warriors defend their camp. The British win, and end the siege, \
             by taking it."
        }
    }
}
