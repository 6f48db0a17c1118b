use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Numbered, Seats, Visibility,
        part::{Secrets, Sequence},
    },
    games::skirmish::{
        model::Order,
        scenario::{Side, Skirmish},
    },
};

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
    assert_eq!(game.view(Seats::NONE)["men"][game.index("uncas").position()]["past_orders"], json!(["fire"]));
}

#[test]
fn a_redeal_keeps_what_the_viewer_knew_and_deals_the_rest_from_the_cards_to_come() {
    let mut game = opening(0);
    game.send(NATIVE, write("uncas", "move"), &[]).send(NATIVE, commit_all("fire"), &[]);
    game.send(COLONIAL, commit_all("delay"), &[1]);
    let before = game.view(Seats::only(COLONIAL));
    game.run(&[], |rules, cx| rules.redeal(Seats::only(COLONIAL), cx));
    assert_eq!(game.view(Seats::only(COLONIAL)), before);
    let count = |order| {
        game.rules.men_of_side[Side::Native].iter().filter(|&man| game.state.men[man].order == Some(order)).count()
    };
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
