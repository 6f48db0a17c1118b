use serde_json::{Value, json};

use super::helpers::*;
use crate::games::madison::scenario::{
    CardKind,
    Side::{self, British, Us},
};

fn faults(scenario: &str, edits: &[(&str, Value)]) -> Vec<String> {
    Game::problems(Game::edited(scenario, edits))
}

#[track_caller]
fn assert_reports_each(scenario: &str, edits: &[(&str, Value)]) {
    let found = faults(scenario, edits);
    for (pointer, _) in edits {
        assert!(found.iter().any(|fault| fault.starts_with(pointer)), "{pointer} is not in {found:#?}");
    }
}

#[test]
fn the_later_scenarios_have_the_printed_counts_and_markers() {
    let counts = |scenario| {
        let Game { rules, state, .. } = Game::new(scenario, Default::default());
        let arms = [rules.roster.troops, rules.roster.leaders, rules.roster.vessels];
        let counts = Side::BOTH.map(|side| arms.map(|arm| (arm & rules.roster.sides[side] & state.on_map).len()));
        (counts, state.reduced.len(), state.score, state.lakes_held.map(|lakes| lakes.len()))
    };
    assert_eq!(counts("1813"), ([[28, 7, 18], [36, 8, 16]], 8, -2, [1, 2]));
    assert_eq!(counts("1814"), ([[33, 7, 15], [41, 5, 12]], 6, 2, [2, 1]));
}

#[test]
fn the_known_cards_keep_their_facts() {
    let game = scene(1, "");
    let cards = &game.rules.cards;
    let facts = |name| {
        cards.values().find(|card| card.id == id(name)).map(|it| (it.number, it.operations, it.kind, it.side)).unwrap()
    };
    assert_eq!(cards.len(), 110);
    assert_eq!(facts("cutting_out_the_caledonia"), (21, 1, CardKind::Event, Some(Us)));
    assert_eq!(facts("raid_on_ogdensburg"), (25, 2, CardKind::Winter, Some(British)));
    assert_eq!((facts("improved_defense").0, facts("improved_defense").2), (32, CardKind::Battle));
    assert_eq!(cards.values().filter(|card| card.kind == CardKind::Compulsory).count(), 2);
}

#[test]
fn faults_in_the_map_and_units_are_all_reported() {
    assert_reports_each(
        "1812",
        &[
            ("/spaces/1/id", json!("quebec")),
            ("/spaces/5/lake", json!("lake_superior")),
            ("/lakes/3/joins", json!("lake_huron")),
            ("/links/9/to", json!("atlantis")),
            ("/leaders/1/id", json!("shawnee")),
            ("/troops/0/reduced", json!(5)),
            ("/confederacy/heart", json!("nobody")),
            ("/reinforcements/0/at", json!("lake_erie")),
            ("/reinforcements/1/units", json!(["hull", "brock"])),
            ("/fort_plans/0/at", json!("nowhere")),
        ],
    );
}

#[test]
fn a_space_that_cannot_be_reached_is_reported() {
    assert_eq!(faults("1812", &[("/links/0/from", json!("montreal"))]), ["/spaces/0"]);
}

#[test]
fn faults_in_the_cards_and_tables_are_all_reported() {
    assert_reports_each(
        "1812",
        &[
            ("/cards/2/number", json!(1)),
            ("/cards/4/effects", json!([{"type": "becalm"}])),
            ("/cards/5/effects", json!([{"type": "sink", "lake": "york", "vessels": 1}])),
            ("/cards/6/effects", json!([{"type": "reinforce", "units": ["uss_ariel"], "at": "albany"}])),
            ("/tables/land_results/3/total", json!(6)),
            ("/tables/odds/3", json!({"attack": 1, "defence": 1, "modifier": 0, "origin": "ruling"})),
            ("/tables/holds", json!([])),
            ("/tables/victory_levels", json!([])),
        ],
    );
}

#[test]
fn a_limit_passed_is_reported() {
    assert_eq!(faults("1814", &[("/start/turn", json!(10))]), ["/start/turn"]);
    assert_eq!(faults("1814", &[("/tables/years/2/hand", json!(12))]), [""; 0]);
    assert_eq!(faults("1814", &[("/tables/years/2/hand", json!(13))]), ["/tables/years/2/hand"]);
}

#[test]
fn an_illegal_start_is_reported() {
    assert_reports_each(
        "queenston",
        &[
            ("/start/last_turn", json!(1)),
            ("/start/hands/us/0", json!("heavy_rains")),
            ("/start/hands/british/0", json!("tactical_maneuver")),
            ("/start/stacks/3/units/1", json!("new_york_1")),
            ("/start/stacks/1/units/0", json!("uss_ariel")),
            ("/start/stacks/2/units/0", json!("us_5th")),
            ("/start/stacks/4/at", json!("lake_eyrie")),
        ],
    );
}
