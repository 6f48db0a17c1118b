//! Whether a stored entry is still what was hashed.
//!
//! Every rebuild asks this of every entry. Entries are stored in canonical form, so the bytes that
//! were hashed can be cut out of the text. Only an entry that fails so is parsed and written again.

use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{canonical, seal, stored_entry::Damage, strict};
use crate::dice::Bytes32;

const DIGITS: usize = 64;
const BEFORE_HASH: &str = r#","hash":""#;
const BEFORE_DIGEST: &str = r#""seal":{"digest":""#;
const BEFORE_SALT: &str = r#"","salt":""#;
/// A field always follows a seal, since `type` sorts after it.
const AFTER_SALT: &str = r#""},"#;

/// Checks the text that is stored as entry `seq` against its hash, and its sealed parts against their digests.
pub fn check(seq: u64, text: &str) -> Result<(), Damage> {
    let is_intact = matches_as_spelt(text).or_else(|| matches_once_parsed(text)).is_some();
    if is_intact { Ok(()) } else { Err(Damage::Altered { seq }) }
}

fn matches_as_spelt(text: &str) -> Option<()> {
    // The hash is last, or in an imported entry just after the events.
    let (before, rest) = text.rsplit_once(BEFORE_HASH)?;
    let (claimed, rest) = rest.split_at_checked(DIGITS)?;
    let after = rest.strip_prefix('"')?;
    let closed = if before.contains(BEFORE_DIGEST) { Some(close_seals(text, before)?) } else { None };
    let hash = Bytes32::sha256(&[closed.as_deref().unwrap_or(before).as_bytes(), after.as_bytes()]);
    hash.is_spelt(claimed).then_some(())
}

/// The `start` of an entry's text, with each sealed part closed. `None` if one does not match its digest.
fn close_seals(text: &str, start: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Parts<'a> {
        #[serde(borrow)]
        command: &'a RawValue,
        #[serde(borrow)]
        events: Vec<&'a RawValue>,
    }
    let Parts { command, events } = serde_json::from_str(text).ok()?;
    let (mut closed, mut copied) = (String::with_capacity(start.len()), 0);
    for part in [command].into_iter().chain(events).map(RawValue::get).filter(|part| part.contains(BEFORE_DIGEST)) {
        let place = place_of(part, text);
        closed.extend([
            start.get(copied..place.start)?,
            "{",
            BEFORE_DIGEST,
            digest_of(part)?,
            r#""},"type":"sealed"}"#,
        ]);
        copied = place.end;
    }
    closed.push_str(start.get(copied..)?);
    Some(closed)
}

/// A raw value is a slice of the text that it was read from.
fn place_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The digest in a sealed part, if the part matches it.
fn digest_of(part: &str) -> Option<&str> {
    let (before, rest) = part.rsplit_once(BEFORE_DIGEST)?;
    let (claimed, rest) = rest.split_at_checked(DIGITS)?;
    let (salt, rest) = rest.strip_prefix(BEFORE_SALT)?.split_at_checked(DIGITS)?;
    let (salt, after) = (salt.parse::<Bytes32>().ok()?, rest.strip_prefix(AFTER_SALT)?);
    Bytes32::sha256(&[&salt.0, before.as_bytes(), after.as_bytes()]).is_spelt(claimed).then_some(claimed)
}

fn matches_once_parsed(text: &str) -> Option<()> {
    let mut entry = strict::value(text).ok()?;
    let claimed = Bytes32::deserialize(entry.as_object_mut()?.remove("hash")?).ok()?;
    let is_sound = canonical::make_numbers_whole(&mut entry) && seal::close_all(&mut entry);
    (is_sound && canonical::hash(&entry) == claimed).then_some(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::record::NewEntry;

    /// As this server writes it, and as an import stores it.
    fn stored(is_sealed: bool, event: Value) -> [String; 2] {
        let mut second = json!({"type": "a.c", "card": "Québec \u{1f}", "count": 10});
        if is_sealed {
            second["visible_to"] = json!(["us"]);
        }
        let entry = NewEntry {
            seq: 1,
            prev: Bytes32::ZERO,
            time: String::new(),
            seat: Some("us"),
            acted_by: None,
            is_a_standing_order: false,
            revision: 1,
            command: json!({"type": "a.b"}),
            command_is_sealed: is_sealed,
            events: vec![event, second],
            link: Some(Bytes32::ZERO),
            waiting: vec!["us"],
        };
        let written = entry.write().unwrap().text;
        [written.to_string(), canonical::text(&strict::value(&written).unwrap())]
    }

    fn usual_entries() -> impl Iterator<Item = String> {
        [false, true].into_iter().flat_map(|is_sealed| stored(is_sealed, json!({"type": "a.d", "hash": "mine"})))
    }

    #[test]
    fn what_is_stored_is_checked_as_it_is_spelt() {
        usual_entries().for_each(|text| assert!(matches_as_spelt(&text).is_some(), "{text}"));
    }

    #[test]
    fn an_entry_that_is_spelt_otherwise_or_only_seems_sealed_is_intact() {
        for text in stored(true, json!({"type": "a.d", "unit": {"seal": {"digest": "wax"}}})) {
            check(1, &text).unwrap();
            check(1, &format!("{:#}", strict::value(&text).unwrap())).unwrap();
        }
    }

    #[test]
    fn no_flipped_bit_changes_an_entry_unnoticed() {
        for text in usual_entries() {
            for bit in 0..8 * text.len() {
                let mut bytes = text.clone().into_bytes();
                bytes[bit / 8] ^= 1 << (bit % 8);
                let flipped = String::from_utf8_lossy(&bytes);
                let says_the_same = || strict::value(&flipped).unwrap() == strict::value(&text).unwrap();
                assert!(check(1, &flipped).is_err() || says_the_same(), "{flipped}");
            }
        }
    }
}
