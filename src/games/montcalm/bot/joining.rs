//! The worth of going to a site of ours: to winter, to guard it, or to make up an army.

use super::situation::{SHIFT, Situation};
use crate::games::montcalm::scenario::{Pieces, Place, Site, SiteKind};

const MOST_TURNS_TO_JOIN: i32 = 4;
const MOST_TURNS_TO_FIND_A_LEADER: i32 = 2;

/// For each unit that comes in from the wild.
const SHELTER: i32 = 6;
const SHELTER_AS_WINTER_NEARS: i32 = 30;
/// For leaving crowded winter quarters.
const BETTER_QUARTERS: i32 = 20;

/// For each unit that gains a leader, by who makes the journey.
const UNIT_JOINS_LEADER: i32 = 24;
const LEADER_JOINS_UNIT: i32 = 16;
const ARMY_PICKS_UP_UNIT: i32 = 12;
/// For a leader who has no unit with him, and finds some.
const ESCORT: i32 = 40;

/// For each point of a site's value, when the force makes the difference in holding it.
const RESCUE: i32 = SHIFT * 2 / 3;

impl Situation<'_> {
    pub(super) fn worth_of_joining(&self, site: Site, from: Place, force: Pieces, turns: i32) -> Option<i32> {
        let Self { rules, state, side, .. } = *self;
        let place = rules.map.place_of(site);
        let is_haven = rules.source_at(state, place, side).is_some() && rules.is_secure(state, site, side);
        if !is_haven || turns > MOST_TURNS_TO_JOIN {
            return None;
        }
        if self.units_in(force) == 0 {
            return self.worth_to_leaders(place, from, force);
        }

        let shelter = match (rules.source_at(state, from, side), self.turns_to_winter()) {
            (Some(quarters), 0) if turns <= 1 => return self.worth_of_quarters(quarters, site, force),
            (Some(_), 0) => return None,
            (Some(_), _) => 0,
            (None, ..=1) => SHELTER_AS_WINTER_NEARS,
            (None, _) => SHELTER,
        };
        let worth = shelter * self.soldiers_in(force)
            + self.worth_of_mustering(place, force, turns)
            + self.worth_of_guarding(site, force, turns);
        (worth > 0).then_some(worth)
    }

    /// The units here that lack a leader and are not needed as a guard.
    fn idle_units(&self, place: Place, others: Pieces) -> i32 {
        -self.room_in(others) - self.shortfall(place, others)
    }

    /// For a force of leaders alone.
    fn worth_to_leaders(&self, place: Place, from: Place, force: Pieces) -> Option<i32> {
        let others = self.state.present(place, self.side) - force;
        let idle = self.idle_units(place, others);
        let command = LEADER_JOINS_UNIT * idle.clamp(0, self.room_in(force));
        let is_alone = self.rules.units_at(self.state, from, self.side).is_empty();
        if is_alone && self.units_in(others) > 0 { Some(command + ESCORT) } else { (idle > 1).then_some(command) }
    }

    fn worth_of_quarters(&self, from: Site, to: Site, force: Pieces) -> Option<i32> {
        let Self { rules, state, side, .. } = *self;
        let lodgers = |pieces: Pieces| self.units_in(pieces - rules.roster.militia);
        let free_beds = |site| {
            let stack = state.present(rules.map.place_of(site), side);
            i32::from(rules.shelter(site)) - lodgers(stack)
        };
        let would_fit = lodgers(force) > 0 && free_beds(to) >= lodgers(force);
        (free_beds(from) < 0 && would_fit).then_some(BETTER_QUARTERS)
    }

    fn worth_of_mustering(&self, place: Place, force: Pieces, turns: i32) -> i32 {
        let others = self.state.present(place, self.side) - force;
        let (is_led, room_there) = (self.has_leader(force), self.room_in(others));
        if !is_led && room_there > 0 && turns <= MOST_TURNS_TO_FIND_A_LEADER {
            UNIT_JOINS_LEADER * self.units_in(force)
        } else if is_led && room_there < 0 {
            ARMY_PICKS_UP_UNIT * self.room_in(force).min(self.idle_units(place, others)).max(0)
        } else {
            0
        }
    }

    fn worth_of_guarding(&self, site: Site, force: Pieces, turns: i32) -> i32 {
        let (spec, place) = (self.rules.site(site), self.rules.map.place_of(site));
        let soldiers = self.soldiers_in(force);
        let mut worth = 0;
        if spec.key || spec.kind == SiteKind::Fortress {
            worth += SHIFT * soldiers.min(self.shortfall(place, force));
        }
        if soldiers > 0 && turns <= 1 {
            let others = self.state.present(place, self.side) - force;
            let threat = self.threat_near(place);
            // A defence holds with more than two thirds of the attacker's strength.
            let can_hold = |pieces| 3 * self.defence_strength(place, pieces, spec.kind.has_walls()) > 2 * threat;
            if threat > 0 && !can_hold(others) && can_hold(others | force) {
                worth += RESCUE * i32::from(spec.value);
            }
        }
        worth
    }
}
