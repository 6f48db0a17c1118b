use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Ruleset, Seat, Seats, testing::ACCEPTED},
    games::war1812::{
        model::{Post, Reason, Stage, Task},
        scenario::{Quality, Service, Side::Us, Troops::Regulars, War1812},
    },
};

fn correct(game: &mut Game, name: &str, fields: Value) -> &'static str {
    game.try_correct(typed(name, fields))
}

#[test]
fn an_umpire_rules_on_a_disputed_report() {
    let seats = War1812::INFO.sides().with(Seat::UMPIRE);
    let (mut game, ..) =
        facing(emptied(Game::load(Game::document("campaign"), tabletop(), seats).unwrap()), "buffalo", 800, 800);
    let ruling = json!({"report": {"winner": "british"}});
    assert_eq!(correct(&mut game, "rule_battle", ruling.clone()), "game.battle_report");
    fight(&mut game, &[3, 3]);
    for _ in 0..4 {
        game.send(US, typed("report", json!({"report": {"winner": "us"}})), &[]).send(
            BRITISH,
            typed("dispute", json!({})),
            &[],
        );
    }
    assert_eq!(correct(&mut game, "set_control", json!({"place": "york", "side": "us"})), "war1812.correction");
    assert_eq!(correct(&mut game, "rule_battle", json!({"report": {"ships_lost": [1]}})), "war1812.report");
    assert_eq!(correct(&mut game, "rule_battle", ruling), ACCEPTED);
    assert_eq!((game.points().as_str(), game.state.stage()), ("104", Some(Stage::Orders)));
}

#[test]
fn an_umpire_can_undo_all_that_a_battle_did() {
    let (mut game, british, _) = facing(empty(), "mackinac", 2_000, 200);
    fight(&mut game, &[3, 3, 1, 1, 6, 6, 1, 1, 1, 1]);
    let (unit, quality) = (game.force(british).units[0].number, Quality::GREEN);
    let mends = [
        ("move_force", json!({"force": british, "place": "fort_st_joseph"})),
        ("set_unit", json!({"unit": unit, "men": 2_000, "quality": quality})),
        ("set_control", json!({"place": "mackinac", "side": "us"})),
        ("add_unit", json!({"side": "us", "kind": "regulars", "men": 200, "quality": quality, "place": "mackinac"})),
        ("set_commander", json!({"commander": 1, "initiative": 3, "lost": false})),
        ("set_points", json!({"half_points": 200})),
    ];
    for (name, fields) in mends {
        assert_eq!(correct(&mut game, name, fields), ACCEPTED, "{name}");
    }
    let forces: Vec<_> = game.state.forces.iter().map(|it| (game.whereabouts(it.number).0, it.men())).collect();
    assert_eq!(forces, [("fort_st_joseph", 2_000), ("mackinac", 200)]);
    assert_eq!((game.points().as_str(), game.state.holder(game.place("mackinac"))), ("100", Some(Us)));
    assert!(!game.state.commanders[0].is_lost);
    assert_eq!(game.state.ledger.last().unwrap().reason, Reason::Correction);
}

#[test]
fn an_umpire_sets_fleets_and_manpower_within_what_exists() {
    let mut game = empty();
    game.send(BRITISH, typed("blockade", json!({"coast": "the_capes"})), &[]);
    assert_eq!(correct(&mut game, "set_squadrons", json!({"half_squadrons": 0, "convoys": 2})), "war1812.blockade");
    assert_eq!(correct(&mut game, "set_ship", json!({"ship": 0, "afloat": false})), "game.names");
    correct(&mut game, "set_squadrons", json!({"half_squadrons": 1, "convoys": 2}));
    correct(&mut game, "set_ship", json!({"ship": 1, "afloat": false}));
    correct(&mut game, "set_manpower", json!({"region": "massachusetts", "regulars": 50, "militia": 0}));
    let view = game.view(Seats::NONE);
    assert_eq!([&view["convoys"], &view["ships"][0]["id"], &view["regions"][0]["regulars"]], [2, 2, 50]);
}

#[test]
fn setting_the_points_that_britain_has_records_nothing() {
    let mut game = empty();
    assert_eq!(correct(&mut game, "set_points", json!({"half_points": 200})), ACCEPTED);
    assert_eq!((game.events().count(), game.state.ledger.len()), (0, 1));
}

#[test]
fn corrections_have_no_side_effects_since_revision_2() {
    let results = at_both(|mut game| {
        let force = game.put(Us, Regulars, 800, "albany");
        let commander = game.officer(Us, Service::Army, Post::Force(force), 3);
        game.aim(force, Task::Raid, "york", false).at(1812, 6, Stage::Muster);
        game.send(US, typed("build", json!({"yard": "erie", "class": "brig"})), &[]).at(1812, 6, Stage::Commanders);
        game.correct(typed("set_commander", json!({"commander": commander, "initiative": 4, "lost": false})))
            .correct(typed("move_force", json!({"force": force, "place": "rome"})))
            .correct(typed("set_control", json!({"place": "erie", "side": "british"})));
        let has_a_hull = game.state.navy.hull_at(game.place("erie")).is_some();
        (game.verdict(US, typed("upgrade", json!({"commander": commander}))), game.force(force).aim.task, has_a_hull)
    });
    assert_eq!(results, [("war1812.upgrade", Task::Raid, true), (ACCEPTED, Task::March, false)]);
}
