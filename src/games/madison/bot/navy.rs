//! When the bot takes a fleet out. It contests the lakes, and carries no troops.

use super::{Bot, POINT};
use crate::games::madison::{
    command::Command,
    sets::Units,
    state::{Approach, Force},
};

impl Bot<'_> {
    pub(super) fn fleet_order(&self, force: &Force) -> Option<Command> {
        let (_, fleet) = self.fleet_plan(force)?;
        let lake = self.game.map.sites[force.at].lake?;
        self.regroup(force, fleet).or(Some(Command::Sail { to: self.game.map.id(lake) }))
    }

    /// What sailing into the box is worth, and with which vessels.
    pub(super) fn fleet_plan(&self, force: &Force) -> Option<(i32, Units)> {
        let Self { game, state, side, .. } = *self;
        let lake = game.map.sites[force.at].lake.filter(|&lake| lake != force.at && state.at_war)?;
        if force.has_moved || force.leader.is_some_and(|leader| game.roster.land_leaders.contains(leader)) {
            return None;
        }
        let rank = |vessel| (!game.roster.small_craft.contains(vessel), game.roster.counters[vessel].class);
        let fleet = self.gather(force, game.vessels_at(state, side, force.at), rank);
        let squadron = fleet | Units::from_iter(force.leader) | game.units_at(state, side, lake);
        let value = POINT * i32::from(game.map.sites[lake].value);
        let worth = if game.controls_lake(state, side.enemy(), lake) {
            let net = self.prospects(squadron, lake, Approach::Naval);
            if net > 0 { value + net * POINT } else { 0 }
        } else {
            let mut sides = [squadron; 2];
            sides[side.enemy()] = game.vessels_on(state, side.enemy(), lake) - state.reduced;
            let danger = self.prospects_between(sides, side.enemy(), lake, Approach::Naval);
            match state.lake_holder(lake) {
                _ if danger > 1 => 0,
                None => value + fleet.len() as i32,
                Some(holder) if holder != side => 2 * value + fleet.len() as i32,
                Some(_) if sides[side.enemy()].any() => (2 * fleet.len() as i32).min(value),
                Some(_) => 0,
            }
        };
        (fleet.any() && worth > 0).then_some((worth, fleet))
    }
}
