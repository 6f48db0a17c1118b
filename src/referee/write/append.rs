//! The one way that anything is written: commit, and only then publish.

use std::{
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
};

use super::{bots::is_between_bots, inboxes::rows, judged::JudgedEntry};
use crate::{
    referee::{
        error::{Error, Result, guarded},
        games::{Game, HeldGame, LatestCommit, Referee, RequestKeys, Sponsor},
    },
    store::{Credential, EntryRow, GameRow, GameWrite, NewGameRows, Request, Write},
};

/// The game that a change goes to.
pub(super) enum Destination {
    Existing(HeldGame),
    /// A new game or branch. It is not in the cache yet, so there is no gate to hold.
    Opened {
        game: Box<Game>,
        /// Unless they are its parent's.
        components: Option<Arc<str>>,
        request: Option<Request>,
    },
    /// A finished game from elsewhere, which is not kept in memory until it is asked for.
    Imported {
        row: Box<GameRow>,
        components: Arc<str>,
    },
}

/// All that one request stores, and how the game stands after it.
pub(super) struct Change {
    pub entries: Vec<EntryRow>,
    /// New and changed ones.
    pub credentials: Vec<Credential>,
    pub after: LatestCommit,
    /// Only if it leaves the game between bots.
    pub sponsor: Option<Sponsor>,
}

impl Change {
    pub fn of_entry(
        before: &LatestCommit,
        JudgedEntry { entry, position, head }: JudgedEntry,
        request: Option<Request>,
        changed: Vec<Credential>,
    ) -> Self {
        let entries = vec![EntryRow { seq: entry.seq, text: Arc::clone(&entry.text), request }];
        let credentials = merged(&before.credentials, &changed);
        let listings = Arc::clone(&before.listings);
        let after = LatestCommit { head, credentials, listings, position: Ok(position), entry: Some(entry) };
        Self { entries, credentials: changed, after, sponsor: None }
    }

    pub fn sponsored(self, sender: IpAddr) -> Self {
        let is_needed = self.after.head.due && self.after.position.as_ref().is_ok_and(is_between_bots);
        Self { sponsor: is_needed.then(|| sender.into()), ..self }
    }

    pub fn of_credentials(before: &LatestCommit, changed: Vec<Credential>) -> Self {
        let credentials = merged(&before.credentials, &changed);
        let (listings, position) = (Arc::clone(&before.listings), before.position.clone());
        let after = LatestCommit { head: before.head, credentials, listings, position, entry: None };
        Self { entries: Vec::new(), credentials: changed, after, sponsor: None }
    }
}

impl Referee {
    /// It runs to its end even if the caller hangs up, so that memory and the log always agree.
    pub(super) async fn append(self: &Arc<Self>, destination: Destination, change: Change) -> Result<()> {
        let referee = Arc::clone(self);
        let task = tokio::spawn(async move { referee.commit_and_publish(destination, change).await });
        task.await.map_err(|_panicked| Error::Failed)?
    }

    async fn commit_and_publish(&self, destination: Destination, change: Change) -> Result<()> {
        let Change { entries, credentials, mut after, sponsor } = change;
        let listings = guarded(|| Ok(rows::refresh(destination.row(), destination.before(), &mut after)))?;
        let inboxes = Vec::from_iter(listings.iter().map(|write| (write.listing.inbox, !write.notices.is_empty())));
        let (count, request) = (entries.len(), entries.first().and_then(|entry| entry.request));
        let (game, new_game) = (destination.row().number, destination.new_rows());
        let write = GameWrite { game, new_game, entries, head: after.head, credentials, listings };
        let (committed, after) = (self.store.commit(Write::Game(write)).await, Arc::new(after));
        match (destination, &committed) {
            (Destination::Existing(mut held), Ok(())) => {
                if let Some((requests, request)) = held.gate.requests.as_mut().zip(request) {
                    requests.add(request.key, after.head.seq);
                }
                if held.latest.head.due {
                    self.due_games.note_change(&held.game.row.id);
                }
                held.game.set_latest(Arc::clone(&after));
                self.announce(&held.game, &after, count, held.gate.requests.as_ref(), sponsor);
            }
            (Destination::Existing(mut held), Err(_)) => {
                // Whatever the failure left in the file is the truth, so read it again.
                held.gate.requests = None;
                held.game.unload();
            }
            (Destination::Opened { game, .. }, Ok(())) => {
                // An inbox or a retry may have shown its id, and a later commit may be in the cache. That one stays.
                game.set_latest(Arc::clone(&after));
                self.announce(&self.games.keep(*game), &after, count, None, sponsor);
            }
            (Destination::Opened { .. }, Err(_)) | (Destination::Imported { .. }, _) => {}
        }
        self.game_bells.ring(game);
        for (inbox, has_notices) in inboxes {
            self.inbox_bells.ring(inbox);
            if has_notices {
                self.call_postman(inbox);
            }
        }
        Ok(committed?)
    }

    fn announce(
        &self,
        game: &Game,
        latest: &LatestCommit,
        entries: usize,
        requests: Option<&RequestKeys>,
        sponsor: Option<Sponsor>,
    ) {
        self.appended.fetch_add(entries as u64, Ordering::Relaxed);
        if let Some(position) = latest.position.as_ref().ok().filter(|_| entries > 0) {
            self.keep_judged(game, position, requests);
        }
        if latest.head.due {
            self.due_games.call_bots(&game.row.id, sponsor);
        }
    }
}

impl Destination {
    fn row(&self) -> &GameRow {
        match self {
            Self::Existing(held) => &held.game.row,
            Self::Opened { game, .. } => &game.row,
            Self::Imported { row, .. } => row,
        }
    }

    fn before(&self) -> Option<&LatestCommit> {
        if let Self::Existing(held) = self { Some(&held.latest) } else { None }
    }

    fn new_rows(&self) -> Option<Box<NewGameRows>> {
        let (components, request) = match self {
            Self::Existing(_) => return None,
            Self::Opened { components, request, .. } => (components.clone(), *request),
            Self::Imported { components, .. } => (Some(Arc::clone(components)), None),
        };
        Some(Box::new(NewGameRows { row: self.row().clone(), components, request }))
    }
}

fn merged(old: &Arc<[Credential]>, changed: &[Credential]) -> Arc<[Credential]> {
    if changed.is_empty() {
        return Arc::clone(old);
    }
    let unchanged = old.iter().filter(|old| changed.iter().all(|new| new.number != old.number));
    unchanged.chain(changed).copied().collect()
}
