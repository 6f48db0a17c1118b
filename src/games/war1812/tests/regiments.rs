use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::Id,
    games::war1812::{
        model::{Event, Stage},
        scenario::{
            Side::{British, Us},
            Troops::Regulars,
        },
    },
};

fn raise(kind: &str, men: u32) -> Value {
    typed("raise", json!({"place": "richmond", "kind": kind, "men": men}))
}

fn muster(regulars: u32, militia: u32) -> Game {
    let mut game = empty();
    game.at(1813, 4, Stage::Muster).emit(Event::ManpowerChanged { region: Id::new("virginia"), regulars, militia });
    game
}

#[test]
fn manpower_splits_only_into_legal_regiments() {
    let mut game = muster(1_500, 0);
    for (kind, men) in [("regulars", 700), ("regulars", 900), ("volunteers", 200), ("artillery", 300)] {
        assert_eq!(game.verdict(US, raise(kind, men)), "war1812.regiments");
    }
    for place in ["benedict", "quebec"] {
        assert_eq!(
            game.verdict(US, typed("raise", json!({"place": place, "kind": "regulars", "men": 800}))),
            "war1812.regiments"
        );
    }
    assert_eq!(game.verdict(US, raise("militia", 300)), "war1812.manpower");
    assert_eq!(game.send(US, raise("regulars", 800), &[]).verdict(US, raise("volunteers", 800)), "war1812.manpower");
    assert_eq!(game.send(US, raise("volunteers", 700), &[]).state.forces[0].men(), 1_500);
    assert_eq!(muster(800, 0).at(1813, 10, Stage::Muster).verdict(US, raise("regulars", 800)), "war1812.season");
}

#[test]
fn one_volunteer_regiment_in_twelve_is_mounted() {
    let mut game = muster(10_000, 0);
    for _ in 0..11 {
        assert_eq!(game.verdict(US, raise("mounted_volunteers", 400)), "war1812.mounted");
        game.send(US, raise("volunteers", 300), &[]);
    }
    assert_eq!(game.verdict(US, raise("mounted_volunteers", 500)), "war1812.mounted");
    game.send(US, raise("mounted_volunteers", 400), &[]);
    assert_eq!(game.verdict(US, raise("mounted_volunteers", 300)), "war1812.mounted");
}

#[test]
fn every_regiment_rolls_its_quality() {
    for (kind, faces, quality) in [
        ("regulars", [5, 5], "green and keen"),
        ("regulars", [5, 6], "veteran and steady"),
        ("militia", [3, 3], "green and shaky"),
    ] {
        assert_eq!(
            muster(800, 800).send(US, raise(kind, 800), &faces).state.forces[0].units[0].quality.to_string(),
            quality
        );
    }
}

#[test]
fn training_takes_two_seasons_and_moves_the_roll_either_way() {
    for (training, total) in [("add", 9), ("subtract", 5)] {
        let mut game = muster(800, 0);
        game.send(
            US,
            typed("raise", json!({"place": "richmond", "kind": "regulars", "men": 800, "training": training})),
            &[],
        );
        game.at(1813, 7, Stage::Muster).run(&[], |rules, cx| rules.resolve_training(cx));
        assert!(game.state.forces.is_empty());
        game.at(1813, 10, Stage::Muster).run(&[3, 4], |rules, cx| rules.resolve_training(cx));
        assert_eq!(
            (game.rolls().next().unwrap().total, game.whereabouts(game.state.forces[0].number).0),
            (total, "richmond")
        );
    }
}

#[test]
fn militia_do_not_train_and_recruits_are_lost_with_the_last_city() {
    let train = |kind| typed("raise", json!({"place": "richmond", "kind": kind, "men": 800, "training": "add"}));
    let mut game = muster(800, 800);
    assert_eq!(game.verdict(US, train("militia")), "war1812.training");
    game.send(US, train("regulars"), &[]).at(1813, 10, Stage::Muster);
    for (cities, forces) in [(&["richmond", "baltimore", "washington"][..], 1), (&["norfolk"], 0)] {
        for city in cities {
            game.emit(Event::Captured { place: Id::new(city), side: British });
        }
        let mut game = game.clone();
        game.run(&[], |rules, cx| rules.resolve_training(cx));
        assert_eq!((game.state.forces.len(), game.state.recruits.len()), (forces, 0));
    }
}

#[test]
fn volunteers_go_home_after_nine_months() {
    let mut game = muster(800, 0);
    game.send(US, raise("volunteers", 800), &[]);
    for (year, month, forces) in [(1813, 10, 1), (1814, 1, 0)] {
        game.at(year, month, Stage::Muster).run(&[], |rules, cx| rules.resolve_discharges(cx));
        assert_eq!(game.state.forces.len(), forces);
    }
}

#[test]
fn regulars_are_topped_up_in_spring() {
    let mut game = muster(500, 0);
    let force = game.put(Us, Regulars, 700, "albany");
    let top_up = typed("top_up", json!({"unit": game.force(force).units[0].number, "region": "virginia"}));
    assert_eq!(game.clone().at(1813, 7, Stage::Muster).verdict(US, top_up.clone()), "war1812.top_up");
    let starved = Event::SupplyChanged { force, supplied: false, weeks: 1 };
    assert_eq!(game.clone().emit(starved).verdict(US, top_up.clone()), "war1812.top_up");
    game.send(US, top_up.clone(), &[]);
    assert_eq!((game.force(force).men(), game.state.regions[virginia(&game)].recruits), (1_000, 200));
    assert_eq!(game.verdict(US, top_up), "war1812.top_up");
}

#[test]
fn training_is_no_shelter_from_winter_since_revision_2() {
    let rolls = at_both(|mut game| {
        game.at(1813, 7, Stage::Muster).emit(Event::ManpowerChanged {
            region: Id::new("virginia"),
            regulars: 800,
            militia: 0,
        });
        game.send(
            US,
            typed("raise", json!({"place": "richmond", "kind": "regulars", "men": 800, "training": "add"})),
            &[],
        );
        game.at(1814, 1, Stage::Commanders).pass_both(&[]).rolls_for("war1812.winter")
    });
    assert_eq!(rolls, [0, 1]);
}
