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

/// Whether one of the moves that are listed for Tomo stops the rescue.
fn can_save(game: &Game) -> bool {
    let saves = |action: &_| game.rules.rescuer(&game.clone().play(NATIVE, action, &[]).state).is_none();
    game.actions(NATIVE).iter().any(saves)
}

#[test]
fn the_move_that_saves_the_defenders_is_listed_since_revision_2() {
    let men = [("tomo", 337, 655), ("finch", 301, 599)];
    assert!(!can_save(&scene_at(1, Order::Move, &men)));
    for (x, y) in [(337, 655), (240, 530), (301, 720), (215, 640)] {
        assert!(can_save(&scene(Order::Move, &[("tomo", x, y), men[1]])), "from {x}, {y}");
    }
    assert!(!can_save(&scene(Order::Move, &[("tomo", 301, 725), men[1]])));
}

#[test]
fn one_listed_move_holds_off_two_colonials() {
    let game = scene(Order::Move, &[("tomo", 340, 660), ("finch", 290, 600), ("oakes", 310, 600)]);
    assert!(can_save(&game));
}

#[test]
fn a_man_who_is_hemmed_in_has_a_move_to_compose_from_since_revision_2() {
    for (gap, stirs) in [(30, true), (20, false)] {
        let ring =
            [("tomo", 300 + gap, 800), ("pial", 300 - gap, 800), ("azo", 300, 800 + gap), ("simo", 300, 800 - gap)];
        let men = [&[("finch", 300, 800)], &ring[..]].concat();
        let mut game = scene(Order::Move, &men);
        let first = game.actions(COLONIAL).remove(0);
        assert_eq!(game.play(COLONIAL, &first, &[]).happened("moved").len(), 1);
        assert_eq!(game.man("finch").at != point(300, 800), stirs);
        assert!(stirs || scene_at(1, Order::Move, &men).actions(COLONIAL) == [Game::command(pass())]);
    }
}
