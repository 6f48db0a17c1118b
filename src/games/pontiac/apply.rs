//! Folds an event into the position.

use super::{
    Pontiac,
    army::{Force, UnitIndex},
    battle::Battle,
    components::PlaceKind,
    event::{Event, FortLoss},
    seats::{NATIVE, Side},
    state::{Batteaux, FortStatus, Phase, PlaceState, Stance, State},
};
use crate::engine::{Id, Seats, tabletop::Review};

impl Pontiac {
    /// `None` if the event names something unknown, and so was ignored.
    pub(super) fn fold(&self, state: &mut State, event: &Event) -> Option<()> {
        let place = |id: &Id| self.map.place_index.get(*id);
        let area = |id: &Id| self.map.area_index.get(*id);
        let unit = |id: &Id| self.army.index.get(*id);
        match event {
            Event::Placed { units, at } => state.put(self.army.force(units), Some(place(at)?)),
            Event::IndexRolled { area: id, index } | Event::IndexChanged { area: id, index, .. } => {
                state.areas[area(id)?].index = *index;
            }
            Event::TurnBegan { turn } => self.reset_for_turn(state, *turn),
            Event::WarBrokeOut { area: id } => {
                state.areas[area(id)?].stance = Stance::War;
                state.first_outbreak.get_or_insert(state.turn);
            }
            Event::NewsSent { area: id, turn } => state.areas[area(id)?].released_on = Some(*turn),
            Event::PeaceMade { area: id } => state.areas[area(id)?].stance = Stance::Peace,
            Event::FortLost { fort, cause } => {
                let fort = place(fort)?;
                let site = &mut state.places[fort];
                site.set_fort(FortStatus::Lost, 0);
                (site.has_guns, site.abandoned) = (false, *cause == FortLoss::Evacuated);
                state.areas[self.map.area_of[fort]].momentum += 1;
            }
            Event::SiegeBegan { fort, supply } => state.places[place(fort)?].set_fort(FortStatus::Besieged, *supply),
            Event::SiegeLifted { fort } | Event::FortRebuilt { fort } => {
                state.places[place(fort)?].set_fort(FortStatus::Held, 0);
            }
            Event::FortReinforced { fort } => state.places[place(fort)?].reinforced = true,
            Event::SupplyUsed { fort, supply } => state.places[place(fort)?].supply = *supply,
            Event::RebuildingCounted { fort, turns } => state.places[place(fort)?].turns_rebuilding = *turns,
            Event::Picked { by, units } => {
                state.picked = (state.picked - self.army.commanded_by(by.seat())) | self.army.force(units);
            }
            Event::Embarked { ship, units } => {
                let (ship, force) = (unit(ship)?, self.army.force(units));
                force.iter().for_each(|passenger| state.units[passenger].aboard = Some(ship));
                state.spend_move(force);
            }
            Event::Moved { units, from, to, batteaux, .. } => {
                let (force, from, to) = (self.army.force(units), place(from)?, place(to)?);
                state.put(force, Some(to));
                state.spend_move(force);
                state.places[from].idle_batteaux = state.places[from].idle_batteaux.minus(*batteaux);
                state.places[to].moved_batteaux = state.places[to].moved_batteaux.plus(*batteaux);
            }
            Event::Withdrew { units, from, to, batteaux } => {
                let (from, to) = (place(from)?, place(to)?);
                state.put(self.army.force(units), Some(to));
                state.places[from].remove_batteaux(*batteaux);
                state.places[to].moved_batteaux = state.places[to].moved_batteaux.plus(*batteaux);
            }
            Event::BatteauxRemoved { place: id, batteaux } => state.places[place(id)?].remove_batteaux(*batteaux),
            Event::SortieAnnounced { fort } => state.places[place(fort)?].has_sortied = true,
            Event::BattleArose { battle, kind, place: id, came_from, commander, units, batteaux, bands } => {
                state.battles.push(Battle {
                    number: *battle,
                    kind: *kind,
                    place: place(id)?,
                    came_from: place(came_from)?,
                    commander: commander.seat(),
                    force: self.army.force(units),
                    batteaux: *batteaux,
                    bands: *bands,
                    review: Review::between(commander.seat(), NATIVE),
                });
                state.battles_so_far = *battle;
            }
            Event::SortieJoined { battle, units } => {
                let force = self.army.force(units);
                let battle = state.battle_mut(*battle)?;
                battle.force |= force;
                state.spend_move(force);
            }
            Event::OrdersEnded { by } => {
                if let Phase::Movement { finished } = &mut state.phase {
                    *finished = finished.with(by.seat());
                }
            }
            Event::MovementEnded {} => (state.phase, state.picked) = (Phase::Battles, Force::NONE),
            Event::ShipDamaged { ship, needs_repairs } => {
                let ship = &mut state.units[unit(ship)?];
                ship.slowed_on = Some(state.turn.saturating_add(1));
                ship.needs_repairs |= needs_repairs;
            }
            Event::ShipRepaired { ship } => state.units[unit(ship)?].needs_repairs = false,
            Event::BattleReported { battle, by, report } => {
                state.battle_mut(*battle)?.review.record_report(by.seat(), report.clone());
            }
            Event::BattleDisputed { battle, .. } => state.battle_mut(*battle)?.review.record_dispute(),
            Event::BattleEnded { battle, place: id, winner, report } => {
                let area = &mut state.areas[self.map.area_of[place(id)?]];
                area.momentum += if *winner == Side::Native { 1 } else { -1 };
                area.warriors_lost += i32::from(report.warriors_lost);
                state.remove_battle(*battle);
            }
            Event::SortieCalledOff { battle, fort } => {
                state.areas[self.map.area_of[place(fort)?]].momentum += 1;
                state.remove_battle(*battle);
            }
            Event::CasualtiesTaken { unit: id, casualties, recovered, officer_lost } => {
                lose_figures(state, unit(id)?, casualties.saturating_sub(*recovered), *officer_lost);
            }
            Event::Merged { from, into, figures } => {
                let (from, into) = (unit(from)?, unit(into)?);
                let (giver, taker) = (state.units[from], state.units[into]);
                state.set_strength(from, giver.figures.saturating_sub(*figures), giver.has_officer);
                state.set_strength(into, taker.figures.saturating_add(*figures), taker.has_officer);
            }
            Event::UnitsLost { units } => {
                self.army.force(units).iter().for_each(|lost| lose_figures(state, lost, u8::MAX, true));
            }
            Event::Scored { british, native } => {
                state.british_points = state.british_points.saturating_add(*british);
                state.native_points = state.native_points.saturating_add(*native);
            }
            Event::CampaignEnded {} => state.phase = Phase::Over,
            Event::Corrected { correction } => self.fold_correction(state, correction)?,
        }
        Some(())
    }

    fn reset_for_turn(&self, state: &mut State, turn: u8) {
        (state.turn, state.phase, state.moved) = (turn, Phase::Movement { finished: Seats::NONE }, Force::NONE);
        for area in &mut state.areas {
            (area.momentum, area.warriors_lost) = (0, 0);
        }
        for place in &mut state.places {
            (place.reinforced, place.has_sortied) = (false, false);
            (place.idle_batteaux, place.moved_batteaux) = (place.batteaux(), Batteaux::NONE);
        }
        for unit in &mut state.units {
            unit.aboard = unit.aboard.filter(|_| unit.at.is_some_and(|place| self.map.is(place, PlaceKind::Lake)));
        }
    }
}

fn lose_figures(state: &mut State, unit: UnitIndex, figures: u8, officer_lost: bool) {
    let before = state.units[unit];
    let lost = figures.min(before.figures);
    state.figures_lost += i32::from(lost);
    state.set_strength(unit, before.figures - lost, before.has_officer && !officer_lost);
}

impl PlaceState {
    pub fn set_fort(&mut self, status: FortStatus, supply: u8) {
        (self.fort, self.supply, self.turns_rebuilding) = (Some(status), supply, 0);
    }

    /// Those that have moved go first, since only they can be in a battle.
    fn remove_batteaux(&mut self, batteaux: Batteaux) {
        self.idle_batteaux = self.idle_batteaux.minus(batteaux.minus(self.moved_batteaux));
        self.moved_batteaux = self.moved_batteaux.minus(batteaux);
    }
}
