use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Seats, Visibility, part::Secrets},
    games::madison::{
        model::Decision,
        scenario::{Madison, Side::Us},
    },
};

#[test]
fn each_draw_is_a_hidden_roll_and_a_sealed_event() {
    let game = begun("1813", &[]);
    assert_eq!(hand_sizes(&game), [8, 8]);
    assert_eq!(game.rolls().filter(|roll| roll.sealed_for().is_some()).count(), 16);
    let for_us = Visibility::Sealed(Seats::only(Us.seat()));
    assert_eq!(game.events().filter(|event| Madison::visibility(event) == for_us).count(), 8);
    let view = game.view(Seats::only(Us.seat()));
    assert_eq!(view["hands"][0]["cards"].as_array().unwrap().len(), 8);
    assert_eq!((&view["hands"][1]["cards"], &view["hands"][1]["size"]), (&Value::Null, &json!(8)));
    assert!(game.state.hands[Us].iter().all(|card| game.rules.cards[card].year == 1813));
}

#[test]
fn before_the_war_cards_come_singly_and_only_move_forces_at_home() {
    let game = begun("1812", &[2]).holding("constitution_and_guerriere", "");
    assert_eq!(game.verdicts("play_event constitution_and_guerriere; pass"), "pre_war ok");
    let game = game.orders("spend 3");
    assert_eq!(game.verdicts("build uss_julia"), "pre_war");
    let game = game.orders("activate_units detroit; pick_up michigan_militia");
    assert_eq!(game.verdicts("march sandwich; march brownstown"), "pre_war ok");
    let game = game.orders("drop_off michigan_militia; pick_up uss_adams");
    assert_eq!(game.verdicts("sail lake_erie; sail erie"), "pre_war ok");
}

#[test]
fn the_declaration_completes_the_deal() {
    let game = begun("1812", &[2]).rolling("pass", &[2]);
    assert_eq!((hand_sizes(&game), game.state.at_war), ([1, 1], false));
    let game = begun("1812", &[2]).holding("wasp_and_frolic", "").orders("spend 2").rolling("finish", &[1]);
    assert_eq!((hand_sizes(&game), game.state.at_war), ([6, 7], true));
    assert!(game.asks(Us, Decision::Card));
}

#[test]
fn the_declaration_is_no_later_than_the_eighth_card() {
    let game = (0..6).fold(begun("1812", &[2]), |game, _| game.rolling("pass", &[2]));
    assert!(!game.state.at_war);
    assert!(game.orders("pass").state.at_war);
}

#[test]
fn given_hands_count_against_the_declaration_only_in_revision_1() {
    let draws_left = REVISIONS.map(|revision| {
        let game = edited_scene_at(revision, 1, "", |components, _| components.start.pre_war = true);
        game.rolls().next().unwrap().sides
    });
    assert_eq!(draws_left, [2, 8]);
}
