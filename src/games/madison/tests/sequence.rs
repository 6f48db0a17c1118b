use super::helpers::*;
use crate::games::madison::{model::Decision, scenario::Side::Us};

#[test]
fn a_side_with_no_cards_is_skipped() {
    let game = scene(1, "").holding("wasp_and_frolic essex_and_alert", "").orders("play_event wasp_and_frolic");
    assert!(game.asks(Us, Decision::Card));
    let game = game.orders("play_event essex_and_alert");
    assert_eq!((game.state.turn.0, hand_sizes(&game)), (2, [7, 7]));
}
