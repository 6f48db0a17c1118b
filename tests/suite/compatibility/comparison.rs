//! Compares an answer with a released one. Later releases may add fields, but not change or remove any.

use std::collections::HashSet;

use serde_json::{Value, json};

/// The fields that a release is known to have had.
///
/// Where it left such a field out, that was part of its answer: a hidden hand is a missing field. So only a field that
/// it gave nowhere counts as added.
#[derive(Default)]
pub struct KnownFields(HashSet<String>);

impl KnownFields {
    /// Notes every field of an answer. Answers of one `kind` have one schema.
    pub fn learn(&mut self, kind: &str, answer: &Value) {
        match answer {
            Value::Array(items) => items.iter().for_each(|item| self.learn(kind, item)),
            Value::Object(fields) => {
                for (name, value) in fields {
                    let field = field_of(kind, answer, name);
                    self.learn(&field, value);
                    self.0.insert(field);
                }
            }
            _ => {}
        }
    }
}

/// Names a field apart from its place in any list. Objects of different `type` have different fields.
fn field_of(kind: &str, object: &Value, name: &str) -> String {
    format!("{kind}/{}:{name}", object["type"].as_str().unwrap_or_default())
}

/// The JSON pointer of the first place where `now` breaks with `released`.
pub fn first_difference(kind: &str, released: &Value, now: &Value, known: &KnownFields) -> Option<String> {
    match (released, now) {
        _ if released == now => None,
        (Value::Array(old), Value::Array(new)) => {
            let changed = old.iter().zip(new).enumerate().find_map(|(index, (old, new))| {
                first_difference(kind, old, new, known).map(|rest| format!("/{index}{rest}"))
            });
            changed.or_else(|| (old.len() != new.len()).then(|| format!("/{}", old.len().min(new.len()))))
        }
        (Value::Object(old), Value::Object(new)) => {
            old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))).find_map(|name| {
                let field = field_of(kind, released, name);
                let rest = match (old.get(name), new.get(name)) {
                    (Some(old), Some(new)) => first_difference(&field, old, new, known)?,
                    (None, _) if !known.0.contains(&field) => return None,
                    _ => String::new(),
                };
                Some(format!("/{}{rest}", name.replace('~', "~0").replace('/', "~1")))
            })
        }
        _ => Some(String::new()),
    }
}

/// Fails with `what` was asked, the first differing pointer, and both values there.
#[track_caller]
pub fn assert_no_difference(what: &str, kind: &str, released: &Value, now: &Value, known: &KnownFields) {
    if let Some(pointer) = first_difference(kind, released, now, known) {
        let [was, is] =
            [released, now].map(|answer| answer.pointer(&pointer).map_or("absent".into(), Value::to_string));
        panic!("{what}: `{pointer}` was {was:.300}, and is now {is:.300}");
    }
}

#[test]
fn only_a_field_that_the_release_never_had_may_be_added() {
    let released = json!({"hands": [{"size": 1, "cards": ["a"]}, {"size": 2}], "winner": null});
    let mut known = KnownFields::default();
    known.learn("state", &released);
    let difference = |change: fn(&mut Value)| {
        let mut now = released.clone();
        change(&mut now);
        first_difference("state", &released, &now, &known)
    };

    assert_eq!(difference(|now| now["hands"][1]["limit"] = json!(7)), None);
    assert_eq!(difference(|now| now["hands"][1]["cards"] = json!(["b"])).unwrap(), "/hands/1/cards");
    assert_eq!(difference(|now| now["hands"][1]["size"] = json!(3)).unwrap(), "/hands/1/size");
    assert_eq!(difference(|now| now["hands"][0]["cards"] = json!(["a", "b"])).unwrap(), "/hands/0/cards/1");
    assert_eq!(difference(|now| now["hands"][0]["cards"] = json!([])).unwrap(), "/hands/0/cards/0");
    assert_eq!(difference(|now| drop(now.as_object_mut().unwrap().remove("winner"))).unwrap(), "/winner");
}
