//! Following a path over the ground: terrain tests and the river's toll.

use smallvec::SmallVec;

use super::{
    Cx, Skirmish,
    command::Path,
    components::{FeatureKind, Troops},
    event::{Cause, Event},
    geometry::{Leg, legs},
    rules::{RIVER, RIVER_TOLL, TERRAIN},
    state::{Order, Side, State},
};
use crate::engine::{Roll, board::Point, text};

impl Skirmish {
    /// Takes a man along a checked path (`skirmish.edge`), and says whether he reached its end.
    pub(super) fn walk(&self, man: usize, path: &[Point], cx: &mut Cx<'_>) -> bool {
        let record = cx.state().men[man];
        let (mut covered, mut stopped_by, mut toll) = (Path::new(), None, 0);
        let mut passed: SmallVec<[usize; 4]> = SmallVec::new();
        'path: for leg in legs(record.at, path) {
            let untested = self.obstacles(man, leg).filter(|feature| !passed.contains(feature));
            let mut edges: SmallVec<[(i32, usize); 4]> =
                untested.map(|feature| (self.edge(leg, feature), feature)).collect();
            edges.sort_unstable();
            for (step, feature) in edges {
                let enters = self.test_terrain(man, feature, cx);
                if enters && self.components.features[feature].kind == FeatureKind::River {
                    toll += self.roll_loss(man, &self.components.river_toll, &RIVER_TOLL, cx);
                }
                if !enters || toll >= record.boxes {
                    covered.push(self.halt(cx.state(), man, leg, step, &passed));
                    stopped_by = Some(self.components.features[feature].id);
                    break 'path;
                }
                passed.push(feature);
            }
            covered.push(leg.to);
        }
        cx.emit(Event::Moved { man: self.id(man), path: covered, stopped_by });
        self.lose_boxes(man, toll, Cause::River, cx);
        stopped_by.is_none()
    }

    /// The features that a leg enters from outside, and that this man must test for.
    pub(super) fn obstacles(&self, man: usize, leg: Leg) -> impl Iterator<Item = usize> {
        let features = self.components.features.iter().zip(&self.feature_bounds).enumerate();
        features.filter_map(move |(position, (feature, bounds))| {
            let may_hinder = bounds.may_touch(leg) && self.must_test(man, feature.kind);
            (may_hinder && feature.shape.touches(leg) && !feature.shape.contains(leg.from)).then_some(position)
        })
    }

    fn must_test(&self, man: usize, kind: FeatureKind) -> bool {
        self.side(man) == Side::Colonial
            && match kind {
                // `skirmish.woodcraft`
                FeatureKind::Woods => !(self.options.woodcraft && self.section(man).troops == Troops::Woodsmen),
                FeatureKind::Hill | FeatureKind::Rough | FeatureKind::River => true,
                FeatureKind::Camp | FeatureKind::Enclosure => false,
            }
    }

    /// The last step of the leg before it touches the feature.
    fn edge(&self, leg: Leg, feature: usize) -> i32 {
        leg.last_clear_step(|part| !self.components.features[feature].shape.touches(part))
    }

    /// Where a man stops who gets no farther than `step`. A whole point lies a hair off the true line,
    /// so he steps back if that would put him somewhere that his path did not.
    fn halt(&self, state: &State, man: usize, leg: Leg, step: i32, passed: &[usize]) -> Point {
        let keeps_off = self.keeps_off(state, man, leg.from, 2 * leg.steps());
        let is_lawful = |part: &Leg| {
            (state.card() == Some(Order::Contact) || keeps_off(*part))
                && self.obstacles(man, *part).all(|feature| passed.contains(&feature))
        };
        (1..=step).rev().map(|step| leg.cut(step)).find(is_lawful).map_or(leg.from, |part| part.to)
    }

    fn test_terrain(&self, man: usize, feature: usize, cx: &mut Cx<'_>) -> bool {
        let (feature, movement) = (&self.components.features[feature], &self.components.movement);
        let (rule, verb, chance) = match feature.kind {
            FeatureKind::River => (&RIVER, "cross", movement.river_chance),
            FeatureKind::Hill => (&TERRAIN, "climb", movement.terrain_chance),
            _ => (&TERRAIN, "enter", movement.terrain_chance),
        };
        let (name, place) = (self.name(man), &feature.name);
        let roll = Roll::new(rule, 1, 100, text!("{name} tries to {verb} {place}, needing {chance} or less"));
        cx.roll(roll.by(self.side(man).seat()), |dice| {
            if dice.total <= chance { (true, "he goes on") } else { (false, "he is stopped") }
        })
    }
}
