use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::skirmish::{
        model::{Order, Status},
        scenario::Options,
    },
};

/// Oakes and Pial keep the card open.
fn facing(defenders_order: Order) -> Game {
    let mut game =
        scene(Order::Contact, &[("finch", 300, 800), ("tomo", 300, 900), ("oakes", 600, 0), ("pial", 600, 50)]);
    game.man("tomo").order = Some(defenders_order);
    game
}

fn fought(game: &mut Game, faces: &[u32]) -> [(u8, i32); 2] {
    game.send(COLONIAL, contact("finch", "tomo"), faces);
    ["finch", "tomo"].map(|man| (game.man(man).boxes, game.man(man).at.y))
}

#[test]
fn contact_reaches_ten_inches_by_any_path() {
    let mut game = facing(Order::Move);
    let roundabout =
        json!({"type": "skirmish.contact", "man": "finch", "target": "tomo", "via": [{"x": 330, "y": 840}]});
    assert_eq!(game.verdict(COLONIAL, contact("finch", "tomo")), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, roundabout.clone()), "skirmish.contact");
    game.man("tomo").at.y = 901;
    assert_eq!(game.verdict(COLONIAL, contact("finch", "tomo")), "skirmish.contact");
    game.man("tomo").at.y = 880;
    assert_eq!(game.verdict(COLONIAL, roundabout), ACCEPTED);
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 810)])), "skirmish.orders");
}

#[test]
fn the_loser_is_hurt_and_pushed_back_and_a_tie_hurts_both() {
    assert_eq!(fought(&mut facing(Order::Contact), &[6, 5, 1, 1, 1]), [(7, 900), (3, 940)]);
    assert_eq!(fought(&mut facing(Order::Contact), &[5, 6, 4, 1, 1]), [(2, 860), (7, 900)]);
    assert_eq!(fought(&mut facing(Order::Contact), &[5, 5, 1, 1]), [(3, 860), (3, 900)]);
}

#[test]
fn the_advantage_is_three_against_any_other_written_order() {
    assert_eq!(fought(&mut facing(Order::Fire), &[2, 5, 1, 1]), [(3, 860), (3, 900)]);
    let mut spent = facing(Order::Contact);
    spent.man("tomo").done = true;
    assert_eq!(fought(&mut spent, &[5, 5, 1, 1]), [(3, 860), (3, 900)]);
}

#[test]
fn boxes_count_in_a_melee() {
    let mut game = facing(Order::Contact);
    game.man("finch").boxes = 5;
    assert_eq!(fought(&mut game, &[7, 5, 1, 1]), [(1, 860), (3, 900)]);
}

#[test]
fn both_men_test_afterwards_the_winner_too() {
    let mut game = facing(Order::Contact);
    fought(&mut game, &[10, 1, 1, 56, 25]);
    assert_eq!((game.man("finch").status, game.man("tomo").status), (Status::Fled, Status::OnTable));
    assert_eq!(game.rolls_for("skirmish.post_melee"), 2);
}

#[test]
fn a_man_who_fails_the_hill_does_not_fight() {
    let mut game = facing(Order::Fire);
    (game.man("finch").at.y, game.man("tomo").at.y) = (500, 560);
    assert_eq!(fought(&mut game, &[71]), [(7, 539), (7, 560)]);
}

#[test]
fn the_winner_stands_on_thirty_more_since_revision_2() {
    for (revision, level) in [(1, 25), (2, 55)] {
        for face in [level, level + 1] {
            let mut game =
                scene_at(revision, Order::Contact, &[("finch", 300, 800), ("tomo", 300, 900), ("oakes", 600, 0)]);
            game.send(COLONIAL, contact("finch", "tomo"), &[10, 1, 1, face, 26]);
            assert_eq!([game.man("finch").is_on_table(), game.man("tomo").is_on_table()], [face == level, false]);
        }
    }
}

/// The first man charges the second and wins or loses, and both stand. Oakes and Pial keep the card open.
fn after_a_charge(game: Game, men: &[(&str, i32, i32)], wins: bool) -> Game {
    let mut game = game.staged(Order::Contact, &[men, &[("oakes", 600, 0), ("pial", 600, 50)]].concat());
    let (seat, dice) = (game.rules.side(game.index(men[0].0)).seat(), if wins { [10, 1] } else { [1, 10] });
    game.send(seat, contact(men[0].0, men[1].0), &[&dice[..], &[1, 1, 1]].concat());
    game
}

fn ground(revision: usize) -> Game {
    on_the_test_ground(revision, Options::default(), &[])
}

#[test]
fn the_tables_edge_or_a_hill_stops_a_push_in_revision_1_and_turns_it_since() {
    for (revision, by_the_edge, by_the_hill) in
        [(1, point(300, 960), point(300, 539)), (2, point(260, 950), point(260, 530))]
    {
        let mut game = after_a_charge(ground(revision), &[("finch", 300, 900), ("tomo", 300, 950)], true);
        assert_eq!(game.man("tomo").at, by_the_edge);
        let mut game = after_a_charge(ground(revision), &[("tomo", 300, 500), ("finch", 300, 530)], true);
        assert_eq!(game.man("finch").at, by_the_hill);
    }
}

#[test]
fn a_man_does_not_fall_back_onto_a_friend_or_beside_an_enemy() {
    for (third, y, is_turned) in [("azo", 949, true), ("azo", 950, false), ("wick", 959, true), ("wick", 960, false)] {
        let mut game = after_a_charge(ground(2), &[("finch", 300, 800), ("tomo", 300, 900), (third, 300, y)], true);
        assert_eq!(game.man("tomo").at != point(300, 940), is_turned, "{third} at {y}");
    }
}

#[test]
fn only_in_revision_1_is_a_man_pushed_into_the_enclosure() {
    for revision in [1, 2] {
        for (attacker, loser) in [("tomo", "finch"), ("finch", "tomo")] {
            let mut game = after_a_charge(ground(revision), &[(attacker, 300, 550), (loser, 300, 570)], true);
            let at = game.man(loser).at;
            assert_eq!(game.rules.enclosure.contains(at), revision == 1, "{loser}");
        }
    }
}

#[test]
fn a_beaten_colonial_is_driven_out_of_the_enclosure_and_a_defender_need_not_be() {
    let wide = json!({"type": "circle", "centre": {"x": 300, "y": 600}, "radius": 55});
    for (wins, loser, stays_in) in [(false, "finch", false), (true, "tomo", true)] {
        let game = on_the_test_ground(2, Options::default(), &[("/features/7/shape", wide.clone())]);
        let mut game = after_a_charge(game, &[("finch", 300, 550), ("tomo", 300, 600)], wins);
        let at = game.man(loser).at;
        assert_eq!(game.rules.enclosure.contains(at), stays_in);
    }
}

#[test]
fn the_angle_of_a_charge_decides_the_rescue_only_in_revision_1() {
    let old_distances = [("/mission/guard", json!(20)), ("/melee/push", json!(20))];
    let frees = |game: &Game, x| {
        let game = after_a_charge(game.clone(), &[("finch", x, 560), ("tomo", 300, 600)], true);
        game.rules.rescuer(&game.state).is_some()
    };
    for (game, expected) in [
        (ground(1), [true, false]),
        (ground(2), [true, true]),
        (on_the_test_ground(2, Options::default(), &old_distances), [true, true]),
    ] {
        assert_eq!([299, 300].map(|x| frees(&game, x)), expected);
    }
}
