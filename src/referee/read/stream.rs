use std::{collections::VecDeque, sync::Arc};

use serde_json::value::RawValue;
use tokio::sync::watch;

use crate::{
    engine::Seat,
    record::Damage,
    referee::{
        error::{Error, Result},
        games::{Referee, Visit},
        log::{SeenEntry, project_written},
    },
    store::{Credential, Span},
};

/// How many entries a follower that is behind reads at a time, and how many bytes are enough.
const CATCH_UP: u64 = 32;
const CATCH_UP_BYTES: usize = 16 << 10;

/// A cursor over a game's log. It pulls at its reader's pace, so a slow one costs a writer nothing. It does not hold
/// its game, which can therefore leave memory between moves.
pub struct Follower {
    referee: Arc<Referee>,
    game: String,
    token: Option<Credential>,
    narrowed: Option<Seat>,
    bell: watch::Receiver<()>,
    after: u64,
    is_caught_up: bool,
    ready: VecDeque<SeenEntry>,
}

impl Visit {
    /// `None` if the game is over and there is nothing after that entry.
    pub fn follow(self, after: u64) -> Result<Option<Follower>> {
        let Self { referee, game, latest, token, narrowed } = self;
        if after > latest.head.seq {
            return Err(Error::no_such_entry(after, latest.head.seq));
        }
        let (bell, game, ready) = (referee.game_bells.listen(game.row.number), game.row.id.clone(), VecDeque::new());
        let follower = Follower { referee, game, token, narrowed, bell, after, is_caught_up: false, ready };
        Ok(Some(follower).filter(|_| !latest.head.finished || after < latest.head.seq))
    }
}

impl Follower {
    /// The next entry, waiting for it if need be. `None` once the game has ended or been deleted, or the token has lost
    /// a seat or been replaced. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Option<SeenEntry>> {
        loop {
            if self.is_caught_up {
                self.bell.changed().await.expect("a bell is kept while anyone listens");
                self.is_caught_up = false;
            }
            self.bell.mark_unchanged();
            let visit = match self.visit().await {
                Ok(visit) if visit.token.is_none_or(|token| visit.latest.credentials.contains(&token)) => visit,
                Ok(_) | Err(Error::NotFound(_)) => return Ok(None),
                Err(error) => return Err(error),
            };
            let head = visit.latest.head;
            if self.ready.is_empty() && self.after < head.seq {
                self.ready = entries_after(&visit, self.after).await?.into();
            }
            let next = self.ready.pop_front();
            self.after = next.as_ref().map_or(self.after, |entry| entry.seq);
            self.is_caught_up = self.after >= head.seq && !head.finished;
            if next.is_some() || head.finished {
                return Ok(next);
            }
        }
    }

    async fn visit(&self) -> Result<Visit> {
        let game = self.referee.game(&self.game).await?;
        let latest = self.referee.latest_commit(&game).await?;
        Ok(Visit { referee: Arc::clone(&self.referee), game, latest, token: self.token, narrowed: self.narrowed })
    }
}

/// At least one, and none later than the visit's token was checked for.
async fn entries_after(visit: &Visit, after: u64) -> Result<Vec<SeenEntry>> {
    if let Some(entry) = visit.latest.entry.as_ref().filter(|entry| entry.seq == after + 1) {
        let text = project_written(visit.game.ruleset.info(), entry, visit.viewer());
        let json = RawValue::from_string(text.to_string()).map_err(Damage::unreadable(entry.seq))?;
        return Ok(vec![SeenEntry { seq: entry.seq, json }]);
    }
    let span = Span { after, upto: visit.latest.head.seq.min(after + CATCH_UP) };
    let reading =
        visit.with_history(&visit.referee.couriers, move |_, history| history.read_some(span, CATCH_UP_BYTES));
    Some(reading.await?).filter(|entries| !entries.is_empty()).ok_or_else(|| Damage::Missing { seq: after + 1 }.into())
}
