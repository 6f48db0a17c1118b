use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Seats, part::Dispatch},
    games::madison::{
        model::Decision,
        scenario::Side::{self, British, Us},
    },
};

fn setting(orders: Value) -> Value {
    json!({"type": "madison.set_standing_orders", "orders": orders})
}

/// What the service would send for a side with these orders, or null.
fn answer(game: &Game, side: Side, orders: Value) -> Value {
    let mut game = game.clone();
    game.send(side.seat(), setting(orders), &[]);
    let command = game.rules.standing_order(&game.state, side.seat());
    assert!(command.iter().all(|command| game.actions(side.seat()).contains(command)));
    json!(command)
}

fn at_queenston() -> Game {
    attack(7, "lewiston", "us_5th us_6th", "queenston", "br_41st lincoln_militia")
}

#[test]
fn a_defender_stands_at_the_given_odds_and_retreats_below_them() {
    let game = at_queenston();
    let with =
        |percent| answer(&game, British, json!({"retreat_below": percent, "chooses_refuge": true}))["type"].take();
    let chance = (0..=100).take_while(|&percent| with(percent) == "madison.fight").last().unwrap();
    assert!((1..100).contains(&chance) && with(chance + 1) == "madison.retreat");
    assert_eq!(answer(&game, British, json!({"chooses_refuge": true})), Value::Null);
    assert_eq!(answer(&game, British, json!({"retreat_below": 100})), Value::Null, "he has a choice of ways");
}

#[test]
fn a_retreat_goes_to_a_preferred_space_if_one_is_open() {
    let game = at_queenston();
    let to = |refuges: Value| {
        answer(&game, British, json!({"retreat_below": 100, "chooses_refuge": true, "refuges": refuges}))["to"].take()
    };
    let ways =
        Vec::from_iter(game.actions(British.seat()).iter().filter_map(|action| json!(action).get("to").cloned()));
    assert!(ways.len() > 1 && ways.iter().all(|way| to(json!([way])) == *way));
    assert_eq!(to(json!(["quebec"])), to(json!([])));
}

#[test]
fn the_defence_is_led_as_ordered_and_an_attack_is_left_to_its_player() {
    let mut game = attack(7, "lewiston", "us_5th ohio_militia", "queenston", "br_41st lincoln_militia").orders("fight");
    assert!(game.asks(Us, Decision::LeadUnit));
    assert_eq!(answer(&game, Us, json!({"lead": "best"})), Value::Null);
    game = game.orders("lead_with us_5th");
    assert_eq!(
        ["best", "cheapest"].map(|lead| answer(&game, British, json!({"lead": lead}))["unit"].take()),
        ["br_41st", "lincoln_militia"]
    );
}

#[test]
fn only_the_named_cards_are_asked_about_or_played() {
    let game =
        scene(1, "detroit: hull us_4th").give(British, "the_black_swamp").orders("spend 2; activate_leader hull");
    assert!(game.asks(British, Decision::Reaction));
    let strength = game.rules.total_strength(&game.state, game.rules.troops_at(&game.state, Us, game.place("detroit")));
    let with = |orders| answer(&game, British, orders)["type"].take();
    let swamp = ["the_black_swamp"];
    assert_eq!(with(json!({"passes": true})), "madison.pass");
    assert_eq!(with(json!({"passes": true, "ask_about": swamp, "play": swamp})), Value::Null);
    assert_eq!(with(json!({"passes": true, "play": swamp, "react_from": strength})), "madison.react");
    assert_eq!(with(json!({"passes": true, "play": swamp, "react_from": strength + 1})), "madison.pass");
    assert_eq!(with(json!({"lead": "best"})), Value::Null);
}

#[test]
fn they_are_private_can_be_cancelled_and_name_only_fitting_cards() {
    let mut game = at_queenston();
    let seen =
        |game: &Game, side: Side| (game.view(Seats::only(side.seat())), json!(game.sheets(Seats::only(side.seat()))));
    let before = Side::BOTH.map(|side| seen(&game, side));
    game.send(British.seat(), setting(json!({"retreat_below": 0})), &[]);
    assert!(seen(&game, Us) == before[Us] && seen(&game, British).1.to_string().contains("below 0%"));
    assert_eq!(seen(game.send(British.seat(), setting(json!({})), &[]), British), before[British]);

    let event = game.rules.cards.id(game.state.hands[Us].first().unwrap());
    assert_eq!(game.verdict(British.seat(), setting(json!({"play": [event]}))), "madison.standing_orders");
    assert_eq!(game.verdict(British.seat(), setting(json!({"refuges": ["york", "york"]}))), "madison.standing_orders");
    assert_eq!(game.verdict(British.seat(), setting(json!({"refuges": ["paris"]}))), "game.names");
}

#[test]
fn revision_1_has_only_the_standing_pass() {
    let mut game = Game::at_revision(1, "1813", Default::default());
    assert_eq!(game.begin(&[]).verdict(Us.seat(), setting(json!({}))), "madison.standing_pass");
}
