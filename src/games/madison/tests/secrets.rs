use super::helpers::*;
use crate::{
    engine::{Seats, part::Secrets},
    games::madison::scenario::Side::{British, Us},
};

#[test]
fn a_redeal_keeps_what_has_been_seen() {
    let game = scene(2, "").holding("fort_meigs madison_re_elected", "army_bills").orders("keep_for_winter");
    let (mut twin, mut changed) = (game.clone(), false);
    for _ in 0..20 {
        twin.run(&[], |rules, cx| rules.redeal(Seats::only(British.seat()), cx));
        assert!(twin.state.hands[Us].is_within(twin.rules.deck.winter));
        assert_eq!((twin.state.hands[British], hand_sizes(&twin)), (game.state.hands[British], [2, 1]));
        changed |= twin.state.hands[Us] != game.state.hands[Us];
    }
    assert!(changed);
}

#[test]
fn a_redeal_keeps_the_hands_that_a_scenario_gives() {
    let game = begun("queenston", &[]).orders("play_event essex_and_alert");
    let mut twin = game.clone();
    twin.run(&[], |rules, cx| rules.redeal(Seats::NONE, cx));
    assert_eq!(twin.state.hands, game.state.hands);
}
