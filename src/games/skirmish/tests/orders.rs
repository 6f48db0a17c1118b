use super::{super::orders::legal_orders, *};
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use crate::engine::{Ruleset, Seats, Visibility};

fn write(man: &str, order: &str) -> Value {
    json!({"type": "skirmish.write_orders", "orders": [{"man": man, "order": order}]})
}

fn commit() -> Value {
    json!({"type": "skirmish.write_orders", "commit": true})
}

fn seen_order(game: &Game, viewer: Seats, man: &str) -> Value {
    game.view(viewer)["men"][game.index(man)]["order"].clone()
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
fn writing_and_the_first_commit_are_wholly_sealed_yet_all_see_who_has_committed() {
    for (seat, other, man) in [(COLONIAL, NATIVE, "finch"), (NATIVE, COLONIAL, "tomo")] {
        let mut game = opening(0);
        for command in [write(man, "fire"), commit_all("move")] {
            assert!(Skirmish::is_sealed(&Game::command(command.clone())));
            game.send(seat, command, &[]);
            assert_eq!(game.last.len(), 1);
            assert_eq!(Skirmish::visibility(game.events().next().unwrap()), Visibility::Sealed(Seats::only(seat)));
        }
        assert_eq!(game.rules.waiting(&game.state), Seats::only(other));
        assert_eq!(game.view(Seats::NONE)["committed"], json!([Side::from(seat)]));
    }
}

#[test]
fn an_order_opens_with_its_card_and_stays_on_the_record() {
    let mut game = opening(0);
    game.send(NATIVE, write("uncas", "fire"), &[]).send(NATIVE, commit_all("move"), &[]);
    assert_eq!(seen_order(&game, Seats::only(COLONIAL), "tomo"), Value::Null);
    game.send(COLONIAL, commit_all("fire"), &[1]);
    for viewer in [Seats::NONE, Seats::only(COLONIAL)] {
        assert_eq!(
            [seen_order(&game, viewer, "tomo"), seen_order(&game, viewer, "uncas")],
            [json!("move"), Value::Null]
        );
    }
    assert_eq!(seen_order(&game, Seats::ALL, "uncas"), "fire");
    game.send(NATIVE, pass(), &[]);
    assert_eq!(game.view(Seats::NONE)["men"][game.index("uncas")]["past_orders"], json!(["fire"]));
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
        ("finch", "fire", "accepted"),
        ("oakes", "fire", "skirmish.fire"),
        ("oakes", "fire_reload", "accepted"),
        ("wick", "fire_reload", "skirmish.ammunition"),
        ("finch", "rally", "skirmish.rally_order"),
        ("mushe", "rally", "accepted"),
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
    for &man in game.rules.men_of(Side::Colonial) {
        let record = &game.state.men[man];
        for order in legal_orders(record).filter(|&order| record.order != Some(order)) {
            let click = write(game.rules.id(man).as_str(), json!(order).as_str().unwrap());
            assert!(offered.contains(&Game::command(click)));
        }
    }
}

#[test]
fn a_redeal_keeps_what_the_viewer_knew_and_deals_the_rest_from_the_cards_to_come() {
    let mut game = opening(0);
    game.send(NATIVE, write("uncas", "move"), &[]).send(NATIVE, commit_all("fire"), &[]);
    game.send(COLONIAL, commit_all("delay"), &[1]);
    let before = game.view(Seats::only(COLONIAL));
    game.run(&[], |rules, cx| rules.redeal(Seats::only(COLONIAL), cx));
    assert_eq!(game.view(Seats::only(COLONIAL)), before);
    let count =
        |order| game.rules.men_of(Side::Native).iter().filter(|&&man| game.state.men[man].order == Some(order)).count();
    assert_eq!((count(Order::Move), count(Order::Rally)), (1, 0));
    assert!(count(Order::Fire) < 11);
}

#[test]
fn a_redeal_wipes_a_draft_and_an_umpire_has_nothing_to_deal() {
    let mut game = opening(0);
    game.send(NATIVE, write("uncas", "fire"), &[]);
    game.run(&[], |rules, cx| rules.redeal(Seats::ALL, cx));
    assert!(game.last.is_empty());
    game.run(&[], |rules, cx| rules.redeal(Seats::NONE, cx));
    assert_eq!(game.state, opening(0).state);
}
