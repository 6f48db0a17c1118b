//! Changes to regiments, forces and their orders.

use super::{
    commander::Post,
    force::{Aim, Force, Source, Unit},
    state::{Courier, Recruits, State},
    terms::{CourierNo, ForceNo, Order, Training, UnitNo},
};
use crate::{
    engine::Id,
    games::war1812::scenario::{Place, Side, Troops, War1812},
};

/// war1812.training
const TRAINING_SEASONS: i16 = 2;

impl War1812 {
    pub fn known_post(&self, force: Option<ForceNo>, waters: Option<Id>) -> Post {
        match (force, waters) {
            (Some(force), _) => Post::Force(force),
            (None, Some(waters)) => Post::Waters(self.waters.known(waters)),
            (None, None) => unreachable!("a commander is posted to a force or to waters"),
        }
    }

    pub fn known_source(&self, listed: Option<Id>, region: Option<Id>, nation: Option<Id>) -> Source {
        match (listed, nation, region) {
            (Some(listed), _, _) => Source::Listed(self.arrivals.known(listed)),
            (None, Some(nation), _) => Source::Nation(self.nations.known(nation)),
            (None, None, Some(region)) => Source::Region(self.regions.known(region)),
            (None, None, None) => Source::Extra,
        }
    }

    pub(super) fn deliver_order(&self, state: &mut State, courier: CourierNo, number: ForceNo, order: Order) {
        state.couriers.remove(state.courier_position(courier));
        if self.revision.dates_orders() {
            state.couriers.retain(|other| other.force != number || other.number > courier);
        }
        let (force, Order { objective, task, boats }) = (state.force_mut(number), order);
        force.aim = Aim { objective: self.places.known(objective), task, may_use_boats: boats };
        force.is_withdrawing = false;
    }

    pub(super) fn begin_training(&self, state: &mut State, place: Place, kind: Troops, men: u32, training: Training) {
        let region = self.region_of[place].expect("a regiment is raised in a region");
        let ready = state.date().plus(TRAINING_SEASONS);
        state.recruits.push(Recruits { place, region, kind, men, training, ready });
    }
}

impl State {
    /// For war1812.mounted.
    pub(super) fn count_regiment(&mut self, kind: Troops) {
        if kind.is_volunteer() {
            self.volunteer_regiments += 1;
        }
        if kind == Troops::MountedVolunteers {
            self.mounted_regiments += 1;
        }
    }

    /// The force is one that stands at the place, or else a new one.
    pub(super) fn place_unit(&mut self, unit: Unit, side: Side, force: ForceNo, place: Place) {
        match unit.source {
            Source::Listed(arrival) => self.due[arrival] = None,
            Source::Nation(nation) => self.allies[nation] = Some(side),
            Source::Region(_) | Source::Extra => {}
        }
        if self.get_force(force).is_none() {
            self.add_force(Force::new(force, side, place));
        }
        self.force_mut(force).units.push(unit);
        self.next_unit = UnitNo(unit.number.0 + 1);
    }

    /// A force goes with its last unit, and leaves its commanders without a post.
    pub(super) fn remove_unit(&mut self, number: UnitNo) {
        let force = self.unit(number).0.number;
        let units = &mut self.force_mut(force).units;
        units.retain(|unit| unit.number != number);
        if units.is_empty() {
            self.remove_force(force);
            for commander in self.commanders.iter_mut().filter(|it| it.post == Post::Force(force)) {
                commander.leave_post();
            }
        }
    }

    pub(super) fn add_force(&mut self, force: Force) {
        self.next_force = ForceNo(force.number.0 + 1);
        self.forces.push(force);
    }

    /// Its couriers turn back with their orders unread.
    pub(super) fn remove_force(&mut self, force: ForceNo) -> Force {
        self.couriers.retain(|courier| courier.force != force);
        self.take_force(force)
    }

    pub(super) fn send_courier(&mut self, courier: Courier) {
        self.force_mut(courier.force).last_ordered = Some(self.month);
        self.next_courier = CourierNo(courier.number.0 + 1);
        self.couriers.push(courier);
    }

    pub(super) fn seal_order(&mut self, courier: CourierNo, order: Order) {
        let position = self.courier_position(courier);
        self.couriers[position].order = Some(order);
    }

    fn courier_position(&self, number: CourierNo) -> usize {
        let position = self.couriers.iter().position(|courier| courier.number == number);
        position.expect("the courier is on his way")
    }
}
