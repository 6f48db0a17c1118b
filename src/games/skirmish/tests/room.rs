use serde_json::json;

use super::helpers::*;
use crate::{engine::testing::ACCEPTED, games::skirmish::model::Order};

#[test]
fn a_man_stops_an_inch_from_a_friend_since_revision_2() {
    for (revision, crowded) in [(1, ACCEPTED), (2, "skirmish.room")] {
        let game = scene_at(revision, Order::Move, &[("tomo", 300, 800), ("pial", 350, 800)]);
        assert_eq!(game.verdict(NATIVE, walk("tomo", &[(340, 800)])), ACCEPTED);
        assert_eq!(game.verdict(NATIVE, walk("tomo", &[(341, 800)])), crowded);
        assert_eq!(game.verdict(NATIVE, walk("tomo", &[(350, 800), (350, 830)])), crowded);
    }
}

#[test]
fn the_fled_take_up_no_room_and_a_crowded_man_may_stay() {
    let mut game = scene(Order::Move, &[("tomo", 300, 800), ("pial", 305, 800), ("azo", 350, 800)]);
    assert_eq!(game.try_correct(json!({"type": "skirmish.send_to_rally_zone", "man": "azo"})), ACCEPTED);
    for x in [300, 350] {
        assert_eq!(game.verdict(NATIVE, walk("tomo", &[(x, 800)])), ACCEPTED);
    }
}

#[test]
fn a_man_who_fails_a_test_stops_short_of_a_friend_since_revision_2() {
    for (revision, y) in [(1, 109), (2, 99)] {
        let mut game = scene_at(revision, Order::Move, &[("finch", 340, 80), ("oakes", 340, 109)]);
        assert_eq!(game.send(COLONIAL, walk("finch", &[(340, 150)]), &[71]).man("finch").at, point(340, y));
    }
}

#[test]
fn a_charge_that_is_halted_at_a_crowded_turn_ends_where_there_was_room() {
    let mut game = scene(Order::Contact, &[("finch", 340, 80), ("oakes", 340, 109), ("tomo", 340, 150)]);
    let charge =
        json!({"type": "skirmish.contact", "man": "finch", "target": "tomo", "via": [point(340, 90), point(340, 108)]});
    assert_eq!(game.send(COLONIAL, charge, &[71]).man("finch").at, point(340, 90));
}
