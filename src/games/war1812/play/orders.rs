//! Orders, and the couriers who carry them.

use super::{barriers::Barriers, supply::Trace};
use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Command, Courier, Event, Force, ForceNo, Order, Stage, State, Task},
        rulebook::{COURIERS, OFFENSIVE, RAID, ROUTE},
        scenario::{Day, Month, Place, Places, Side, TICKS_PER_DAY, UNREACHABLE, War1812},
    },
};

/// war1812.messages
const MESSAGE_MILES_PER_DAY: u32 = 40;
const PRIZES_SUGGESTED: usize = 2;

/// An order that the rules allow.
pub struct Message {
    side: Side,
    force: ForceNo,
    order: Order,
    arrives: Day,
}

pub(super) fn days_to_ride(miles: u32) -> u32 {
    miles.div_ceil(MESSAGE_MILES_PER_DAY)
}

impl War1812 {
    pub(super) fn list_army_orders(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for force in unordered(state, side).filter(|force| state.is_led(force)) {
            self.suggest_orders(state, force, true, |order| actions.push(command(force, order)));
        }
    }

    /// For the forces that have no commander.
    pub(super) fn list_garrison_orders(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        for force in unordered(state, side).filter(|force| !state.is_led(force)) {
            self.suggest_orders(state, force, false, |order| extras.push(command(force, order)));
        }
    }

    /// A few likely orders: to stop, to go to the next places, and to strike the nearest prizes.
    pub(super) fn suggest_orders(&self, state: &State, force: &Force, is_led: bool, mut suggest: impl FnMut(Order)) {
        let (here, enemy) = (force.position.place, state.held[force.side.enemy()]);
        let mut offer = |place: Place, task| {
            let boats = self.is_quicker_by_boat(force, place);
            suggest(Order { objective: self.places.id(place), task, boats });
        };
        offer(here, Task::March);
        let neighbours: Places = self.map.graph.exits(here).iter().map(|exit| exit.to).collect();
        for neighbour in (neighbours - enemy).iter() {
            offer(neighbour, Task::March);
        }
        if is_led {
            offer(here, Task::Attack);
            let prizes = enemy & self.sets.valued;
            let nearest = self.map.nearest(here).filter(|&place| prizes.contains(place));
            for prize in nearest.take(PRIZES_SUGGESTED) {
                offer(prize, Task::Attack);
                offer(prize, Task::Raid);
            }
        }
    }

    /// It counts the month that it takes to gather them.
    pub fn is_quicker_by_boat(&self, force: &Force, objective: Place) -> bool {
        let from = force.position.heading(&self.map);
        let gathering = if force.boats.is_some() { 0 } else { Month::DAYS * TICKS_PER_DAY };
        self.map.ticks(from, objective, true) + gathering < self.map.ticks(from, objective, false)
    }

    pub(super) fn check_order(&self, state: &State, force: &Force, order: Order) -> Result<Message, Violation> {
        state.check_stage(Stage::Orders)?;
        let objective = self.places.find(order.objective)?;
        let is_first = force.last_ordered != Some(state.month);
        require!(is_first, COURIERS, "That force has been sent its order for this month.");
        require!(
            order.task == Task::March || state.is_led(force),
            OFFENSIVE,
            "Only a force with a commander can attack or raid. It can `march`."
        );
        let has_nothing_to_raid = order.task == Task::Raid && !state.held[force.side.enemy()].contains(objective);
        require!(
            !(has_nothing_to_raid && self.revision.raids_only_the_enemy()),
            RAID,
            "Name a place that the enemy holds."
        );
        let from = force.position.heading(&self.map);
        let has_a_way = order.boats || self.map.ticks(from, objective, false) < UNREACHABLE;
        require!(has_a_way, ROUTE, "There is no way there by land. Set `boats` to true.");
        let arrives = state.month.first_day().plus(self.courier_days(state, force));
        Ok(Message { side: force.side, force: force.number, order, arrives })
    }

    /// From the nearest headquarters to the source of the force's line, and then along it. It
    /// depends on the force alone, so it tells nothing of the order.
    pub fn courier_days(&self, state: &State, force: &Force) -> u32 {
        let line = self.line_in_use(state, force).unwrap_or(Trace { source: force.position.place, path: &[] });
        let Trace { source, path } = line;
        let to_source = self.map.miles(self.nearest_office(force.side, state.held[force.side], source), source);
        let along_line: u32 = self.map.ways_along(path).map(|way| u32::from(way.miles)).sum();
        let beyond = u32::from(self.miles_beyond(force, self.map.end_of(source, path)));
        days_to_ride(to_source + along_line + beyond)
    }

    /// The headquarters that a courier to `place` starts from, if the side holds these places.
    pub fn nearest_office(&self, side: Side, held: Places, place: Place) -> Place {
        let headquarters = self.sets.headquarters[side];
        // A side that has lost them all still reckons from where they were.
        let offices = if headquarters.meets(held) { headquarters & held } else { headquarters };
        let nearest = offices.iter().min_by_key(|&office| self.map.miles(office, place));
        nearest.expect("a checked scenario gives each side a headquarters")
    }

    pub(super) fn resolve_order(&self, message: Message, cx: &mut Resolution<Self>) {
        let Message { side, force, order, arrives } = message;
        let courier = cx.state().next_courier;
        cx.emit(Event::CourierSent { courier, side, force, arrives });
        cx.emit(Event::OrderSealed { courier, side, order });
    }

    /// In order of arrival, so that a force obeys the last that reached it.
    pub(super) fn resolve_deliveries(&self, barriers: &Barriers, today: Day, cx: &mut Resolution<Self>) {
        while let Some(&next) = self.next_delivery(cx.state(), barriers, today) {
            let order = next.order.expect("a courier carries an order");
            cx.emit(Event::OrderDelivered { courier: next.number, force: next.force, order });
            self.resolve_turning(next.force, barriers, cx);
        }
    }

    /// A cut line holds its couriers up, unless the force is foraging.
    fn next_delivery<'a>(&self, state: &'a State, barriers: &Barriers, today: Day) -> Option<&'a Courier> {
        let can_get_through = |courier: &&Courier| {
            let force = state.force(courier.force);
            self.can_forage(state, force, barriers) || self.line_load(state, force, barriers).is_some()
        };
        let own = state.couriers.iter().filter(|courier| courier.side == barriers.side);
        let due = own.filter(|courier| courier.arrives <= today);
        due.filter(can_get_through).min_by_key(|courier| (courier.arrives, courier.number))
    }
}

/// The forces that have not been sent an order this month.
fn unordered(state: &State, side: Side) -> impl Iterator<Item = &Force> {
    state.forces_of(side).filter(|force| force.last_ordered != Some(state.month))
}

fn command(force: &Force, Order { objective, task, boats }: Order) -> Command {
    Command::Order { force: force.number, objective, task, boats }
}
