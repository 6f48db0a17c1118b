use serde_json::json;

use super::helpers::*;
use crate::games::skirmish::{
    model::{Order, Status},
    scenario::Options,
};

/// The south wood's edge is at (340, 110), and the river runs north between x = 470 and 490.
fn at(man: &str, x: i32, y: i32) -> Game {
    scene(Order::Move, &[(man, x, y), ("wick", 0, 900), ("nikola", 600, 900)])
}

#[test]
fn a_colonial_enters_woods_on_seventy() {
    let step = || walk("finch", &[(340, 150)]);
    assert_eq!(at("finch", 340, 80).send(COLONIAL, step(), &[70]).man("finch").at, point(340, 150));
    let mut game = at("finch", 340, 80);
    game.send(COLONIAL, step(), &[71]);
    assert_eq!((game.man("finch").at, game.man("finch").boxes), (point(340, 109), 7));
    assert_eq!(game.happened("moved")[0]["stopped_by"], "south_wood");
}

#[test]
fn a_native_man_ignores_woods_hill_and_river() {
    for (from, to) in [((340, 80), (340, 150)), ((300, 520), (300, 560)), ((450, 100), (510, 100))] {
        let mut game = at("tomo", from.0, from.1);
        game.send(NATIVE, walk("tomo", &[to]), &[]);
        assert_eq!((game.rolls().count(), game.man("tomo").at, game.man("tomo").boxes), (0, point(to.0, to.1), 7));
    }
}

#[test]
fn a_feature_is_tested_on_entry_and_once_a_move() {
    let tests = |from: i32, path: &[(i32, i32)], faces: &[u32]| {
        at("finch", 340, from).send(COLONIAL, walk("finch", path), faces).rolls().count()
    };
    assert_eq!(tests(120, &[(340, 200)], &[]), 0);
    assert_eq!(tests(120, &[(340, 50)], &[]), 0);
    assert_eq!(tests(100, &[(340, 109)], &[]), 0);
    assert_eq!(tests(100, &[(340, 110)], &[1]), 1);
    assert_eq!(tests(100, &[(340, 120), (340, 100), (340, 120)], &[1]), 1);
}

#[test]
fn a_whole_section_can_fail_the_hill() {
    let men = [("mushe", 285, 520), ("tolley", 295, 520), ("varley", 305, 520), ("wick", 315, 520), ("finch", 0, 0)];
    let mut game = scene(Order::Move, &men);
    for (man, x, _) in &men[..4] {
        game.send(COLONIAL, walk(man, &[(*x, 600)]), &[71]);
        assert_eq!(game.happened("moved")[0]["stopped_by"], "hill");
        assert!(game.man(man).at.y < 545);
    }
}

#[test]
fn the_river_takes_one_or_two_boxes_or_stops_a_man_unhurt() {
    for (faces, x, boxes) in [(&[70, 5][..], 510, 6), (&[70, 6], 510, 5), (&[71], 469, 7)] {
        let mut game = at("finch", 450, 100);
        game.send(COLONIAL, walk("finch", &[(510, 100)]), faces);
        assert_eq!((game.man("finch").at.x, game.man("finch").boxes, game.rolls().count()), (x, boxes, faces.len()));
    }
}

#[test]
fn a_man_drowns_on_the_bank_in_revision_1_and_in_the_water_since() {
    for (revision, x, stopped_by) in [(1, 469, json!("rapahonka")), (2, 470, json!(null))] {
        let mut game = scene_at(revision, Order::Move, &[("finch", 450, 100), ("wick", 0, 900)]);
        game.man("finch").boxes = 2;
        let man = *game.send(COLONIAL, walk("finch", &[(510, 100)]), &[1, 6]).man("finch");
        assert_eq!((man.status, man.at.x, &game.happened("moved")[0]["stopped_by"]), (Status::Dead, x, &stopped_by));
    }
}

#[test]
fn features_are_tested_in_the_order_that_they_are_met() {
    let mut game = at("finch", 300, 440);
    game.send(COLONIAL, walk("finch", &[(300, 540)]), &[1, 1, 71]);
    assert_eq!(
        Vec::from_iter(game.rolls().map(|roll| roll.rule.id)),
        ["skirmish.river", "skirmish.river_toll", "skirmish.terrain"]
    );
    assert_eq!((game.man("finch").at, game.man("finch").boxes), (point(300, 539), 6));
}

#[test]
fn woodcraft_spares_only_woodsmen_and_only_in_woods() {
    let tests = |woodcraft, man, from, to| {
        let game = on_the_test_ground(2, Options { woodcraft, ..Options::default() }, &[]);
        game.staged(Order::Move, &[(man, 340, from), ("wick", 0, 900)])
            .send(COLONIAL, walk(man, &[(340, to)]), &[])
            .rolls()
            .count()
    };
    assert_eq!(tests(true, "steele", 80, 150), 0);
    assert_eq!(tests(false, "steele", 80, 150), 1);
    assert_eq!(tests(true, "finch", 80, 150), 1);
    assert_eq!(tests(true, "steele", 520, 600), 1);
}
