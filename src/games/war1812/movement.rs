//! A week's march: routes, initiative checks, boats, and what a force does where it arrives.

use smallvec::SmallVec;

use super::{
    Cx, War1812,
    commanders::LEADERLESS_INITIATIVE,
    event::Event,
    force::{Force, Leg},
    map::{Found, PlaceIx, TICKS_PER_DAY, Way},
    rules::INITIATIVE,
    state::State,
    supply::Barriers,
    terms::*,
};
use crate::engine::{Roll, text};

const WEEK: u32 = 7 * TICKS_PER_DAY;
/// How far out of its way a force goes to avoid an enemy that is not its business.
const DETOUR: u32 = 2 * WEEK;

impl War1812 {
    pub(super) fn move_forces(&self, barriers: &Barriers, today: Day, cx: &mut Cx) {
        let enemy = cx.state().held[barriers.side.enemy()];
        let has_business =
            |force: &&Force| !force.is_idle() || force.task == Task::Raid || enemy.contains(force.position.place);
        let forces = cx.state().forces_of(barriers.side).filter(has_business);
        for number in forces.map(|force| force.number).collect::<SmallVec<[_; 32]>>() {
            self.act_on_place(number, cx);
            self.march(number, barriers, today, cx);
        }
    }

    fn march(&self, number: ForceNo, barriers: &Barriers, today: Day, cx: &mut Cx) -> Option<()> {
        let mut ticks = WEEK;
        loop {
            let force = cx.state().force(number).filter(|force| !force.is_idle())?;
            let (from, light, afloat) = (force.position.place, force.is_light(), force.afloat);
            let (leg, meets_obstacle) = match force.position.leg {
                Some(leg) => (leg, false),
                None => {
                    let way = self.next_way(number, barriers, today, cx)?;
                    (Leg { link: way.link, miles: 0, returning: false }, way.obstacle || (way.is_water() && !afloat))
                }
            };
            let way = self.map.way(leg.link);
            let rate = way.ticks_per_mile(if leg.returning { way.other_end(from) } else { from }, light);
            let to_end = if leg.returning { leg.miles } else { way.miles.saturating_sub(leg.miles) };
            let clear = self.miles_clear(cx.state(), barriers, from, leg);
            if clear == Some(0) {
                return halt_if_moving(number, cx);
            }
            let miles = to_end.min((ticks / rate) as u16).min(clear.unwrap_or(u16::MAX));
            if miles == 0 && to_end > 0 {
                return None;
            }
            self.check_initiative(number, meets_obstacle, cx)?;
            ticks -= u32::from(miles) * rate;
            if miles < to_end {
                let along = if leg.returning { leg.miles - miles } else { leg.miles + miles };
                cx.emit(Event::Marched { force: number, link: leg.link, miles: along, returning: leg.returning });
                if clear == Some(miles) {
                    cx.emit(Event::Halted { force: number, why: Halt::Blocked });
                }
                return None;
            }
            self.arrive(number, if leg.returning { from } else { way.other_end(from) }, way, barriers, cx)?;
        }
    }

    /// The link by which the force leaves its place, unless it must stay.
    fn next_way(&self, number: ForceNo, barriers: &Barriers, today: Day, cx: &mut Cx) -> Option<&Way> {
        let state = cx.state();
        let force = state.force(number)?;
        if barriers.occupied.contains(force.position.place) && self.seeks_battle(state, force) {
            return halt_if_moving(number, cx);
        }
        let Some(&link) =
            self.route(state, force, force.position.place, barriers).as_ref().and_then(|it| it.path.last())
        else {
            cx.emit(Event::Halted { force: number, why: Halt::NoRoute });
            return None;
        };
        let way = self.map.way(link);
        // war1812.boats
        match force.boats {
            None if way.is_water() => cx.emit(Event::BoatsSought { force: number, ready: today.plus(Month::DAYS) }),
            Some(ready) if way.is_water() && ready > today => {}
            _ => return Some(way),
        }
        None
    }

    /// war1812.route
    pub(super) fn route(&self, state: &State, force: &Force, start: PlaceIx, barriers: &Barriers) -> Option<Found> {
        let (enemy, light, is_led) = (state.held[force.side.enemy()], force.is_light(), state.leader(force).is_some());
        let (objective, boats, fights) = (force.objective, force.may_use_boats, is_led && force.task != Task::March);
        let cost = |from: PlaceIx, way: &Way| {
            let to = way.other_end(from);
            let is_pinned = from == start && barriers.occupied.contains(start);
            let is_barred = (way.is_water() && !(boats && barriers.is_navigable(way)))
                || (enemy.contains(to) && (!is_led || is_pinned))
                || (barriers.occupied.contains(to) && !fights && (to != objective || enemy.contains(to)));
            let is_trouble = to != objective && (barriers.occupied.contains(to) || (enemy.contains(to) && !fights));
            // Going overland can cost a force its boats.
            let weight = if boats && !way.is_water() { 2 } else { 1 };
            (!is_barred).then(|| weight * way.ticks(from, light) + if is_trouble { DETOUR } else { 0 })
        };
        self.map.search(start, cost, |place| self.map.ticks(place, objective, boats), |place, _| place == objective)
    }

    /// The place that the force is at, or will reach next.
    pub(super) fn heading(&self, force: &Force) -> PlaceIx {
        let onward = force.position.leg.filter(|leg| !leg.returning);
        onward.map_or(force.position.place, |leg| self.map.way(leg.link).other_end(force.position.place))
    }

    /// Turns a force that is between places toward the better end for its new objective.
    pub(super) fn face_objective(&self, number: ForceNo, barriers: &Barriers, cx: &mut Cx) -> Option<()> {
        let state = cx.state();
        let force = state.force(number)?;
        let (from, Leg { link, miles, returning }) = (force.position.place, force.position.leg?);
        let way = self.map.way(link);
        let by = |end: PlaceIx, miles: u16| {
            let rest = self.route(state, force, end, barriers).map_or(u32::MAX, |found| found.cost);
            rest.saturating_add(u32::from(miles) * way.ticks_per_mile(way.other_end(end), force.is_light()))
        };
        if (by(from, miles) <= by(way.other_end(from), way.miles.saturating_sub(miles))) != returning {
            cx.emit(Event::Marched { force: number, link, miles, returning: !returning });
        }
        Some(())
    }

    /// How far the force can go before it stands a mile from an enemy on its link.
    fn miles_clear(&self, state: &State, barriers: &Barriers, from: PlaceIx, leg: Leg) -> Option<u16> {
        if !barriers.has_enemy_on(leg.link) {
            return None;
        }
        let way = self.map.way(leg.link);
        let posts = state.forces_of(barriers.side.enemy()).filter_map(|enemy| enemy.position.milepost(&self.map));
        let gaps = posts.filter(|&(link, _)| link == leg.link).filter_map(|(_, post)| {
            let there = if way.ends[0] == from { post } else { way.miles - post };
            if leg.returning { leg.miles.checked_sub(there + 1) } else { there.checked_sub(leg.miles + 1) }
        });
        gaps.min()
    }

    /// `None` if the force does not go on.
    fn check_initiative(&self, number: ForceNo, meets_obstacle: bool, cx: &mut Cx) -> Option<()> {
        let force = cx.state().force(number)?;
        let (side, was_moving) = (force.side, force.moving);
        if was_moving && !meets_obstacle {
            return Some(());
        }
        let initiative = cx.state().leader(force).map_or(LEADERLESS_INITIATIVE, |leader| leader.initiative);
        let aim = if was_moving { "cross an obstacle" } else { "set out" };
        let roll = Roll::new(&INITIATIVE, 1, 6, text!("Force {number} tries to {aim}, needing under {initiative}"))
            .by(side.seat());
        let goes = cx.roll(roll, |dice| if dice.total < initiative.into() { (true, "goes") } else { (false, "waits") });
        match (goes, was_moving) {
            (true, false) => cx.emit(Event::SetOut { force: number }),
            (false, true) => cx.emit(Event::Halted { force: number, why: Halt::Obstacle }),
            _ => {}
        }
        goes.then_some(())
    }

    /// `None` if the force's move ends here.
    fn arrive(&self, number: ForceNo, place: PlaceIx, way: &Way, barriers: &Barriers, cx: &mut Cx) -> Option<()> {
        cx.emit(Event::Reached { force: number, place: self.place(place).id, link: Some(way.link) });
        if barriers.side == Side::British && cx.state().held[Side::Us].contains(place) {
            self.alarm_region(place, cx);
        }
        if barriers.occupied.contains(place) {
            cx.emit(Event::Halted { force: number, why: Halt::Blocked });
            return None;
        }
        let is_there = cx.state().force(number)?.is_idle();
        if is_there {
            cx.emit(Event::Halted { force: number, why: Halt::Arrived });
            self.join_garrison(number, cx);
        }
        self.act_on_place(number, cx);
        (!is_there).then_some(())
    }

    /// war1812.forces
    fn join_garrison(&self, number: ForceNo, cx: &mut Cx) -> Option<()> {
        let state = cx.state();
        let force = state.force(number).filter(|force| force.task == Task::March && !state.has_courier(number))?;
        let is_host = |host: &&Force| host.number != number && host.position == force.position && host.is_idle();
        let into = state.forces_of(force.side).find(is_host)?.number;
        cx.emit(Event::Merged { force: number, into });
        Some(())
    }

    /// Takes or raids the place where a force stands unopposed, if those are its orders.
    pub(super) fn act_on_place(&self, number: ForceNo, cx: &mut Cx) -> Option<()> {
        let state = cx.state();
        let force =
            state.force(number).filter(|force| force.position.leg.is_none() && self.seeks_battle(state, force))?;
        let (side, place) = (force.side, force.position.place);
        if state.forces_of(side.enemy()).any(|enemy| enemy.stands_at(place)) {
            return None;
        }
        let is_enough = self.can_overawe(force, place);
        if force.task == Task::Attack && is_enough && state.held[side.enemy()].contains(place) {
            self.capture(side, place, cx);
        } else if force.task == Task::Raid && force.is_idle() {
            let trail = force.line.iter().flat_map(|line| self.map.stops(line.source, &line.path));
            let home = trail.filter(|&stop| state.held[side].contains(stop)).last();
            let home =
                home.or_else(|| self.map.nearest(place).find(|&near| state.held[side].contains(near))).unwrap_or(place);
            if is_enough {
                self.raid(side, place, cx);
            }
            cx.emit(Event::Withdrew { force: number, toward: self.place(home).id });
        }
        Some(())
    }
}

/// For a force that the enemy has come up to. It always gives `None`, which ends the force's move.
fn halt_if_moving<T>(number: ForceNo, cx: &mut Cx) -> Option<T> {
    if cx.state().force(number)?.moving {
        cx.emit(Event::Halted { force: number, why: Halt::Blocked });
    }
    None
}
