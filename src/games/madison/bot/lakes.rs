//! What it is worth to contest a lake: by a sortie, by an attack on a port, or by building.

use super::{
    battle::attack_worth,
    planner::{LAUNCH, POINT, Planner},
};
use crate::games::madison::{
    model::{Approach, Battle, Force},
    scenario::{Place, Unit, Units},
};

/// A fleet stays in port if the enemy could then attack it with any edge, but small craft are risked against this much.
const MOST_DANGER_TO_SMALL_CRAFT: i32 = 1;
/// The worth of each vessel that is added to a lake which is already ours.
const GUARD_SHIP: i32 = 2;
/// So many vessels could lose the war in an afternoon, and attack only with a clear edge.
const GREAT_FLEET: u32 = 6;
const EDGE_FOR_A_GREAT_FLEET: i32 = 2;
/// An attack on a port is reckoned to sink about this many vessels.
const SUNK_IN_PORT: u32 = 3;

impl Planner<'_> {
    pub(super) fn sortie_worth(&self, force: &Force, fleet: Units, lake: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let squadron = fleet | Units::from_iter(force.leader) | game.units_at(state, side, lake);
        let value = POINT * game.places[lake].value;
        if game.has_lake_control(state, side.enemy(), lake) {
            let modifier = self.prospects(squadron, lake, Approach::Naval);
            let least = if fleet.count() >= GREAT_FLEET { EDGE_FOR_A_GREAT_FLEET } else { 1 };
            return if modifier >= least { value + modifier * POINT } else { 0 };
        }
        if self.is_outmatched(squadron, lake) {
            return 0;
        }
        let has_rival = (game.vessels_on(state, side.enemy(), lake) - state.reduced).any();
        let hulls = fleet.count().cast_signed();
        match state.lake_holder(lake) {
            None => value + hulls,
            // The enemy loses the points as we gain them.
            Some(holder) if holder != side => 2 * value + hulls,
            Some(_) if state.lake_markers.contains(lake) && game.revision.lifts_lake_markers() => value + hulls,
            Some(_) if has_rival => (GUARD_SHIP * hulls).min(value),
            Some(_) => 0,
        }
    }

    pub(super) fn is_outmatched(&self, squadron: Units, lake: Place) -> bool {
        let Self { game, state, side, .. } = *self;
        let enemy_fleet = game.vessels_on(state, side.enemy(), lake) - state.reduced;
        let counterattack = Battle::offered(side.enemy(), lake, lake, Approach::Naval);
        let is_valuable = squadron.meets(game.roster.vessels - game.roster.small_craft);
        let most_danger = if is_valuable { 0 } else { MOST_DANGER_TO_SMALL_CRAFT };
        self.imagined_modifier(counterattack, enemy_fleet, squadron) > most_danger
    }

    pub(super) fn port_attack_worth(&self, port: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let lake = game.map.lake_of[port].expect("a port is on a lake");
        let defenders = game.units_at(state, side.enemy(), port) - state.reduced;
        let battle = Battle::offered(side, lake, port, Approach::Naval);
        let modifier = self.imagined_modifier(battle, game.units_at(state, side, lake), defenders);
        let sunk = (defenders & game.roster.vessels).count().min(SUNK_IN_PORT).cast_signed();
        // The fleet and its lake are at stake, so even odds will not do.
        attack_worth(LAUNCH * sunk, modifier - 1)
    }

    /// A vessel is worth most where she would take a lake, and little where it is ours beyond dispute.
    pub(super) fn building_worth(&self, vessel: Unit) -> i32 {
        let Self { game, state, side, .. } = *self;
        let lake = state.place_of(vessel).and_then(|port| game.map.lake_of[port]).expect("a vessel is built in port");
        let ours = game.vessels_on(state, side, lake) - state.reduced;
        let is_uncontested = ours.any() && game.vessels_on(state, side.enemy(), lake).is_empty();
        let weight = game.units[vessel].class.grade() + i32::from(!game.roster.small_craft.contains(vessel));
        match state.lake_holder(lake) {
            _ if is_uncontested => weight,
            Some(holder) if holder == side => LAUNCH + weight,
            _ => LAUNCH + GUARD_SHIP + weight,
        }
    }
}
