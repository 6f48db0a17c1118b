use super::helpers::*;
use crate::{engine::testing::ACCEPTED, games::skirmish::model::Order};

#[test]
fn a_move_is_ten_inches_at_most() {
    let game = scene(Order::Move, &[("finch", 300, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 880)])), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(400, 801)])), "skirmish.move");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(350, 800), (350, 850)])), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(350, 800), (350, 851)])), "skirmish.move");
}

#[test]
fn a_delayed_move_is_six_inches_at_most() {
    let game = scene(Order::Delay, &[("finch", 300, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 800)])), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(361, 800)])), "skirmish.delay");
}

#[test]
fn a_path_stays_on_the_table_and_friends_do_not_block_it() {
    let game = scene(Order::Move, &[("finch", 580, 800), ("oakes", 590, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(600, 800)])), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(601, 800), (590, 810)])), "skirmish.path");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(i32::MAX, i32::MIN)])), "skirmish.path");
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[])), "skirmish.path");
}

#[test]
fn the_list_offers_a_way_into_an_unguarded_enclosure() {
    let game = scene(Order::Move, &[("finch", 300, 560), ("tomo", 300, 610)]);
    let frees = |action: &_| {
        let mut game = game.clone();
        let at = game.play(COLONIAL, action, &[]).man("finch").at;
        game.rules.can_free_captives(&game.state, at)
    };
    assert!(game.actions(COLONIAL).iter().any(frees));
}
