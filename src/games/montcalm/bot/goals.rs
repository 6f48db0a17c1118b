//! Where a force would do most good.

use super::{
    estimates::has_odds,
    situation::{SHIFT, Situation},
};
use crate::games::montcalm::scenario::{Pieces, Place, Side, Site};

/// The half movement points that a force makes good in a usual turn.
pub(super) const PACE: i32 = 10;
/// The same, when the roads and waterways that distances count on are closed.
const WINTER_PACE: i32 = 4;
/// A march loses 1 of its worth for so many half points.
const DISTANCE_PER_WORTH: i32 = 4;

/// The odds, in percent, at which each kind of attack is made.
const ODDS_TO_ATTACK: i32 = 150;
const ODDS_TO_STARVE_OUT: i32 = 100;
const ODDS_TO_FORCE_A_SIEGE: i32 = 120;
const ODDS_TO_STORM_WITH_TIME_IN_HAND: i32 = 200;

/// The turns that starving a garrison out is expected to take.
pub(super) const TURNS_OF_A_SIEGE: i32 = 2;

/// An army's march is worth more than a detachment's, since it can keep what it takes.
const WORTH_PER_UNIT: i32 = 4;

const WORTH_OF_A_RAID: i32 = 50;

/// What a site is worth besides its shifts.
const OWN_KEY_SITE: i32 = 120;
const OWN_SITE: i32 = 0;
const ENEMY_LIFELINE: i32 = 120;
const ENEMY_KEY_SITE: i32 = 30;
const PRESTIGE: i32 = 30;
/// The French could not keep a British port, since a landing may come from any other.
const OPEN_TO_THE_NAVY: i32 = 60;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub goal: Goal,
    pub worth: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    March(Site),
    Sail(Site),
    Invade(Site),
    /// Storm the besieged fort here, or sally from it.
    Attack,
}

impl Situation<'_> {
    /// `None` if the force is best left where it is.
    pub(super) fn plan(&self, place: Place, force: Pieces) -> Option<Plan> {
        let Self { rules, state, side, .. } = *self;
        if let Some(fort) = rules.siege_at(state, place)
            && self.units_in(force) > 0
        {
            let attack = self.siege_attack(fort);
            // Besiegers give up only for the winter.
            if attack.is_some() || state.holds(side, fort) || self.turns_to_winter() > 0 {
                return attack;
            }
        }
        // Settlements are taken and raided by staying put.
        let here = rules.site_at(state, place);
        if let Some(site) = here
            && !rules.site(site).kind.has_walls()
            && self.worth_of_attack(site, force, 0).is_some()
        {
            return None;
        }
        let marches = state.standing.iter().filter_map(|site| self.march(place, force, site));
        let others = self.voyage(place, force).into_iter().chain(self.advance(place, force));
        let plan = marches.chain(others).max_by_key(|plan| plan.worth)?;
        let stays = here.is_some_and(|site| plan.goal == Goal::March(site));
        if stays { None } else { Some(plan) }
    }

    fn siege_attack(&self, fort: Site) -> Option<Plan> {
        let Self { rules, state, side, .. } = *self;
        let place = rules.map.place_of(fort);
        let is_storm = !state.holds(side, fort);
        let ours = self.attack_strength(state.present(place, side), is_storm);
        let theirs = self.defence_strength(place, state.present(place, side.enemy()), is_storm);
        let can_wait = is_storm && self.turns_to_winter() >= TURNS_OF_A_SIEGE;
        let odds = if can_wait { ODDS_TO_STORM_WITH_TIME_IN_HAND } else { ODDS_TO_FORCE_A_SIEGE };
        let is_sound = !state.attacks.contains(fort) && has_odds(ours, theirs, odds);
        is_sound.then_some(Plan { goal: Goal::Attack, worth: SHIFT })
    }

    fn march(&self, from: Place, force: Pieces, to: Site) -> Option<Plan> {
        let pace = if self.rules.is_frozen(self.state) { WINTER_PACE } else { PACE };
        let distance = self.distance(force, from, to);
        let turns = (distance + pace - 1) / pace;
        let prize = self.worth_of_attack(to, force, turns).filter(|_| !self.is_screened(from, to));
        let prize = prize.or_else(|| self.worth_of_joining(to, from, force, turns))?;
        let worth = prize / turns.max(1) - distance / DISTANCE_PER_WORTH;
        Some(Plan { goal: Goal::March(to), worth })
    }

    /// The worth of taking, raiding or relieving a site so many turns away, if the force is up to it
    /// and has time.
    pub(super) fn worth_of_attack(&self, site: Site, force: Pieces, turns: i32) -> Option<i32> {
        let Self { rules, state, side, .. } = *self;
        let (spec, place) = (rules.site(site), rules.map.place_of(site));
        let enemies = self.defenders_of(place);
        let is_defended = enemies.meets(rules.roster.units);
        let is_ours = state.holds(side, site);
        let units = self.units_in(force);
        if units == 0 || is_ours && !is_defended || turns > self.turns_to_winter().max(1) {
            return None;
        }

        let is_at_walls = spec.kind.has_walls() && !is_ours;
        let friends = state.present(place, side) - force;
        let ours = self.attack_strength(force | friends, is_at_walls);
        let theirs = self.defence_strength(place, enemies, is_at_walls);
        // A siege needs more units than the garrison, and one to spare against losses.
        let can_starve_out =
            is_at_walls && units > self.units_in(enemies) + 1 && turns + TURNS_OF_A_SIEGE <= self.turns_to_winter();
        let odds = if can_starve_out { ODDS_TO_STARVE_OUT } else { ODDS_TO_ATTACK };
        let is_in_hand = self.units_in(friends) > 0 && !is_defended && !state.besieged.contains(site);
        if !has_odds(ours, theirs, odds) || is_in_hand {
            return None;
        }

        let shifts = SHIFT * i32::from(rules.worth_of_capture(state, site, side));
        let can_take = state.holds(side.enemy(), site) && !rules.is_war_party(force);
        if is_ours {
            Some(SHIFT * i32::from(spec.value) + self.worth_beyond_shifts(site))
        } else if can_take && shifts > 0 {
            Some(shifts + self.worth_beyond_shifts(site) + WORTH_PER_UNIT * units)
        } else {
            rules.raiders(state, side, site, force).any().then_some(WORTH_OF_A_RAID)
        }
    }

    fn worth_beyond_shifts(&self, site: Site) -> i32 {
        let (rules, spec) = (self.rules, self.rules.site(site));
        match spec.side {
            Some(owner) if owner == self.side && spec.key => OWN_KEY_SITE,
            Some(owner) if owner == self.side => OWN_SITE,
            Some(Side::British) if spec.kind.has_harbour() => -OPEN_TO_THE_NAVY,
            _ if spec.lifeline => ENEMY_LIFELINE,
            _ if spec.key => ENEMY_KEY_SITE,
            _ if rules.tables.prestige.is_some_and(|fort| fort.site == site) => PRESTIGE,
            _ => 0,
        }
    }
}
