//! Keeping the towns whose loss ends the war, or all but ends it.

use super::planner::{Alarm, Planner};
use crate::games::madison::scenario::{Place, Units};

/// A town that is worth this much is guarded in proportion to the threat.
pub(super) const LEAST_VITAL_VALUE: i32 = 5;
/// A town within this many movement points of enemy troops is exposed.
const ENEMY_REACH: u32 = 6;
/// The strength that an enemy who controls the lake is reckoned to be able to land.
const LANDING_PARTY: i32 = 12;
/// An army this many movement points away could arrive with two cards.
const ALARM_DISTANCE: u32 = 12;
/// So many times the strength that taking the town needs.
const GREAT_ARMY: i32 = 2;
/// Each point of strength that the town lacks is worth one. More would strip the other fronts, and lose on points.
/// A guard this many movement points from the town is worth half.
const HALF_WORTH_DISTANCE: i32 = 6;

impl Planner<'_> {
    pub(super) fn find_alarm(&self) -> Option<Alarm> {
        let Self { game, state, side, .. } = *self;
        let alarm_at = |town: Place| {
            let near = state.garrisoned[side.enemy()].filter(|at| game.map.distance(at, town) <= ALARM_DISTANCE);
            let threat_from = |at| {
                let strength = game.total_strength(state, game.troops_at(state, side.enemy(), at));
                // On its own ground, only a great army is taken to be marching on anything.
                let margin = if game.map.homes[side].contains(at) { 1 } else { GREAT_ARMY };
                (strength >= margin * game.places[town].value).then_some(strength)
            };
            Some(Alarm { town, guard_wanted: near.iter().filter_map(threat_from).max()? / 2 })
        };
        // An enemy who has the town but cannot win by it is better answered elsewhere.
        let is_harmless = |town| {
            game.revision.needs_a_winter_and_the_lead_to_conquer()
                && state.occupied.contains(town)
                && !self.supplied[side.enemy()].contains(town)
        };
        (game.map.decisive & game.map.homes[side]).iter().filter(|&town| !is_harmless(town)).find_map(alarm_at)
    }

    /// The greatest strength that could come to a town with one card.
    pub(super) fn threat_to(&self, town: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let near = state.garrisoned[side.enemy()].filter(|at| game.map.distance(at, town) <= ENEMY_REACH);
        let by_land = near.iter().map(|at| game.total_strength(state, game.troops_at(state, side.enemy(), at)));
        let is_blockaded = game.map.lake_of[town].is_some_and(|lake| game.has_lake_control(state, side.enemy(), lake));
        by_land.fold(if is_blockaded { LANDING_PARTY } else { 0 }, i32::max)
    }

    /// What an army at a place does for the town in danger.
    pub(super) fn guarding_worth(&self, army: Units, place: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let Some(Alarm { town, guard_wanted }) = self.alarm else { return 0 };
        let lacking = guard_wanted - game.total_strength(state, game.troops_at(state, side, town) - army);
        let help = game.total_strength(state, army).min(lacking).max(0);
        let distance = game.map.distance(place, town).min(4 * ALARM_DISTANCE).cast_signed();
        help * HALF_WORTH_DISTANCE / (HALF_WORTH_DISTANCE + distance)
    }

    /// Whether a battle here decides the war, and so is fought at any odds.
    pub(super) fn is_last_stand(&self, at: Place) -> bool {
        let ends_at_once = !self.game.revision.needs_a_winter_and_the_lead_to_conquer();
        ends_at_once && self.alarm.is_some_and(|alarm| alarm.town == at)
    }
}
