//! Hands, the pre-war phase, reactions, the standing pass and the treaty.

#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use serde_json::{Value, json};

use super::{
    Decision, Game, Madison,
    Side::{British, Us},
    scene,
};
use crate::engine::{Happening, Ruleset, Seats, Visibility};

fn begun(scenario: &str, faces: &[u32]) -> Game {
    let mut game = Game::new(scenario, Default::default());
    game.begin(faces);
    game
}

fn hand_sizes(game: &Game) -> [usize; 2] {
    game.state.hands.map(|hand| hand.len())
}

#[test]
fn each_draw_is_a_hidden_roll_and_a_sealed_event() {
    let game = begun("1813", &[]);
    assert_eq!(hand_sizes(&game), [8, 8]);
    assert_eq!(game.rolls().filter(|roll| roll.sealed_for().is_some()).count(), 16);
    let for_us = Visibility::Sealed(Seats::only(Us.seat()));
    assert_eq!(game.events().filter(|event| event.visibility() == for_us).count(), 8);
    let view = game.view(Seats::only(Us.seat()));
    assert_eq!(view["hands"][0]["cards"].as_array().unwrap().len(), 8);
    assert_eq!((&view["hands"][1]["cards"], &view["hands"][1]["size"]), (&Value::Null, &json!(8)));
    assert!(game.state.hands[Us].iter().all(|card| game.rules.card(card).year == 1813));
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
fn a_card_is_its_event_or_its_operations() {
    let game = scene(1, "").holding("constitution_and_guerriere baltimore_riots tactical_maneuver", "army_bills");
    assert_eq!(
        game.verdicts("play_event baltimore_riots; play_event tactical_maneuver; play_operations army_bills; pass"),
        "events events operations operations"
    );
    assert_eq!(game.clone().orders("play_operations baltimore_riots; finish").state.score, 0);
    let game = game.orders("play_event constitution_and_guerriere");
    assert_eq!(game.state.score, 2);
    assert!(game.asks(British, Decision::Card));
}

#[test]
fn a_side_with_no_cards_is_skipped() {
    let game = scene(1, "").holding("wasp_and_frolic essex_and_alert", "").orders("play_event wasp_and_frolic");
    assert!(game.asks(Us, Decision::Card));
    let game = game.orders("play_event essex_and_alert");
    assert_eq!((game.state.turn.0, hand_sizes(&game)), (2, [7, 7]));
}

#[test]
fn only_two_winter_cards_are_kept_and_only_in_autumn() {
    let verdict = |turn, hand| scene(turn, "").holding(hand, "army_bills").verdicts("keep_for_winter");
    assert_eq!(verdict(2, "fort_meigs madison_re_elected"), "ok");
    assert_eq!(verdict(2, "fort_meigs madison_re_elected river_raisin"), "winter_cards");
    assert_eq!(verdict(2, "fort_meigs wasp_and_frolic"), "winter_cards");
    assert_eq!(verdict(1, "fort_meigs"), "winter_cards");
}

#[test]
fn a_kept_card_is_played_in_winter_or_not_at_all() {
    let game = scene(2, "").holding("madison_re_elected", "");
    assert_eq!(game.verdicts("play_event madison_re_elected"), "winter_cards");
    let game = game.orders("keep_for_winter");
    assert_eq!(game.verdicts("spend 3"), "winter_cards");
    assert_eq!(game.clone().orders("play_event madison_re_elected").state.score, 1);
    let game = game.orders("pass");
    assert_eq!((game.state.turn.0, game.state.score, hand_sizes(&game)), (4, 0, [8, 8]));
}

#[test]
fn a_redeal_keeps_what_has_been_seen() {
    let game = scene(2, "").holding("fort_meigs madison_re_elected", "army_bills").orders("keep_for_winter");
    let (mut twin, mut changed) = (game.clone(), false);
    for _ in 0..20 {
        twin.run(&[], |rules, cx| rules.redeal(Seats::only(British.seat()), cx));
        assert!(twin.state.hands[Us].is_within(twin.rules.deck.winter));
        assert_eq!((twin.state.hands[British], hand_sizes(&twin)), (game.state.hands[British], [2, 1]));
        changed |= twin.state.hands[Us] != game.state.hands[Us];
    }
    assert!(changed);
}

#[test]
fn a_redeal_keeps_the_hands_that_a_scenario_gives() {
    let game = begun("queenston", &[]).orders("play_event essex_and_alert");
    let mut twin = game.clone();
    twin.run(&[], |rules, cx| rules.redeal(Seats::NONE, cx));
    assert_eq!(twin.state.hands, game.state.hands);
}

#[test]
fn a_reaction_is_asked_for_whenever_one_could_be_held() {
    let activate = |game: Game| game.orders("spend 2; activate_leader hull");
    let start = scene(1, "detroit: hull");
    assert!(activate(start.clone()).asks(Us, Decision::Movement), "every reaction card is out of the game");
    let bluffing = activate(start.clone().give(Us, "the_black_swamp"));
    assert!(bluffing.asks(British, Decision::Reaction));
    assert_eq!(bluffing.actions(British.seat()).len(), 1);
    assert!(activate(start.holding("wasp_and_frolic the_black_swamp", "")).asks(Us, Decision::Movement));
}

#[test]
fn reactions_halt_balk_and_becalm() {
    let named = |card| {
        scene(1, "lewiston: van_rensselaer new_york_1 us_13th")
            .give(British, card)
            .orders("spend 2; activate_leader van_rensselaer")
    };
    let game = named("dearborns_armistice");
    assert_eq!(
        game.verdicts("react dearborns_armistice york; react cuyahoga_packet_taken lewiston"),
        "reaction reaction"
    );
    assert!(game.orders("react dearborns_armistice lewiston").asks(British, Decision::Card));
    let game = named("militia_stay_on_their_bank")
        .orders("react militia_stay_on_their_bank lewiston; pick_up new_york_1 us_13th");
    assert_eq!(game.verdicts("march queenston; march schlosser"), "reaction ok");
    assert_eq!(game.orders("drop_off new_york_1").verdicts("march queenston"), "ok");
    let game = scene(4, "erie: perry uss_ariel").give(British, "contrary_winds");
    let game = game.orders("spend 2; activate_leader perry; react contrary_winds erie; pick_up uss_ariel");
    assert_eq!(game.verdicts("sail lake_erie"), "reaction");
}

#[test]
fn a_standing_pass_is_private_and_never_changes_who_is_awaited() {
    let mut game = scene(1, "detroit: hull").give(British, "the_black_swamp");
    let (before, set) = (
        game.view(Seats::only(Us.seat())),
        |reactions: bool| json!({"type": "madison.set_standing_pass", "reactions": reactions, "battle_cards": !reactions}),
    );
    assert!(Madison::is_sealed(&Game::command(set(true))));
    game.send(British.seat(), set(true), &[]);
    assert!(
        matches!(&game.last[..], [Happening::Event(event)] if event.visibility() == Visibility::Sealed(Seats::only(British.seat())))
    );
    assert_eq!(game.view(Seats::only(Us.seat())), before);
    assert_eq!(game.rules.standing_order(&game.state, British.seat()), None);

    let mut game = game.orders("spend 2; activate_leader hull");
    assert!(game.asks(British, Decision::Reaction));
    assert_eq!(json!(game.rules.standing_order(&game.state, British.seat())), json!({"type": "madison.pass"}));
    game.send(British.seat(), set(false), &[]);
    assert_eq!(game.rules.standing_order(&game.state, British.seat()), None);
}

#[test]
fn the_treaty_waits_for_autumn_and_a_small_hand() {
    let spring = scene(7, "");
    assert!(!spring.rules.draw_pile(&spring.state).meets(spring.rules.deck.treaty));
    let four = scene(8, "").give(Us, "treaty_of_ghent");
    assert_eq!(four.verdicts("play_event treaty_of_ghent; play_operations treaty_of_ghent"), "ok treaty");
    assert_eq!(four.give(Us, "mud_at_lacolle_mill").verdicts("play_event treaty_of_ghent"), "treaty");
}

#[test]
fn new_orleans_scores_after_the_treaty_only_from_the_american_hand() {
    let peace = |us, british| {
        let game = scene(8, "").holding(us, british).british_to_play().orders("play_event treaty_of_ghent");
        game.rules.outcome(&game.state).unwrap().reason
    };
    assert_eq!(
        peace("battle_of_new_orleans", "treaty_of_ghent"),
        "American moral victory at the peace, with a lead of 2."
    );
    assert_eq!(
        peace("", "treaty_of_ghent battle_of_new_orleans"),
        "British marginal victory at the peace, with a lead of 0."
    );
}
