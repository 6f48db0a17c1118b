use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::referee::{
    error::{Error, Result},
    games::Visit,
    log::History,
};

/// Where two lines part, and how their positions differ in what is visible in both.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Diff)]
pub struct Diff {
    /// The last entry that they share, or 0.
    common_seq: u64,
    /// The entry that this game's position follows.
    seq: u64,
    /// The entry that the other's follows.
    other_seq: u64,
    /// The differences.
    changes: Vec<Change>,
}

/// One difference between two states.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = game::Change)]
struct Change {
    /// Its place in the state, with a list item's id in place of its position.
    path: String,
    /// Any JSON: the value in this game, or null.
    this: Value,
    /// Any JSON: the value in the other, or null.
    other: Value,
    /// The same as a sentence.
    text: String,
}

impl Visit {
    pub async fn diff(&self, at: Option<u64>, other: &Self, other_at: Option<u64>) -> Result<Diff> {
        if other.game.row.ruleset != self.game.row.ruleset {
            return Err(Error::malformed("", "`other` is a game of another ruleset. Compare two of the same."));
        }
        let other = other.clone();
        self.with_history(&self.referee.readers, move |referee, history| {
            let other = other.history(history.reader)?;
            let (seq, other_seq) = (history.seq_at(at)?, other.seq_at(other_at)?);
            let viewer = history.segment_at(seq).viewer().intersection(other.segment_at(other_seq).viewer());
            let view =
                |history, seq| referee.rebuilder.position_at(history, seq).map(|position| position.play.view(viewer));
            let mut changes = Vec::new();
            compare(&Place::default(), &view(history, seq)?, &view(&other, other_seq)?, &mut changes);
            Ok(Diff { common_seq: common_seq(history, &other, seq.min(other_seq))?, seq, other_seq, changes })
        })
        .await
    }
}

/// Each hash covers all before it, so the shared entries are a prefix, and bisection finds its end.
fn common_seq(one: &History<'_>, other: &History<'_>, upto: u64) -> Result<u64> {
    let hash_at = |history: &History<'_>, seq| history.inspect(seq, |entry| entry.hash);
    let (mut shared, mut parted) = (0, upto + 1);
    while parted - shared > 1 {
        let middle = u64::midpoint(shared, parted);
        if hash_at(one, middle)? == hash_at(other, middle)? { shared = middle } else { parted = middle }
    }
    Ok(shared)
}

#[derive(Default)]
struct Place {
    path: String,
    words: String,
}

impl Place {
    fn field(&self, field: &str) -> Self {
        let separator = if self.words.is_empty() { "" } else { ", " };
        Self {
            path: format!("{}/{field}", self.path),
            words: format!("{}{separator}{}", self.words, field.replace('_', " ")),
        }
    }

    /// A named item speaks for itself, so its list is left out of the sentence.
    fn item(&self, id: &str, name: Option<&str>) -> Self {
        Self {
            path: format!("{}/{id}", self.path),
            words: name.map_or_else(|| format!("{} {id}", self.words), str::to_owned),
        }
    }
}

fn compare(place: &Place, this: &Value, other: &Value, changes: &mut Vec<Change>) {
    match (this, other) {
        _ if this == other => {}
        (Value::Object(these), Value::Object(others)) => {
            for field in these.keys().chain(others.keys()).collect::<BTreeSet<_>>() {
                compare(&place.field(field), &this[field], &other[field], changes);
            }
        }
        (Value::Array(these), Value::Array(others)) if have_own_ids(these) && have_own_ids(others) => {
            let only_in_other = others.iter().filter(|item| with_id(these, item).is_null());
            for item in these.iter().chain(only_in_other) {
                let id = item["id"].as_str().map_or_else(|| item["id"].to_string(), str::to_owned);
                compare(&place.item(&id, item["name"].as_str()), with_id(these, item), with_id(others, item), changes);
            }
        }
        _ => {
            let text = format!("{}: {} here, {} in the other line.", place.words, in_words(this), in_words(other));
            changes.push(Change { path: place.path.clone(), this: this.clone(), other: other.clone(), text });
        }
    }
}

fn have_own_ids(items: &[Value]) -> bool {
    items.iter().filter_map(|item| Some(item.get("id")?.to_string())).collect::<BTreeSet<_>>().len() == items.len()
}

fn with_id<'a>(items: &'a [Value], like: &Value) -> &'a Value {
    items.iter().find(|item| item["id"] == like["id"]).unwrap_or(&Value::Null)
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Null => "none".to_owned(),
        Value::Bool(flag) => (if *flag { "yes" } else { "no" }).to_owned(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.replace('_', " "),
        Value::Array(items) if items.is_empty() => "none".to_owned(),
        Value::Array(items) if items.len() > 6 => format!("{} items", items.len()),
        Value::Array(items) => items.iter().map(in_words).collect::<Vec<_>>().join(" and "),
        Value::Object(fields) => {
            ["name", "type"].iter().find_map(|&field| fields.get(field)).map_or_else(|| "present".to_owned(), in_words)
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn list_items_are_matched_by_id_and_told_by_name() {
        let this =
            json!({"turn": 2, "units": [{"id": "a", "name": "Rangers", "at": "fort_pitt"}, {"id": "b", "men": 8}]});
        let other = json!({"turn": 2, "units": [{"id": "c"}, {"id": "b", "men": 8}, {"id": "a", "name": "Rangers", "at": "detroit"}]});
        let mut changes = Vec::new();
        compare(&Place::default(), &this, &other, &mut changes);
        let told: Vec<_> = changes.iter().map(|change| (change.path.as_str(), change.text.as_str())).collect();
        assert_eq!(
            told,
            [
                ("/units/a/at", "Rangers, at: fort pitt here, detroit in the other line."),
                ("/units/c", "units c: none here, present in the other line."),
            ]
        );
    }
}
