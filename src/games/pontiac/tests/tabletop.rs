use serde_json::json;

use super::helpers::*;
use crate::engine::Seat;

#[test]
fn battles_are_settled_in_any_order_and_only_by_the_other_side() {
    let mut game = two_battles(&[]);
    assert_eq!(game.ruling(answer("confirm", 2)), "game.battle_report");
    assert_eq!(game.ruling(march(&["42nd_1"], "trenton")), "pontiac.sequence");
    game.order(report(2, json!({})), &[]);
    assert_eq!(game.ruling(answer("confirm", 2)), "game.battle_report");
    assert_eq!(game.send(NATIVE, answer("confirm", 2), &[]).state.turn, 3);
    assert_eq!(game.settle(json!({}), &[]).state.turn, 4);
}

#[test]
fn a_third_dispute_leaves_the_battle_to_the_dice_unless_there_is_an_umpire() {
    for (more_seats, pending) in [(&[][..], 1), (&[Seat::UMPIRE][..], 2)] {
        let mut game = two_battles(more_seats);
        for _ in 0..3 {
            assert_eq!(game.state.pending.len(), 2);
            game.order(report(1, json!({})), &[]).send(NATIVE, answer("dispute", 1), &[]);
        }
        assert_eq!(game.state.pending.len(), pending);
    }
}

#[test]
fn the_umpire_upholds_a_disputed_report_or_gives_another() {
    let mut game = two_battles(&[Seat::UMPIRE]);
    let ruling = json!({"type": "pontiac.rule_on_battle", "battle": 1});
    assert_eq!(game.correction_verdict(&ruling), "game.umpire");
    game.order(report(1, json!({})), &[]).send(NATIVE, answer("dispute", 1), &[]);
    assert_eq!(
        game.correction_verdict(&with(ruling.clone(), "report", json!({"destroyed": 3}))),
        "pontiac.land_battle"
    );
    assert_eq!(game.clone().correct(ruling.clone()).whereabouts("55th_3"), "bushy_run");
    assert_eq!(game.correct(with(ruling, "report", json!({"destroyed": 1}))).whereabouts("55th_3"), "pitt");
    assert_eq!(game.correct(json!({"type": "pontiac.cancel_battle", "battle": 2})).state.turn, 4);
}
