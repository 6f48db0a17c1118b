//! What the reader of a record has had to guess.

use serde::Deserialize;
use serde_json::{Value, json};

use super::seating::seats_of;
use crate::{
    engine::{Info, Seat, Seats},
    record::seal,
};

/// The seats whose secrets are guesses. They stay so until a branch deals them again.
#[derive(Clone, Copy, Default)]
pub(super) struct Unseen(pub Seats);

impl Unseen {
    /// Whether the entry deals again every secret that was guessed, so that no guess outlives it.
    pub fn is_dealt_again_by(self, info: &Info, entry: &Value) -> bool {
        let kept = seats_in(info, &entry["command"]["redeal_for"]);
        kept.is_some_and(|kept| kept.intersection(self.0).is_empty())
    }

    /// Closes each part that follows from a guess, since it cannot come out as recorded. Such a part
    /// can be read when a branch has ended before its parent. Says whether there was any.
    pub fn close_what_follows(self, info: &Info, sealed_sender: Option<Seat>, entry: &mut Value) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let mut has_closed = false;
        let mut close = |part: &mut Value| {
            has_closed |= !seal::is_closed(part);
            *part = json!({"type": "sealed"});
        };
        if sealed_sender.is_some_and(|sender| self.0.contains(sender)) {
            close(&mut entry["command"]);
        }
        for event in entry["events"].as_array_mut().into_iter().flatten() {
            // A hidden roll has no readers, and picks among whatever the guesses have left.
            let follows = |readers: Seats| readers.is_empty() || !readers.intersection(self.0).is_empty();
            if seats_in(info, &event["visible_to"]).is_some_and(follows) {
                close(event);
            }
        }
        has_closed
    }

    /// Adds the readers of each event that the rules give where the record has a closed one.
    pub fn note_closed(&mut self, info: &Info, recorded: &[Value], due: &[Value]) {
        for (_, due) in recorded.iter().zip(due).filter(|(event, _)| seal::is_closed(event)) {
            let readers = seats_in(info, &due["visible_to"]).expect("only a sealed event matches a closed one");
            self.0 = self.0.iter().chain(readers.iter()).collect();
        }
    }
}

fn seats_in(info: &Info, ids: &Value) -> Option<Seats> {
    seats_of(info, &Vec::<String>::deserialize(ids).ok()?).ok()
}
