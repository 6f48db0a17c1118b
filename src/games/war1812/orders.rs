//! Orders, and the couriers who carry them. An order on its way is the game's only secret.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    force::Force,
    map::{PlaceIx, Set, TICKS_PER_DAY, UNREACHABLE},
    rules::{COURIERS, OFFENSIVE, ROUTE},
    state::State,
    supply::Barriers,
    terms::*,
};
use crate::engine::{Roll, Seats, Violation, common::REDEAL, require, text};

/// war1812.messages
pub const MESSAGE_MILES_PER_DAY: u32 = 40;

impl War1812 {
    pub(super) fn check_order(&self, state: &State, force: &Force, order: Order) -> Result<(), Violation> {
        state.require_stage(Stage::Orders)?;
        let objective = self.find_place(order.objective)?;
        require!(
            force.last_ordered != Some(state.month),
            COURIERS,
            "That force has been sent its order for this month."
        );
        require!(
            order.task == Task::March || state.leader(force).is_some(),
            OFFENSIVE,
            "Only a force with a commander can attack or raid. It can `march`."
        );
        let from = force.position.leg.map_or(force.position.place, |_| self.heading(force));
        require!(
            order.boats || self.map.ticks(from, objective, false) < UNREACHABLE,
            ROUTE,
            "There is no way there by land. Set `boats` to true."
        );
        Ok(())
    }

    /// The courier's time depends on the force alone, so it tells nothing of the order.
    pub(super) fn send_order(&self, number: ForceNo, order: Order, cx: &mut Cx) {
        let state = cx.state();
        let Some(force) = state.force(number) else { return };
        let (courier, side) = (state.next_courier, force.side);
        let arrives = state.month.first_day().plus(self.courier_days(state, force));
        cx.emit(Event::CourierSent { courier, side, force: number, arrives });
        cx.emit(Event::OrderSealed { courier, side, order });
    }

    /// From the nearest headquarters to the source of the force's line, and then along it.
    pub(super) fn courier_days(&self, state: &State, force: &Force) -> u32 {
        let (source, path) = self.line_of(state, force).unwrap_or((force.position.place, &[]));
        let held = self.sets.headquarters[force.side] & state.held[force.side];
        let offices = if held.any() { held } else { self.sets.headquarters[force.side] };
        let to_source = offices.iter().map(|office| self.map.miles(office, source)).min().unwrap_or(0);
        let along: u32 = path.iter().map(|&link| u32::from(self.map.way(link).miles)).sum();
        (to_source + along + force.position.leg.map_or(0, |leg| leg.miles.into())).div_ceil(MESSAGE_MILES_PER_DAY)
    }

    /// In order of arrival, so that a force obeys the last that reached it. A cut line holds its couriers up.
    pub(super) fn deliver_orders(&self, barriers: &Barriers, today: Day, cx: &mut Cx) {
        loop {
            let state = cx.state();
            let can_reach =
                |force: &Force| self.forages(state, force) || self.line_load(state, force, barriers).is_some();
            let due = state.couriers.iter().filter(|it| it.side == barriers.side && it.arrives <= today);
            let next =
                due.filter(|it| state.force(it.force).is_some_and(can_reach)).min_by_key(|it| (it.arrives, it.number));
            let Some((courier, force, Some(order))) = next.map(|it| (it.number, it.force, it.order)) else { return };
            cx.emit(Event::OrderDelivered { courier, force, order });
            self.face_objective(force, barriers, cx);
        }
    }

    /// Whether boats would get the force there sooner, counting the month to gather them.
    pub(super) fn wants_boats(&self, force: &Force, objective: PlaceIx) -> bool {
        let from = force.position.leg.map_or(force.position.place, |_| self.heading(force));
        let gathering = if force.boats.is_some() { 0 } else { Month::DAYS * TICKS_PER_DAY };
        self.map.ticks(from, objective, true) + gathering < self.map.ticks(from, objective, false)
    }

    /// A few likely orders: to stop, to go to the next places, and to strike the nearest that are worth points.
    fn suggest_orders(&self, state: &State, force: &Force, is_led: bool, mut suggest: impl FnMut(Order)) {
        let (here, enemy) = (force.position.place, state.held[force.side.enemy()]);
        let mut offer = |place: PlaceIx, task| {
            suggest(Order { objective: self.place(place).id, task, boats: self.wants_boats(force, place) });
        };
        offer(here, Task::March);
        let neighbours: Set = self.map.exits(here).map(|way| way.other_end(here)).collect();
        (neighbours - enemy).iter().for_each(|place| offer(place, Task::March));
        if is_led {
            offer(here, Task::Attack);
            let prizes = enemy & self.sets.valued;
            for place in self.map.nearest(here).filter(|&place| prizes.contains(place)).take(2) {
                offer(place, Task::Attack);
                offer(place, Task::Raid);
            }
        }
    }

    /// Lists orders for the forces that have a commander, or for those that have none.
    pub(super) fn list_orders(&self, state: &State, side: Side, led: bool, commands: &mut Vec<Command>) {
        for force in state.forces_of(side).filter(|force| force.last_ordered != Some(state.month)) {
            if state.leader(force).is_some() == led {
                self.suggest_orders(state, force, led, |Order { objective, task, boats }| {
                    commands.push(Command::Order { force: force.number, objective, task, boats });
                });
            }
        }
    }

    /// Gives each courier whose order `viewer` cannot read a likely one, chosen from public facts alone.
    pub(super) fn rewrite_orders(&self, viewer: Seats, cx: &mut Cx) {
        for at in 0..cx.state().couriers.len() {
            let state = cx.state();
            let (courier, side) = (state.couriers[at].number, state.couriers[at].side);
            let Some(force) = state.force(state.couriers[at].force).filter(|_| !viewer.contains(side.seat())) else {
                continue;
            };
            let mut orders = Vec::new();
            self.suggest_orders(state, force, state.leader(force).is_some(), |order| orders.push(order));
            let roll = Roll::new(&REDEAL, 1, orders.len() as u32, text!("The order of courier {courier}")).hidden();
            let order = cx.roll(roll, |dice| (orders[dice.total as usize - 1], "written again"));
            cx.emit(Event::OrderSealed { courier, side, order });
        }
    }
}
