use proptest::{prelude::*, test_runner::RngSeed};

use super::helpers::*;
use crate::{
    engine::board::Point,
    games::skirmish::scenario::{
        Leg, Outline, distance_squared, is_within, nearest_whole_inches, onward, path_length, square, toward,
    },
};

fn leg(from: (i32, i32), to: (i32, i32)) -> Leg {
    Leg { from: point(from.0, from.1), to: point(to.0, to.1) }
}

#[test]
fn legs_are_summed_before_any_rounding() {
    // Each leg is 1.414…, so rounding each would give 4 or 8 instead of 5.66.
    assert_eq!(path_length(point(0, 0), &[point(1, 1), point(2, 2), point(3, 3), point(4, 4)]), 6);
    assert_eq!(path_length(point(0, 0), &[point(30, 40), point(60, 0)]), 100);
    assert_eq!(path_length(point(0, 0), &[point(30, 40), point(80, 41)]), 101);
}

#[test]
fn half_an_inch_rounds_up() {
    assert_eq!(nearest_whole_inches(point(0, 0), point(44, 9)), 4);
    assert_eq!(nearest_whole_inches(point(0, 0), point(45, 0)), 5);
}

#[test]
fn a_tangent_touches_a_circle() {
    let circle = Outline::Circle { centre: point(50, 50), radius: 20 };
    assert!(circle.touches(leg((0, 70), (100, 70))));
    assert!(!circle.touches(leg((0, 71), (100, 71))));
}

#[test]
fn a_band_is_touched_at_its_bank_and_cannot_be_jumped() {
    let band = Outline::Band { points: vec![point(0, 50), point(100, 50)], width: 20 };
    assert!(band.contains(point(50, 40)) && !band.contains(point(50, 39)));
    assert!(band.touches(leg((50, 0), (50, 100))));
}

#[test]
fn a_polygon_may_be_concave() {
    let corners = [(0, 0), (90, 0), (90, 90), (60, 90), (60, 30), (30, 30), (30, 90), (0, 90)];
    let horseshoe = Outline::Polygon { points: corners.map(|(x, y)| point(x, y)).into() };
    assert!([(10, 30), (30, 60), (90, 90)].into_iter().all(|(x, y)| horseshoe.contains(point(x, y))));
    assert!(!horseshoe.touches(leg((45, 100), (45, 31))));
    assert!(horseshoe.touches(leg((45, 100), (45, 30))));
}

fn any_point() -> impl Strategy<Value = Point> {
    (0..=5000, 0..=5000).prop_map(|(x, y)| point(x, y))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_step_toward_a_goal_is_never_too_long(from in any_point(), goal in any_point(), length in 1..=1000) {
        prop_assert!(is_within(from, toward(from, goal, length), length));
    }

    #[test]
    fn a_push_is_never_short(from in any_point(), to in any_point(), length in 0..=1000) {
        let end = onward(to, Leg { from, to }, length);
        prop_assert!(distance_squared(to, end) >= square(length) && is_within(to, end, length + 2));
    }

    #[test]
    fn a_leg_touches_the_same_shapes_both_ways(from in any_point(), to in any_point(), points in prop::collection::vec(any_point(), 3..6)) {
        for shape in [Outline::Band { points: points.clone(), width: 300 }, Outline::Polygon { points }] {
            let touches = shape.touches(Leg { from, to });
            prop_assert_eq!(touches, shape.touches(Leg { from: to, to: from }));
            prop_assert!(touches || !shape.contains(to));
        }
    }
}
