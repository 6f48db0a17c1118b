use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Seats, part::Dispatch, testing::ACCEPTED},
    games::skirmish::{
        model::{Order, Status},
        play::legal_orders,
        scenario::{Options, Side},
    },
};

fn commit() -> Value {
    json!({"type": "skirmish.write_orders", "commit": true})
}

#[test]
fn one_command_writes_men_sheets_and_the_rest_and_commits() {
    let mut game = opening(0);
    let orders = json!({
        "type": "skirmish.write_orders",
        "orders": [{"man": "drabble", "order": "fire"}],
        "sections": [{"section": "hambone_section", "order": "delay"}],
        "rest": "move",
        "commit": true,
    });
    game.send(COLONIAL, orders, &[]);
    let orders = ["drabble", "finch", "steele"].map(|man| game.man(man).order.unwrap());
    assert_eq!(orders, [Order::Fire, Order::Delay, Order::Move]);
}

#[test]
fn orders_can_be_read_back_and_changed_until_they_are_committed() {
    let mut game = opening(0);
    game.send(NATIVE, write("uncas", "fire"), &[]).send(NATIVE, write("uncas", "contact"), &[]);
    assert_eq!(game.verdict(NATIVE, commit()), "skirmish.orders");
    game.send(NATIVE, json!({"type": "skirmish.write_orders", "rest": "move"}), &[]).send(NATIVE, commit(), &[]);
    assert_eq!(seen_order(&game, Seats::only(NATIVE), "uncas"), "contact");
    assert_eq!(game.verdict(NATIVE, write("uncas", "move")), "game.turn");
    game.send(COLONIAL, commit_all("move"), &[1, 1, 10]);
    assert_eq!(game.verdict(NATIVE, write("uncas", "move")), "skirmish.secrecy");
}

#[test]
fn an_order_must_suit_the_man() {
    let mut game =
        scene(Order::Move, &["finch", "oakes", "wick", "mushe", "tomo"].map(|man| (man, 0, 0))).on_last_card();
    game.man("tomo").done = true;
    game.man("oakes").loaded = false;
    (game.man("wick").loaded, game.man("wick").shots) = (false, 0);
    game.man("mushe").status = Status::Fled;
    game.send(COLONIAL, pass(), &[]);
    assert_eq!(seen_order(&game, Seats::NONE, "mushe"), "rally");
    for (man, order, verdict) in [
        ("finch", "fire", ACCEPTED),
        ("oakes", "fire", "skirmish.fire"),
        ("oakes", "fire_reload", ACCEPTED),
        ("wick", "fire_reload", "skirmish.ammunition"),
        ("finch", "rally", "skirmish.rally_order"),
        ("mushe", "rally", ACCEPTED),
        ("mushe", "move", "skirmish.flight"),
        ("steele", "move", "skirmish.death"),
        ("tomo", "move", "skirmish.one_act"),
    ] {
        assert_eq!(game.verdict(COLONIAL, write(man, order)), verdict, "{order} for {man}");
    }
    assert_eq!(game.verdict(COLONIAL, commit_all("fire")), "skirmish.fire");
}

#[test]
fn muddled_orders_are_refused() {
    let (man, sheet) = (json!({"man": "finch", "order": "move"}), json!({"section": "mushe_section", "order": "move"}));
    for muddled in [
        json!({"type": "skirmish.write_orders"}),
        json!({"type": "skirmish.write_orders", "orders": [man, man]}),
        json!({"type": "skirmish.write_orders", "sections": [sheet, sheet]}),
        json!({"type": "skirmish.write_orders", "sections": [{"section": "uncas_section", "order": "move"}]}),
    ] {
        assert_eq!(opening(0).verdict(COLONIAL, muddled), "skirmish.orders");
    }
    assert_eq!(opening(0).verdict(COLONIAL, pass()), "skirmish.order_deck");
}

#[test]
fn every_legal_order_for_every_man_is_one_click_away() {
    let mut game = opening(0);
    game.send(COLONIAL, write("finch", "move"), &[]);
    let mut offered = game.actions(COLONIAL);
    game.rules.list_extras(&game.state, COLONIAL, &mut offered);
    for man in game.rules.men_of_side[Side::Colonial].iter() {
        let record = &game.state.men[man];
        for order in legal_orders(record).filter(|&order| record.order != Some(order)) {
            let click = write(game.rules.men.id(man).as_str(), json!(order).as_str().unwrap());
            assert!(offered.contains(&Game::command(click)));
        }
    }
}

#[test]
fn orders_that_reach_nobody_are_refused_since_revision_2() {
    let rest = json!({"type": "skirmish.write_orders", "rest": "move"});
    for (revision, verdict) in [(1, ACCEPTED), (2, "skirmish.orders")] {
        let mut game = Game::at_revision(revision, "rapahonka", Options::default());
        game.begin(&[]).send(COLONIAL, rest.clone(), &[]);
        assert_eq!(game.verdict(COLONIAL, rest.clone()), verdict);
        assert_eq!(game.verdict(COLONIAL, commit_all("move")), ACCEPTED);
    }
}
