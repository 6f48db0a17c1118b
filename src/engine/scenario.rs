//! The one path from a scenario document to a playable ruleset.

use serde_json::{Map, Value};

use super::{
    Fault, Problem, Problems, Ruleset, Scenario, Seats,
    shape::{Shape, deserialize},
};

impl Scenario {
    pub fn document(&self) -> Value {
        let fields = |part: &&str| serde_json::from_str::<Map<String, Value>>(part).unwrap_or_default();
        Value::Object(self.parts.iter().flat_map(fields).collect())
    }
}

/// Checks the document's shape and then its sense, reporting all that can be found at once.
pub fn load<R: Ruleset>(
    shape: &Shape,
    mut document: Value,
    options: R::Options,
    seats: Seats,
) -> Result<R, Vec<Problem>> {
    let mut found = shape.tidy(&mut document);
    let components = match deserialize(&document) {
        // A ruleset relies on the limits in its schema, so only an unknown field lets checking go on.
        Ok(components) if found.iter().all(|problem| problem.fault == Fault::UnknownField) => components,
        Err(unreadable) if found.is_empty() => return Err(unreadable),
        _ => return Err(found),
    };
    let mut problems = Problems::default();
    let rules = R::prepare(components, options, seats, &mut problems);
    found.extend(problems.into_vec());
    rules.filter(|_| found.is_empty()).ok_or(found)
}
