//! The one path from a scenario document to a playable ruleset.

use serde_json::{Map, Value};

use super::{
    BuiltInScenario, Problem, Problems, Ruleset, Setting,
    shape::{Shape, deserialize},
};

impl BuiltInScenario {
    pub fn document(&self) -> Value {
        let fields =
            |part: &&str| serde_json::from_str::<Map<String, Value>>(part).expect("each part is a JSON object");
        Value::Object(self.parts.iter().flat_map(fields).collect())
    }
}

/// Checks the document's shape and then its sense, reporting all that can be found at once.
pub fn load<R: Ruleset>(
    shape: &Shape,
    mut document: Value,
    options: R::Options,
    setting: Setting,
) -> Result<R, Vec<Problem>> {
    let mut found = shape.tidy(&mut document);
    // A ruleset relies on the limits in its schema, so checking goes on only if every fault could be mended.
    let is_mended = found.is_empty() || shape.tidy(&mut document).is_empty();
    let components = match deserialize(&document) {
        Ok(components) if is_mended => components,
        Err(unreadable) if found.is_empty() => return Err(unreadable),
        _ => return Err(found),
    };
    let mut problems = Problems::default();
    let rules = R::prepare(components, options, setting, &mut problems);
    if let Some(rules) = &rules {
        rules.check_opening(&mut problems);
    }
    let mut of_sense = problems.into_vec();
    of_sense.retain(|problem| found.iter().all(|earlier| earlier.pointer != problem.pointer));
    found.extend(of_sense);
    if found.is_empty() { Ok(rules.expect("a scenario is refused only with a reason")) } else { Err(found) }
}
