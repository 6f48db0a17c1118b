use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::Ruleset,
    games::madison::scenario::{Madison, Side::Us},
};

/// The faults at each revision of revision 1's whole war, with one field of an event card set.
fn faults(field: &str, value: &Value) -> [Vec<String>; 2] {
    let mut document = Madison::revisions()[0].scenarios[0].document();
    document["cards"][4][field] = value.clone();
    REVISIONS.map(|revision| {
        let info = Madison::revisions()[revision - 1];
        let problems =
            Game::load_at(info, document.clone(), Default::default(), info.sides()).err().unwrap_or_default();
        problems.into_iter().map(|problem| problem.pointer).collect()
    })
}

#[test]
fn revision_1_refuses_causes_and_choices() {
    for (field, value) in [
        ("causes", json!([{"type": "season", "season": "autumn"}])),
        ("alternative", json!([{"type": "recover", "steps": 1}])),
        ("effects", json!([{"type": "attack_port"}])),
    ] {
        assert_eq!(faults(field, &value), [vec![format!("/cards/4/{field}")], vec![]]);
    }
}

#[test]
fn faulty_causes_and_choices_are_reported() {
    for (field, value, rest) in [
        ("causes", json!([{"type": "in_play", "unit": "nobody"}]), "/0/unit"),
        ("causes", json!([{"type": "troops_near", "at": "lake_erie", "within": 1}]), "/0/at"),
        ("causes", json!([{"type": "vessel_on", "lake": "york"}]), "/0/lake"),
        ("alternative", json!([{"type": "score", "points": 1}]), ""),
        ("effects", json!([{"type": "raid", "steps": 1}, {"type": "refit", "vessels": 1}]), ""),
        ("effects", json!([{"type": "muster", "units": ["br_13th"]}]), "/0/units"),
    ] {
        assert_eq!(faults(field, &value)[1], [format!("/cards/4/{field}{rest}")]);
    }
}

#[test]
fn the_americans_start_with_one_vessel_on_lake_ontario_since_revision_2() {
    let ready = REVISIONS.map(|revision| {
        let game = Game::at_revision(revision, "1812", Default::default());
        (game.rules.vessels_on(&game.state, Us, game.place("lake_ontario")) - game.state.reduced).len()
    });
    assert_eq!(ready, [3, 1]);
}
