//! The one reader of JSON that nobody vouches for.
//!
//! Readers disagree on which of two equal keys counts, so one could show what another did not
//! check (RFC 8785, 3.1). And serde_json's own `Value` parses the text under a private key as more
//! JSON, past any limit. This refuses both, at any depth, in the pass that builds the value.

use std::{cell::Cell, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, error::Category, map::Entry};

const PRIVATE_KEYS: &str = "$serde_json::private::";
/// Finding a repeat means holding the keys of every object that is still open.
const MOST_OPEN_KEYS: usize = 1 << 19;

/// Why some text is not read.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("The JSON holds over {0} objects and lists.")]
    TooManyContainers(usize),
    #[error("{0}")]
    TooDeep(String),
    #[error("{0}")]
    Malformed(String),
}

pub fn value(json: &str) -> Result<Value, Refusal> {
    value_within(json, usize::MAX)
}

/// Parsed, a tiny object or list takes a hundred times its length in memory, so they are counted.
pub fn value_within(json: &str, most_containers: usize) -> Result<Value, Refusal> {
    read::<true>(json, most_containers)
}

/// Refuses what [`value_within`] would, and keeps nothing.
pub fn check(json: &str, most_containers: usize) -> Result<(), Refusal> {
    read::<false>(json, most_containers).map(drop)
}

/// Names the cause and the place of an error in parsing `json`.
pub(super) fn explain(json: &str, error: &serde_json::Error) -> String {
    match error.classify() {
        Category::Eof if json.trim().is_empty() => "The text is empty, but should be JSON.".to_owned(),
        Category::Eof => format!("The JSON is cut off at line {} column {}.", error.line(), error.column()),
        Category::Syntax | Category::Io => format!("The text is not valid JSON: {error}.{}", advice(json, error)),
        Category::Data => format!("The JSON has the wrong shape: {error}."),
    }
}

/// For what chat programs and word processors put in.
fn advice(json: &str, error: &serde_json::Error) -> &'static str {
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    match line.get(line.floor_char_boundary(error.column().saturating_sub(1))..).and_then(|rest| rest.chars().next()) {
        Some('`') => " Remove the ``` lines around it.",
        Some('/' | '#') => " JSON has no comments, so remove this one.",
        Some('“' | '”' | '„' | '‘' | '’' | '\'') => " Use plain double quotes, such as \"this\".",
        _ => "",
    }
}

fn read<const KEEPS: bool>(json: &str, most_containers: usize) -> Result<Value, Refusal> {
    let tally = Tally { most_containers, containers: Cell::new(0), open_keys: Cell::new(0) };
    let mut parser = serde_json::Deserializer::from_str(json);
    let parsed = Strict::<KEEPS>(&tally).deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    parsed.map_err(|error| match explain(json, &error) {
        _ if tally.containers.get() > most_containers => Refusal::TooManyContainers(most_containers),
        why if error.is_syntax() && why.contains("recursion limit") => Refusal::TooDeep(why),
        why => Refusal::Malformed(why),
    })
}

struct Tally {
    most_containers: usize,
    containers: Cell<usize>,
    open_keys: Cell<usize>,
}

impl Tally {
    fn add_container<E: Error>(&self) -> Result<(), E> {
        add_one(&self.containers, self.most_containers, "objects and lists")
    }

    fn add_key<E: Error>(&self) -> Result<(), E> {
        add_one(&self.open_keys, MOST_OPEN_KEYS, "keys")
    }
}

fn add_one<E: Error>(count: &Cell<usize>, most: usize, things: &str) -> Result<(), E> {
    count.update(|count| count + 1);
    if count.get() > most { Err(E::custom(format_args!("there are over {most} {things}"))) } else { Ok(()) }
}

/// Unless it `KEEPS` them, it reads text, lists and objects as empty.
#[derive(Clone, Copy)]
struct Strict<'a, const KEEPS: bool>(&'a Tally);

impl<'de, const KEEPS: bool> DeserializeSeed<'de> for Strict<'_, KEEPS> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, const KEEPS: bool> Visitor<'de> for Strict<'_, KEEPS> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.0.add_container()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            if KEEPS {
                items.push(item);
            }
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.0.add_container()?;
        let mut fields = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            let refuse = |key: &str, why| Error::custom(format_args!("the key {:?} is {why}", format!("{key:.64}")));
            if key.starts_with(PRIVATE_KEYS) {
                return Err(refuse(&key, "reserved"));
            }
            self.0.add_key()?;
            match fields.entry(key) {
                Entry::Vacant(field) => field.insert(object.next_value_seed(self)?),
                Entry::Occupied(field) => return Err(refuse(field.key(), "repeated")),
            };
        }
        self.0.open_keys.update(|count| count - fields.len());
        Ok(Value::Object(if KEEPS { fields } else { Map::new() }))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(if KEEPS { text } else { "" }.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVERY_KIND: &str = r#"[null, true, -1, 1, 0.5, "\"[{", {"[": [], "a": 18446744073709551615}]"#;

    #[test]
    fn sound_json_is_read_as_serde_json_reads_it() {
        assert_eq!(value(EVERY_KIND).unwrap(), serde_json::from_str::<Value>(EVERY_KIND).unwrap());
    }

    #[test]
    fn no_kind_of_value_stops_the_count() {
        assert!(matches!(check(EVERY_KIND, 2), Err(Refusal::TooManyContainers(2))));
        assert!(check(EVERY_KIND, 3).is_ok());
    }

    #[test]
    fn a_repeated_or_private_key_is_named_with_its_place_however_it_is_spelt() {
        for (json, words) in [
            ("[{\"a\": {\"b\": 1,\n\"\\u0062\": 1}}]", r#""b" is repeated at line 2 column 8"#),
            (r#"{"a": 1, "\u0024serde_json::private::Number": "1"}"#, r#"::Number" is reserved at line 1"#),
        ] {
            for refusal in [value(json).unwrap_err(), check(json, usize::MAX).unwrap_err()] {
                assert!(refusal.to_string().contains(words), "{refusal}");
            }
        }
    }
}
