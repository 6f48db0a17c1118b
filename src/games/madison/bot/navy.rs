//! When the bot takes a fleet out: to contest a lake, or to land troops.

use super::planner::{POINT, Planner};
use crate::games::madison::{
    model::{Approach, Command, Force},
    play::{EMBARKING_COST, LEG_COST, OPPOSED_LANDING_COST},
    scenario::{Place, Units},
};

/// Passengers go straight from their port to one town, and land there.
const DETOUR: i32 = -100 * POINT;
/// To embark, sail and land against the enemy.
const EXPEDITION_COST: u8 = EMBARKING_COST + LEG_COST + OPPOSED_LANDING_COST;

pub(super) struct Voyage {
    pub worth: i32,
    fleet: Units,
    /// The command that starts it, once the fleet is gathered.
    departure: Command,
}

impl Planner<'_> {
    pub(super) fn fleet_order(&self, force: &Force) -> Option<Command> {
        let voyage = self.best_voyage(force)?;
        self.regrouping(force, voyage.fleet).or(Some(voyage.departure))
    }

    /// Only a force with no land leader plans one.
    pub(super) fn best_voyage(&self, force: &Force) -> Option<Voyage> {
        let Self { game, state, side, .. } = *self;
        let lake = game.map.lake_of[force.at]?;
        if !state.at_war || force.is_led_by_one_of(game.roster.land_leaders) {
            return None;
        }
        let rank = |vessel| (!game.roster.small_craft.contains(vessel), game.units[vessel].class);
        let fleet = self.gathered(force, game.vessels_at(state, side, force.at), rank);
        if fleet.is_empty() {
            return None;
        }
        let best = if force.at != lake {
            self.voyage_from_port(force, fleet, lake)
        } else if force.has_moved {
            return None;
        } else {
            // One vessel at least stays to keep the lake.
            let afloat = game.vessels_at(state, side, lake);
            let worst = Units::from_iter(afloat.iter().min_by_key(|&it| rank(it)).filter(|_| afloat.len() > 1));
            match force.leader {
                _ if worst.is_empty() => return None,
                Some(_) => self.fetching_troops(force, fleet - worst, worst)?,
                None => self.voyage_to_next_lake(lake, worst)?,
            }
        };
        (best.worth > 0).then_some(best)
    }

    fn sailing(&self, fleet: Units, to: Place, worth: i32) -> Voyage {
        Voyage { worth, fleet, departure: Command::Sail { to: self.game.places.id(to) } }
    }

    /// A fleet that has come in with time to spare has come for troops.
    fn voyage_from_port(&self, force: &Force, fleet: Units, lake: Place) -> Voyage {
        let sortie = self.sailing(fleet, lake, self.sortie_worth(force, fleet, lake));
        let has_time = !force.has_moved || self.game.points_left(self.state, force, force.members) >= EXPEDITION_COST;
        let to_beat = if force.has_moved { 0 } else { sortie.worth };
        self.best_landing(force, fleet).filter(|landing| has_time && landing.worth > to_beat).unwrap_or(sortie)
    }

    fn fetching_troops(&self, force: &Force, fleet: Units, guard: Units) -> Option<Voyage> {
        let (game, lake) = (self.game, force.at);
        let ports = (game.map.shore(lake) & self.state.garrisoned[self.side]).iter();
        let landings = ports.filter_map(|at| Some((at, self.best_landing(&Force { at, ..*force }, fleet)?.worth)));
        let (port, worth) = landings.max_by_key(|&(_, worth)| worth)?;
        let risk = if self.is_outmatched(guard, lake) { POINT * game.places[lake].value } else { 0 };
        Some(self.sailing(fleet, port, worth - risk))
    }

    fn voyage_to_next_lake(&self, lake: Place, vessel: Units) -> Option<Voyage> {
        let Self { game, state, side, .. } = *self;
        let is_open = |&next: &Place| state.stacks[next].is_empty() && !self.is_outmatched(vessel, next);
        let next = (game.map.waters[lake] & game.map.lakes).iter().find(is_open)?;
        let is_ours_for_good = state.lakes_held[side].contains(next) && !game.revision.lifts_lake_markers();
        (!is_ours_for_good).then(|| self.sailing(vessel, next, POINT * game.places[next].value))
    }

    fn best_landing(&self, force: &Force, fleet: Units) -> Option<Voyage> {
        let Self { game, state, .. } = *self;
        let (members, activated) = (fleet | Units::from_iter(force.leader), force.activated | fleet);
        let spare = game.fit_to_attack(state, self.spare_troops(force.at));
        let load = game.full_load(state, &Force { members, activated, ..*force }, spare);
        if load.is_empty() {
            return None;
        }
        let generals = (game.units_at(state, self.side, force.at) & game.roster.land_leaders) - state.halted;
        let general = generals.iter().filter(|&it| game.units[it].combat > 0).max_by_key(|&it| game.units[it].combat);
        let load = load | Units::from_iter(general.filter(|_| force.leader.is_some()));
        let worth_at = |town| self.army_worth_at(load, town, Approach::Amphibious);
        let best_town = game.map.shore(force.at).iter().map(worth_at).max()?;
        let departure = Command::Embark { units: game.unit_ids(load) };
        Some(Voyage { worth: best_town - worth_at(force.at), fleet, departure })
    }

    /// With passengers aboard: the worth of making for a place, or of landing where the force is.
    pub(super) fn passage_worth(&self, force: &Force, to: Place) -> i32 {
        let is_second_leg = force.at != force.port && to != force.at;
        if is_second_leg || self.game.map.lakes.contains(to) {
            DETOUR
        } else {
            self.army_worth_at(force.aboard, to, Approach::Amphibious)
        }
    }
}
