use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Problem, Ruleset, Seats},
    games::example::scenario::{Example, Options},
};

fn load(revision: usize, document: Value) -> Result<Game, Vec<Problem>> {
    let info = Example::revisions()[revision - 1];
    Game::load_at(info, document, Options { guide: true }, info.sides())
}

/// Revision 1's own scenario, with the hunters on the ridge.
fn old_scenario_at(revision: usize) -> Game {
    let mut game = load(revision, Example::revisions()[0].scenarios[0].document()).unwrap();
    game.begin(&[]).send(HUNTERS, hide("ridge"), &[]);
    game
}

#[test]
fn a_guide_adds_1_in_revision_1_and_2_since() {
    for (revision, place) in [(1, "camp"), (2, "mill")] {
        let mut game = old_scenario_at(revision);
        assert_eq!(game.send(COURIER, ride("mill"), &[1]).view(Seats::NONE)["courier"], place);
    }
}

#[test]
fn an_escape_costs_nothing_in_revision_1_and_a_day_by_default_since() {
    for (revision, days_left) in [(1, 2), (2, 1)] {
        let mut game = old_scenario_at(revision);
        assert_eq!(game.send(COURIER, ride("ridge"), &[6]).view(Seats::NONE)["days_left"], days_left);
    }
}

#[test]
fn revision_1_refuses_a_field_that_it_would_ignore() {
    let document = Game::edited("valley", &[("/detour", json!(2))]);
    assert!(load(2, document.clone()).is_ok());
    assert_eq!(load(1, document).err().unwrap()[0].pointer, "/detour");
}
