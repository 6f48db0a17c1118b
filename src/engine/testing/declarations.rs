//! What must be true of all that a ruleset declares: its rules, schemas and revisions.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::table::Table;
use crate::engine::{Ruleset, Seat, Seats, shape::Shape};

pub fn rules_and_schemas_are_well_formed<R: Ruleset>() {
    let prefix = format!("{}.", R::INFO.id);
    let ids: BTreeSet<&str> = R::INFO.rules.iter().map(|rule| rule.id).collect();
    assert_eq!(ids.len(), R::INFO.rules.len(), "a rule id is repeated");
    assert!(ids.iter().all(|id| id.starts_with(&prefix)));
    assert_eq!(R::INFO.sides(), Seats::only(Seat(0)).with(Seat(1)));
    serde_json::from_value::<R::Options>(json!({})).expect("every option has a default");

    let tagged = [Shape::of::<R::Command>(), Shape::of::<R::Event>(), Shape::of::<R::Correction>()];
    let mut types = BTreeSet::new();
    for shape in &tagged {
        assert!(shape.variants().next().is_some(), "{} is an enum tagged by `type`", shape.name);
        for name in shape.variants() {
            assert!(name.starts_with(&prefix) && types.insert(name), "the type {name} is unique and has its namespace");
        }
    }
    for kind in R::PASSES.iter().chain(R::ASIDES) {
        assert!(tagged[0].variants().any(|name| name == *kind), "{kind} is not a command");
    }
    let mut all = Vec::new();
    R::Command::schemas(&mut all);
    R::Event::schemas(&mut all);
    R::View::schemas(&mut all);
    R::Components::schemas(&mut all);
    for (name, schema) in &all {
        assert!(all.iter().all(|(other, same)| other != name || same == schema), "two types are called {name}");
    }
    let others = [Shape::of::<R::Options>(), Shape::of::<R::Components>(), Shape::of::<R::View>()];
    let mut faults = BTreeSet::new();
    for (name, schema) in tagged.iter().chain(&others).flat_map(|shape| &shape.schemas) {
        assert!(
            [&prefix, "game.", "board."].iter().any(|space| name.starts_with(space)),
            "the schema {name} has no namespace"
        );
        undocumented(name, schema, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Collects the types, variants and plain fields that lack a doc comment, and shapes that clients read badly.
fn undocumented(path: &str, schema: &Value, faults: &mut BTreeSet<String>) {
    let is_reference = |schema: &Value| schema.get("$ref").is_some() || schema["type"] == "null";
    let variants = schema["oneOf"].as_array().map_or(&[][..], Vec::as_slice);
    let explains_itself = is_reference(schema) || schema["enum"].as_array().is_some_and(|names| names.len() == 1);
    if schema.get("description").is_none()
        && !explains_itself
        && (variants.is_empty() || !variants.iter().all(is_reference))
    {
        faults.insert(format!("{path} has no doc comment"));
    }
    if schema.get("allOf").is_some() || schema.get("prefixItems").is_some() {
        faults.insert(format!("{path} is flattened, a newtype variant or a tuple; use named fields"));
    }
    for (position, variant) in variants.iter().enumerate() {
        undocumented(&format!("{path}/{position}"), variant, faults);
    }
    for (field, schema) in schema["properties"].as_object().into_iter().flatten() {
        undocumented(&format!("{path}/{field}"), schema, faults);
    }
}

pub fn each_revision_loads_the_scenarios_of_those_before<R: Ruleset>() {
    let revisions = R::revisions();
    assert!(revisions.iter().map(|info| info.revision).eq(1..=R::INFO.revision), "no revision is ever dropped");
    for rule in R::EARLIER.iter().flat_map(|earlier| earlier.wording.iter().chain(earlier.lacks)) {
        assert!(R::INFO.rule(rule.id).is_some(), "the id {} is never dropped", rule.id);
    }
    for (age, written_for) in revisions.iter().enumerate() {
        for scenario in written_for.scenarios {
            for &later in &revisions[age..] {
                assert!(later.scenario(scenario.id).is_ok(), "the id {} is never dropped", scenario.id);
                let loaded = Table::<R>::load_at(later, scenario.document(), R::Options::default(), later.sides());
                assert_eq!(loaded.err(), None, "{} of revision {}", scenario.id, written_for.revision);
            }
        }
    }
}
