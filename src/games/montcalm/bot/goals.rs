//! Where a force would do most good.

use super::Bot;
use crate::games::montcalm::{
    components::{SiteKind, UnitKind},
    terms::{Pieces, Place, Site},
};

#[derive(Clone, Copy)]
pub struct Plan {
    pub goal: Goal,
    pub worth: i32,
}

#[derive(Clone, Copy)]
pub enum Goal {
    March(Site),
    Sail(Site),
    Invade(Site),
    /// Storm the besieged fort here, or sally from it.
    Attack,
}

/// The worth of one political shift, gained this turn.
const SHIFT: i32 = 60;

/// The half movement points that a force makes good in a usual turn.
const PACE: i32 = 10;

/// The same, when the roads and waterways that distances count on are closed.
const WINTER_PACE: i32 = 4;

impl Bot<'_> {
    pub(super) fn plan(&self, place: Place, force: Pieces) -> Option<Plan> {
        let (rules, state) = (self.rules, self.state);
        if let Some(site) = rules.siege_at(state, place).filter(|_| (force & rules.roster.units).any()) {
            let attack = self.siege_attack(site);
            if attack.is_some() || state.holds(self.side, site) || self.turns_to_winter() > 0 {
                return attack;
            }
        }
        // Settlements are taken and raided by staying put.
        let is_about_to_gain =
            |site| self.worth_of_attack(site, force, 0).is_some() && !rules.site(site).kind.has_walls();
        if rules.site_at(state, place).is_some_and(is_about_to_gain) {
            return None;
        }
        let pace = if rules.is_frozen(state) { WINTER_PACE } else { PACE };
        let marches = state.standing.iter().filter_map(|site| {
            let distance = self.distance(force, place, site);
            let turns = (distance + pace - 1) / pace;
            let worth = self
                .worth_of_attack(site, force, turns)
                .or_else(|| self.worth_of_joining(site, place, force, turns))?;
            Some(Plan { goal: Goal::March(site), worth: worth / turns.max(1) - distance / 4 })
        });

        let plan = marches.chain(self.voyage(place, force)).max_by_key(|plan| plan.worth)?;
        let stays = matches!(plan.goal, Goal::March(site) if rules.place_of(site) == place);
        (!stays).then_some(plan)
    }

    fn siege_attack(&self, site: Site) -> Option<Plan> {
        let (state, place) = (self.state, self.rules.place_of(site));
        let is_storm = !state.holds(self.side, site);
        let ours = self.attack_strength(state.present(place, self.side), is_storm);
        let theirs = self.defence_strength(place, state.present(place, self.side.enemy()), is_storm);
        let margin = if is_storm && self.turns_to_winter() > 1 { 20 } else { 12 };
        let is_open = !state.attacks.contains(site);
        (is_open && 10 * ours >= margin * theirs).then_some(Plan { goal: Goal::Attack, worth: SHIFT })
    }

    /// The worth of taking, raiding or relieving a site, if the force is up to it and has time.
    fn worth_of_attack(&self, site: Site, force: Pieces, turns: i32) -> Option<i32> {
        let (rules, state, place) = (self.rules, self.state, self.rules.place_of(site));
        let (spec, units) = (rules.site(site), force & rules.roster.units);
        let enemies = state.present(place, self.side.enemy());
        let is_ours = state.holds(self.side, site);
        if units.is_empty()
            || turns > self.turns_to_winter().max(1)
            || is_ours && (enemies & rules.roster.units).is_empty()
        {
            return None;
        }
        let walls = spec.kind.has_walls() && !is_ours;
        let friends = state.present(place, self.side) - force;
        let (ours, theirs) =
            (self.attack_strength(force | friends, walls), self.defence_strength(place, enemies, walls));
        let can_starve =
            walls && units.count() > (enemies & rules.roster.units).count() + 1 && turns + 2 <= self.turns_to_winter();
        if 10 * ours < theirs * if can_starve { 10 } else { 15 } {
            return None;
        }
        if (friends & rules.roster.units).any()
            && !state.besieged.contains(site)
            && (enemies & rules.roster.units).is_empty()
        {
            return None;
        }
        let worth = SHIFT * i32::from(spec.value);
        if is_ours {
            Some(worth)
        } else if state.holder(site).is_some() && !rules.is_war_party(force) {
            // An army's march is worth more than a detachment's, since it can keep what it takes.
            Some(worth + if spec.key { SHIFT } else { 0 } + 4 * units.count() as i32)
        } else {
            rules.raiders(state, self.side, site, units).any().then_some(SHIFT)
        }
    }

    /// The worth of going to a site of ours: to winter, to guard it, or to make up an army.
    fn worth_of_joining(&self, site: Site, from: Place, force: Pieces, turns: i32) -> Option<i32> {
        let (rules, state, place) = (self.rules, self.state, self.rules.place_of(site));
        rules.source_at(state, place, self.side).filter(|_| rules.is_secure(state, site, self.side) && turns <= 4)?;
        let (units, others) = (force & rules.roster.units, state.present(place, self.side) - force);
        let hungry = (units - rules.roster.natives()).count() as i32;
        let room = rules.capacity(others) as i32 - (others & rules.roster.units).count() as i32;
        if units.is_empty() {
            let spare = -room - self.shortfall(place, others) as i32;
            let is_stranded = rules.units_at(state, from, self.side).is_empty() && (others & rules.roster.units).any();
            let worth = 16 * spare.clamp(0, rules.capacity(force) as i32) + if is_stranded { 40 } else { 0 };
            return (spare > 1 || is_stranded).then_some(worth);
        }
        let is_in_the_wild = rules.source_at(state, from, self.side).is_none();
        let mut worth = if is_in_the_wild { hungry * if self.turns_to_winter() <= 1 { 30 } else { 6 } } else { 0 };
        if self.turns_to_winter() == 0 && !is_in_the_wild {
            return self.worth_of_quarters(site, from, units).filter(|_| turns <= 1);
        }
        if (force & rules.roster.leaders).is_empty() && room > 0 && turns <= 2 {
            worth += 24 * units.count() as i32;
        } else if (force & rules.roster.leaders).any() && room < 0 {
            let spare = rules.capacity(force) as i32 - units.count() as i32;
            worth += 12 * spare.min(-room - self.shortfall(place, others) as i32).max(0);
        }
        if rules.site(site).key || rules.site(site).kind == SiteKind::Fortress {
            worth += SHIFT * hungry.min(self.shortfall(place, force) as i32);
        }
        if hungry > 0 && turns <= 1 {
            let walls = rules.site(site).kind.has_walls();
            let threat = self.threat_near(place);
            let holds_out = |pieces| 3 * self.defence_strength(place, pieces, walls) > 2 * threat;
            if threat > 0 && !holds_out(others) && holds_out(others | force) {
                worth += SHIFT * i32::from(rules.site(site).value) * 2 / 3;
            }
        }
        (worth > 0).then_some(worth)
    }

    /// The worth of moving units out of crowded winter quarters into these.
    fn worth_of_quarters(&self, site: Site, from: Place, units: Pieces) -> Option<i32> {
        let (rules, state) = (self.rules, self.state);
        let lodgers =
            |pieces: Pieces| (pieces & (rules.roster.units - rules.roster.of(UnitKind::Militia))).count() as i32;
        let beds = |site: Site| rules.shelter(site) as i32 - lodgers(state.present(rules.place_of(site), self.side));
        let is_crowded = rules.source_at(state, from, self.side).is_some_and(|here| beds(here) < 0);
        (is_crowded && lodgers(units) > 0 && beds(site) >= lodgers(units)).then_some(20)
    }

    /// A landing from this port, or a convoy to the port that one could start from.
    fn voyage(&self, place: Place, force: Pieces) -> Option<Plan> {
        let (rules, state) = (self.rules, self.state);
        let here = rules.source_at(state, place, self.side).filter(|&site| rules.atlas.harbours.contains(site))?;
        let sailings = state.sailings[self.side];
        if (force & rules.roster.leaders).is_empty() || sailings.assault || rules.is_war_party(force) {
            return None;
        }
        let best_target = |port, turns| {
            let targets = self.landing_targets(port).iter();
            targets.filter_map(|to| Some((self.worth_of_attack(to, force, turns)?, to))).max_by_key(|&(worth, _)| worth)
        };
        if let Some((worth, to)) = best_target(here, 1) {
            return (!sailings.convoy && self.turns_to_winter() > 0).then_some(Plan { goal: Goal::Invade(to), worth });
        }
        let can_convoy = rules.options.louisbourg && sailings.free == 0;
        let ports = (rules.atlas.harbours & state.held[self.side]).iter();
        let open = ports.filter(|&port| can_convoy && rules.check_passage(state, here, port).is_ok());
        open.filter_map(|port| Some(Plan { goal: Goal::Sail(port), worth: best_target(port, 1)?.0 / 2 }))
            .max_by_key(|plan| plan.worth)
    }
}
