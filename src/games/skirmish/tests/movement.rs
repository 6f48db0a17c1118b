use super::*;
use crate::engine::Ruleset;
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};

#[test]
fn a_move_is_ten_inches_at_most() {
    let game = scene(Order::Move, &[("finch", 300, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 880)])), "accepted");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(400, 801)])), "skirmish.move");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(350, 800), (350, 850)])), "accepted");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(350, 800), (350, 851)])), "skirmish.move");
}

#[test]
fn a_delayed_move_is_six_inches_at_most() {
    let game = scene(Order::Delay, &[("finch", 300, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 800)])), "accepted");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(361, 800)])), "skirmish.delay");
}

#[test]
fn a_path_stays_on_the_table_and_friends_do_not_block_it() {
    let game = scene(Order::Move, &[("finch", 580, 800), ("oakes", 590, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(600, 800)])), "accepted");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(601, 800), (590, 810)])), "skirmish.path");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(i32::MAX, i32::MIN)])), "skirmish.path");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[])), "skirmish.path");
}

#[test]
fn a_man_keeps_two_inches_from_the_enemy_all_the_way() {
    for card in [Order::Move, Order::Delay] {
        let game = scene(card, &[("finch", 300, 800), ("tomo", 340, 800)]);
        assert_eq!(game.verdict(COLONIAL, walk("finch", &[(320, 800)])), "accepted");
        assert_eq!(game.verdict(COLONIAL, walk("finch", &[(321, 800)])), "skirmish.keep_off");
        for (y, verdict) in [(820, "accepted"), (819, "skirmish.keep_off")] {
            let game = scene(card, &[("finch", 300, 800), ("tomo", 330, y)]);
            assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 800)])), verdict);
        }
    }
}

#[test]
fn a_man_who_is_too_close_may_only_move_away() {
    let game = scene(Order::Move, &[("finch", 300, 800), ("tomo", 310, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 850)])), "accepted");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(301, 850)])), "skirmish.break_away");
}

#[test]
fn a_man_acts_once_on_his_own_card_for_his_own_side() {
    let mut game =
        scene(Order::Move, &[("finch", 300, 800), ("oakes", 300, 700), ("wick", 300, 900), ("tomo", 400, 800)]);
    game.man("wick").order = Some(Order::Fire);
    game.send(COLONIAL, walk("finch", &[(310, 810)]), &[]);
    assert_eq!(game.man("finch").at, point(310, 810));
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 800)])), "skirmish.one_act");
    assert_eq!(game.verdict(COLONIAL, walk("tomo", &[(400, 810)])), "skirmish.one_act");
    assert_eq!(game.verdict(COLONIAL, walk("wick", &[(300, 910)])), "skirmish.order_deck");
    assert_eq!(game.verdict(COLONIAL, walk("mushe", &[(360, 10)])), "skirmish.death");
    assert_eq!(game.verdict(COLONIAL, walk("flinch", &[(360, 10)])), "game.names");
    assert_eq!(game.verdict(COLONIAL, fire("oakes", "tomo")), "skirmish.orders");
}

#[test]
fn the_list_offers_a_way_into_an_unguarded_enclosure() {
    let game = scene(Order::Move, &[("finch", 300, 560), ("tomo", 300, 610)]);
    let frees = |action: &_| {
        let mut game = game.clone();
        let at = game.play(COLONIAL, action, &[]).man("finch").at;
        game.rules.frees_captives(&game.state, at)
    };
    assert!(game.actions(COLONIAL).iter().any(frees));
}

#[test]
fn a_label_says_what_a_move_makes_for_and_what_it_must_roll_for() {
    let game = scene(Order::Move, &[("finch", 450, 100), ("uncas", 450, 0)]);
    let label = |action| crate::engine::part::Labels::label(&*game.rules, &game.state, COLONIAL, action).text;
    let actions = game.actions(COLONIAL);
    let labels: Vec<String> = actions.iter().map(label).collect();
    assert!(labels[0].contains(", toward the enclosure"), "{labels:#?}");
    assert_eq!(labels[1], "Pte Finch moves 8 inches south to (450, 20), toward Uncas");
    let eastward = "Pte Finch moves 10 inches east to (550, 100), rolling to enter the Rapahonka";
    assert!(labels.iter().any(|label| label == eastward), "{labels:#?}");
}
