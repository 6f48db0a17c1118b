use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        part::{Compose, Labels},
        testing::{ACCEPTED, Desk},
    },
    games::skirmish::model::Order,
};

/// Wick keeps the card open.
const FILE: [(&str, i32, i32); 4] = [("hambone", 300, 700), ("finch", 300, 720), ("oakes", 300, 740), ("wick", 0, 0)];

fn march(section: &str, x: i32, y: i32) -> Value {
    json!({"type": "skirmish.move_section", "section": section, "toward": point(x, y)})
}

fn northings(game: &mut Game) -> [i32; 3] {
    ["hambone", "finch", "oakes"].map(|man| game.man(man).at.y)
}

#[test]
fn a_section_moves_in_one_command_since_revision_2() {
    let north = march("hambone_section", 300, 960);
    assert_eq!(scene_at(1, Order::Move, &FILE).verdict(COLONIAL, north.clone()), "skirmish.move");
    let mut game = scene(Order::Move, &FILE);
    assert_eq!(northings(game.send(COLONIAL, north, &[])), [800, 820, 840]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(350, 820)])), "skirmish.one_act");
}

#[test]
fn the_nearest_goes_first_and_each_stops_short_of_friends_and_enemies() {
    let mut game = scene(Order::Move, &[&FILE[..], &[("tomo", 300, 800)]].concat());
    assert_eq!(northings(game.send(COLONIAL, march("hambone_section", 300, 960), &[])), [760, 770, 780]);
}

#[test]
fn men_with_another_order_stay_and_one_who_can_get_no_nearer_keeps_his() {
    let mut game = scene(Order::Move, &FILE);
    game.man("finch").order = Some(Order::Fire);
    assert_eq!(northings(game.send(COLONIAL, march("hambone_section", 300, 740), &[])), [730, 720, 740]);
    assert_eq!(game.verdict(COLONIAL, walk("oakes", &[(350, 740)])), ACCEPTED);
}

#[test]
fn each_man_takes_his_own_test() {
    let mut game = scene(Order::Move, &[("hambone", 340, 60), ("finch", 340, 80), ("oakes", 340, 100), ("wick", 0, 0)]);
    assert_eq!(northings(game.send(COLONIAL, march("hambone_section", 340, 400), &[71, 70, 71])), [99, 180, 109]);
}

#[test]
fn it_takes_the_move_card_two_of_ones_own_men_and_somewhere_to_go() {
    let north = march("hambone_section", 300, 960);
    assert_eq!(scene(Order::Delay, &FILE).verdict(COLONIAL, north.clone()), "skirmish.section_move");
    assert_eq!(scene(Order::Move, &FILE[1..]).verdict(COLONIAL, north.clone()), ACCEPTED);
    assert_eq!(scene(Order::Move, &FILE[2..]).verdict(COLONIAL, north), "skirmish.section_move");
    let game = scene(Order::Move, &[("finch", 300, 700), ("oakes", 300, 710)]);
    for (command, verdict) in [
        (march("hambone_section", 300, 700), "skirmish.section_move"),
        (march("hambone_section", 300, 961), "skirmish.path"),
        (march("uncas_section", 300, 960), "skirmish.one_act"),
        (march("hambone", 300, 960), "game.names"),
    ] {
        assert_eq!(game.verdict(COLONIAL, command), verdict);
    }
}

#[test]
fn it_is_listed_first_and_labelled_and_its_point_can_be_changed() {
    let game = scene(Order::Move, &FILE);
    let first = game.actions(COLONIAL).remove(0);
    assert_eq!(
        game.rules.label(&game.state, COLONIAL, &first).text,
        "Move Hambone's section up to 10 inches south, toward the enclosure, the first man ending in the enclosure, \
         rolling to enter the hill"
    );
    assert!(game.rules.preview(&game.state, COLONIAL, &first).warnings[0].contains("climb the hill is 70%"));
    let desk = Desk::of_seat(&game, COLONIAL);
    let changed = desk.set(&desk.open(&json!(first)), "/toward", json!(point(20, 900)));
    assert_eq!(changed.command, march("hambone_section", 20, 900));
}
