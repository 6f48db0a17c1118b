use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Seats, part::Sequence},
    games::skirmish::{
        model::{Order, Phase},
        scenario::{EndCard, Options, Side},
    },
};

/// Everyone has DELAY and the other five cards are gone. The colonials win the dice, then `faces` follow.
fn delaying(mut game: Game, faces: &[u32]) -> Game {
    game.state.men.values_mut().for_each(|man| man.order = Some(Order::Delay));
    (game.state.drawn, game.state.phase) = (Order::ALL[..5].into(), Phase::Drawing);
    game.run(&[&[10, 1], faces].concat(), |rules, cx| rules.advance(cx));
    game
}

fn with_end_card(end_card: EndCard) -> Game {
    let mut game = Game::new("rapahonka", Options { end_card, ..Options::default() });
    game.begin(&[]);
    game
}

fn awaited(game: &Game) -> Seats {
    game.rules.waiting(&game.state)
}

#[test]
fn every_order_card_comes_once_in_any_order_with_delay_last() {
    let mut firsts = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let mut game = opening(seed);
        game.send(COLONIAL, commit_all("fire"), &[]).send(NATIVE, commit_all("fire"), &[]);
        let mut cards: Vec<String> =
            game.happened("order_card_drawn").iter().map(|card| card["order"].to_string()).collect();
        assert_eq!(cards[5], r#""delay""#);
        firsts.insert(cards[0].clone());
        cards.sort();
        cards.dedup();
        assert_eq!((cards.len(), game.state.turn), (6, 2));
    }
    assert_eq!(firsts.len(), 5);
}

#[test]
fn on_move_the_higher_die_moves_all_his_men_first() {
    for (dice, first, second) in [([4, 4, 6, 5], COLONIAL, NATIVE), ([4, 4, 5, 6], NATIVE, COLONIAL)] {
        let mut game = opening(0);
        game.send(COLONIAL, commit_all("move"), &[]).send(NATIVE, commit_all("move"), &[&[1], &dice[..]].concat());
        for _ in game.rules.men_of_side[Side::from(first)].iter() {
            assert_eq!(awaited(&game), Seats::only(first));
            let step = game.actions(first).into_iter().rev().nth(1).unwrap();
            game.play(first, &step, &[]);
        }
        assert_eq!(awaited(&game), Seats::only(second));
        assert_eq!(game.send(second, pass(), &[]).state.turn, 2);
    }
}

#[test]
fn a_three_lets_three_men_act_and_then_the_other_side_draws() {
    let mut game = delaying(opening(0), &[3]);
    for (man, x, faces) in [("hambone", 200, &[][..]), ("drabble", 220, &[]), ("finch", 240, &[3])] {
        game.send(COLONIAL, walk(man, &[(x, 30)]), faces);
    }
    assert_eq!(game.verdict(COLONIAL, walk("oakes", &[(220, 30)])), "game.turn");
    assert_eq!(
        game.view(Seats::NONE)["action_deck"],
        json!({"men_left": 4, "numbers_left": [1, 2], "end_seen": false})
    );
    assert_eq!(awaited(&game), Seats::only(NATIVE));
}

#[test]
fn the_first_end_card_stops_the_phase_on_fifty_and_unpicked_men_lose_their_order() {
    let game = delaying(opening(0), &[5, 50]);
    assert_eq!(game.happened("phase_ended")[0]["unused"].as_array().unwrap().len(), 28);
    assert_eq!(game.state.turn, 2);
}

#[test]
fn a_survived_end_card_reshuffles_and_costs_nobody_a_go() {
    let mut game = delaying(opening(0), &[4]);
    game.send(COLONIAL, pass(), &[4, 51, 4]);
    assert_eq!(
        game.happened("action_card_drawn"),
        [json!({"type": "skirmish.action_card_drawn", "side": "native", "number": 4})]
    );
}

#[test]
fn the_second_end_card_and_the_original_one_need_no_roll() {
    let second = delaying(opening(0), &[5, 51, 5]);
    assert_eq!((second.state.turn, second.rolls_for("skirmish.end_card")), (2, 1));
    let original = delaying(with_end_card(EndCard::Original), &[5]);
    assert_eq!((original.state.turn, original.rolls_for("skirmish.end_card")), (2, 0));
}

#[test]
fn a_side_with_nobody_still_uses_its_card_and_the_phase_stops_with_the_last_man() {
    let mut game = scene(Order::Delay, &[("finch", 300, 800), ("tomo", 0, 900)]).on_last_card();
    game.man("tomo").done = true;
    game.send(COLONIAL, pass(), &[3, 1]);
    assert_eq!(game.view(Seats::NONE)["action_deck"]["numbers_left"], json!([2]));
    game.send(COLONIAL, walk("finch", &[(300, 810)]), &[]);
    assert_eq!((game.rolls().count(), game.state.turn), (0, 2));
}

#[test]
fn the_amendment_makes_phases_longer() {
    for (end_card, empty_in_thousand, mean_cards) in [(EndCard::Original, 200, 2), (EndCard::Amended, 120, 3)] {
        let rules = with_end_card(end_card).rules;
        let cards = |seed| {
            let mut game = Game::with(rules.clone(), seed);
            game.begin(&[]);
            let (mut game, mut cards) = (delaying(game, &[]), 0usize);
            while game.state.turn == 1 {
                game.send(awaited(&game).iter().next().unwrap(), pass(), &[]);
                cards += 1;
            }
            cards
        };
        let phases: Vec<usize> = (0..1000).map(cards).collect();
        assert!(phases.iter().filter(|&&cards| cards == 0).count().abs_diff(empty_in_thousand) < 35);
        assert!(phases.iter().sum::<usize>().abs_diff(1000 * mean_cards) < 200);
    }
}
