//! A game's position, log and components.

use serde::Serialize;
use serde_json::{Value, value::RawValue};
use utoipa::ToSchema;

use crate::referee::{
    error::{Error, Result, guarded},
    games::{SeenPosition, Visit},
    judging::stand_ins::{AnyEntry, AnyState},
    limits::page_size,
};

/// A position as the caller may see it.
#[derive(Serialize, ToSchema)]
#[schema(as = game::StateAt)]
pub struct StateAt {
    /// The entry that it follows.
    seq: u64,
    #[schema(value_type = AnyState)]
    state: Value,
}

/// A page of the log.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Log)]
pub struct Log {
    /// The entries, in order.
    #[schema(value_type = Vec<AnyEntry>)]
    entries: Vec<Box<RawValue>>,
    /// The `after` of the next page, or null.
    #[schema(required)]
    next: Option<u64>,
}

impl Log {
    /// Roughly, as JSON.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|entry| entry.get().len()).sum()
    }
}

impl Visit {
    pub async fn state(&self, at: Option<u64>) -> Result<StateAt> {
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        guarded(|| Ok(StateAt { seq: position.seq, state: position.play.view(viewer) }))
    }

    pub async fn log(&self, after: u64, limit: Option<u64>) -> Result<Log> {
        let size = page_size(limit)?;
        self.with_history(self.pool_for_page(after, size), move |_, history| {
            let page = history.page(after, size);
            let entries = history.read(page)?.into_iter().map(|entry| entry.json).collect();
            Ok(Log { entries, next: history.next_after(page) })
        })
        .await
    }

    pub async fn components(&self) -> Result<String> {
        let hash = self.game.row.components;
        let missing = || Error::damaged("its components are missing.");
        self.referee.read_on(&self.referee.readers, move |_, reader| reader.components(hash)?.ok_or_else(missing)).await
    }
}
