//! Bringing an army to where it can strike: up to the frontier, or to the port that a landing starts from.

use super::{
    goals::{Goal, PACE, Plan},
    situation::Situation,
};
use crate::games::montcalm::scenario::{Pieces, Place, Site, Sites};

/// A fort stands in the way if going by it adds no more than so many half points.
const DETOUR_BY_A_FORT: i32 = 4;

/// For each unit of an army that moves up to a site nearer the enemy, by at least so many half points.
const ADVANCE: i32 = 6;
const LEAST_ADVANCE: i32 = 5;

/// For each Regular or Light unit that sails to join an expedition.
const EMBARKATION: i32 = 8;

impl Situation<'_> {
    fn enemy_forts(&self) -> Sites {
        self.state.held[self.side.enemy()].filter(|site| self.rules.site(site).kind.has_walls())
    }

    /// Whether the way to an enemy fort leads past another, whose guns would bar the water.
    pub(super) fn is_screened(&self, from: Place, to: Site) -> bool {
        let forts = self.enemy_forts();
        let between = |from, to| self.distance(Pieces::NONE, from, to);
        let is_in_the_way = |fort| {
            between(from, fort) < between(from, to)
                && between(from, fort) + between(self.rules.map.place_of(fort), to)
                    <= between(from, to) + DETOUR_BY_A_FORT
        };
        forts.contains(to) && (forts - self.state.besieged).iter().any(is_in_the_way)
    }

    /// A march to our site that is closest to the nearest enemy fort.
    pub(super) fn advance(&self, from: Place, force: Pieces) -> Option<Plan> {
        let Self { rules, state, side, .. } = *self;
        let soldiers = self.soldiers_in(force);
        if !self.has_leader(force) || soldiers < 2 || self.turns_to_winter() == 0 {
            return None;
        }
        let target = self.enemy_forts().iter().min_by_key(|&fort| self.distance(force, from, fort))?;
        let gap = |site| self.distance(force, rules.map.place_of(site), target);
        let bases = (state.held[side] - state.burned).filter(|site| rules.is_secure(state, site, side));
        let base = bases.iter().min_by_key(|&site| gap(site))?;
        let turns = (self.distance(force, from, base) + PACE - 1) / PACE;
        let is_nearer = gap(base) + LEAST_ADVANCE <= self.distance(force, from, target);
        is_nearer.then(|| Plan { goal: Goal::March(base), worth: ADVANCE * soldiers / turns.max(1) })
    }

    /// A landing from this port, or a convoy to the port that one could start from.
    pub(super) fn voyage(&self, place: Place, force: Pieces) -> Option<Plan> {
        let Self { rules, state, side, .. } = *self;
        let here = rules.source_at(state, place, side)?;
        let sailings = state.sailings[side];
        let can_land = self.has_leader(force) && !sailings.has_assault && !rules.is_war_party(force);
        if !rules.map.harbours.contains(here) || !can_land {
            return None;
        }
        if let Some(landing) = self.landing(here, force) {
            let can_sail_now = !sailings.has_convoy && self.turns_to_winter() > 0;
            return can_sail_now.then_some(landing);
        }
        if !rules.options.louisbourg || sailings.free > 0 || self.landing_targets(here).any() {
            return None;
        }
        let ports = (rules.map.harbours & state.held[side]).iter().filter(|&port| self.landing_targets(port).any());
        let convoys = ports.filter(|&port| rules.check_passage(state, here, port).is_ok()).map(|port| {
            // The landing then comes in the second turn, not the first.
            let landing = self.landing(port, force).map_or(0, |landing| landing.worth / 2);
            let worth = landing.max(EMBARKATION * self.units_in(force & rules.roster.drilled_troops()));
            Plan { goal: Goal::Sail(port), worth }
        });
        convoys.max_by_key(|plan| plan.worth)
    }

    fn landing(&self, from: Site, force: Pieces) -> Option<Plan> {
        let plan = |to| Some(Plan { goal: Goal::Invade(to), worth: self.worth_of_attack(to, force, 1)? });
        self.landing_targets(from).iter().filter_map(plan).max_by_key(|plan| plan.worth)
    }
}
