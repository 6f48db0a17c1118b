use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::skirmish::model::{Order, Status},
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
    assert_eq!(fought(&mut facing(Order::Contact), &[6, 5, 1, 1, 1]), [(7, 900), (5, 920)]);
    assert_eq!(fought(&mut facing(Order::Contact), &[5, 6, 4, 1, 1]), [(4, 880), (7, 900)]);
    assert_eq!(fought(&mut facing(Order::Contact), &[5, 5, 1, 1]), [(6, 880), (6, 900)]);
}

#[test]
fn the_advantage_is_two_against_any_other_written_order() {
    assert_eq!(fought(&mut facing(Order::Fire), &[3, 5, 1, 1]), [(6, 880), (6, 900)]);
    let mut spent = facing(Order::Contact);
    spent.man("tomo").done = true;
    assert_eq!(fought(&mut spent, &[5, 5, 1, 1]), [(6, 880), (6, 900)]);
}

#[test]
fn boxes_count_in_a_melee() {
    let mut game = facing(Order::Contact);
    game.man("finch").boxes = 4;
    assert_eq!(fought(&mut game, &[8, 5, 1, 1]), [(3, 880), (6, 900)]);
}

#[test]
fn both_men_test_afterwards_the_winner_too() {
    let mut game = facing(Order::Contact);
    fought(&mut game, &[10, 1, 1, 26, 25]);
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
fn a_push_stops_at_the_tables_edge_and_at_a_hill() {
    let mut game = facing(Order::Contact);
    (game.man("finch").at.y, game.man("tomo").at.y) = (900, 950);
    assert_eq!(fought(&mut game, &[10, 1, 1, 1, 1])[1], (5, 960));

    let mut game =
        scene(Order::Contact, &[("tomo", 300, 500), ("finch", 300, 530), ("pial", 600, 50), ("oakes", 600, 0)]);
    assert_eq!(game.send(NATIVE, contact("tomo", "finch"), &[10, 1, 1, 1, 1]).man("finch").at.y, 539);
}
