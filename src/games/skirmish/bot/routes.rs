//! Where the bot moves a man.

use smallvec::SmallVec;

use super::super::{
    Skirmish,
    components::FeatureKind,
    geometry::{INCH, Leg, around, distance_rounded_up, toward, within},
    state::{Side, State},
};
use crate::engine::board::Point;

/// What things are worth to the bot, as the distance that it would walk for them.
const RESCUE: i32 = 1_000;
/// By how many others guard it already.
const GUARDING_A_SPOT: [i32; 3] = [40, 10, 3];
const RIVER: i32 = 80;
const ROUGH_GROUND: i32 = 20;
const ELBOW_ROOM: i32 = 200;

impl Skirmish {
    /// The best straight move and what it gains, unless the man is best where he is.
    pub(super) fn best_move(&self, state: &State, man: usize) -> Option<(i32, Point)> {
        let (from, allowance) = (state.men[man].at, self.allowance(state));
        let keeps_off = self.keeps_off(state, man, from, allowance);
        let goal = self.enclosure.middle;
        let fan = around(goal, distance_rounded_up(from, goal) / 3)
            .into_iter()
            .chain([goal])
            .map(|aim| toward(from, aim, allowance));
        let compass = [allowance, allowance * 2 / 3, allowance / 3].into_iter().flat_map(|length| around(from, length));
        let candidates = fan.chain(compass).chain(self.enclosure.spots.iter().copied());
        let legal = candidates
            .filter(|&to| self.table.contains(to) && within(from, to, allowance) && keeps_off(Leg { from, to }));

        let friends =
            || self.on_table(state, self.side(man)).filter(|&friend| friend != man).map(|friend| state.men[friend].at);
        let guard = self.components.mission.guard;
        let need_of_guard = |&spot: &Point| {
            let guards = friends().filter(|&friend| within(friend, spot, guard)).count();
            Some((spot, *GUARDING_A_SPOT.get(guards)?))
        };
        let posts = self.enclosure.spots.iter().filter(|_| self.side(man) == Side::Native);
        let posts: SmallVec<[(Point, i32); 64]> = posts.filter_map(need_of_guard).collect();
        let worth = |to: Point| {
            let purpose = match self.side(man) {
                Side::Colonial if self.frees_captives(state, to) => RESCUE,
                Side::Colonial => {
                    -self.cost_of_ground(man, Leg { from, to }) - self.cost_of_ground(man, Leg { from: to, to: goal })
                }
                Side::Native => posts.iter().filter(|&&(spot, _)| within(to, spot, guard)).map(|&(_, need)| need).sum(),
            };
            let is_crowded = friends().any(|friend| within(friend, to, INCH));
            purpose - distance_rounded_up(to, goal) - if is_crowded { ELBOW_ROOM } else { 0 }
        };
        let staying = worth(from);
        legal.map(|to| (worth(to) - staying, to)).max_by_key(|&(gain, _)| gain).filter(|&(gain, _)| gain > 0)
    }

    /// Stopping in a river counts twice: it would hide a second crossing on the way out.
    fn cost_of_ground(&self, man: usize, leg: Leg) -> i32 {
        let cost = |feature: usize| match &self.components.features[feature] {
            river if river.kind == FeatureKind::River => RIVER * (1 + i32::from(river.shape.contains(leg.to))),
            _ => ROUGH_GROUND,
        };
        self.obstacles(man, leg).map(cost).sum()
    }

    /// Whether a defender at this point guards some part of the enclosure.
    pub(super) fn is_on_guard(&self, at: Point) -> bool {
        within(at, self.enclosure.bounds.clamp(at), self.components.mission.guard / 2)
    }
}
