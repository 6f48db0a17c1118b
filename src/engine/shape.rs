//! Checks JSON against the schema of the type that it is meant to be.
//!
//! Serde stops at the first fault, and loses its place inside a tagged enum. This finds every fault,
//! each with its pointer, and enforces the limits that the schema states.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{Fault, Id, Problem, Problems, id::plain, nearest};

/// The limits of a number, list or text whose schema states none.
pub const LARGEST_NUMBER: i64 = 1_000_000;
pub const LONGEST_LIST: u64 = 4_096;
pub const LONGEST_TEXT: u64 = 2_000;

const REFERENCE: &str = "#/components/schemas/";

/// A type's schema, with all that it refers to.
pub struct Shape {
    pub name: String,
    pub schemas: BTreeMap<String, Value>,
}

impl Shape {
    pub fn of<T: ToSchema>() -> Self {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        let as_json = |(name, schema)| (name, serde_json::to_value(schema).unwrap_or_default());
        Self { name: T::name().into_owned(), schemas: schemas.into_iter().map(as_json).collect() }
    }

    /// Reads a value, or says all that is wrong with it.
    pub fn read<T: DeserializeOwned>(&self, value: &mut Value) -> Result<T, Vec<Problem>> {
        let problems = self.tidy(value);
        if problems.is_empty() { deserialize(value) } else { Err(problems) }
    }

    /// Finds every fault. On the way it writes ids and choices in their plain form, and drops
    /// unknown fields, so that the rest can still be read and checked.
    pub fn tidy(&self, value: &mut Value) -> Vec<Problem> {
        self.walk(value).problems.into_vec()
    }

    /// Every id in the value.
    #[cfg(test)]
    pub fn ids(&self, value: &mut Value) -> Vec<Id> {
        self.walk(value).ids
    }

    /// The `type` and schema of each variant of a tagged enum.
    pub fn variants(&self) -> impl Iterator<Item = (&str, &Value)> {
        let variants = self.schemas.get(&self.name).and_then(|schema| schema["oneOf"].as_array());
        variants.into_iter().flatten().filter_map(|variant| Some((tag_of(variant)?.1, variant)))
    }

    fn walk(&self, value: &mut Value) -> Walk<'_> {
        let mut walk = Walk { shape: self, pointer: String::new(), problems: Problems::default(), ids: Vec::new() };
        if let Some(schema) = self.schemas.get(&self.name) {
            walk.visit(schema, value);
        }
        walk
    }
}

/// Serde's own reading, with the place of the first fault.
pub fn deserialize<T: DeserializeOwned>(value: &Value) -> Result<T, Vec<Problem>> {
    use serde_path_to_error::Segment;
    serde_path_to_error::deserialize(value).map_err(|error| {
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

fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// Enough of a user's text to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

struct Walk<'a> {
    shape: &'a Shape,
    pointer: String,
    problems: Problems,
    ids: Vec<Id>,
}

impl Walk<'_> {
    fn fault(&mut self, detail: impl std::fmt::Display) {
        self.problems.add(&self.pointer, detail);
    }

    fn within(&mut self, step: &str, visit: impl FnOnce(&mut Self)) {
        let length = self.pointer.len();
        self.pointer.push('/');
        if step.contains(['~', '/']) {
            self.pointer += &escape(step)
        } else {
            self.pointer += step
        }
        visit(self);
        self.pointer.truncate(length);
    }

    fn visit(&mut self, schema: &Value, value: &mut Value) {
        if self.problems.is_full() {
            return;
        }
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.strip_prefix(REFERENCE)) {
            match (self.shape.schemas.get(name), &mut *value) {
                (_, Value::String(text)) if name == Id::name() => self.id(text),
                (Some(schema), _) => self.visit(schema, value),
                (None, _) => {}
            }
        } else if let Some(choices) = schema["oneOf"].as_array() {
            self.one_of(choices, value);
        } else if self.has_type(&schema["type"], value) {
            match value {
                Value::Object(fields) => self.object(schema, fields),
                Value::Array(items) => self.list(schema, items),
                Value::String(text) => self.text(schema, text),
                Value::Number(_) => self.number(schema, value),
                Value::Null | Value::Bool(_) => {}
            }
        }
    }

    fn has_type(&mut self, wanted: &Value, value: &Value) -> bool {
        let found = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(number) if number.as_f64().is_some_and(|number| number.fract() == 0.0) => "integer",
            Value::Number(_) => "fraction",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        let kinds = wanted.as_array().map_or(std::slice::from_ref(wanted), Vec::as_slice);
        let Some(first) = kinds.first().and_then(Value::as_str) else { return false };
        let fits = kinds.iter().any(|kind| kind == found);
        if !fits {
            self.fault(format_args!("Expected {first}, but found {found}."));
        }
        fits
    }

    fn one_of(&mut self, choices: &[Value], value: &mut Value) {
        let present = || choices.iter().filter(|choice| choice["type"] != "null");
        if value.is_null() && present().count() < choices.len() {
            return;
        }
        match (present().next().and_then(tag_of), present().next(), present().nth(1)) {
            (Some((field, _)), ..) => self.variant(field, choices, value),
            (None, Some(only), None) => self.visit(only, value),
            // Serde judges the shapes that carry no tag.
            _ => {}
        }
    }

    fn variant(&mut self, field: &str, variants: &[Value], value: &mut Value) {
        let tag = |variant| -> Option<&str> { Value::as_str(&Value::get(variant, "properties")?[field]["enum"][0]) };
        let Some(name) = value.get(field).and_then(Value::as_str) else {
            let detail = format!(
                "Expected an object with a `{field}`, such as `{}`.",
                variants.iter().find_map(tag).unwrap_or_default()
            );
            return if value.is_object() { self.within(field, |walk| walk.fault(detail)) } else { self.fault(detail) };
        };
        match variants.iter().find(|&variant| tag(variant).is_some_and(|tag| tag.eq_ignore_ascii_case(name))) {
            Some(variant) => self.visit(variant, value),
            None => self.within(field, |walk| {
                let suggestion = nearest(name, variants.iter().filter_map(tag));
                walk.fault(format_args!("There is no {field} `{}`.{suggestion}", excerpt(name)));
            }),
        }
    }

    fn object(&mut self, schema: &Value, fields: &mut Map<String, Value>) {
        let Some(known) = schema["properties"]
            .as_object()
            .or_else(|| schema["additionalProperties"].is_boolean().then_some(&*NO_FIELDS))
        else {
            for (key, value) in fields {
                self.within(key, |walk| walk.visit(&schema["additionalProperties"], value));
            }
            return;
        };
        let unknown: Vec<String> = fields.keys().filter(|key| !known.contains_key(*key)).cloned().collect();
        let mut meant = Vec::new();
        for key in unknown {
            let value = fields.remove(&key).unwrap_or_default();
            let unused = || known.keys().filter(|field| !fields.contains_key(*field)).map(String::as_str);
            let misspelt =
                unused().find(|field| key.len() < 64 && strsim::damerau_levenshtein(field, &key.to_lowercase()) <= 2);
            if !self.problems.is_full() {
                let suggestion = nearest(
                    &key,
                    if unused().next().is_some() {
                        unused().collect()
                    } else {
                        Vec::from_iter(known.keys().map(String::as_str))
                    },
                );
                self.within(&excerpt(&key), |walk| {
                    walk.problems.add_as(
                        Fault::UnknownField,
                        &walk.pointer,
                        format_args!("There is no field `{}` here.{suggestion}", excerpt(&key)),
                    )
                });
            }
            meant.extend(misspelt.map(|field| (field.to_owned(), value)));
        }
        // A misspelt field is one fault, not also a missing one.
        fields.extend(meant);
        for field in schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            if !fields.contains_key(field) {
                self.within(field, |walk| walk.fault(format_args!("The field `{field}` is missing.")));
            }
        }
        for (key, value) in fields {
            self.within(key, |walk| walk.visit(&known[key], value));
        }
    }

    fn list(&mut self, schema: &Value, items: &mut [Value]) {
        if !self.has_length(
            items.len(),
            "items",
            &schema["minItems"],
            schema["maxItems"].as_u64().unwrap_or(LONGEST_LIST),
        ) {
            return;
        }
        for (position, item) in items.iter_mut().enumerate() {
            self.within(&position.to_string(), |walk| walk.visit(&schema["items"], item));
        }
    }

    fn text(&mut self, schema: &Value, text: &mut String) {
        if let Some(choices) = schema["enum"].as_array() {
            let choices = || choices.iter().filter_map(Value::as_str);
            if choices().all(|choice| choice != text) {
                let wanted = plain(text);
                match choices().find(|choice| plain(choice) == wanted) {
                    Some(choice) => choice.clone_into(text),
                    None => self.fault(format_args!(
                        "`{}` is not a choice here.{}",
                        excerpt(text),
                        nearest(text, choices())
                    )),
                }
            }
            return;
        }
        self.has_length(
            text.chars().count(),
            "characters",
            &schema["minLength"],
            schema["maxLength"].as_u64().unwrap_or(LONGEST_TEXT),
        );
    }

    fn has_length(&mut self, length: usize, unit: &str, fewest: &Value, most: u64) -> bool {
        let (length, fewest) = (length as u64, fewest.as_u64().unwrap_or(0));
        let fits = (fewest..=most).contains(&length);
        if !fits {
            let fault = if length > most { Fault::TooLong } else { Fault::Invalid };
            self.problems.add_as(
                fault,
                &self.pointer,
                format_args!("Expected {fewest} to {most} {unit}, but found {length}."),
            );
        }
        fits
    }

    fn number(&mut self, schema: &Value, value: &mut Value) {
        let bound = |name: &str, otherwise: i64| schema[name].as_f64().map_or(otherwise, |bound| bound as i64);
        let (least, most) = (bound("minimum", -LARGEST_NUMBER), bound("maximum", LARGEST_NUMBER));
        // Some editors write 3 as 3.0.
        let number = value.as_i64().unwrap_or_else(|| value.as_f64().unwrap_or_default() as i64);
        if (least..=most).contains(&number) {
            *value = number.into();
        } else {
            self.fault(format_args!("Expected a number from {least} to {most}, but found {value}."));
        }
    }

    fn id(&mut self, text: &mut String) {
        match text.parse::<Id>() {
            Ok(id) => {
                id.as_str().clone_into(text);
                self.ids.push(id);
            }
            Err(why) => self.fault(format_args!("`{}` cannot be an id: {why}.", excerpt(text))),
        }
    }
}

static NO_FIELDS: std::sync::LazyLock<Map<String, Value>> = std::sync::LazyLock::new(Map::new);
