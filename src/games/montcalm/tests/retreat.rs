use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Location, Stage, Step},
        scenario::Side::{British, French},
    },
};

#[test]
fn the_attacker_retreats_the_way_he_came_and_the_defender_any_other() {
    let mut game = scene(all(), French);
    game.put("1207", "french_regular").put(CLEAR, "british_regular").put("1209", "french_militia");
    game.go(activate("french_regular_1")).go(to("move", CLEAR)).roll(plain("pass"), &[10, 10]);
    assert_eq!(["1207", "1109"].map(|hex| game.answer(to("retreat", hex))), [ACCEPTED, "retreat"]);
    game.go(plain("fight"));
    assert_eq!(
        ["1207", "1209", CLEAR, "1109"].map(|hex| game.answer(to("retreat", hex))),
        ["retreat", "retreat", "retreat", ACCEPTED]
    );
    game.go(to("retreat", "1109"));
    assert!(game.is_at("british_regular_1", "1109") && game.stage().is_none());
}

#[test]
fn a_beaten_landing_goes_back_along_its_link_and_loses_its_commander() {
    let mut game = landed(all(), "halifax", "louisbourg");
    assert_eq!(game.answer(to("retreat", "boston")), "retreat");
    game.go(to("retreat", "halifax"));
    assert!(game.is_at("british_regular_1", "halifax"));
    assert_eq!(game.location("wolfe"), Location::Gone);
}

#[test]
fn a_landing_cannot_retreat_through_the_ice() {
    let retreats = |turn| {
        let mut game = army_at(all(), "louisbourg");
        game.give("louisbourg", British).put("quebec", "french_regular").go(activate("wolfe"));
        game.go(to("invade", "quebec")).go(plain("pass")).go(order("defend", json!({"inside": true})));
        game.on_turn(turn);
        ["louisbourg", "2521"].map(|place| game.answer(to("retreat", place)))
    };
    assert_eq!([retreats(SEPTEMBER), retreats(EARLY_WINTER)], [[ACCEPTED, "retreat"], ["retreat", ACCEPTED]]);
}

#[test]
fn defenders_outside_use_the_terrain_and_may_retreat_inside() {
    let mut game = scene(all(), British);
    game.put("louisbourg", "british_militia*3 french_regular").start(British, Step::Combat, &[]);
    game.roll(defend(false), &[10; 4]);
    assert_eq!((game.shots(British), game.shots(French)), (vec![0; 3], vec![1]));
    game.go(to("retreat", "louisbourg"));
    assert_eq!((game.stage(), game.answer(plain("besiege"))), (Some(Stage::Approach), ACCEPTED));
}

#[test]
fn since_revision_2_a_retreat_takes_no_settlement() {
    let holders = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), French);
        game.put("1207", "french_regular british_regular").start(French, Step::Combat, &[10, 10]);
        game.go(to("retreat", "carlisle")).site_view("carlisle")["holder"].clone()
    });
    assert_eq!(holders, ["french", "british"]);
}
