use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, Ruleset},
    games::montcalm::{
        model::Step,
        scenario::{
            Montcalm,
            Side::{British, French},
        },
    },
};

#[test]
fn since_revision_2_militia_turn_out_until_an_attacked_port_has_four() {
    let defenders = |revision, at, garrison| {
        let mut game = scene_at(revision, all(), French);
        game.put(at, "french_regular*3").put(at, garrison).start(French, Step::Combat, &[]);
        game.rules.units_at(&game.state, game.rules.map.known(Id::new(at)), British).len()
    };
    assert_eq!(REVISIONS.map(|revision| defenders(revision, "new_york", "british_regular british_militia")), [2, 5]);
    assert_eq!([defenders(2, "new_york", "british_militia*5"), defenders(2, "albany", "british_militia")], [5, 1]);
}

#[test]
fn nobody_turns_out_in_a_besieged_or_captured_port_or_from_an_empty_pool() {
    let turnout =
        |game: &Game, side| game.rules.turnout(&game.state, game.rules.map.known(Id::new("montreal")), side).len();
    let mut game = scene(all(), British);
    assert_eq!(turnout(game.clone().give("montreal", British), British), 0);
    assert_eq!(turnout(game.put("quebec", "french_militia*9"), French), 1);
    assert_eq!(turnout(game.put("montreal", "french_regular british_regular").lay_siege("montreal", 0), French), 0);
}

#[test]
fn revision_1_refuses_a_document_with_an_alarm() {
    let info = Montcalm::revisions()[0];
    let mut document = info.scenarios[0].document();
    document["sites"][1]["alarm"] = json!(4);
    assert_eq!(Game::load_at(info, document, all(), info.sides()).err().unwrap()[0].pointer, "/sites/1/alarm");
}
