//! What a caller can read of a game.

mod actions;
mod story;
mod summary;

pub use actions::{ACTION_NOTES, Actions};
use serde::Serialize;
use serde_json::{Value, value::RawValue};
pub use story::Story;
pub use summary::Summary;
use utoipa::ToSchema;

use super::{
    Error, Result, Visit,
    documents::{AnyEntry, AnyState},
    error::guarded,
    judging::Position,
    limits::page_size,
};
use crate::{
    drawing::{self, Drawn},
    engine::{Seat, Seats},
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

impl Visit {
    pub async fn state(&self, at: Option<u64>) -> Result<StateAt> {
        let (position, viewer) = self.position_at(at).await?;
        guarded(|| Ok(StateAt { seq: position.seq, state: position.play.view(viewer) }))
    }

    pub async fn log(&self, after: u64, limit: Option<u64>) -> Result<Log> {
        let size = page_size(limit)?;
        self.with_history(&self.referee.readers, move |_, history| {
            let (page, mut entries) = (history.page(after, size), Vec::new());
            history.read(page, |_, entry| entries.push(entry))?;
            Ok(Log { entries, next: history.next_after(page) })
        })
        .await
    }

    pub async fn components(&self) -> Result<String> {
        let hash = self.game.row.components;
        let missing = || Error::Damaged("its components are missing.".to_owned());
        self.referee.on(&self.referee.readers, move |_, reader| reader.components(hash)?.ok_or_else(missing)).await
    }

    pub async fn board(&self, at: Option<u64>) -> Result<Drawn> {
        let (position, viewer) = self.position_at(at).await?;
        self.referee.readers.run(move || Ok(draw(&position, viewer))).await
    }

    pub async fn picture(&self, at: Option<u64>) -> Result<String> {
        let (position, viewer) = self.position_at(at).await?;
        let title = self.game.row.title.clone().unwrap_or_else(|| position.info().name.to_owned());
        self.referee.readers.run(move || Ok(drawing::svg(&draw(&position, viewer), &title))).await
    }
}

fn draw(position: &Position, viewer: Seats) -> Drawn {
    let info = position.info();
    let mut board = position.play.board(viewer);
    if let Some(result) = &position.result {
        // A caption is a date and then, after a colon, a step, which the result replaces.
        let date = board.caption.split(':').next().unwrap_or_default();
        board.caption = format!("{date}. {}", result.reason);
    }
    drawing::lay_out(board, [Seat(0), Seat(1)].map(|side| (info.seat_id(side), info.seat_name(side))))
}
