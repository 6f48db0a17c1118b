//! A position from stored entries.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::position::{Position, Trace};
use crate::{
    dice::Bytes32,
    record::seal,
    referee::{Error, Result},
};

#[derive(Deserialize)]
struct StoredEntry<'a> {
    seq: u64,
    hash: Bytes32,
    #[serde(borrow)]
    seat: Option<Cow<'a, str>>,
    #[serde(borrow)]
    command: Heading<'a>,
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
    link: Option<Bytes32>,
}

/// The little that folding needs to know of a command or event before it reads the rest.
#[derive(Deserialize)]
struct Heading<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    seal: Option<IgnoredAny>,
    roll: Option<&'a RawValue>,
}

impl Position {
    /// Rebuilds by one stored entry. It only applies events, so it survives any later fix to the rules.
    pub fn fold(&mut self, text: &str) -> Result<()> {
        let seq = self.seq + 1;
        let damaged =
            |error: serde_json::Error| Error::Damaged(format!("entry {seq} cannot be read ({:?}).", error.classify()));
        let entry: StoredEntry<'_> = serde_json::from_str(text).map_err(damaged)?;
        if entry.seq != seq {
            return Err(Error::Damaged(format!("entry {seq} is missing or out of order.")));
        }
        let sender = entry.seat.and_then(|seat| self.info().seat(&seat));
        // Keeping the state for an undo costs a copy, which an entry that rolls can do without.
        let may_be_undone = !entry.command.kind.starts_with("game.") && entry.link.is_none();
        let mut trace = Trace::begin(self, sender, may_be_undone, entry.command.seal.is_some());
        for event in entry.events {
            self.fold_event(event.get(), &mut trace).map_err(damaged)?;
        }
        entry.link.into_iter().for_each(|link| self.dice.publish(link));
        self.conclude(trace);
        self.hash = entry.hash;
        Ok(())
    }

    fn fold_event(&mut self, text: &str, trace: &mut Trace) -> serde_json::Result<()> {
        // Most events are open, and either the game's own or rolls, which their text shows without a parse.
        if !seal::may_be_in(text) {
            let kind = last_field(text, r#""type":""#, '"').unwrap_or_default();
            if kind.starts_with(self.info().id) {
                return self.apply_to_play(text, trace);
            }
            if kind == "dice.rolled"
                && let Some(Ok(number)) = last_field(text, r#""roll":"#, ',').map(str::parse)
            {
                self.dice.rolls = number;
                trace.note_barrier(false);
                return Ok(());
            }
        }
        let heading: Heading<'_> = serde_json::from_str(text)?;
        let sealed = heading.seal.is_some();
        match (heading.kind.split('.').next(), heading.roll) {
            (Some("dice"), Some(number)) => {
                self.dice.rolls = serde_json::from_str(number.get())?;
                trace.note_barrier(sealed);
            }
            (Some("dice"), None) => self.apply_dice(&serde_json::from_str(text)?, trace),
            (Some("game"), _) => self.apply(&serde_json::from_str(text)?, trace),
            _ if sealed => {
                let mut event: BTreeMap<&str, &RawValue> = serde_json::from_str(text)?;
                event.retain(|&field, _| field != "seal" && field != "visible_to");
                self.apply_to_play(&serde_json::to_string(&event)?, trace)?;
            }
            _ => self.apply_to_play(text, trace)?,
        }
        Ok(())
    }

    fn apply_to_play(&mut self, event: &str, trace: &mut Trace) -> serde_json::Result<()> {
        trace.note(event, self.change_play(|play| play.apply(event))?);
        Ok(())
    }
}

/// The text between the last `opening` and the next `end`. Inside a string the quotes of a key would be escaped.
fn last_field<'a>(json: &'a str, opening: &str, end: char) -> Option<&'a str> {
    Some(json.rsplit_once(opening)?.1.split_once(end)?.0)
}
