use serde_json::{Value, json};

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

fn place(unit: &str, at: &str, reduced: bool) -> Value {
    json!({"type": "madison.place_unit", "unit": unit, "at": at, "reduced": reduced})
}

fn is_allowed(game: &Game, correction: Value) -> bool {
    game.correction_verdict(&correction) == ACCEPTED
}

#[test]
fn a_unit_can_be_removed_brought_back_and_reduced_and_the_score_follows() {
    let mut game = scene(4, "albany: us_4th");
    game.correct(json!({"type": "madison.remove_unit", "unit": "us_4th"}));
    assert_eq!(game.whereabouts("us_4th"), "lost");
    game.correct(place("us_4th", "york", false));
    assert_eq!((game.whereabouts("us_4th").as_str(), game.state.score), ("york", 3));
    game.correct(place("us_4th", "york", true));
    assert_eq!((game.whereabouts("us_4th").as_str(), game.state.score), ("york*", 0));
}

#[test]
fn no_unit_can_be_put_where_it_could_not_be() {
    let game = scene(4, "york: york_militia; lake_erie: hms_hunter; kingston: hms_wolfe");
    for (unit, at, reduced) in [
        ("us_4th", "york", false),
        ("us_4th", "kingston", false),
        ("us_4th", "lake_ontario", false),
        ("uss_ariel", "albany", false),
        ("uss_ariel", "lake_erie", false),
        ("uss_ariel", "lake_huron", true),
        ("hull", "albany", true),
    ] {
        assert!(!is_allowed(&game, place(unit, at, reduced)), "{unit} at {at}");
    }
    assert!(is_allowed(&game, place("uss_ariel", "lake_huron", false)));
}

#[test]
fn only_the_score_is_corrected_in_the_middle_of_a_card() {
    let mut game = scene(4, "albany: us_4th").orders("spend 1");
    assert!(!is_allowed(&game, place("us_4th", "utica", false)));
    game.correct(json!({"type": "madison.set_score", "score": -7}));
    assert_eq!(game.state.score, -7);
}

#[test]
fn works_and_lake_markers_can_be_set() {
    let mut game = scene(4, "lake_ontario: hms_wolfe");
    let marker = |lake| json!({"type": "madison.set_lake_marker", "lake": lake, "holder": "us"});
    assert!(!is_allowed(&game, marker("lake_ontario")) && !is_allowed(&game, marker("york")));
    game.correct(marker("lake_erie"));
    assert_eq!(game.state.score, 2);
    game.correct(
        json!({"type": "madison.set_works", "at": "york", "works": {"fort": 4, "destroyed": false, "depot": true}}),
    );
    assert_eq!(game.state.works[game.place("york")].fort, 4);
}

#[test]
fn the_confederacy_can_be_revived_once_its_members_are_back() {
    let (mut game, revive) = (scene(4, "york: shawnee"), json!({"type": "madison.revive_confederacy"}));
    game.correct(json!({"type": "madison.remove_unit", "unit": "shawnee"}));
    game.correct(place("shawnee", "york", false));
    game.correct(place("tecumseh", "york", false));
    assert!(!is_allowed(&game, revive.clone()));
    game.correct(place("potawatomi", "york", false));
    game.correct(revive);
    assert_eq!((game.state.confederacy_dissolved, game.state.score), (false, 0));
}

#[test]
fn setting_the_score_to_what_it_is_records_no_event() {
    let mut game = scene(4, "");
    game.correct(json!({"type": "madison.set_score", "score": 0}));
    assert_eq!(game.events().count(), 0);
}
