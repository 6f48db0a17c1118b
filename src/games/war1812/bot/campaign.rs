//! The bot's monthly orders to its forces.

use std::iter::once;

use super::{journey::Journey, staff::Staff, temper::Temper};
use crate::{
    dice::Stream,
    games::war1812::{
        model::{Command, Force, Task},
        play::Barriers,
        scenario::{Place, Side},
    },
};

/// A prize's worth is counted in tenths, so that rounding down loses little.
const TENTHS: i64 = 10;
const REFUGES_WEIGHED: usize = 2;
/// A prize's worth is raised at random by less than this, so that games differ.
const WHIM_PERCENT: usize = 50;
/// Of so many British descents from the sea, one is an attack and the rest are raids.
const DESCENTS_PER_ATTACK: usize = 4;
/// A garrison is sent forward only with this many men, and more for each point that it guards.
const FEWEST_MEN_TO_SEND: u32 = 500;
const MORE_MEN_PER_POINT: u32 = 150;

impl Staff<'_> {
    pub(super) fn campaign(&self, luck: &mut Stream) -> Option<Command> {
        let barriers = self.rules.barriers(self.state, self.side);
        // Going on from the latest courier's force weighs each force about once a month.
        let ordered = self.forces().filter(|force| force.last_ordered == Some(self.state.month));
        let latest = ordered.map(|force| force.number).max();
        let mut forces = self.forces().filter(|it| latest.is_none_or(|latest| it.number > latest));
        forces.find_map(|force| {
            let housekeeping = self.mend_line(force, &barriers).or_else(|| self.merge(force));
            housekeeping.or_else(|| self.direct(force, &barriers, luck))
        })
    }

    /// Lays a new line if it would feed the force, or at least let couriers reach an idle one.
    fn mend_line(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        if force.new_line.is_some() || rules.is_supplied(state, force, barriers) {
            return None;
        }
        let Ok(laying) = rules.check_lay_line(state, force, None) else {
            return None;
        };
        let is_cut_off = force.is_idle() && rules.line_load(state, force, barriers).is_none();
        let would_help = is_cut_off || rules.can_feed(state, force, laying.line.trace(), barriers);
        would_help.then_some(Command::LayLine { force: force.number, source: None })
    }

    /// A force with no commander and nothing to do joins any other at its place.
    fn merge(&self, force: &Force) -> Option<Command> {
        if !force.is_idle() || self.state.has_courier(force.number) || self.state.is_led(force) {
            return None;
        }
        let mut others = self.forces().filter(|other| other.number != force.number);
        let host = others.find(|other| other.position == force.position)?;
        Some(Command::Merge { force: force.number, into: host.number })
    }

    fn direct(&self, force: &Force, barriers: &Barriers, luck: &mut Stream) -> Option<Command> {
        let (state, objective) = (self.state, force.aim.objective);
        if state.has_courier(force.number) {
            return None;
        }
        let is_led = state.is_led(force);
        let is_striking = is_led && force.aim.task != Task::March && state.held[self.side.enemy()].contains(objective);
        if is_striking && self.has_odds(force, objective, Temper::of(self.side).percent_to_press_on) {
            return None;
        }

        let is_outmatched = is_striking;
        let is_mobile = force.boats.is_some() && force.is_supplied;
        if is_led
            && (is_outmatched || force.is_idle() || is_mobile)
            && let Some(strike) = self.strike(force, barriers, luck)
        {
            return Some(strike);
        }
        let is_starving = force.is_idle() && !force.is_supplied && force.new_line.is_none();
        if is_outmatched || is_starving {
            self.fall_back(force, barriers)
        } else if force.is_idle() && !is_led && Temper::of(self.side).sends_garrisons_forward {
            self.reinforce(force, barriers)
        } else {
            None
        }
    }

    /// Goes for the most points a day, among the places that it can reach and beat.
    fn strike(&self, force: &Force, barriers: &Barriers, luck: &mut Stream) -> Option<Command> {
        let (map, prizes, temper) = (&self.rules.map, self.prizes(), Temper::of(self.side));
        let others = || self.forces().filter(|other| other.number != force.number);
        let is_in_grasp = |&place: &Place| {
            prizes.contains(place)
                && others().all(|other| other.aim.objective != place)
                && self.has_odds(force, place, temper.percent_to_attack)
        };
        let nearest = map.nearest(force.position.place).filter(is_in_grasp).take(temper.prizes_weighed);
        let plans = nearest.filter_map(|place| {
            let journey = self.journey(force, place, Task::Attack, barriers)?;
            let percent = 100 + luck.below(WHIM_PERCENT) as i64;
            let worth = self.points(place) * TENTHS * percent / (journey.days + temper.days_of_patience);
            Some(Plan { worth, place, journey })
        });
        let Plan { place, journey, .. } = plans.max_by_key(|plan| (plan.worth, plan.place))?;

        let mut shores = map.ways_from(place).filter_map(|way| way.waters);
        let is_descent = self.side == Side::British
            && journey.is_by_boat
            && shores.any(|waters| self.rules.sets.coasts.contains(waters));
        let may_raid = is_descent && !self.state.raided.contains(place);
        let is_raid = may_raid && luck.below(DESCENTS_PER_ATTACK) > 0;
        self.order(force, place, if is_raid { Task::Raid } else { Task::Attack }, journey)
    }

    /// To a supply city, which may be the one that it last reached.
    fn fall_back(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        let (here, sources) = (force.position.place, self.rules.sources(self.state, self.side));
        let places = once(here).chain(self.rules.map.nearest(here));
        let refuges = places.filter(|&place| sources.contains(place)).take(REFUGES_WEIGHED);
        let journey_to = |place| self.journey(force, place, Task::March, barriers);
        let (journey, place) = refuges.filter_map(|place| Some((journey_to(place)?, place))).min()?;
        self.order(force, place, Task::March, journey)
    }

    /// Once a season, a force that guards little goes to the nearest commander further forward.
    fn reinforce(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        let (rules, state, here) = (self.rules, self.state, force.position.place);
        let fewest = FEWEST_MEN_TO_SEND + MORE_MEN_PER_POINT * u32::from(rules.places[here].points);
        if force.men() < fewest || !state.month.is_first_of_season() {
            return None;
        }
        let at_home = self.forces().filter(|it| state.held[self.side].contains(it.position.place));
        let camps = at_home.filter(|army| state.is_led(army)).map(|army| army.position.place);
        let forward = camps.filter(|&camp| self.days_to_enemy(camp) < self.days_to_enemy(here));
        let camp = forward.min_by_key(|&camp| rules.map.ticks(here, camp, true))?;
        self.order(force, camp, Task::March, self.journey(force, camp, Task::March, barriers)?)
    }

    /// `None` if the force is doing that already, or cannot be told to.
    fn order(&self, force: &Force, place: Place, task: Task, journey: Journey) -> Option<Command> {
        if force.aim.objective == place && force.aim.task == task {
            return None;
        }
        let (objective, boats) = (self.rules.places.id(place), journey.is_by_boat);
        self.if_legal(Command::Order { force: force.number, objective, task, boats })
    }
}

/// A strike that it has in mind.
struct Plan {
    worth: i64,
    place: Place,
    journey: Journey,
}
