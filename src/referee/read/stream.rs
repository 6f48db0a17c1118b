use std::{collections::VecDeque, sync::Arc};

use tokio::sync::watch;

use crate::{
    record::Damage,
    referee::{
        error::{Error, Result},
        games::{LatestCommit, Visit},
        log::{SeenEntry, project_written},
    },
    store::Span,
};

/// How many entries a follower that is behind reads at a time, and how many bytes are enough.
const CATCH_UP: u64 = 32;
const CATCH_UP_BYTES: usize = 16 << 10;

/// A cursor over a game's log. It pulls at its reader's pace, so a slow one costs a writer nothing.
pub struct Follower {
    visit: Visit,
    changes: watch::Receiver<Option<Arc<LatestCommit>>>,
    after: u64,
    ready: VecDeque<SeenEntry>,
}

impl Visit {
    /// `None` if the game is over and there is nothing after that entry.
    pub fn follow(self, after: u64) -> Result<Option<Follower>> {
        let head = self.latest.head;
        if after > head.seq {
            return Err(Error::no_such_entry(after, head.seq));
        }
        let follower = Follower { changes: self.game.latest.subscribe(), visit: self, after, ready: VecDeque::new() };
        Ok(Some(follower).filter(|_| !head.finished || after < head.seq))
    }
}

impl Follower {
    /// The next entry, waiting for it if need be. `None` once the game has ended or been deleted, or the token has lost
    /// a seat or been replaced. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Option<SeenEntry>> {
        loop {
            self.changes.mark_unchanged();
            let visit = &mut self.visit;
            visit.latest = match visit.referee.latest_commit(&visit.game).await {
                Err(Error::NotFound(_)) => return Ok(None),
                latest => latest?,
            };
            if visit.token.is_some_and(|token| !visit.latest.credentials.contains(&token)) {
                return Ok(None);
            }
            if let Some(entry) = self.ready.pop_front() {
                self.after = entry.seq;
                return Ok(Some(entry));
            }
            let (head, after) = (visit.latest.head, self.after);
            if let Some(entry) = visit.latest.entry.as_ref().filter(|entry| entry.seq == after + 1) {
                let json = project_written(visit.game.ruleset.info(), entry, visit.viewer());
                self.ready.push_back(SeenEntry { seq: entry.seq, json });
            } else if after < head.seq {
                // No further than the token was just checked for.
                let span = Span { after, upto: head.seq.min(after + CATCH_UP) };
                let page = visit
                    .with_history(&visit.referee.couriers, move |_, history| history.read_some(span, CATCH_UP_BYTES));
                self.ready = page.await?.into();
                if self.ready.is_empty() {
                    return Err(Damage::Missing { seq: after + 1 }.into());
                }
            } else if head.finished || self.changes.changed().await.is_err() {
                return Ok(None);
            }
        }
    }
}
