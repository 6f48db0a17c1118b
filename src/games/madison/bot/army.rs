//! Where the bot marches, and whom it leaves behind.

use super::{
    battle::{LEAST_PRIZED_VALUE, attack_worth},
    guarding::LEAST_VITAL_VALUE,
    planner::{POINT, Planner, STEP},
};
use crate::games::madison::{
    model::{Approach, Command, Force},
    play::{Budget, Path},
    scenario::{Place, Places, Season, Unit, Units},
};

/// Beyond this many movement points from the front, one place is as good as another.
const FAR: u32 = 60;
/// An army of this strength gains one unit of worth for each movement point nearer to the front.
const USUAL_STRENGTH: i32 = 12;
const MOST_STRENGTH_COUNTED: i32 = 2 * USUAL_STRENGTH;
/// What beating the enemy is worth, apart from any town.
const VICTORY: i32 = 2 * STEP;
/// With fewer cards than this left in autumn, an army looks to its quarters.
const CARDS_BEFORE_WINTER: usize = 3;
const HARDSHIP_FOR_EACH_UNIT: i32 = STEP / 2;
const COMPANY: i32 = 1;
/// A leader gains one unit of worth for this much strength that he finds to lead.
const STRENGTH_FOR_A_LEADER: i32 = 3;

pub(super) struct MarchPlan {
    pub worth: i32,
    troops: Units,
    path: Path,
}

impl Planner<'_> {
    pub(super) fn army_order(&self, force: &Force) -> Option<Command> {
        if force.members.meets(self.game.roster.vessels) {
            return None;
        }
        let plan = self.best_march(force)?;
        self.regrouping(force, plan.troops).or_else(|| Some(self.game.march_along(self.first_stage(&plan.path))))
    }

    /// A march pauses wherever there may be troops to gather, or a town to garrison.
    fn first_stage<'path>(&self, path: &'path [Place]) -> &'path [Place] {
        let stops = self.state.garrisoned[self.side] | self.prizes();
        let is_stop = |&space: &Place| stops.contains(space) || !self.game.revision.has_whole_marches();
        path.iter().position(is_stop).map_or(path, |stop| &path[..=stop])
    }

    /// `None` if nothing is better than staying.
    pub(super) fn best_march(&self, force: &Force) -> Option<MarchPlan> {
        let Self { game, state, .. } = *self;
        if force.is_led_by_one_of(game.roster.naval_leaders) {
            return None;
        }
        let troops = self.best_troops(force, self.spare_troops(force.at));
        let marchers = troops | Units::from_iter(force.leader);
        if marchers.is_empty() {
            return None;
        }
        // Spending is on record only for a force that has set out.
        let allowance = match state.force {
            Some(_) => game.points_left(state, force, marchers),
            None if troops.any() => game.tables.movement.troops,
            None => game.tables.movement.land_leader,
        };
        let worth_at = |place, approach| {
            if troops.any() {
                self.army_worth_at(marchers, place, approach)
            } else {
                self.leader_worth_at(marchers, place)
            }
        };
        let staying = worth_at(force.at, Approach::Overland);
        let ways = game.ways(state, force, marchers, Budget::at(force.at, allowance));
        let worths = ways.cheapest().map(|way| (worth_at(way.to, Approach::over(way.last_link)) - staying, way));
        let (worth, best) = worths.max_by_key(|&(worth, _)| worth).filter(|&(worth, _)| worth > 0)?;
        Some(MarchPlan { worth, troops, path: ways.path(best) })
    }

    /// To each place in reach, with the troops that can be spared and with all that are there.
    pub(super) fn list_whole_marches(&self, force: &Force, plans: &mut Vec<Vec<Command>>) {
        let Self { game, state, side, .. } = *self;
        if force.members.meets(game.roster.navy) {
            return;
        }
        let choices = [self.spare_troops(force.at), game.troops_at(state, side, force.at)];
        let mut choices = Vec::from(choices.map(|wanted| self.best_troops(force, wanted)));
        choices.dedup();
        for troops in choices.into_iter().filter(|troops| troops.any() || force.leader.is_some()) {
            let marchers = troops | Units::from_iter(force.leader);
            let ways =
                game.ways(state, force, marchers, Budget::at(force.at, game.points_left(state, force, marchers)));
            for path in ways.cheapest().map(|way| ways.path(way)) {
                let links_at_once = if game.revision.has_whole_marches() { path.len() } else { 1 };
                let marches = path.chunks(links_at_once).map(|stage| game.march_along(stage));
                plans.push(self.regroupings(force, troops).chain(marches).chain([Command::Finish {}]).collect());
            }
        }
    }

    fn best_troops(&self, force: &Force, wanted: Units) -> Units {
        let Self { game, state, .. } = *self;
        let rank = |unit| (!state.reduced.contains(unit), game.strength(state, unit), game.units[unit].class);
        self.gathered(force, wanted, rank)
    }

    /// The troops at a place, less the weakest that make up the garrison that it needs.
    pub(super) fn spare_troops(&self, at: Place) -> Units {
        let Self { game, state, side, .. } = *self;
        let mut spare = game.troops_at(state, side, at);
        let mut lacking = self.garrison_needed(at);
        while lacking > 0 {
            let misfit = |&unit: &Unit| {
                let strength = game.strength(state, unit);
                let is_too_weak_alone = strength < lacking;
                (is_too_weak_alone, strength, game.units[unit].class)
            };
            let Some(guard) = spare.iter().min_by_key(misfit) else { break };
            spare.set(guard, false);
            lacking -= game.strength(state, guard);
        }
        spare
    }

    /// The strength that keeps an enemy town occupied, or guards one of ours near the enemy.
    fn garrison_needed(&self, at: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        if let Some(alarm) = self.alarm.filter(|alarm| alarm.town == at) {
            return alarm.guard_wanted;
        }
        let value = game.places[at].value;
        let is_prized = value >= LEAST_PRIZED_VALUE && game.map.homes[side].contains(at);
        let threat = if is_prized { self.threat_to(at) } else { 0 };
        if threat > 0 && value >= LEAST_VITAL_VALUE {
            value.max(threat / 2)
        } else if threat > 0 || state.occupied.contains(at) || game.map.decisive.contains(at) {
            value
        } else {
            0
        }
    }

    pub(super) fn army_worth_at(&self, army: Units, place: Place, approach: Approach) -> i32 {
        let Self { game, state, side, .. } = *self;
        let (strength, value) = (game.total_strength(state, army), game.places[place].value);
        let prizes = self.prizes();
        let can_take = strength >= value || game.map.homes[side].contains(place);
        let prize = if prizes.contains(place) && can_take { POINT * value } else { 0 };

        // With no prize left to win, there is no front to be far from.
        let to_front = prizes.iter().map(|prize| game.map.distance(place, prize)).min().unwrap_or(0);
        let weight = strength.min(MOST_STRENGTH_COUNTED);
        let remoteness = to_front.min(FAR).cast_signed() * weight / USUAL_STRENGTH;

        let guarding = self.guarding_worth(army, place);
        if !state.has_enemy_troops(side, place) {
            prize + guarding + self.camp_worth(army, place) - remoteness
        } else if self.is_last_stand(place) {
            prize + guarding - remoteness
        } else {
            attack_worth(prize + guarding + VICTORY, self.prospects(army, place, approach)) - remoteness
        }
    }

    /// Our towns that are occupied, and the enemy's that are not.
    pub(super) fn prizes(&self) -> Places {
        let (map, occupied) = (&self.game.map, self.state.occupied);
        let to_free = map.homes[self.side] & occupied;
        let to_take = (map.homes[self.side.enemy()] & map.valuable) - occupied;
        to_free | to_take
    }

    /// Company, winter quarters and supply.
    fn camp_worth(&self, army: Units, place: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let residents = game.troops_at(state, side, place) - army;
        let company = if residents.any() { COMPANY } else { 0 };

        let is_winter_near = state.turn.season() == Season::Autumn && state.hands[side].len() < CARDS_BEFORE_WINTER;
        let troops = (army & game.roster.troops) | residents;
        let unhoused = troops.count().saturating_sub(game.quarters(state, place).into());
        let hardship = if is_winter_near { HARDSHIP_FOR_EACH_UNIT * unhoused.cast_signed() } else { 0 };

        let isolation = if self.supplied[side].contains(place) { 0 } else { STEP };
        company - hardship - isolation
    }

    /// A leader alone looks for the largest army that has none.
    fn leader_worth_at(&self, leader: Units, place: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let others = game.units_at(state, side, place) - leader;
        if others.meets(game.roster.land_leaders) {
            return 0;
        }
        game.total_strength(state, self.spare_troops(place)) / STRENGTH_FOR_A_LEADER
    }
}
