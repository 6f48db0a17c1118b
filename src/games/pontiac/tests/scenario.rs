use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::Ruleset,
    games::pontiac::scenario::{Options, Pontiac},
};

/// The pointers of the problems in the default scenario after these edits, which may add optional fields.
fn problems(edits: &[(&str, Value)]) -> Vec<String> {
    let mut document = Game::document("deployed");
    for (pointer, value) in edits {
        let (parent, field) = pointer.rsplit_once('/').unwrap();
        match document.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[field.parse::<usize>().unwrap()] = value.clone(),
            object => object[field] = value.clone(),
        }
    }
    Game::problems(document)
}

#[test]
fn each_fault_is_reported_at_its_place() {
    let cases = [
        ("/areas/0/borders/0", json!("fronteer")),
        ("/places/0/area", json!("west")),
        ("/places/0/area", json!("frontier")),
        ("/places/6/value", json!(3)),
        ("/places/6/capacity", json!(3)),
        ("/places/6/port", json!(true)),
        ("/places/6/id", json!("Albany")),
        ("/places/11/value", json!(10)),
        ("/links/0/to", json!("new_york")),
        ("/links/58/by", json!(["ship", "batteaux"])),
        ("/units/1/regiment", json!("81st")),
        ("/units/1/figures", json!(3)),
        ("/units/1/id", json!("pitt")),
        ("/units/55/ship", Value::Null),
        ("/fort_classes/1/value", json!(10)),
        ("/battles/results/2/least_total", json!(-5)),
        ("/placement/most_in_forts", json!(19)),
        ("/squalls/usual", json!(["none"])),
        ("/deployment/1/units/0", json!("55th_3")),
        ("/deployment/1/units/0", json!("huron")),
    ];
    for (pointer, value) in cases {
        let found = problems(&[(pointer, value)]);
        assert!(found.iter().any(|at| at == pointer), "{pointer}: {found:?}");
    }
}

#[test]
fn all_faults_are_reported_at_once() {
    let edits = [
        ("/links/33/to", json!("nowhere")),
        ("/links/35/from", json!("detroit")),
        ("/links/35/to", json!("sauk_trail")),
        ("/units/2/figures", json!(2)),
        ("/placement/fewest_in_forts", json!(23)),
    ];
    let cut_off = ["/places/25", "/places/26", "/places/32"];
    let expected = [&["/links/33/to", "/links/36"][..], &cut_off, &["/units/2/figures", "/deployment"]].concat();
    assert_eq!(problems(&edits), expected);
}

#[test]
fn a_free_setup_that_could_not_be_finished_is_refused() {
    for (capacity, is_playable) in [(0, true), (1, false)] {
        let mut document = Game::document("free_setup");
        document["places"][0]["capacity"] = json!(0);
        document["places"][1]["capacity"] = json!(5 - capacity);
        assert_eq!(Game::load(document, Options::default(), Pontiac::INFO.sides()).is_ok(), is_playable);
    }
}

#[test]
fn case_and_accents_in_names_make_no_difference() {
    assert_eq!(problems(&[("/deployment/0/place", json!("PITT")), ("/links/14/to", json!("Le Bœuf"))]), [""; 0]);
}

#[test]
fn a_blank_name_is_refused_since_revision_2() {
    let lists = ["areas", "places", "regiments", "units", "battles/results"].map(|list| format!("/{list}/0/name"));
    for pointer in lists.iter().map(String::as_str).chain(["/turns/0", "/areas/1/uprising/nations"]) {
        let document = Game::edited("deployed", &[(pointer, json!(" "))]);
        assert!(load_in(1, document.clone(), Pontiac::INFO.sides()).is_ok());
        assert_eq!(Game::problems(document), [pointer]);
    }
    assert_eq!(problems(&[("/places/9/name", json!(""))]), ["/places/9/name"]);
}
