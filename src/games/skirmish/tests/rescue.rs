use super::helpers::*;
use crate::{
    engine::{Seat, part::Victory},
    games::skirmish::model::{Order, Phase},
};

/// Who has won once this turn ends with the men where they are.
fn winner(turn: u8, men: &[(&str, i32, i32)]) -> Option<Seat> {
    let mut game = scene(Order::Move, men).on_last_card();
    (game.state.turn, game.state.phase) = (turn, Phase::Drawing);
    game.run(&[], |rules, cx| rules.advance(cx));
    game.rules.outcome(&game.state)?.winner
}

#[test]
fn a_colonial_in_the_enclosure_frees_the_captives_unless_guarded() {
    assert_eq!(winner(7, &[("finch", 300, 600), ("tomo", 326, 600)]), Some(COLONIAL));
    assert_eq!(winner(7, &[("finch", 300, 600), ("tomo", 325, 600)]), None);
}

#[test]
fn the_fence_is_part_of_the_enclosure() {
    let fence = scene(Order::Move, &[("finch", 0, 0)]).rules.enclosure.bounds.low.y;
    assert_eq!(winner(7, &[("finch", 300, fence), ("tomo", 0, 0)]), Some(COLONIAL));
    assert_eq!(winner(7, &[("finch", 300, fence - 1), ("tomo", 0, 0)]), None);
}

#[test]
fn the_rescue_waits_for_the_end_of_the_turn() {
    let mut game = scene(Order::Move, &[("finch", 300, 560), ("tomo", 300, 680)]).on_last_card();
    game.send(COLONIAL, walk("finch", &[(300, 600)]), &[]).send(NATIVE, walk("tomo", &[(300, 620)]), &[]);
    assert_eq!((game.state.turn, game.rules.outcome(&game.state)), (2, None));
}

#[test]
fn the_defenders_win_after_turn_twelve_unless_it_brings_the_rescue() {
    assert_eq!(winner(11, &[("finch", 0, 0), ("tomo", 300, 600)]), None);
    assert_eq!(winner(12, &[("finch", 0, 0), ("tomo", 300, 600)]), Some(NATIVE));
    assert_eq!(winner(12, &[("finch", 300, 600), ("tomo", 0, 0)]), Some(COLONIAL));
}

#[test]
fn the_defenders_win_early_when_every_colonial_is_dead() {
    assert_eq!(winner(3, &[("tomo", 300, 600)]), Some(NATIVE));
    assert_eq!(winner(3, &[("finch", 0, 0)]), None);
}
