use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Seats, testing::ACCEPTED},
    games::example::scenario::Options,
};

#[test]
fn the_hunters_hide_anywhere_but_at_the_start_and_the_fort() {
    let game = Game::new("valley", Options::default());
    assert_eq!(game.verdict(HUNTERS, hide("ridge")), ACCEPTED);
    assert_eq!(game.verdict(HUNTERS, hide("camp")), "example.ambush");
    assert_eq!(game.verdict(HUNTERS, hide("fort")), "example.ambush");
    assert_eq!(game.verdict(HUNTERS, hide("moon")), "game.names");
}

#[test]
fn the_courier_sees_the_hunters_only_when_he_meets_them() {
    let mut game = with_hunters_at("pines", Options::default());
    game.send(COURIER, ride("ridge"), &[]);
    assert_eq!(game.view(Seats::only(HUNTERS))["hunters"], "pines");
    assert_eq!(game.view(Seats::only(COURIER))["hunters"], json!(null));
    game.send(COURIER, ride("pines"), &[6]);
    assert_eq!(game.view(Seats::only(COURIER))["hunters"], "pines");
}

#[test]
fn he_is_caught_on_4_and_escapes_on_5() {
    let game = with_hunters_at("ridge", Options::default());
    assert_eq!(winner(game.clone().send(COURIER, ride("ridge"), &[4])), Some(HUNTERS));
    assert_eq!(winner(game.clone().send(COURIER, ride("ridge"), &[5])), None);
}

#[test]
fn the_hunters_strike_only_once() {
    let mut game = with_hunters_at("ridge", Options::default());
    game.send(COURIER, ride("ridge"), &[6]).send(COURIER, ride("camp"), &[]);
    assert_eq!(game.send(COURIER, ride("ridge"), &[]).rolls_for("example.escape"), 0);
}
