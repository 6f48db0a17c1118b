//! Where the bot moves a man.

use smallvec::SmallVec;

use crate::{
    engine::board::Point,
    games::skirmish::{
        model::{Order, State},
        scenario::{
            FeatureKind, INCH, Leg, Man, Side, Skirmish, Terrain, around, distance_rounded_up, is_nearer, is_within,
            toward,
        },
    },
};

// What things are worth to the bot, as the distance that it would walk for them.
const RESCUE: i32 = 1_000;
/// By how many others guard it already. With more, it is worth nothing.
const GUARDING_A_SPOT: [i32; 3] = [40, 10, 3];
const AVOIDING_A_RIVER: i32 = 80;
const AVOIDING_ROUGH_GROUND: i32 = 20;
const ELBOW_ROOM: i32 = 200;

/// A straight move, and how much better it leaves a man.
pub(super) struct Step {
    pub to: Point,
    pub gain: i32,
}

/// A spot of the enclosure that wants another guard.
struct Post {
    spot: Point,
    worth: i32,
}

impl Skirmish {
    /// `None` if the man is best where he is.
    pub(super) fn best_step(&self, state: &State, man: Man, card: Order) -> Option<Step> {
        let leeway = self.leeway(state, man, card);
        if self.side(man) == Side::Native
            && let Some(to) = self.saving_move(state, man, &leeway)
        {
            return Some(Step { to, gain: RESCUE });
        }
        let position = |friend: Man| state.men[friend].at;
        let friends: SmallVec<[Point; 16]> = self.friends(state, man).map(position).collect();
        let posts = match self.side(man) {
            Side::Colonial => SmallVec::new(),
            Side::Native => self.posts(state, &friends),
        };
        let worth = |to: Point| {
            let purpose = match self.side(man) {
                Side::Colonial => self.worth_to_a_rescuer(state, man, to),
                Side::Native => self.worth_to_a_guard(&posts, to),
            };
            let is_crowded = friends.iter().any(|&friend| is_nearer(friend, to, INCH));
            let crowding = if is_crowded { ELBOW_ROOM } else { 0 };
            purpose - distance_rounded_up(to, self.enclosure.middle) - crowding
        };
        let staying = worth(leeway.from);
        self.destinations(leeway.from, leeway.length)
            .filter(|&to| self.table.contains(to) && leeway.can_reach(to))
            .map(|to| Step { to, gain: worth(to) - staying })
            .max_by_key(|step| step.gain)
            .filter(|step| step.gain > 0)
    }

    /// A fan toward the enclosure, three rings about the man, and the enclosure's own spots.
    fn destinations(&self, from: Point, allowance: i32) -> impl Iterator<Item = Point> {
        let fan = self.aims(from).map(move |aim| toward(from, aim, allowance));
        let radii = [allowance, allowance * 2 / 3, allowance / 3];
        let rings = radii.into_iter().flat_map(move |radius| around(from, radius));
        fan.chain(rings).chain(self.enclosure.spots.iter().copied())
    }

    /// The enclosure, and points about it that lead by other ground.
    pub(super) fn aims(&self, from: Point) -> impl Iterator<Item = Point> {
        let goal = self.enclosure.middle;
        around(goal, distance_rounded_up(from, goal) / 3).into_iter().chain([goal])
    }

    fn worth_to_a_rescuer(&self, state: &State, man: Man, to: Point) -> i32 {
        if self.can_free_captives(state, to) { RESCUE } else { self.worth_of_ground(state, man, to) }
    }

    /// Less for each test on the way to a point, and on from there to the enclosure.
    pub(super) fn worth_of_ground(&self, state: &State, man: Man, to: Point) -> i32 {
        let this_move = Leg { from: state.men[man].at, to };
        let the_rest = Leg { from: to, to: self.enclosure.middle };
        -self.cost_of_ground(man, this_move) - self.cost_of_ground(man, the_rest)
    }

    fn cost_of_ground(&self, man: Man, leg: Leg) -> i32 {
        let cost = |terrain: Terrain| {
            let feature = &self.features[terrain];
            match feature.kind {
                // Stopping in a river would hide a second crossing on the way out.
                FeatureKind::River if feature.shape.contains(leg.to) => 2 * AVOIDING_A_RIVER,
                FeatureKind::River => AVOIDING_A_RIVER,
                _ => AVOIDING_ROUGH_GROUND,
            }
        };
        self.obstacles(man, leg).map(cost).sum()
    }

    /// A colonial in the enclosure whom nobody else holds off outweighs them all.
    fn posts(&self, state: &State, friends: &[Point]) -> SmallVec<[Post; 64]> {
        let guards = |spot: Point| friends.iter().filter(|&&at| is_within(at, spot, self.mission.guard)).count();
        let post = |&spot: &Point| GUARDING_A_SPOT.get(guards(spot)).map(|&worth| Post { spot, worth });
        let colonials = self.on_table(state, Side::Colonial).map(|man| state.men[man].at);
        let intruders = colonials.filter(|&at| self.enclosure.contains(at) && guards(at) == 0);
        self.enclosure.spots.iter().filter_map(post).chain(intruders.map(|spot| Post { spot, worth: RESCUE })).collect()
    }

    fn worth_to_a_guard(&self, posts: &[Post], to: Point) -> i32 {
        let guarded = posts.iter().filter(|post| is_within(to, post.spot, self.mission.guard));
        guarded.map(|post| post.worth).sum()
    }
}
