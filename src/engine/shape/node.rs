use std::ops::RangeInclusive;

use serde_json::Value;
use utoipa::ToSchema;

use super::{LARGEST_NUMBER, LONGEST_LIST, LONGEST_TEXT, tag_of};
use crate::engine::Id;

/// The part of JSON Schema that our types use.
pub enum Node {
    /// Left for serde to judge.
    Any,
    /// Another of the shape's schemas.
    Named(usize),
    Nullable(Box<Node>),
    Flag,
    Number(RangeInclusive<i64>),
    Text(RangeInclusive<u64>),
    Id,
    Choice(Vec<String>),
    List(Box<Node>, RangeInclusive<u64>),
    Map(Box<Node>),
    Object(Vec<Field>),
    Tagged {
        field: String,
        variants: Vec<(String, Node)>,
    },
}

pub struct Field {
    pub name: String,
    pub required: bool,
    pub node: Node,
}

impl Node {
    /// `names` are those of the shape's schemas, sorted.
    pub fn of(schema: &Value, names: &[&str]) -> Self {
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return if name == Id::name() {
                Self::Id
            } else {
                names.binary_search(&name).map_or(Self::Any, Self::Named)
            };
        }
        let (node, nullable) = match (schema["oneOf"].as_array(), &schema["type"]) {
            (Some(choices), _) => {
                let present: Vec<&Value> = choices.iter().filter(|choice| choice["type"] != "null").collect();
                (Self::one_of(&present, names), present.len() < choices.len())
            }
            (None, Value::Array(kinds)) => (Self::typed(kinds.first().and_then(Value::as_str), schema, names), true),
            (None, kind) => (Self::typed(kind.as_str(), schema, names), false),
        };
        if nullable { Self::Nullable(Box::new(node)) } else { node }
    }

    fn one_of(choices: &[&Value], names: &[&str]) -> Self {
        let variant = |choice: &&Value| Some((tag_of(choice)?.1.to_owned(), Self::of(choice, names)));
        match (choices.first().and_then(|first| tag_of(first)), choices) {
            (Some((field, _)), _) => {
                Self::Tagged { field: field.to_owned(), variants: choices.iter().filter_map(variant).collect() }
            }
            (None, [only]) => Self::of(only, names),
            (None, _) => Self::Any,
        }
    }

    fn typed(kind: Option<&str>, schema: &Value, names: &[&str]) -> Self {
        let bound = |name: &str, otherwise: i64| schema[name].as_f64().map_or(otherwise, |bound| bound as i64);
        let length = |fewest: &str, most: &str, otherwise| {
            schema[fewest].as_u64().unwrap_or(0)..=schema[most].as_u64().unwrap_or(otherwise)
        };
        let texts = |name: &str| schema[name].as_array().into_iter().flatten().filter_map(Value::as_str);
        let inner = |name: &str| Box::new(Self::of(&schema[name], names));
        match kind {
            Some("boolean") => Self::Flag,
            Some("integer") => Self::Number(bound("minimum", -LARGEST_NUMBER)..=bound("maximum", LARGEST_NUMBER)),
            Some("string") if schema["enum"].is_array() => Self::Choice(texts("enum").map(str::to_owned).collect()),
            Some("string") => Self::Text(length("minLength", "maxLength", LONGEST_TEXT)),
            Some("array") => Self::List(inner("items"), length("minItems", "maxItems", LONGEST_LIST)),
            Some("object") if schema["properties"].is_object() || schema["additionalProperties"] == false => {
                let field = |(name, schema): (&String, &Value)| Field {
                    name: name.clone(),
                    required: texts("required").any(|required| required == name),
                    node: Self::of(schema, names),
                };
                Self::Object(schema["properties"].as_object().into_iter().flatten().map(field).collect())
            }
            Some("object") => Self::Map(inner("additionalProperties")),
            _ => Self::Any,
        }
    }

    /// What a value must be, for a message.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Number(_) => "a whole number",
            Self::Text(_) | Self::Id | Self::Choice(_) => "a string",
            Self::List(..) => "a list",
            Self::Map(_) | Self::Object(_) | Self::Tagged { .. } => "an object",
            Self::Any | Self::Named(_) | Self::Nullable(_) => "something else",
        }
    }
}
