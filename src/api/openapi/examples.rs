//! Gives each schema an example that real play produced.

use serde_json::{Value, json};

use super::{Schemas, referent};
use crate::referee::{catalogue, specimens};

/// A longer value is shown through the examples of its parts.
const LONGEST_EXAMPLE: usize = 700;

pub fn add(schemas: &mut Schemas) {
    let mut found = Schemas::new();
    for ruleset in catalogue::all() {
        specimens::gather(ruleset, &mut |name, value| collect(name, value, schemas, &mut found));
    }
    let first = catalogue::all().next().map(|ruleset| ruleset.info().id);
    let requests = [
        ("game.NewGame", json!({"ruleset": first})),
        ("game.NewBranch", json!({"at": 1, "dice": "fresh", "title": "What if?"})),
        ("odds.Request", json!({"playouts": 20})),
    ];
    found.extend(requests.map(|(name, request)| (name.to_owned(), request)));
    for (name, example) in found {
        if let Some(schema) = schemas.get_mut(&name).and_then(Value::as_object_mut) {
            schema.remove("example");
            schema.insert("examples".to_owned(), json!([example]));
        }
    }
}

fn collect(name: &str, value: &Value, schemas: &Schemas, found: &mut Schemas) {
    let Some(schema) = schemas.get(name).filter(|_| !value.is_null()) else { return };
    if !found.contains_key(name) && value.to_string().len() <= LONGEST_EXAMPLE {
        found.insert(name.to_owned(), value.clone());
    }
    descend(schema, value, schemas, found);
}

fn descend(schema: &Value, value: &Value, schemas: &Schemas, found: &mut Schemas) {
    if let Some(name) = referent(schema) {
        collect(name, value, schemas, found);
    } else if let Some(field) = schema["discriminator"]["propertyName"].as_str() {
        let variant = value[field].as_str().map(|tag| json!({"$ref": schema["discriminator"]["mapping"][tag]}));
        variant.iter().for_each(|variant| descend(variant, value, schemas, found));
    } else if let Some(choices) = schema["oneOf"].as_array() {
        choices.iter().for_each(|choice| descend(choice, value, schemas, found));
    } else if let Some(items) = value.as_array() {
        items.iter().for_each(|item| descend(&schema["items"], item, schemas, found));
    } else {
        value
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(field, value)| descend(&schema["properties"][field], value, schemas, found));
    }
}
