use super::helpers::*;
use crate::games::madison::{model::Decision, scenario::Side::British};

#[test]
fn a_card_is_its_event_or_its_operations() {
    let game = scene(1, "albany: us_4th")
        .holding("constitution_and_guerriere baltimore_riots tactical_maneuver", "army_bills");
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
