//! How each event changes the position.

use super::{
    batteaux::Batteaux,
    battle::{Battle, Pending},
    command::Command,
    event::{Event, FortLoss},
    state::{AreaState, FortStatus, Phase, PlaceState, Stance, State, UnitState},
};
use crate::{
    engine::{Id, Seats, part, tabletop::Review},
    games::pontiac::scenario::{Force, PlaceKind, Pontiac, Side},
};

impl part::Model for Pontiac {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let mut state = self.before_deployment();
        for posting in &self.deployment {
            state.put(self.army.known(&posting.units), self.map.places.known(posting.place));
        }
        state
    }

    fn apply(&self, state: &mut State, event: &Event) {
        let area = |id: Id| self.map.areas.known(id);
        let place = |id: Id| self.map.places.known(id);
        let area_around = |id: Id| self.map.area_of[place(id)];
        let unit = |id: Id| self.army.units.known(id);
        let force = |ids: &[Id]| self.army.known(ids);
        match *event {
            // The order of play.
            Event::Placed { ref units, at } => state.put(force(units), place(at)),
            Event::TurnBegan { turn } => self.apply_new_turn(state, turn),
            Event::OrdersEnded { by } => match state.phase {
                Phase::Movement { ref mut finished } => *finished = finished.with(by.seat()),
                _ => unreachable!("orders are given only during movement"),
            },
            Event::MovementEnded {} => {
                state.phase = Phase::Battles;
                state.picked = Force::NONE;
            }
            Event::Scored { british, native } => {
                // An umpire can set a total to the largest number there is.
                state.points[Side::British] = state.points[Side::British].saturating_add(british);
                state.points[Side::Native] = state.points[Side::Native].saturating_add(native);
            }
            Event::CampaignEnded {} => state.phase = Phase::Over,
            Event::Corrected { ref correction } => self.apply_correction(state, correction),

            // Areas.
            Event::IndexRolled { area: id, index } | Event::IndexChanged { area: id, index, .. } => {
                state.areas[area(id)].index = index;
            }
            Event::WarBrokeOut { area: id } => {
                state.areas[area(id)].stance = Stance::War;
                state.first_outbreak.get_or_insert(state.turn);
            }
            Event::NewsSent { area: id, turn } => state.areas[area(id)].released_on = Some(turn),
            Event::PeaceMade { area: id } => state.areas[area(id)].stance = Stance::Peace,

            // Forts.
            Event::FortLost { fort, cause } => {
                let fort = place(fort);
                state.places[fort].set_fort(FortStatus::Lost, 0);
                state.places[fort].has_guns = false;
                state.places[fort].abandoned = matches!(cause, FortLoss::Evacuated | FortLoss::Deserted);
                state.areas[self.map.area_of[fort]].momentum += 1;
            }
            Event::SiegeBegan { fort, supply } => {
                state.places[place(fort)].set_fort(FortStatus::Besieged, supply);
                self.shut_in_garrison(state, place(fort));
            }
            Event::SiegeLifted { fort } | Event::FortRebuilt { fort } => {
                state.places[place(fort)].set_fort(FortStatus::Held, 0);
            }
            Event::FortReinforced { fort } => state.places[place(fort)].reinforced = true,
            Event::SupplyUsed { fort, supply } => state.places[place(fort)].supply = supply,
            Event::RebuildingCounted { fort, turns } => {
                state.places[place(fort)].turns_rebuilding = turns;
            }

            // Movement.
            Event::Picked { by, ref units } => {
                state.picked -= self.army.commanded_by(by);
                state.picked |= force(units);
            }
            Event::Embarked { ship, ref units } => {
                let (ship, troops) = (unit(ship), force(units));
                for passenger in troops.iter() {
                    state.units[passenger].aboard = Some(ship);
                }
                state.spend_move(troops);
            }
            Event::Moved { ref units, from, to, batteaux, .. } => {
                let (force, from, to) = (force(units), place(from), place(to));
                state.put(force, to);
                state.spend_move(force);
                state.places[from].idle_batteaux = state.places[from].idle_batteaux.minus(batteaux);
                state.places[to].receive_batteaux(batteaux);
            }
            Event::Withdrew { ref units, from, to, batteaux } => {
                let (from, to) = (place(from), place(to));
                state.put(force(units), to);
                state.places[from].remove_batteaux(batteaux);
                state.places[to].receive_batteaux(batteaux);
            }
            Event::BatteauxRemoved { place: id, batteaux } => {
                state.places[place(id)].remove_batteaux(batteaux);
            }
            Event::ShipDamaged { ship, needs_repairs } => {
                let ship = &mut state.units[unit(ship)];
                ship.slowed_on = Some(state.turn + 1);
                ship.needs_repairs |= needs_repairs;
            }
            Event::ShipRepaired { ship } => state.units[unit(ship)].needs_repairs = false,

            // Battles.
            Event::SortieAnnounced { fort } => state.places[place(fort)].has_sortied = true,
            Event::BattleArose {
                battle: number,
                kind,
                place: id,
                came_from,
                commander,
                ref units,
                batteaux,
                bands,
            } => {
                let battle = Battle {
                    number,
                    kind,
                    place: place(id),
                    came_from: place(came_from),
                    commander,
                    force: force(units),
                    batteaux,
                    bands,
                };
                let review = Review::between(commander.seat(), Side::Native.seat());
                state.pending.push(Pending { battle, review });
                state.battles_so_far = number;
            }
            Event::SortieJoined { battle, ref units } => {
                let troops = force(units);
                state.battle_mut(battle).battle.force |= troops;
                state.spend_move(troops);
            }
            Event::SortieCalledOff { battle, fort } => {
                state.areas[area_around(fort)].momentum += 1;
                state.remove_battle(battle);
            }
            Event::BattleReported { battle, by, ref report } => {
                state.battle_mut(battle).review.record_report(by.seat(), report.clone());
            }
            Event::BattleDisputed { battle, .. } => state.battle_mut(battle).review.record_dispute(),
            Event::BattleEnded { battle, place: id, winner, ref report } => {
                let area = &mut state.areas[area_around(id)];
                match winner {
                    Side::Native => area.momentum += 1,
                    Side::British => area.momentum -= 1,
                }
                area.warriors_lost += i32::from(report.warriors_lost);
                state.remove_battle(battle);
            }

            // Losses.
            Event::CasualtiesTaken { unit: id, casualties, recovered, officer_lost } => {
                state.lose_figures(unit(id), casualties - recovered, officer_lost);
            }
            Event::Merged { from, into, figures } => {
                let (from, into) = (unit(from), unit(into));
                let (giver, taker) = (state.units[from], state.units[into]);
                state.set_strength(from, giver.figures - figures, giver.has_officer);
                state.set_strength(into, taker.figures + figures, taker.has_officer);
            }
            Event::UnitsLost { ref units } => {
                force(units).iter().for_each(|lost| state.lose_unit(lost));
            }
        }
    }
}

impl Pontiac {
    /// The map with its guns and batteaux (`pontiac.forts`), and no unit on it.
    pub fn before_deployment(&self) -> State {
        let places = self.map.places.map(|place| PlaceState {
            fort: (place.kind == PlaceKind::Fort).then_some(FortStatus::Held),
            has_guns: place.kind == PlaceKind::Fort,
            idle_batteaux: Batteaux { counted: place.value.div_ceil(2).into(), eastern: 0 },
            ..PlaceState::default()
        });
        let units = self.army.units.map(|unit| UnitState {
            figures: unit.figures,
            has_officer: unit.kind.is_company(),
            ..UnitState::default()
        });
        State {
            turn: 0,
            phase: Phase::Setup,
            first_outbreak: None,
            areas: self.map.areas.map(|_| AreaState::default()),
            places,
            units,
            unplaced: Force::first_few(self.army.units.len()),
            companies: self.army.infantry,
            moved: Force::NONE,
            picked: Force::NONE,
            pending: Vec::new(),
            battles_so_far: 0,
            figures_lost: 0,
            points: [0, 0],
        }
    }

    fn apply_new_turn(&self, state: &mut State, turn: u8) {
        state.turn = turn;
        state.phase = Phase::Movement { finished: Seats::NONE };
        state.moved = Force::NONE;
        for area in state.areas.values_mut() {
            area.momentum = 0;
            area.warriors_lost = 0;
        }
        for place in state.places.values_mut() {
            place.reinforced = false;
            place.has_sortied = false;
            place.idle_batteaux = place.batteaux();
            place.moved_batteaux = Batteaux::NONE;
        }
        // Passengers land, unless their ship is on a lake.
        for unit in state.units.indexes() {
            if state.units[unit].aboard.is_some() && !self.is_on_a_lake(state, unit) {
                state.units[unit].aboard = None;
            }
        }
        self.restock(state, self.army.infantry);
    }
}
