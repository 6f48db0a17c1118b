//! Following a path over the ground: terrain tests and the river's toll.

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Roll, Rule, board::Point, text},
    games::skirmish::{
        model::{Cause, Event, Order, Path, State},
        rulebook::{RIVER, RIVER_TOLL, TERRAIN},
        scenario::{FeatureKind, Leg, Man, Side, Skirmish, Terrain, Terrains, Troops, legs},
    },
};

/// In tenths of an inch, rounded up: a step on a diagonal is longer than 1.
const LONGEST_STEP: i32 = 2;

/// How far along his path a man got.
#[derive(PartialEq, Eq)]
pub(super) enum Progress {
    Arrived,
    Stopped,
}

/// A man on his way.
struct Walk {
    man: Man,
    /// He tests for each feature at most once a move.
    entered: Terrains,
    /// The boxes that rivers have cost him so far.
    toll: u8,
}

/// Where a leg meets a feature. Edges sort in the order that they are met.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    /// The leg's last step before it touches the feature.
    step: i32,
    terrain: Terrain,
}

impl Skirmish {
    /// Takes a man along a checked path (`skirmish.edge`).
    pub(super) fn resolve_walk(&self, man: Man, path: &[Point], cx: &mut Resolution<Self>) -> Progress {
        let mut walk = Walk { man, entered: Terrains::NONE, toll: 0 };
        let mut covered = Path::new();
        let (mut stopped_by, mut progress) = (None, Progress::Arrived);
        for leg in legs(cx.state().men[man].at, path) {
            let Some(edge) = self.roll_along(leg, &mut walk, cx) else {
                covered.push(leg.to);
                continue;
            };
            progress = Progress::Stopped;
            if walk.toll >= cx.state().men[man].boxes && self.revision.drowns_in_the_water() {
                covered.push(leg.cut(edge.step + 1).to);
            } else {
                covered.push(self.halting_point(cx.state(), &walk, leg, edge.step));
                self.back_off_to_room(cx.state(), man, &mut covered);
                stopped_by = Some(self.features.id(edge.terrain));
            }
            break;
        }
        cx.emit(Event::Moved { man: self.men.id(man), path: covered, stopped_by });
        self.resolve_loss(man, walk.toll, Cause::River, cx);
        progress
    }

    /// Tests for each feature on a leg, and gives the edge at which he fails or drowns.
    fn roll_along(&self, leg: Leg, walk: &mut Walk, cx: &mut Resolution<Self>) -> Option<Edge> {
        for edge in self.edges_ahead(walk, leg) {
            if !self.roll_to_enter(walk.man, edge.terrain, cx) {
                return Some(edge);
            }
            if self.features[edge.terrain].kind == FeatureKind::River {
                walk.toll += self.roll_loss(walk.man, &self.river_toll, &RIVER_TOLL, cx);
                if walk.toll >= cx.state().men[walk.man].boxes {
                    return Some(edge);
                }
            }
            walk.entered.set(edge.terrain, true);
        }
        None
    }

    /// The features that a man must test for to follow a whole path, in the order that he meets them.
    pub fn tests_along(&self, man: Man, start: Point, path: &[Point]) -> Vec<Terrain> {
        let (mut walk, mut tests) = (Walk { man, entered: Terrains::NONE, toll: 0 }, Vec::new());
        for leg in legs(start, path) {
            for Edge { terrain, .. } in self.edges_ahead(&walk, leg) {
                walk.entered.set(terrain, true);
                tests.push(terrain);
            }
        }
        tests
    }

    fn edges_ahead(&self, walk: &Walk, leg: Leg) -> SmallVec<[Edge; 4]> {
        let mut edges: SmallVec<[Edge; 4]> = SmallVec::new();
        for terrain in self.obstacles(walk.man, leg) {
            if !walk.entered.contains(terrain) {
                let shape = &self.features[terrain].shape;
                let step = leg.last_clear_step(|part| !shape.touches(part));
                edges.push(Edge { step, terrain });
            }
        }
        edges.sort_unstable();
        edges
    }

    /// The features that a leg enters from outside, and that this man must test for.
    pub fn obstacles(&self, man: Man, leg: Leg) -> impl Iterator<Item = Terrain> {
        let nearby = self.feature_bounds.iter().filter(move |(_, bounds)| bounds.can_touch(leg));
        nearby.map(|(terrain, _)| terrain).filter(move |&terrain| {
            let feature = &self.features[terrain];
            self.is_hindered_by(man, feature.kind) && feature.shape.is_entered_by(leg)
        })
    }

    /// Whether a leg ends on the table, and asks no test of this man.
    pub(super) fn is_open_ground(&self, man: Man, leg: Leg) -> bool {
        self.table.contains(leg.to) && self.obstacles(man, leg).next().is_none()
    }

    pub fn is_hindered_by(&self, man: Man, kind: FeatureKind) -> bool {
        match kind {
            _ if self.side(man) == Side::Native => false,
            FeatureKind::Woods => !self.has_woodcraft(man),
            FeatureKind::Hill | FeatureKind::Rough | FeatureKind::River => true,
            FeatureKind::Camp | FeatureKind::Enclosure => false,
        }
    }

    /// `skirmish.woodcraft`
    fn has_woodcraft(&self, man: Man) -> bool {
        self.options.woodcraft && self.section(man).troops == Troops::Woodsmen
    }

    /// The rule for entering such ground, the word for it, and the highest face of a d100 that passes.
    pub fn test_for(&self, kind: FeatureKind) -> (&'static Rule, &'static str, i32) {
        match kind {
            FeatureKind::River => (&RIVER, "cross", self.movement.river_chance),
            FeatureKind::Hill => (&TERRAIN, "climb", self.movement.terrain_chance),
            _ => (&TERRAIN, "enter", self.movement.terrain_chance),
        }
    }

    fn roll_to_enter(&self, man: Man, terrain: Terrain, cx: &mut Resolution<Self>) -> bool {
        let feature = &self.features[terrain];
        let (rule, verb, chance) = self.test_for(feature.kind);
        let (name, place) = (self.name(man), &feature.name);
        let purpose = text!("{name} tries to {verb} {place}, needing {chance} or less");
        let roll = Roll::new(rule, 1, 100, purpose).by(self.side(man).seat());
        cx.passes(roll, ..=chance, "he goes on", "he is stopped")
    }

    /// Where a man stops who gets no farther than `step`. A whole point lies a hair off the true
    /// line, so he steps back if that would put him somewhere that his path did not, or in another's room.
    fn halting_point(&self, state: &State, walk: &Walk, leg: Leg, step: i32) -> Point {
        let leeway = self.leeway_from(state, walk.man, leg.from, LONGEST_STEP * leg.steps());
        let is_closing = state.card_in_play() == Order::Contact;
        let is_lawful = |&part: &Leg| {
            (is_closing || leeway.is_clear(part))
                && leeway.has_room_at(part.to)
                && self.obstacles(walk.man, part).all(|terrain| walk.entered.contains(terrain))
        };
        let longest = (1..=step).rev().map(|step| leg.cut(step)).find(is_lawful);
        longest.map_or(leg.from, |part| part.to)
    }
}
