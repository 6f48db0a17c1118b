use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Seat, sheet::Sheet},
    referee::{
        error::{Result, guarded},
        games::{SeenPosition, Visit},
    },
};

/// What a player reads beside the board.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Sheets)]
pub struct Sheets {
    /// The entry that they follow.
    seq: u64,
    /// In the order of their kinds. There is a briefing for each of the caller's playing seats, or else for each side.
    sheets: Vec<Sheet>,
}

impl Visit {
    pub async fn sheets(&self, at: Option<u64>) -> Result<Sheets> {
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        let playing = self.chosen_seats().without(Seat::UMPIRE);
        let briefed = if playing.is_empty() { position.info().sides() } else { playing };
        guarded(|| Ok(Sheets { seq: position.seq, sheets: position.play.sheets(viewer, briefed) }))
    }
}
