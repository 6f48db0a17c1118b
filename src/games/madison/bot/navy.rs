//! When the bot takes a fleet out: to contest a lake, or to land troops.

use super::{Bot, POINT};
use crate::games::madison::{
    command::Command,
    sets::{Place, Units},
    state::{Approach, Force},
};

pub struct Voyage {
    pub worth: i32,
    fleet: Units,
    /// The command that starts it, once the fleet is gathered.
    departure: Command,
}

impl Bot<'_> {
    pub(super) fn fleet_order(&self, force: &Force) -> Option<Command> {
        let voyage = self.best_voyage(force)?;
        self.regroup(force, voyage.fleet).or(Some(voyage.departure))
    }

    pub(super) fn best_voyage(&self, force: &Force) -> Option<Voyage> {
        let Self { game, state, side, .. } = *self;
        let lake = game.map.sites[force.at].lake.filter(|&lake| lake != force.at && state.at_war)?;
        if force.has_moved || force.leader.is_some_and(|leader| game.roster.land_leaders.contains(leader)) {
            return None;
        }
        let rank = |vessel| (!game.roster.small_craft.contains(vessel), game.roster.counters[vessel].class);
        let fleet = Some(self.gather(force, game.vessels_at(state, side, force.at), rank)).filter(|it| it.any())?;
        let sortie = (self.sortie_worth(force, fleet, lake), Command::Sail { to: game.map.id(lake) });
        let (worth, departure) =
            self.best_landing(force, fleet).filter(|landing| landing.0 > sortie.0).unwrap_or(sortie);
        (worth > 0).then_some(Voyage { worth, fleet, departure })
    }

    fn best_landing(&self, force: &Force, fleet: Units) -> Option<(i32, Command)> {
        let Self { game, state, side, .. } = *self;
        let here = game.troops_at(state, side, force.at);
        let spare = game.fit_to_attack(state, here - self.garrison(force.at, here));
        let gathered = Force { members: force.members | fleet, activated: force.activated | fleet, ..*force };
        let load = Some(game.full_load(state, &gathered, spare)).filter(|load| load.any())?;
        let worth_at = |town| self.worth_of_army_at(load, town, Approach::Amphibious);
        let best = game.map.shore(force.at).iter().map(worth_at).max()?;
        Some((best - worth_at(force.at), Command::Embark { units: game.roster.ids(load) }))
    }

    /// With passengers aboard: the worth of making for a place, or of landing where the force is.
    pub(super) fn passage_worth(&self, force: &Force, to: Place) -> i32 {
        let is_detour = self.game.map.lakes.contains(to) || force.at != force.port && to != force.at;
        if is_detour { -100 * POINT } else { self.worth_of_army_at(force.aboard, to, Approach::Amphibious) }
    }

    fn sortie_worth(&self, force: &Force, fleet: Units, lake: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let squadron = fleet | Units::from_iter(force.leader) | game.units_at(state, side, lake);
        let value = POINT * i32::from(game.map.sites[lake].value);
        if game.controls_lake(state, side.enemy(), lake) {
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
        }
    }
}
