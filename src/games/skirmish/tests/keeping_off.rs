use super::helpers::*;
use crate::{engine::testing::ACCEPTED, games::skirmish::model::Order};

#[test]
fn a_man_keeps_two_inches_from_the_enemy_all_the_way() {
    for card in [Order::Move, Order::Delay] {
        let game = scene(card, &[("finch", 300, 800), ("tomo", 340, 800)]);
        assert_eq!(game.verdict(COLONIAL, walk("finch", &[(320, 800)])), ACCEPTED);
        assert_eq!(game.verdict(COLONIAL, walk("finch", &[(321, 800)])), "skirmish.keep_off");
        for (y, verdict) in [(820, ACCEPTED), (819, "skirmish.keep_off")] {
            let game = scene(card, &[("finch", 300, 800), ("tomo", 330, y)]);
            assert_eq!(game.verdict(COLONIAL, walk("finch", &[(360, 800)])), verdict);
        }
    }
}

#[test]
fn a_man_who_is_too_close_may_only_move_away() {
    let game = scene(Order::Move, &[("finch", 300, 800), ("tomo", 310, 800)]);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 850)])), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(301, 850)])), "skirmish.break_away");
}
