use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Id, board::Point},
    games::skirmish::scenario::{Leg, Side},
};

/// The pointers of the problems that these edits cause.
fn problems(edits: &[(&str, Value)]) -> Vec<String> {
    Game::problems(Game::edited("rapahonka", edits))
}

#[test]
fn the_set_up_is_the_designers() {
    let game = opening(0);
    let rules = &game.rules;
    let shape = |id| &rules.features[rules.features.known(Id::new(id))].shape;
    let count = |side: Side, is_so: &dyn Fn(Point) -> bool| {
        rules.men_of_side[side].iter().filter(|&man| is_so(game.state.men[man].at)).count()
    };
    assert_eq!(Side::BOTH.map(|side| rules.men_of_side[side].len()), [16, 12]);
    assert_eq!(count(Side::Colonial, &|at| at.y == 0), 16);
    assert_eq!(
        count(Side::Colonial, &|from| shape("rapahonka").touches(Leg { from, to: point(from.x, rules.table.high.y) })),
        12
    );
    assert_eq!(count(Side::Native, &|at| shape("camp").contains(at)), 8);
    assert_eq!(count(Side::Native, &|at| at.x < 100 && at.y > rules.table.high.y - 100), 4);
    assert!(rules.enclosure.shape.points().iter().all(|&corner| shape("hill").contains(corner)));
    assert!(game.state.men.values().all(|man| (man.boxes, man.shots, man.loaded) == (7, 6, true)));
}

#[test]
fn every_problem_is_reported_at_once_with_its_place() {
    let found = problems(&[
        ("/features/1/id", json!("west_wood")),
        ("/features/0/shape/centre/x", json!(1_000_000)),
        ("/sections/1/men/1/id", json!("finch")),
        ("/sections/1/men/2/id", json!("hill")),
        ("/sections/0/leader", json!("hambon")),
        ("/sections/1/leader", json!("uncas")),
        ("/sections/0/men/0/at/y", json!(-1)),
        ("/sections/0/men/1/at", json!({"x": 480, "y": 100})),
        ("/sections/0/men/2/at", json!(opening(0).rules.enclosure.middle)),
        ("/damage/rows/1/to", json!(5)),
        ("/river_toll/rows/1/from", json!(5)),
        ("/action_deck/numbers/2", json!(0)),
        ("/mission/enclosure", json!("stockade")),
    ]);
    let expected = [
        "/features/1/id",
        "/features/0/shape/centre",
        "/sections/1/men/1/id",
        "/sections/1/men/2/id",
        "/sections/0/leader",
        "/sections/1/leader",
        "/sections/0/men/0/at",
        "/sections/0/men/1/at",
        "/sections/0/men/2/at",
        "/river_toll/rows/1",
        "/damage/rows",
        "/action_deck/numbers/2",
        "/mission/enclosure",
    ];
    assert_eq!(found, expected);
}

#[test]
fn enemies_start_two_inches_apart_and_nobody_shares_a_point() {
    let uncas_at = |x: i32, y: i32| {
        problems(&[
            ("/sections/0/men/0/at", json!({"x": 300, "y": 800})),
            ("/sections/6/men/0/at", json!({"x": x, "y": y})),
        ])
    };
    assert!(uncas_at(320, 800).is_empty());
    assert_eq!(uncas_at(319, 800), ["/sections/6/men/0/at"]);
    let start = json!(opening(0).man("hambone").at);
    assert_eq!(problems(&[("/sections/0/men/1/at", start)]), ["/sections/0/men/1/at"]);
}

#[test]
fn the_enclosure_must_be_one_and_within_reach() {
    assert_eq!(problems(&[("/mission/enclosure", json!("hill"))]), ["/mission/enclosure"]);
    assert_eq!(problems(&[("/mission/turns", json!(6))]), ["/mission/enclosure"]);
    assert!(problems(&[("/mission/turns", json!(7))]).is_empty());
}

#[test]
fn a_commander_is_a_man_of_the_same_side() {
    for id in ["uncas", "hambon"] {
        assert_eq!(problems(&[("/sections/1/commander", json!(id))]), ["/sections/1/commander"]);
    }
}

#[test]
fn each_side_needs_a_section_of_at_most_four() {
    let sections = &Game::document("rapahonka")["sections"];
    assert_eq!(problems(&[("/sections", json!([sections[0], sections[1]]))]), ["/sections"]);
    assert_eq!(problems(&[("/sections/0/men", json!(vec![&sections[0]["men"][0]; 5]))]), ["/sections/0/men"]);
}

#[test]
fn the_farthest_points_that_a_document_can_hold_are_reported_without_overflow() {
    let found = problems(&[
        ("/features/0/shape/centre", json!(point(1_000_000, -1_000_000))),
        ("/sections/0/men/0/at", json!(point(-1_000_000, -1_000_000))),
    ]);
    assert_eq!(found, ["/features/0/shape/centre", "/sections/0/men/0/at"]);
}
