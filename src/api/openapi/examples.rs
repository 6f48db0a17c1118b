//! Gives each operation and schema an example that real play produced.

use serde_json::{Map, Value, json};

use super::{
    schemas::{Schemas, referent},
    specimens,
};
use crate::referee::catalogue;

/// A longer value is shown through the examples of its parts.
const LONGEST_EXAMPLE: usize = 700;

/// A request and its answers for each operation, from `scripts/recorders/openapi_examples.py`.
const EXCHANGES: &str = include_str!("../../../openapi/exchanges.json");

pub fn add(paths: &mut Value, schemas: &mut Schemas) {
    let mut found = Schemas::new();
    for ruleset in catalogue::newest() {
        specimens::gather(ruleset, &mut |name, value| collect(name, value, schemas, &mut found));
    }
    let mut show = |body: Option<&mut Value>, example: &Value| {
        let content = body.and_then(|body| body.pointer_mut("/content/application~1json"));
        if let Some(content) = content.filter(|_| !example.is_null()) {
            descend(&content["schema"], example, schemas, &mut found);
            content["example"] = example.clone();
        }
    };
    let exchanges: Value = serde_json::from_str(EXCHANGES).expect("the recorded exchanges are JSON");
    for operation in fields_of(paths).flat_map(fields_of) {
        let exchange = &exchanges[operation["operationId"].as_str().expect("an operation has an id")];
        show(operation.get_mut("requestBody"), &exchange["request"]);
        for (status, answer) in exchange["responses"].as_object().into_iter().flatten() {
            show(operation["responses"].get_mut(status), answer);
        }
    }
    for (name, example) in found {
        if let Some(schema) = schemas.get_mut(&name).and_then(Value::as_object_mut) {
            schema.remove("example");
            schema.insert("examples".to_owned(), json!([example]));
        }
    }
}

fn fields_of(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(Map::values_mut)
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
