//! Where the bot marches, and whom it leaves behind.

use super::{Bot, POINT, STEP};
use crate::games::madison::{
    command::Command,
    components::LinkKind,
    sets::{Place, Places, Units},
    state::{Approach, Force, Season},
};

pub struct Plan {
    pub worth: i32,
    troops: Units,
    first_step: Place,
}

/// A place that a force can reach.
#[derive(Clone, Copy)]
struct Reach {
    cost: u8,
    first_step: Place,
    last_link: LinkKind,
}

/// Beyond this many movement points from the front, marching is only a means of getting there.
const FAR: u16 = 60;

impl Bot<'_> {
    pub(super) fn army_order(&self, force: &Force) -> Option<Command> {
        if force.members.meets(self.game.roster.vessels) {
            return None;
        }
        let plan = self.army_plan(force)?;
        self.regroup(force, plan.troops).or(Some(Command::March { to: self.game.map.id(plan.first_step) }))
    }

    pub(super) fn army_plan(&self, force: &Force) -> Option<Plan> {
        let Self { game, state, side, .. } = *self;
        let is_naval = force.leader.is_some_and(|leader| game.roster.naval_leaders.contains(leader));
        let here = game.troops_at(state, side, force.at);
        let rank = |unit| (!state.reduced.contains(unit), game.strength(state, unit), game.roster.counters[unit].class);
        let troops = self.gather(force, here - self.garrison(force.at, here), rank);
        if is_naval || troops.is_empty() && force.leader.is_none() {
            return None;
        }
        let marchers = troops | Units::from_iter(force.leader);
        // Spending is on record only for a force that has set out.
        let allowance = match state.force {
            Some(_) => game.points_left(state, force, marchers),
            None if troops.any() => game.tables().movement.troops,
            None => game.tables().movement.land_leader,
        };
        let worth_at = |place, approach| match troops.any() {
            true => self.worth_of_army_at(marchers, place, approach),
            false => self.worth_of_leader_at(marchers, place),
        };
        let staying = worth_at(force.at, Approach::Overland);
        let plans = self.reachable(force, marchers, allowance).into_iter().map(|(place, reach)| {
            let approach =
                if reach.last_link == LinkKind::InvasionRoute { Approach::InvasionRoute } else { Approach::Overland };
            Plan { worth: worth_at(place, approach) - staying, troops, first_step: reach.first_step }
        });
        plans.max_by_key(|plan| plan.worth).filter(|plan| plan.worth > 0)
    }

    /// The weakest troops that keep an enemy town occupied, or guard one of ours near the enemy.
    pub(super) fn garrison(&self, at: Place, here: Units) -> Units {
        let Self { game, state, side, .. } = *self;
        let value = i32::from(game.map.sites[at].value);
        let is_exposed = || state.garrisoned[side.enemy()].iter().any(|enemy| game.map.distance(at, enemy) <= 6);
        let needed = if state.occupied.contains(at) || value > 1 && game.map.homes[side].contains(at) && is_exposed() {
            value
        } else {
            0
        };
        let mut garrison = Units::NONE;
        while game.total_strength(state, garrison) < needed {
            let short = needed - game.total_strength(state, garrison);
            let fit = |&unit: &_| {
                (game.strength(state, unit) < short, game.strength(state, unit), game.roster.counters[unit].class)
            };
            let Some(unit) = (here - garrison).iter().min_by_key(fit) else { break };
            garrison.set(unit, true);
        }
        garrison
    }

    fn reachable(&self, force: &Force, units: Units, allowance: u8) -> Vec<(Place, Reach)> {
        let Self { game, state, side, .. } = *self;
        let mut found: Vec<(Place, Reach)> = Vec::new();
        let mut open = vec![(force.at, None::<Reach>)];
        let mut settled = Places::NONE;
        while let Some(nearest) = (0..open.len()).min_by_key(|&at| open[at].1.map(|reach| reach.cost)) {
            let (place, reach) = open.swap_remove(nearest);
            if settled.contains(place) {
                continue;
            }
            settled.set(place, true);
            found.extend(reach.map(|reach| (place, reach)));
            if reach.is_some() && (state.garrisoned[side.enemy()].contains(place) || force.hindrance.spaces == Some(1))
            {
                continue;
            }
            for route in &game.map.sites[place].routes {
                let cost = reach.map_or(0, |reach| reach.cost) + route.cost;
                if cost <= allowance
                    && !settled.contains(route.to)
                    && game.may_enter(state, force, units, route.to).is_ok()
                {
                    let first_step = reach.map_or(route.to, |reach| reach.first_step);
                    open.push((route.to, Some(Reach { cost, first_step, last_link: route.kind })));
                }
            }
        }
        found
    }

    pub(super) fn worth_of_army_at(&self, units: Units, place: Place, approach: Approach) -> i32 {
        let Self { game, state, side, .. } = *self;
        let (strength, value) = (game.total_strength(state, units), i32::from(game.map.sites[place].value));
        let prizes = (game.map.homes[side] & state.occupied)
            | ((game.map.homes[side.enemy()] & game.map.valuable) - state.occupied);
        let can_take =
            |prize: Place| strength >= game.map.sites[prize].value.into() || game.map.homes[side].contains(prize);
        let prize = if prizes.contains(place) && can_take(place) { POINT * value } else { 0 };
        let to_front = prizes.iter().map(|prize| game.map.distance(place, prize)).min().unwrap_or(0).min(FAR);
        let position = -i32::from(to_front) * strength.min(24) / 12;
        if state.garrisoned[side.enemy()].contains(place) {
            let net = self.prospects(units, place, approach);
            return position + if net > 0 { (prize + 2 * STEP) * (4 + net.min(4)) / 8 } else { -3 * POINT };
        }
        let neighbours = game.units_at(state, side, place) - units;
        let crowd = ((units | neighbours) & game.roster.troops).len() as i32 - i32::from(game.quarters(state, place));
        let winter_is_near = state.turn.season() == Season::Autumn && state.hands[side].len() < 3;
        let hardship = if winter_is_near { crowd.max(0) * STEP / 2 } else { 0 };
        let isolation = if self.supplied[side].contains(place) { 0 } else { STEP };
        position + prize + i32::from(neighbours.meets(game.roster.troops)) - hardship - isolation
    }

    /// A leader alone looks for the largest army that has none.
    fn worth_of_leader_at(&self, leader: Units, place: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let others = game.units_at(state, side, place) - leader;
        let spare = (others & game.roster.troops) - self.garrison(place, others & game.roster.troops);
        if others.meets(game.roster.land_leaders) { 0 } else { game.total_strength(state, spare) / 3 }
    }
}
