//! The Play Book's worked examples, which are data so that they can also be sent over HTTP.

use std::{collections::BTreeSet, fs, path::Path};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::helpers::*;
use crate::{
    engine::{Happening, Ruleset, Seats},
    games::madison::{model::Event, scenario::Madison},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    title: String,
    scenario: String,
    replace: Map<String, Value>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    seat: String,
    command: Value,
    #[serde(default)]
    faces: Vec<u32>,
    refused: Option<String>,
    #[serde(default)]
    events: Vec<Value>,
    #[serde(default)]
    state: Map<String, Value>,
}

#[test]
fn all_seven_examples_give_every_printed_number() {
    let mut numbers = BTreeSet::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(Path::new(file!()).with_extension(""))).unwrap()
    {
        let file = file.unwrap();
        run(serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap());
        numbers.extend(file.file_name().to_string_lossy().chars().next());
    }
    assert_eq!(String::from_iter(numbers), "1234567");
}

fn run(example: Example) {
    let mut document = Game::document(&example.scenario);
    document.as_object_mut().unwrap().extend(example.replace);
    let mut game = Game::load(document, Default::default(), Madison::INFO.sides()).unwrap();
    game.begin(&[]);
    for (number, step) in example.steps.into_iter().enumerate() {
        let (seat, place) = (Madison::INFO.seat(&step.seat).unwrap(), format!("{}, step {number}", example.title));
        assert_eq!(game.verdict(seat, step.command.clone()), step.refused.as_deref().unwrap_or("accepted"), "{place}");
        if step.refused.is_some() {
            continue;
        }
        let happened: Vec<Value> = game.send(seat, step.command, &step.faces).last.iter().map(as_json).collect();
        let mut remaining = happened.iter();
        for expected in &step.events {
            assert!(remaining.any(|event| fits(expected, event)), "{place}: {expected} is not in {happened:#?}");
        }
        let view = game.view(Seats::only(seat));
        for (pointer, expected) in &step.state {
            assert_eq!(view.pointer(pointer), Some(expected), "{place}: {pointer}");
        }
    }
}

fn as_json(happening: &Happening<Event>) -> Value {
    match happening {
        Happening::Event(event) => json!(event),
        Happening::Roll(roll) => json!({
            "type": "dice.rolled", "rule": roll.rule.id, "faces": roll.faces, "modifiers": roll.modifiers,
            "total": roll.total, "outcome": roll.outcome,
        }),
    }
}

/// An object may have further fields, but a list must be whole.
fn fits(expected: &Value, found: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(field, expected)| fits(expected, &found[field])),
        _ => expected == found,
    }
}
