//! A week's march: setting out, gathering boats, meeting the enemy and arriving.

use smallvec::SmallVec;

use super::{barriers::Barriers, seniority::initiative_under};
use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Event, Force, ForceNo, Halt, Leg, State, Task},
        rulebook::INITIATIVE,
        scenario::{Day, Month, Place, Side, TICKS_PER_DAY, War1812, Way},
    },
};

const TICKS_PER_WEEK: u32 = Day::PER_WEEK * TICKS_PER_DAY;
/// A force stops this far short of an enemy on its link.
const MILES_SHORT_OF_ENEMY: u16 = 1;

/// One force's move.
struct March<'a> {
    force: ForceNo,
    barriers: &'a Barriers,
    today: Day,
    ticks_left: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    GoesOn,
    Stops,
}

impl War1812 {
    pub(super) fn resolve_marches(&self, barriers: &Barriers, today: Day, cx: &mut Resolution<Self>) {
        let enemy_places = cx.state().held[barriers.side.enemy()];
        let has_business = |force: &&Force| {
            let is_in_enemy_place = enemy_places.contains(force.position.place);
            !force.is_idle() || force.aim.task == Task::Raid || is_in_enemy_place
        };
        let forces = cx.state().forces_of(barriers.side).filter(has_business);
        let forces: SmallVec<[ForceNo; 32]> = forces.map(|force| force.number).collect();
        for force in forces {
            self.resolve_conquest(force, cx);
            let mut march = March { force, barriers, today, ticks_left: TICKS_PER_WEEK };
            while self.resolve_leg(&mut march, cx) == Progress::GoesOn {}
        }
    }

    /// The force goes as far as it can along one link.
    fn resolve_leg(&self, march: &mut March<'_>, cx: &mut Resolution<Self>) -> Progress {
        let force = cx.state().force(march.force);
        if force.is_idle() {
            return Progress::Stops;
        }
        let Force { number, position, is_afloat, .. } = *force;
        let is_light = force.is_light();
        let Some(leg) = position.leg.or_else(|| self.resolve_departure(march, cx)) else {
            return Progress::Stops;
        };
        let (way, from) = (&self.map.ways[leg.link], position.place);
        let (end, miles_to_end) =
            if leg.is_returning { (from, leg.miles) } else { (way.other_end(from), way.miles - leg.miles) };

        let miles_clear = self.miles_clear(cx.state(), march.barriers, from, leg);
        if miles_clear == Some(0) {
            self.resolve_blocking(number, cx);
            return Progress::Stops;
        }
        let ticks_per_mile = way.ticks_per_mile(way.other_end(end), is_light);
        let miles_in_time = (march.ticks_left / ticks_per_mile) as u16;
        let miles = miles_to_end.min(miles_in_time);
        let miles = miles_clear.map_or(miles, |clear| clear.min(miles));
        if miles == 0 && miles_to_end > 0 {
            return Progress::Stops;
        }

        let is_embarking = way.is_water() && !is_afloat;
        let meets_obstacle = position.is_at_a_place() && (way.has_obstacle || is_embarking);
        if self.resolve_initiative(number, meets_obstacle, cx) == Progress::Stops {
            return Progress::Stops;
        }
        march.ticks_left -= u32::from(miles) * ticks_per_mile;
        if miles == miles_to_end {
            return self.resolve_reaching(march, end, way, cx);
        }

        let Leg { link, is_returning: returning, .. } = leg;
        let along = if returning { leg.miles - miles } else { leg.miles + miles };
        cx.emit(Event::Marched { force: number, link, miles: along, returning });
        if miles_clear == Some(miles) {
            cx.emit(Event::Halted { force: number, why: Halt::Blocked });
        }
        Progress::Stops
    }

    /// The start of the link by which the force leaves its place, or `None` if it must stay.
    fn resolve_departure(&self, march: &March<'_>, cx: &mut Resolution<Self>) -> Option<Leg> {
        let (state, number) = (cx.state(), march.force);
        let force = state.force(number);
        let here = force.position.place;
        if march.barriers.occupied.contains(here) && state.is_on_offensive(force) {
            self.resolve_blocking(number, cx);
            return None;
        }
        let Some(route) = self.route(state, force, force.aim, here, march.barriers) else {
            cx.emit(Event::Halted { force: number, why: Halt::NoRoute });
            return None;
        };
        let link = *route.way_back.last().expect("the force is not yet at its objective");

        // war1812.boats
        let needs_boats = self.map.ways[link].is_water();
        match force.boats {
            None if needs_boats => {
                cx.emit(Event::BoatsSought { force: number, ready: march.today.plus(Month::DAYS) });
                None
            }
            Some(ready) if needs_boats && ready > march.today => None,
            _ => Some(Leg { link, miles: 0, is_returning: false }),
        }
    }

    /// How far the force can go before an enemy on its link stops it, if there is one ahead.
    fn miles_clear(&self, state: &State, barriers: &Barriers, from: Place, leg: Leg) -> Option<u16> {
        let way = &self.map.ways[leg.link];
        if !barriers.has_enemy_on(way) {
            return None;
        }
        let gap_to = |enemy: &Force| {
            let there = enemy.position.miles_along(way, from)?;
            let (near, far) = if leg.is_returning { (there, leg.miles) } else { (leg.miles, there) };
            far.checked_sub(near + MILES_SHORT_OF_ENEMY)
        };
        state.forces_of(barriers.side.enemy()).filter_map(gap_to).min()
    }

    /// The enemy has come up to the force. If it was moving, it will have to roll again.
    fn resolve_blocking(&self, force: ForceNo, cx: &mut Resolution<Self>) {
        if cx.state().force(force).is_moving {
            cx.emit(Event::Halted { force, why: Halt::Blocked });
        }
    }

    /// A force rolls to set out, and once it is moving only to cross an obstacle.
    fn resolve_initiative(&self, force: ForceNo, meets_obstacle: bool, cx: &mut Resolution<Self>) -> Progress {
        if !cx.state().force(force).is_moving {
            if !self.roll_for_initiative(force, "set out", cx) {
                return Progress::Stops;
            }
            cx.emit(Event::SetOut { force });
        } else if meets_obstacle && !self.roll_for_initiative(force, "cross an obstacle", cx) {
            cx.emit(Event::Halted { force, why: Halt::Obstacle });
            return Progress::Stops;
        }
        Progress::GoesOn
    }

    fn roll_for_initiative(&self, number: ForceNo, aim: &str, cx: &mut Resolution<Self>) -> bool {
        let force = cx.state().force(number);
        let initiative = initiative_under(cx.state().leader(force));
        let name = self.force_in_roll(force);
        let purpose = text!("{name} tries to {aim}, needing under {initiative}");
        let roll = Roll::new(&INITIATIVE, 1, 6, purpose).by(force.side.seat());
        cx.passes(roll, ..initiative, "goes", "waits")
    }

    fn resolve_reaching(&self, march: &March<'_>, place: Place, way: &Way, cx: &mut Resolution<Self>) -> Progress {
        let March { force, barriers, .. } = *march;
        cx.emit(Event::Reached { force, place: self.places.id(place), link: Some(way.link) });
        if barriers.side == Side::British && cx.state().held[Side::Us].contains(place) {
            self.resolve_invasion(place, cx);
        }
        if barriers.occupied.contains(place) {
            cx.emit(Event::Halted { force, why: Halt::Blocked });
            return Progress::Stops;
        }
        if !cx.state().force(force).is_idle() {
            self.resolve_conquest(force, cx);
            return Progress::GoesOn;
        }
        let has_withdrawn = cx.state().force(force).is_withdrawing && self.revision.tells_of_withdrawals();
        cx.emit(Event::Halted { force, why: if has_withdrawn { Halt::Withdrawn } else { Halt::Arrived } });
        match garrison_to_join(cx.state(), cx.state().force(force)) {
            Some(into) => cx.emit(Event::Merged { force, into }),
            None => self.resolve_conquest(force, cx),
        }
        Progress::Stops
    }
}

/// war1812.forces: a force that ends a march, with no courier coming, joins one that stopped there.
fn garrison_to_join(state: &State, force: &Force) -> Option<ForceNo> {
    if force.aim.task != Task::March || state.has_courier(force.number) {
        return None;
    }
    let mut others = state.forces_of(force.side).filter(|other| other.number != force.number);
    others.find(|host| host.position == force.position && host.is_idle()).map(|host| host.number)
}
