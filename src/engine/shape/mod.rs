//! Checks JSON against the schema of the type that it is meant to be.
//!
//! Serde stops at the first fault, and loses its place inside a tagged enum. This finds every fault,
//! each with its pointer, and enforces the limits that the schema states.

mod node;
mod walk;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::ToSchema;

use self::{node::Node, walk::Walk};
use super::Problem;

/// The limits of a number, list or text whose schema states none.
pub const LARGEST_NUMBER: i64 = 1_000_000;
pub const LONGEST_LIST: u64 = 4_096;
pub const LONGEST_TEXT: u64 = 2_000;

/// A type's schema, with all that it refers to.
pub struct Shape {
    pub name: String,
    pub schemas: BTreeMap<String, Value>,
    /// The same, in the order of their names, in a form that is quick to walk.
    nodes: Vec<Node>,
    root: usize,
}

impl Shape {
    pub fn of<T: ToSchema>() -> Self {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        let as_json = |(name, schema)| (name, serde_json::to_value(schema).expect("a schema is JSON"));
        let schemas: BTreeMap<String, Value> = schemas.into_iter().map(as_json).collect();
        let names: Vec<&str> = schemas.keys().map(String::as_str).collect();
        let nodes = schemas.values().map(|schema| Node::of(schema, &names)).collect();
        let root = names.partition_point(|&name| *name < *T::name());
        Self { name: T::name().into_owned(), schemas, nodes, root }
    }

    /// Reads a value, or says all that is wrong with it.
    pub fn read<T: DeserializeOwned>(&self, value: &mut Value) -> Result<T, Vec<Problem>> {
        let problems = self.tidy(value);
        if problems.is_empty() { deserialize(value) } else { Err(problems) }
    }

    /// Finds every fault. On the way it writes ids and choices in their plain form, and mends
    /// small faults as well as reporting them, so that the rest can still be read and checked.
    pub fn tidy(&self, value: &mut Value) -> Vec<Problem> {
        self.walk(value).problems.into_vec()
    }

    /// Every id in the value.
    #[cfg(test)]
    pub fn ids(&self, value: &mut Value) -> Vec<super::Id> {
        self.walk(value).ids
    }

    /// The `type` of each variant of a tagged enum.
    pub fn variants(&self) -> impl Iterator<Item = &str> {
        let variants =
            if let Node::Tagged { variants, .. } = &self.nodes[self.root] { variants.as_slice() } else { &[] };
        variants.iter().map(|(tag, _)| tag.as_str())
    }

    fn walk(&self, value: &mut Value) -> Walk<'_> {
        let mut walk = Walk::new(&self.nodes);
        walk.visit(&self.nodes[self.root], value);
        walk
    }
}

/// Serde's own reading, with the place of the first fault.
pub fn deserialize<T: DeserializeOwned>(value: &Value) -> Result<T, Vec<Problem>> {
    use serde_path_to_error::Segment;
    T::deserialize(value).or_else(|_| serde_path_to_error::deserialize(value)).map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => format!("/{index}"),
            Segment::Map { key } | Segment::Enum { variant: key } => format!("/{}", escape(key)),
            Segment::Unknown => String::new(),
        };
        let pointer: String = error.path().iter().map(step).collect();
        vec![Problem::new(pointer, format_args!("The value cannot be read: {}.", error.inner()))]
    })
}

/// The field that marks this variant of an enum, and its value there.
pub fn tag_of(variant: &Value) -> Option<(&str, &str)> {
    let fields = variant.get("properties")?.as_object()?;
    let mut candidates = fields.get_key_value("type").into_iter().chain(fields);
    candidates.find_map(|(field, schema)| match schema.get("enum")?.as_array()?.as_slice() {
        [only] => Some((field.as_str(), only.as_str()?)),
        _ => None,
    })
}

/// A key as one step of a JSON pointer.
pub fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}
