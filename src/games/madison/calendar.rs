//! The turn of the seasons: lake markers, winter quarters and reinforcements.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    Context, Madison,
    event::{Event, Placement},
    rules::WINTER_QUARTERS,
    sets::{Place, Unit, Units},
    side::Side,
    state::{Ending, State, Works},
    victory::end_on_points,
};
use crate::engine::{Roll, text};

impl Madison {
    pub(super) fn end_turn(&self, cx: &mut Context<'_>) {
        let turn = cx.state().turn;
        if turn.is_winter() {
            Side::BOTH.into_iter().for_each(|side| self.suffer_winter(side, cx));
            self.settle_control(cx);
        }
        if let Some(winner) = self.conqueror(cx.state()) {
            return cx.emit(Event::GameEnded { winner, ending: Ending::Conquest });
        }
        if turn.0 >= self.components.start.last_turn {
            return end_on_points(Ending::LastTurn, cx);
        }
        cx.emit(Event::TurnBegan { turn: turn.0 + 1 });
        self.place_lake_markers(cx);
        self.bring_reinforcements(cx);
        self.deal_turn(cx);
    }

    /// madison.lake_markers
    pub(super) fn place_lake_markers(&self, cx: &mut Context<'_>) {
        for lake in (self.map.lakes - cx.state().lake_markers).iter() {
            let holder = cx.state().lake_holder(lake);
            if holder.is_some() && cx.state().turn.is_winter() {
                cx.emit(Event::LakeChanged { lake: self.map.id(lake), holder, marker: true });
            }
        }
    }

    pub(super) fn quarters(&self, state: &State, space: Place) -> u8 {
        let (works, built) = (state.works[space], self.components.spaces[space].quarters);
        let town = if works.destroyed { built.min(1) } else { built };
        town + if works.depot { self.tables().limits.depot_quarters } else { 0 }
    }

    fn suffer_winter(&self, side: Side, cx: &mut Context<'_>) {
        let (supplied, worst) = (self.supplied_places(cx.state(), side), self.tables().limits.attrition);
        for space in cx.state().garrisoned[side].iter() {
            let state = cx.state();
            let quarters = self.quarters(state, space).div_ceil(if supplied.contains(space) { 1 } else { 2 });
            let mut troops: SmallVec<[Unit; 16]> = self.troops_at(state, side, space).iter().collect();
            troops.sort_by_key(|&unit| Reverse((self.roster.counters[unit].class, self.strength(state, unit))));
            for &unit in troops.iter().skip(quarters.into()) {
                let (name, place) = (&self.roster.counters[unit].name, &self.map.sites[space].name);
                let roll = Roll::new(&WINTER_QUARTERS, 1, 6, text!("{name} winters without quarters at {place}"));
                let suffers = cx.roll(roll.by(side.seat()), |die| match die.total <= worst.into() {
                    true => (true, "loses a step"),
                    false => (false, "comes through"),
                });
                if suffers {
                    self.lose_step(unit, cx);
                }
            }
        }
    }

    /// madison.reinforcements
    fn bring_reinforcements(&self, cx: &mut Context<'_>) {
        let now = cx.state().turn.0;
        let since_the_start = self.components.start.turn + 1..=now;
        for due in self.components.reinforcements.iter().filter(|it| since_the_start.contains(&it.turn)) {
            let Some(at) = self.map.get(due.at) else { continue };
            let units = self.able_to_arrive(cx.state(), self.roster.get_all(&due.units), at);
            self.place_units(units, at, Placement::Arrival, cx);
            (units & self.roster.vessels).iter().for_each(|vessel| self.lose_step(vessel, cx));
        }
        for plan in self.components.fort_plans.iter().filter(|plan| plan.turn == now) {
            let Some(at) = self.map.get(plan.at) else { continue };
            let (works, enemy) = (cx.state().works[at], self.components.spaces[at].home.enemy());
            if works.fort < plan.fort && !cx.state().garrisoned[enemy].contains(at) {
                cx.emit(Event::WorksChanged { at: plan.at, works: Works { fort: plan.fort, ..works } });
            }
        }
    }

    pub(super) fn able_to_arrive(&self, state: &State, units: Units, at: Place) -> Units {
        let is_clear = |unit: Unit| !state.garrisoned[self.roster.counters[unit].side.enemy()].contains(at);
        (units - state.on_map - state.lost).filter(is_clear)
    }
}
