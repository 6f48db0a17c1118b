use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Seats,
        part::{Sequence, Victory},
        testing::ACCEPTED,
    },
    games::skirmish::model::{Order, Status},
};

fn correct(game: &mut Game, kind: &str, mut fields: Value) -> &'static str {
    fields["type"] = format!("skirmish.{kind}").into();
    game.try_correct(fields)
}

#[test]
fn a_man_can_be_killed_brought_back_and_placed() {
    let game = &mut opening(0);
    let place = |x| json!({"man": "finch", "at": {"x": x, "y": 50}});
    assert_eq!(correct(game, "set_boxes", json!({"man": "finch", "boxes": 0})), ACCEPTED);
    assert_eq!(correct(game, "place_man", place(600)), "skirmish.death");
    assert_eq!(correct(game, "set_boxes", json!({"man": "finch", "boxes": 8})), "skirmish.record");
    assert_eq!(correct(game, "set_boxes", json!({"man": "finch", "boxes": 7})), ACCEPTED);
    assert_eq!(correct(game, "place_man", place(601)), "skirmish.path");
    assert_eq!(correct(game, "place_man", place(600)), ACCEPTED);
    assert_eq!((game.man("finch").status, game.man("finch").at), (Status::OnTable, point(600, 50)));
}

#[test]
fn a_weapon_must_make_sense() {
    let game = &mut opening(0);
    for (loaded, shots, verdict) in
        [(true, 0, "skirmish.ammunition"), (true, 7, "skirmish.ammunition"), (false, 2, ACCEPTED)]
    {
        assert_eq!(correct(game, "set_weapon", json!({"man": "finch", "loaded": loaded, "shots": shots})), verdict);
    }
    assert_eq!((game.man("finch").loaded, game.man("finch").shots), (false, 2));
}

#[test]
fn a_man_brought_back_during_writing_reopens_his_sides_orders() {
    let game = &mut opening(0);
    assert_eq!(correct(game, "send_to_rally_zone", json!({"man": "finch"})), ACCEPTED);
    assert_eq!(correct(game, "send_to_rally_zone", json!({"man": "finch"})), "skirmish.flight");
    game.send(COLONIAL, commit_all("move"), &[]);
    correct(game, "place_man", json!({"man": "finch", "at": {"x": 50, "y": 50}}));
    assert!(game.rules.waiting(&game.state).contains(COLONIAL));
    assert_eq!((game.man("finch").order, game.man("oakes").order), (None, Some(Order::Move)));
}

#[test]
fn a_used_order_can_be_given_back_while_its_card_is_up() {
    let game = &mut scene(Order::Move, &[("finch", 300, 800), ("tomo", 0, 900)]);
    assert_eq!(correct(game, "restore_order", json!({"man": "finch"})), "skirmish.one_act");
    game.send(COLONIAL, walk("finch", &[(300, 810)]), &[]);
    assert_eq!(correct(game, "restore_order", json!({"man": "finch"})), ACCEPTED);
    game.send(NATIVE, pass(), &[]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 820)])), ACCEPTED);
}

#[test]
fn removing_the_last_man_who_can_act_moves_the_game_on() {
    let game = &mut scene(Order::Move, &[("finch", 300, 800), ("tomo", 0, 900)]);
    correct(game, "send_to_rally_zone", json!({"man": "finch"}));
    assert_eq!(game.rules.waiting(&game.state), Seats::only(NATIVE));
}

#[test]
fn the_game_can_be_shortened_to_this_turn_and_no_further() {
    let game = &mut opening(0);
    let idle =
        |game: &mut Game| game.send(COLONIAL, commit_all("fire"), &[]).send(NATIVE, commit_all("fire"), &[]).state.turn;
    assert_eq!(idle(game), 2);
    assert_eq!(correct(game, "set_last_turn", json!({"turn": 1})), "skirmish.last_turn");
    assert_eq!(correct(game, "set_last_turn", json!({"turn": 2})), ACCEPTED);
    idle(game);
    assert_eq!(game.rules.outcome(&game.state).unwrap().winner, Some(NATIVE));
    assert_eq!(correct(game, "set_last_turn", json!({"turn": 3})), "game.status");
}
