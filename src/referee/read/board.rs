//! A position laid out, and drawn.

use crate::{
    drawing::{self, Drawn},
    engine::{Seat, Seats},
    referee::{
        error::Result,
        games::{SeenPosition, Visit},
        judging::Position,
    },
};

impl Visit {
    pub async fn board(&self, at: Option<u64>) -> Result<Drawn> {
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        self.referee.readers.run(move || Ok(draw(&position, viewer))).await
    }

    pub async fn picture(&self, at: Option<u64>) -> Result<String> {
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        let title = self.game.row.title.clone().unwrap_or_else(|| position.info().name.to_owned());
        self.referee.readers.run(move || Ok(drawing::svg(&draw(&position, viewer), &title))).await
    }
}

pub(super) fn draw(position: &Position, viewer: Seats) -> Drawn {
    let info = position.info();
    let mut board = position.play.board(viewer);
    if let Some(result) = &position.result {
        // A caption is a date and then, after a colon, a step, which the result replaces.
        let date = board.caption.split_once(':').map_or(&*board.caption, |(date, _)| date);
        board.caption = format!("{date}. {}", result.reason);
    }
    drawing::lay_out(board, [Seat(0), Seat(1)].map(|side| (info.seat_id(side), info.seat_name(side))))
}
