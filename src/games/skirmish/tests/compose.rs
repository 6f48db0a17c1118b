use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    dice::Stream,
    engine::{
        Preview,
        board::Point,
        form::{Filled, Input},
        part::Compose,
        testing::Desk,
    },
    games::skirmish::{
        model::{Command, Order},
        scenario::{Outline, distance_squared},
    },
};

fn preview(game: &Game, command: Value) -> Preview {
    game.rules.preview(&game.state, COLONIAL, &Game::command(command))
}

fn input<'a>(filled: &'a Filled, pointer: &str) -> &'a Input {
    &filled.fields.iter().find(|field| field.pointer == pointer).expect(pointer).input
}

fn offered(filled: &Filled, pointer: &str) -> Vec<(Value, String)> {
    let Input::One { options } = input(filled, pointer) else { unreachable!("{pointer} has no options") };
    options.iter().map(|option| (option.value.clone(), option.label.clone())).collect()
}

fn area(filled: &Filled, pointer: &str) -> Outline {
    let Input::Point { area } = input(filled, pointer) else { unreachable!("{pointer} is not a point") };
    Outline::Polygon { points: area[0].clone() }
}

fn charge(via: &[Point]) -> Value {
    json!({"type": "skirmish.contact", "man": "finch", "target": "tomo", "via": via})
}

#[test]
fn a_sheet_to_commit_offers_each_man_only_what_he_can_be_given() {
    let mut game = opening(0);
    game.man("drabble").loaded = false;
    let sheet = Desk::of_seat(&game, COLONIAL).open(&commit_all("move"));
    let orders = |pointer| Value::from_iter(offered(&sheet, pointer).into_iter().map(|(value, _)| value));
    assert_eq!(sheet.command["orders"].as_array().unwrap().len(), 16);
    assert_eq!(orders("/orders/0/order"), json!(["move", "fire", "fire_reload", "contact", "delay"]));
    assert_eq!(orders("/orders/1/order"), json!(["move", "fire_reload", "contact", "delay"]));
}

#[test]
fn one_choice_orders_a_section_and_committing_fills_the_sheet() {
    let game = opening(0);
    let desk = Desk::of_seat(&game, COLONIAL);
    let sheet = desk.open(&write("finch", "fire"));
    let (rows, _) =
        offered(&sheet, "/orders").into_iter().find(|(_, label)| label == "DELAY for Mushe's section").unwrap();
    let sheet = desk.set(&desk.set(&sheet, "/orders", rows), "/commit", json!(true));
    let orders = Value::from_iter((1..6).map(|row| sheet.command["orders"][row]["order"].clone()));
    assert_eq!(orders, json!(["move", "fire", "move", "delay", "delay"]));
}

#[test]
fn a_point_that_is_too_far_or_barred_moves_to_the_nearest_legal_one() {
    let game = scene(Order::Move, &[("finch", 300, 800), ("tomo", 300, 850)]);
    let settled = |path| Desk::of_seat(&game, COLONIAL).fill(&walk("finch", path), Some("/path/0")).unwrap().command;
    assert_eq!(settled(&[(i32::MAX, 800)]), walk("finch", &[(400, 800)]));
    assert_eq!(settled(&[(300, 835)]), walk("finch", &[(300, 830)]));
    assert_eq!(settled(&[(360, 800), (360, 900), (0, 0)]), walk("finch", &[(360, 800), (360, 840)]));
}

/// Among enemies, at the table's corner, and after a first leg or none.
#[test]
fn an_area_holds_every_legal_point_and_little_else() {
    let mut luck = Stream::throwaway("areas", 0);
    let (mut legal_points, mut points_inside) = (0, 0);
    for case in 0..18 {
        let (x, y) = (luck.below(90) as i32, 960 - luck.below(90) as i32);
        let mut near = |id, spread: i32| {
            let mut offset = || luck.below(2 * spread as usize) as i32 - spread;
            (id, (x + offset()).max(0), (y + offset()).min(960))
        };
        let men = [("finch", x, y), near("tomo", 40), near("pial", 30), near("azo", 70), near("simo", 70)];
        let is_contact = case % 3 == 0;
        let game = scene(if is_contact { Order::Contact } else { Order::Delay }, &men);
        let desk = Desk::of_seat(&game, COLONIAL);
        let command = |path: &[Point]| match is_contact {
            true => charge(path),
            false => json!({"type": "skirmish.move", "man": "finch", "path": path}),
        };
        let member = if is_contact { "via" } else { "path" };
        let Some(filled) = desk.fill(&command(&[point(x + 23, y - 17)]), None) else { continue };
        let first: Point = serde_json::from_value(filled.command[member][0].clone()).unwrap();
        let so_far = &[first][..case % 2];
        let area = area(&filled, &format!("/{member}/{}", so_far.len()));
        let mut draft = Game::command(command(&[first]));
        for to in (0..=x + 100).flat_map(|x| (y - 100..=960).map(move |y| point(x, y))) {
            if let Command::Move { path, .. } | Command::Contact { via: path, .. } = &mut draft {
                *path = so_far.iter().copied().chain([to]).collect();
            }
            let is_legal = distance_squared(point(x, y), to) <= 10_000 && game.judge(COLONIAL, &draft).is_ok();
            assert!(!is_legal || area.contains(to), "{draft:?} among {men:?}");
            if to.x % 5 == 2 && to.y % 5 == 2 {
                legal_points += usize::from(is_legal);
                points_inside += usize::from(area.contains(to));
            }
        }
    }
    assert!(4 * points_inside < 5 * legal_points, "{points_inside} are inside, and {legal_points} legal");
}

#[test]
fn only_a_man_who_would_load_afterward_is_asked_to_skip_it() {
    let mut game = duel(Order::FireReload);
    let fields = |game: &Game| Desk::of_seat(game, COLONIAL).open(&fire("finch", "tomo")).fields.len();
    assert_eq!(fields(&game), 3);
    game.man("finch").loaded = false;
    assert_eq!(fields(&game), 2);
}

#[test]
fn a_move_warns_of_the_river() {
    let mut game = scene(Order::Move, &[("finch", 450, 100), ("uncas", 40, 920)]);
    game.man("finch").boxes = 2;
    let preview = preview(&game, walk("finch", &[(525, 100)]));
    assert_eq!(preview.cost.unwrap().text, "7.5 inches, with 2.5 inches to spare");
    assert_eq!(
        preview.warnings,
        [
            "His chance to cross the Rapahonka is 70%, and if he fails he stops at its edge. \
             Getting in costs him 1 or 2 boxes.",
            "The chance that he drowns is 35%.",
            "The chance that he gets all the way is 35%."
        ]
    );
}

#[test]
fn a_shot_gives_the_chance_to_hit_and_what_a_hit_does() {
    let mut game = duel(Order::Fire);
    game.man("tomo").boxes = 6;
    assert_eq!(
        preview(&game, fire("finch", "tomo")).warnings,
        [
            "The chance to hit is 50%: an aimed shot needs 5 or less on a d10, whatever the distance or cover.",
            "If hit, Tomo loses 4 to 6 boxes (he has 6). \
             The chance that he then dies is 40%, and that he flees is 45%.",
            "Pte Finch ends unloaded, with 5 shots left."
        ]
    );
}

#[test]
fn a_contact_gives_the_odds_of_the_melee() {
    let mut game = scene(Order::Contact, &[("finch", 300, 800), ("tomo", 300, 850)]);
    game.man("tomo").order = Some(Order::Fire);
    let warnings = preview(&game, charge(&[])).warnings;
    assert_eq!(warnings[0], "In the melee Pte Finch's chances are 72% to win, 7% to tie and 21% to lose.");
}
