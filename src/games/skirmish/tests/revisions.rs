//! Which documents each revision loads. Differences in play are tested with their chapters.

use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::Ruleset,
    games::skirmish::scenario::{Options, Skirmish},
};

fn problems_at(revision: usize, document: &Value) -> Vec<String> {
    let info = Skirmish::revisions()[revision - 1];
    let problems = Game::load_at(info, document.clone(), Options::default(), info.sides()).err().unwrap_or_default();
    problems.into_iter().map(|problem| problem.pointer).collect()
}

fn first_document() -> Value {
    Skirmish::revisions()[0].scenarios[0].document()
}

#[test]
fn revision_1_refuses_the_fields_that_it_would_ignore() {
    let expected = ["/room", "/melee/winners_bonus", "/sections/1/commander"];
    assert_eq!(problems_at(1, &Game::document("rapahonka")), expected);
}

#[test]
fn an_older_document_gets_the_usual_room_and_bonus() {
    let game = Game::load(first_document(), Options::default(), Skirmish::INFO.sides()).unwrap();
    assert_eq!((game.rules.room.distance, game.rules.winners_bonus), (10, 30));
}

#[test]
fn men_must_start_with_room_only_if_the_document_names_it() {
    for (mut document, x, is_refused) in [
        (first_document(), 201, false),
        (Game::document("rapahonka"), 209, true),
        (Game::document("rapahonka"), 210, false),
    ] {
        document["sections"][0]["men"][1]["at"]["x"] = json!(x);
        assert_eq!(!problems_at(2, &document).is_empty(), is_refused);
    }
}

#[test]
fn a_blank_name_is_refused_since_revision_2() {
    for pointer in ["/name", "/features/0/name", "/sections/0/name", "/sections/0/men/0/name"] {
        let mut document = first_document();
        *document.pointer_mut(pointer).unwrap() = json!(" ");
        assert!(problems_at(1, &document).is_empty());
        assert_eq!(problems_at(2, &document), [pointer]);
    }
}
