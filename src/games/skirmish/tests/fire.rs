use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::skirmish::{
        model::{Event, Order},
        scenario::Side,
    },
};

fn reload() -> Value {
    json!({"type": "skirmish.reload", "man": "finch"})
}

fn weapon(game: &mut Game) -> (bool, u8) {
    (game.man("finch").loaded, game.man("finch").shots)
}

#[test]
fn aimed_fire_hits_on_five_and_hasty_fire_on_three() {
    for (card, needed) in [(Order::Fire, 5), (Order::FireReload, 3), (Order::Delay, 3)] {
        for face in [needed, needed + 1] {
            let mut game = duel(card);
            game.send(COLONIAL, fire("finch", "tomo"), &[face]);
            assert_eq!(game.man("tomo").boxes < 7, face == needed, "{card} with {face}");
            assert_eq!(weapon(&mut game), (card == Order::FireReload, 5));
        }
    }
}

#[test]
fn the_range_is_fifteen_inches_to_an_enemy_on_the_table() {
    let mut game = duel(Order::Fire);
    assert_eq!(game.verdict(COLONIAL, fire("finch", "tomo")), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, fire("finch", "oakes")), "skirmish.range");
    assert_eq!(game.verdict(COLONIAL, fire("finch", "uncas")), "skirmish.range");
    for beyond in [point(300, 901), point(301, 900)] {
        game.man("tomo").at = beyond;
        assert_eq!(game.verdict(COLONIAL, fire("finch", "tomo")), "skirmish.range");
    }
}

#[test]
fn an_empty_weapon_fires_only_under_fire_reload_and_ends_empty() {
    for (card, verdict) in
        [(Order::Fire, "skirmish.fire"), (Order::Delay, "skirmish.delay"), (Order::FireReload, ACCEPTED)]
    {
        let mut game = duel(card);
        game.man("finch").loaded = false;
        assert_eq!(game.verdict(COLONIAL, fire("finch", "tomo")), verdict);
        if card == Order::FireReload {
            assert_eq!(weapon(game.send(COLONIAL, fire("finch", "tomo"), &[10])), (false, 5));
            assert_eq!(game.verdict(COLONIAL, reload()), "skirmish.one_act");
        }
    }
}

#[test]
fn the_reload_can_be_left_out() {
    let shot = json!({"type": "skirmish.fire", "man": "finch", "target": "tomo", "skip_reload": true});
    assert_eq!(weapon(duel(Order::FireReload).send(COLONIAL, shot.clone(), &[10])), (false, 5));
    let mut game = duel(Order::FireReload);
    game.man("finch").loaded = false;
    assert_eq!(game.verdict(COLONIAL, shot), "skirmish.fire_reload");
}

#[test]
fn only_fire_reload_and_delay_load_an_empty_weapon() {
    for card in [Order::FireReload, Order::Delay] {
        let mut game = duel(card);
        assert_eq!(game.verdict(COLONIAL, reload()), "skirmish.ammunition");
        game.man("finch").loaded = false;
        assert_eq!(weapon(game.send(COLONIAL, reload(), &[])), (true, 6));
    }
    let mut game = duel(Order::Fire);
    game.man("finch").loaded = false;
    assert_eq!(game.verdict(COLONIAL, reload()), "skirmish.orders");
}

#[test]
fn nothing_is_loaded_after_the_last_shot() {
    let mut game = duel(Order::FireReload);
    game.man("finch").shots = 1;
    assert_eq!(weapon(game.send(COLONIAL, fire("finch", "tomo"), &[10])), (false, 0));
    game.man("finch").done = false;
    assert_eq!(game.verdict(COLONIAL, reload()), "skirmish.ammunition");
    assert_eq!(game.verdict(COLONIAL, fire("finch", "tomo")), "skirmish.ammunition");
}

#[test]
fn men_with_nothing_to_do_but_load_are_not_asked_since_revision_2() {
    // The defenders pass, and the colonials draw this number.
    let loaded = |revision, distance: i32, number| {
        let men = [("tomo", 300, 900), ("finch", 300, 900 - distance), ("oakes", 0, 0)];
        let mut game = scene_at(revision, Order::FireReload, &men);
        (game.man("finch").loaded, game.man("oakes").loaded) = (false, false);
        game.man("tomo").loaded = false;
        game.run(&[number], |rules, cx| {
            cx.emit(Event::Passed { side: Side::Native });
            rules.advance(cx);
        });
        game.man("finch").loaded && game.man("oakes").loaded
    };
    assert!(loaded(2, 151, 2));
    assert_eq!([loaded(1, 151, 2), loaded(2, 150, 2), loaded(2, 151, 1)], [false; 3]);
}
