//! Closes the seals that a viewer may not open. Every entry that leaves the service passes through here.

use std::sync::Arc;

use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};

use crate::{
    engine::{Info, Seats},
    record::{Damage, StoredEntry, WrittenEntry, seal, strict},
    referee::judging::Ruleset,
};

/// A stored entry as `viewer` may see it.
pub fn project(info: &Info, seq: u64, text: &str, viewer: Seats) -> Box<RawValue> {
    // An entry that cannot be read is taken to hold secrets.
    let is_open = viewer == Seats::ALL || StoredEntry::read(seq, text).is_ok_and(|entry| !entry.has_seals());
    let shown = if is_open { RawValue::from_string(text.to_owned()) } else { close_seals(info, text, viewer) };
    shown.unwrap_or_else(|_| remains(seq, text, viewer))
}

/// The same for an entry that does not match its hash. The damage may have taken off a seal or
/// changed who may read it, and text that is not strict JSON would make a whole export unreadable.
pub fn project_altered(ruleset: Ruleset, seq: u64, text: &str, viewer: Seats) -> Box<RawValue> {
    let may_leak = viewer != Seats::ALL && ruleset.has_secrets();
    if may_leak || strict::check(text, usize::MAX).is_err() {
        return remains(seq, text, viewer);
    }
    project(ruleset.info(), seq, text, viewer)
}

/// The same as text, for an entry whose seals are known, which saves reading it.
pub fn project_written(info: &Info, entry: &WrittenEntry, viewer: Seats) -> Arc<str> {
    if viewer == Seats::ALL || !entry.has_seals {
        return Arc::clone(&entry.text);
    }
    close_seals(info, &entry.text, viewer).unwrap_or_else(|_| remains(entry.seq, &entry.text, viewer)).get().into()
}

/// The same for a caller who wants to look into it. `closed` is room for the text, if that differs.
pub fn project_and_read<'a>(
    info: &Info,
    seq: u64,
    text: &'a str,
    viewer: Seats,
    closed: &'a mut Box<RawValue>,
) -> Result<StoredEntry<'a>, Damage> {
    let entry = StoredEntry::read(seq, text)?;
    if viewer == Seats::ALL || !entry.has_seals() {
        return Ok(entry);
    }
    *closed = close_seals(info, text, viewer).map_err(Damage::unreadable(seq))?;
    StoredEntry::read(seq, closed.get())
}

/// The same as a value, for answers that hold only parts of an entry.
pub fn project_as_value(info: &Info, text: &str, viewer: Seats) -> serde_json::Result<Value> {
    let mut entry = serde_json::from_str(text)?;
    if viewer != Seats::ALL {
        seal::close_for(&mut entry, |id| info.seat(id).is_some_and(|seat| viewer.contains(seat)));
    }
    Ok(entry)
}

fn close_seals(info: &Info, text: &str, viewer: Seats) -> serde_json::Result<Box<RawValue>> {
    to_raw_value(&project_as_value(info, text, viewer)?)
}

/// A damaged entry's seals cannot be told from the rest, so only a viewer who may see everything gets the text.
fn remains(seq: u64, text: &str, viewer: Seats) -> Box<RawValue> {
    let remains = json!({"seq": seq, "damaged": true, "text": (viewer == Seats::ALL).then_some(text)});
    to_raw_value(&remains).expect("any JSON value can be written")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Bytes32, games};

    #[test]
    fn a_secret_is_masked_however_its_entry_is_spelt_or_damaged() {
        let (hash, event) = (Bytes32::ZERO, json!({"type": "a.b", "card": "queen", "seal": {}}));
        let command = json!({"type": "a.c"});
        let entry = json!({"seq": 1, "hash": hash, "revision": 1, "time": "", "command": command, "events": [event]});
        let plain = entry.to_string();
        let escaped = plain.replace("seal", r"se\u0061l");
        let misshapen = plain.replace("revision", "other");
        for text in [&plain, &escaped, &misshapen, &plain[..plain.len() - 1]] {
            let shows = |viewer| project(games::ALL[0].newest().info(), 1, text, viewer).get().contains("queen");
            assert!(shows(Seats::ALL) && !shows(Seats::NONE), "{text}");
        }
    }
}
