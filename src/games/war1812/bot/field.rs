//! The bot's monthly orders.

use super::{
    super::{
        command::Command,
        force::Force,
        map::{PlaceIx, TICKS_PER_DAY},
        state::Post,
        supply::Barriers,
        terms::*,
    },
    Bot,
};
use crate::dice::Stream;

/// It plans no journey longer than this.
const LONGEST_DAYS: i64 = 90;

impl Bot<'_> {
    pub(super) fn campaign(&self, luck: &mut Stream) -> Option<Command> {
        let (state, barriers) = (self.state, self.rules.barriers(self.state, self.side));
        // Going on from the latest courier's force weighs each force about once a month.
        let latest =
            state.forces_of(self.side).filter(|it| it.last_ordered == Some(state.month)).map(|it| it.number).max();
        let mut forces = state.forces_of(self.side).filter(|force| Some(force.number) > latest);
        self.repost().or_else(|| {
            forces.find_map(|force| {
                let order =
                    || (!state.has_courier(force.number)).then(|| self.direct(force, &barriers, luck)).flatten();
                self.mend_line(force, &barriers).or_else(|| self.merge(force)).or_else(order)
            })
        })
    }

    fn strength(&self, force: &Force) -> i64 {
        let turnout = |kind| if matches!(kind, Troops::Militia | Troops::Warriors) { 6 } else { 10 };
        force.units.iter().map(|unit| self.rules.unit_strength(unit, unit.men * turnout(unit.kind) / 10) as i64).sum()
    }

    pub(super) fn days_to_enemy(&self, place: PlaceIx) -> i64 {
        let (prizes, map) = (self.state.held[self.side.enemy()] & self.rules.sets.valued, &self.rules.map);
        let days = prizes.iter().map(|prize| map.ticks(place, prize, self.side == Side::British) / TICKS_PER_DAY).min();
        days.map_or(0, i64::from).min(LONGEST_DAYS)
    }

    /// How much a commander could do with the force.
    pub(super) fn promise(&self, force: &Force) -> i64 {
        self.strength(force) * 10 / (self.days_to_enemy(force.position.place) + 20)
    }

    /// Sends a commander who has no force, or an idle and feeble one, to a better.
    fn repost(&self) -> Option<Command> {
        let state = self.state;
        let is_vacant =
            |force: &&Force| state.serving(self.side, Service::Army).all(|it| it.post != Post::Force(force.number));
        let present = state.serving(self.side, Service::Army).filter(|it| it.arrives.is_none());
        let worths = present.filter_map(|commander| match commander.post {
            Post::Force(number) => {
                let force = state.force(number).filter(|force| force.is_idle() && !state.has_courier(number))?;
                let is_spare = state.leader(force).is_some_and(|leader| leader.number != commander.number);
                Some((if is_spare { 0 } else { self.promise(force) }, commander.number))
            }
            _ => Some((0, commander.number)),
        });
        let (worth, commander) = worths.min()?;
        let (best, force) =
            state.forces_of(self.side).filter(is_vacant).map(|it| (self.promise(it), it.number)).max()?;
        (best > 3 * worth).then_some(Command::Transfer { commander, force: Some(force), waters: None })
    }

    fn mend_line(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        if force.new_line.is_some() || self.rules.is_supplied(self.state, force, barriers) {
            return None;
        }
        let line = self.rules.check_lay_line(self.state, force, None).ok()?;
        let is_cut_off = self.rules.line_load(self.state, force, barriers).is_none() && force.is_idle();
        let helps = is_cut_off || self.rules.line_feeds(self.state, force, &line, barriers);
        helps.then_some(Command::LayLine { force: force.number, source: None })
    }

    fn merge(&self, force: &Force) -> Option<Command> {
        let is_loose = force.is_idle() && !self.state.has_courier(force.number) && self.state.leader(force).is_none();
        let is_host = |host: &&Force| is_loose && host.number != force.number && host.position == force.position;
        Some(Command::Merge { force: force.number, into: self.state.forces_of(self.side).find(is_host)?.number })
    }

    fn direct(&self, force: &Force, barriers: &Barriers, luck: &mut Stream) -> Option<Command> {
        let is_led = self.state.leader(force).is_some();
        let is_striking =
            is_led && force.task != Task::March && self.state.held[self.side.enemy()].contains(force.objective);
        if is_striking && self.outnumbers(force, force.objective, 8) {
            return None;
        }
        let is_free = is_striking || force.is_idle() || (is_led && force.boats.is_some() && force.supplied);
        let strike = (is_free && is_led).then(|| self.strike(force, barriers, luck)).flatten();
        strike.or_else(|| {
            if is_striking || (force.is_idle() && !force.supplied && force.new_line.is_none()) {
                self.fall_back(force, barriers)
            } else if force.is_idle() && !is_led {
                self.reinforce(force, barriers)
            } else {
                None
            }
        })
    }

    /// Whether the force has at least `tenths` of the strength that defends the place.
    fn outnumbers(&self, force: &Force, place: PlaceIx, tenths: i64) -> bool {
        let defenders = self.state.forces_of(self.side.enemy()).filter(|enemy| enemy.position.place == place);
        let works = if self.rules.place(place).fortified { 14 } else { 10 };
        self.rules.can_overawe(force, place)
            && 100 * self.strength(force) >= tenths * works * defenders.map(|enemy| self.strength(enemy)).sum::<i64>()
    }

    /// Goes for the most points a day, among the places that it can reach and beat. From the sea it mostly raids.
    fn strike(&self, force: &Force, barriers: &Barriers, luck: &mut Stream) -> Option<Command> {
        let (state, here) = (self.state, force.position.place);
        let prizes = state.held[self.side.enemy()] & self.rules.sets.valued;
        let is_claimed =
            |place| state.forces_of(self.side).any(|other| other.objective == place && other.number != force.number);
        let near = self.rules.map.nearest(here).filter(|&place| prizes.contains(place) && !is_claimed(place));
        let plans = near.filter(|&place| self.outnumbers(force, place, 13)).take(4).filter_map(|place| {
            let (days, boats) = self.journey(force, place, Task::Attack, barriers)?;
            let worth = i64::from(self.rules.place(place).points) * (100 + luck.below(50) as i64) / (days + 20);
            Some((worth, place, boats))
        });
        let (_, place, boats) = plans.max()?;
        let is_seaborne = self.side == Side::British
            && boats
            && self
                .rules
                .map
                .exits(place)
                .any(|way| way.waters.is_some_and(|waters| self.rules.sets.coasts.contains(waters)));
        let task =
            if is_seaborne && !state.raided.contains(place) && luck.below(4) > 0 { Task::Raid } else { Task::Attack };
        self.order(force, place, task, boats)
    }

    fn fall_back(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        let (here, sources) = (force.position.place, self.state.held[self.side] & self.rules.sets.sources);
        let homes = std::iter::once(here).chain(self.rules.map.nearest(here)).filter(|&place| sources.contains(place));
        let plans = homes.take(2).filter_map(|place| Some((self.journey(force, place, Task::March, barriers)?, place)));
        let ((_, boats), place) = plans.min()?;
        self.order(force, place, Task::March, boats)
    }

    /// Sends a force that is guarding little to the nearest commander who is nearer the enemy.
    fn reinforce(&self, force: &Force, barriers: &Barriers) -> Option<Command> {
        let here = force.position.place;
        if force.men() < 500 + 150 * u32::from(self.rules.place(here).points) || !self.state.month.opens_season() {
            return None;
        }
        let is_camp = |army: &&Force| {
            self.state.held[self.side].contains(army.position.place) && self.state.leader(army).is_some()
        };
        let camps = self.state.forces_of(self.side).filter(is_camp).map(|army| army.position.place);
        let forward = camps.filter(|&camp| self.days_to_enemy(camp) < self.days_to_enemy(here));
        let camp = forward.min_by_key(|&camp| self.rules.map.ticks(here, camp, true))?;
        self.order(force, camp, Task::March, self.journey(force, camp, Task::March, barriers)?.1)
    }

    /// The days that the better way would take, and whether it is by boat. It shuns long marches, which starve an army.
    fn journey(&self, force: &Force, objective: PlaceIx, task: Task, barriers: &Barriers) -> Option<(i64, bool)> {
        let by = |may_use_boats: bool| {
            let plan = Force { objective, task, may_use_boats, line: None, new_line: None, ..force.clone() };
            let found = self.rules.route(self.state, &plan, self.rules.heading(force), barriers)?;
            let ways = found.path.iter().map(|&link| self.rules.map.way(link));
            let is_barred = |place| place != objective && !self.outnumbers(force, place, 13);
            if self
                .rules
                .map
                .stops(found.goal, &found.path)
                .any(|place| barriers.occupied.contains(place) && is_barred(place))
            {
                return None;
            }
            let dry =
                ways.filter(|way| !way.is_water() && way.beside.is_none()).map(|way| u32::from(way.miles)).sum::<u32>();
            let gathering = if may_use_boats && force.boats.is_none() { Month::DAYS } else { 0 };
            Some((i64::from(found.cost / TICKS_PER_DAY + gathering + dry / 10), may_use_boats))
        };
        by(false).into_iter().chain(by(true)).min().filter(|&(days, _)| days <= LONGEST_DAYS)
    }

    fn order(&self, force: &Force, place: PlaceIx, task: Task, boats: bool) -> Option<Command> {
        let is_new = (force.objective, force.task) != (place, task);
        self.if_legal(Command::Order { force: force.number, objective: self.rules.place(place).id, task, boats })
            .filter(|_| is_new)
    }
}
