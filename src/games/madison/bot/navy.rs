//! When the bot takes a fleet out: to contest a lake, or to land troops.

use super::planner::{POINT, Planner};
use crate::games::madison::{
    model::{Approach, Battle, Command, Force},
    scenario::{Place, Units},
};

/// Passengers go straight from their port to one town, and land there.
const DETOUR: i32 = -100 * POINT;
/// A fleet stays in port if the enemy could then attack it at a better modifier than this.
const MOST_DANGER: i32 = 1;
/// The worth of each vessel that is added to a lake which is already ours.
const GUARD_SHIP: i32 = 2;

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

    /// Only a force that is still in its port, and has no land leader, plans one.
    pub(super) fn best_voyage(&self, force: &Force) -> Option<Voyage> {
        let Self { game, state, side, .. } = *self;
        let lake = game.map.lake_of[force.at]?;
        let is_in_port = force.at != lake && !force.has_moved;
        if !state.at_war || !is_in_port || force.is_led_by_one_of(game.roster.land_leaders) {
            return None;
        }
        let rank = |vessel| (!game.roster.small_craft.contains(vessel), game.units[vessel].class);
        let fleet = self.gathered(force, game.vessels_at(state, side, force.at), rank);
        if fleet.is_empty() {
            return None;
        }
        let sortie = Voyage {
            worth: self.sortie_worth(force, fleet, lake),
            fleet,
            departure: Command::Sail { to: game.places.id(lake) },
        };
        let best = match self.best_landing(force, fleet) {
            Some(landing) if landing.worth > sortie.worth => landing,
            _ => sortie,
        };
        (best.worth > 0).then_some(best)
    }

    fn best_landing(&self, force: &Force, fleet: Units) -> Option<Voyage> {
        let Self { game, state, .. } = *self;
        let (members, activated) = (force.members | fleet, force.activated | fleet);
        let spare = game.fit_to_attack(state, self.spare_troops(force.at));
        let load = game.full_load(state, &Force { members, activated, ..*force }, spare);
        if load.is_empty() {
            return None;
        }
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

    fn sortie_worth(&self, force: &Force, fleet: Units, lake: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let squadron = fleet | Units::from_iter(force.leader) | game.units_at(state, side, lake);
        let value = POINT * game.places[lake].value;
        if game.has_lake_control(state, side.enemy(), lake) {
            let modifier = self.prospects(squadron, lake, Approach::Naval);
            return if modifier > 0 { value + modifier * POINT } else { 0 };
        }
        let enemy_fleet = game.vessels_on(state, side.enemy(), lake) - state.reduced;
        let counterattack = Battle::offered(side.enemy(), lake, lake, Approach::Naval);
        if self.imagined_modifier(counterattack, enemy_fleet, squadron) > MOST_DANGER {
            return 0;
        }
        let hulls = fleet.count().cast_signed();
        match state.lake_holder(lake) {
            None => value + hulls,
            // The enemy loses the points as we gain them.
            Some(holder) if holder != side => 2 * value + hulls,
            Some(_) if enemy_fleet.any() => (GUARD_SHIP * hulls).min(value),
            Some(_) => 0,
        }
    }
}
