//! The document's named schemas, and references to them.

use serde_json::{Map, Value};

pub type Schemas = Map<String, Value>;

pub fn reference(name: &str) -> Value {
    serde_json::json!({"$ref": format!("#/components/schemas/{name}")})
}

pub fn referent(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix("#/components/schemas/")
}
