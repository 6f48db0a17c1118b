use super::helpers::*;
use crate::games::skirmish::model::Order;

/// Franklin is hit with friends at these distances, and throws `face`.
fn stands(friends: &[i32], face: u32) -> bool {
    let mut men = vec![("tomo", 100, 900), ("pial", 110, 900), ("franklin", 100, 800)];
    men.extend(["coombs", "finch", "wick"].into_iter().zip(friends).map(|(man, distance)| (man, 100 + distance, 800)));
    scene(Order::Fire, &men).send(NATIVE, fire("tomo", "franklin"), &[1, 1, face]).man("franklin").is_on_table()
}

#[track_caller]
fn assert_level(friends: &[i32], level: u32) {
    assert!(stands(friends, level) && !stands(friends, level + 1));
}

#[test]
fn the_designers_example_gives_sixty_six() {
    assert_level(&[50, 40], 66);
}

#[test]
fn the_two_nearest_allies_count_and_never_harm() {
    assert_level(&[], 25);
    assert_level(&[100], 40);
    assert_level(&[30, 300], 47);
    assert_level(&[200, 50, 40], 66);
    assert_level(&[44, 45], 66);
    assert_level(&[244], 26);
    assert_level(&[245], 25);
}

#[test]
fn a_man_who_flees_loses_his_order_and_cannot_be_shot() {
    let mut game =
        scene(Order::Fire, &[("tomo", 100, 900), ("pial", 110, 900), ("franklin", 100, 800), ("wick", 200, 800)]);
    game.send(NATIVE, fire("tomo", "franklin"), &[1, 1, 100]);
    assert_eq!(game.verdict(NATIVE, fire("pial", "franklin")), "skirmish.range");
    game.send(NATIVE, pass(), &[1]);
    assert_eq!(game.verdict(COLONIAL, fire("franklin", "tomo")), "skirmish.flight");
}
