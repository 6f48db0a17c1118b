use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{model::Step, scenario::Side::British},
};

#[test]
fn a_force_is_limited_by_its_leaders() {
    let mut game = scene(all(), British);
    game.put("albany", "shirley johnson monckton british_regular*10").put("boston", "british_militia");
    let force = |lead: &str, leaders: &[&str], units: u32| {
        let units = (1..=units).map(|number| format!("british_regular_{number}"));
        let with: Vec<String> = leaders.iter().map(|&leader| leader.to_owned()).chain(units).collect();
        game.answer(order("activate", json!({"piece": lead, "with": with})))
    };
    assert_eq!([force("shirley", &[], 4), force("shirley", &[], 5)], [ACCEPTED, "activation"]);
    assert_eq!([force("shirley", &["johnson"], 8), force("shirley", &["johnson"], 9)], [ACCEPTED, "activation"]);
    assert_eq!(force("shirley", &["johnson", "monckton"], 0), "activation");
    assert_eq!(force("johnson", &["shirley"], 0), "activation");
    assert_eq!(force("shirley", &["british_militia_1"], 0), "activation");
}

#[test]
fn without_a_leader_one_unit_moves_or_two_militia() {
    let mut game = scene(all(), British);
    game.put("albany", "british_regular*2 british_militia*3");
    let force = |lead, with: &[&str]| game.answer(order("activate", json!({"piece": lead, "with": with})));
    assert_eq!(force("british_regular_1", &[]), ACCEPTED);
    assert_eq!(force("british_regular_1", &["british_regular_2"]), "activation");
    assert_eq!(force("british_militia_1", &["british_militia_2"]), ACCEPTED);
    assert_eq!(force("british_militia_1", &["british_militia_2", "british_militia_3"]), "activation");
    game.go(activate("british_regular_1")).go(plain("halt"));
    assert_eq!((game.state.activations, game.answer(activate("british_regular_1"))), (2, "activation"));
}

#[test]
fn a_senior_leader_keeps_a_unit() {
    let mut game = scene(all(), British);
    game.put("albany", "shirley johnson british_regular*2");
    let johnson = |with: &[&str]| game.answer(order("activate", json!({"piece": "johnson", "with": with})));
    assert_eq!(johnson(&["british_regular_1"]), ACCEPTED);
    assert_eq!(johnson(&["british_regular_1", "british_regular_2"]), "seniority");
}

#[test]
fn since_revision_2_a_piece_is_activated_once_in_a_turn_whoever_rolled() {
    let answers = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        game.put("albany", "shirley british_regular").start(British, Step::Interruption, &[]);
        game.go(order("activate", json!({"piece": "shirley", "with": []}))).go(plain("halt"));
        let in_own_step = game.start(British, Step::Activation, &[]).answer(activate("shirley"));
        game.run(&[], |rules, cx| rules.resolve_start_of_turn(2, cx));
        [in_own_step, game.start(British, Step::Activation, &[]).answer(activate("shirley"))]
    });
    assert_eq!(answers, [[ACCEPTED; 2], ["activation", ACCEPTED]]);
}

#[test]
fn a_move_out_of_reserve_is_not_an_activation() {
    let mut game = scene(all(), British);
    game.put("albany", "british_regular");
    game.state.reserve = game.state.on_map;
    game.start(British, Step::Reserve, &[]).go(activate("british_regular_1"));
    game.go(order("move", json!({"to": "schenectady", "then": "halt"})));
    assert!(game.is_at("british_regular_1", "schenectady") && game.state.activated.is_empty());
}
