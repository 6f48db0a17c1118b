//! The Play Book's worked examples, each from its own position and with supplied faces.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::harness::{Game, Json, Server};

#[test]
fn all_seven_examples_give_every_printed_number_over_http() {
    let (server, mut numbers) = (Server::start(), BTreeSet::new());
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/madison/tests/examples")).unwrap() {
        let file = file.unwrap();
        let example: Value = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        let mut components = server.get(&format!("/v1/rulesets/madison/scenarios/{}", example["scenario"].text())).ok();
        components.as_object_mut().unwrap().extend(example["replace"].as_object().unwrap().clone());
        let game = server
            .create(json!({"ruleset": "madison", "components": components, "supplied_dice": true, "seed": "examples"}));
        for (number, step) in example["steps"].items().iter().enumerate() {
            take_step(&game, step, &format!("{}, step {number}", example["title"].text()));
        }
        numbers.extend(file.file_name().to_string_lossy().chars().next());
    }
    assert_eq!(String::from_iter(numbers), "1234567");
}

fn take_step(game: &Game, step: &Value, place: &str) {
    let faces = step.get("faces").cloned().unwrap_or(json!([]));
    let answer = game.post("/commands", &json!({"seat": step["seat"], "command": step["command"], "faces": faces}));
    if let Some(rule) = step.get("refused") {
        return assert_eq!(answer.violation(), rule.text(), "{place}");
    }
    let events = answer.created()["entry"]["events"].take();
    let mut remaining = events.items().iter();
    for expected in step["events"].as_array().into_iter().flatten() {
        assert!(remaining.any(|event| fits(expected, event)), "{place}: {expected} is not in {events:#}");
    }
    if let Some(expected) = step["state"].as_object() {
        let state = game.get(&format!("/state?seat={}", step["seat"].text())).ok()["state"].take();
        expected
            .iter()
            .for_each(|(pointer, value)| assert_eq!(state.pointer(pointer), Some(value), "{place}: {pointer}"));
    }
}

/// An object may have further fields, but a list must be whole.
fn fits(expected: &Value, found: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(field, expected)| fits(expected, &found[field])),
        _ => expected == found,
    }
}
