use std::{collections::VecDeque, sync::Arc};

use serde_json::value::RawValue;
use tokio::sync::watch;

use super::games::Now;
use crate::referee::{Error, Result, Visit, history::project};

/// How many entries a follower that is behind reads at a time.
const CATCH_UP: usize = 32;

/// A cursor over a game's log. It pulls at its reader's pace, so a slow one costs a writer nothing.
pub struct Follower {
    visit: Visit,
    changes: watch::Receiver<Option<Arc<Now>>>,
    after: u64,
    ready: VecDeque<(u64, Box<RawValue>)>,
}

impl Visit {
    /// `None` if the game is over and there is nothing after that entry.
    pub fn follow(self, after: u64) -> Result<Option<Follower>> {
        let head = self.now.head;
        if after > head.seq {
            return Err(Error::NotFound(format!(
                "There is no entry {after}. This game has entries 1 to {}.",
                head.seq
            )));
        }
        let follower = Follower { changes: self.game.now.subscribe(), visit: self, after, ready: VecDeque::new() };
        Ok(Some(follower).filter(|_| !head.finished || after < head.seq))
    }
}

impl Follower {
    /// The next entry, waiting for it if need be. `None` once the game has ended, or the token has lost
    /// a seat or been replaced. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Option<(u64, Box<RawValue>)>> {
        loop {
            self.changes.mark_unchanged();
            let visit = &mut self.visit;
            visit.now = visit.referee.now(&visit.game).await?;
            if visit.token.is_some_and(|token| !visit.now.credentials.contains(&token)) {
                return Ok(None);
            }
            if let Some((seq, entry)) = self.ready.pop_front() {
                self.after = seq;
                return Ok(Some((seq, entry)));
            }
            let (head, after) = (visit.now.head, self.after);
            if let Some(text) = visit.now.latest.as_ref().filter(|_| after + 1 == head.seq) {
                self.ready.push_back((head.seq, project(visit.game.ruleset, head.seq, text, visit.viewer())));
            } else if after < head.seq {
                let page = visit.with_history(&visit.referee.readers, move |_, history| {
                    let mut entries = VecDeque::new();
                    // No further than the token was just checked for.
                    let upto = history.page(after, CATCH_UP).1.min(head.seq);
                    history.read((after, upto), |seq, entry| entries.push_back((seq, entry)))?;
                    Ok(entries)
                });
                self.ready = page.await?;
                if self.ready.is_empty() {
                    return Err(Error::Damaged(format!("entry {} is missing.", after + 1)));
                }
            } else if head.finished || self.changes.changed().await.is_err() {
                return Ok(None);
            }
        }
    }
}
