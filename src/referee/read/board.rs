//! A position laid out, and drawn.

use std::sync::Arc;

use super::last_moves::last_moves;
use crate::{
    drawing::{self, Drawn, PNG_WIDTHS},
    engine::{Seat, Seats, overlay::Overlay},
    referee::{
        error::{Error, Result},
        games::{SeenPosition, Visit},
        judging::Position,
    },
};

impl Visit {
    pub async fn board(&self, at: Option<u64>) -> Result<Arc<Drawn>> {
        let Some(edition) = self.edition().await? else { return self.lay_out(at).await };
        let key = (edition, at.unwrap_or(self.latest.head.seq));
        self.referee.layouts.get_or_insert_async(&key, self.lay_out(at)).await
    }

    pub async fn svg(&self, at: Option<u64>) -> Result<String> {
        let (drawn, title) = (self.board(at).await?, self.title());
        self.referee.readers.run(move || Ok(drawing::svg(&drawn, &title))).await
    }

    pub async fn png(&self, at: Option<u64>, width: Option<u32>) -> Result<Vec<u8>> {
        if width.is_some_and(|width| !PNG_WIDTHS.contains(&width)) {
            let (least, most) = PNG_WIDTHS.into_inner();
            return Err(Error::malformed("", format_args!("`width` is from {least} to {most} pixels.")));
        }
        let (drawn, title) = (self.board(at).await?, self.title());
        // Painting takes long enough that it must give way to commands.
        self.referee.painters.run(move || Ok(drawing::png(&drawn, &title, width))).await
    }

    fn title(&self) -> String {
        self.game.row.title.clone().unwrap_or_else(|| self.game.ruleset.info().name.to_owned())
    }

    async fn lay_out(&self, at: Option<u64>) -> Result<Arc<Drawn>> {
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        self.with_history(&self.referee.readers, move |referee, history| {
            Ok(Arc::new(draw(&position, viewer, last_moves(referee, history, position.seq)?)))
        })
        .await
    }
}

/// The board with no moves on it, for turning a game's own points into drawing units.
pub fn page_of(position: &Position, viewer: Seats) -> Drawn {
    draw(position, viewer, Vec::new())
}

fn draw(position: &Position, viewer: Seats, last_moves: Vec<Overlay>) -> Drawn {
    let info = position.info();
    let mut board = position.play.board(viewer);
    board.overlays.extend(last_moves);
    if let Some(result) = &position.result {
        // A caption is a date and then, after a colon, a step, which the result replaces.
        let date = board.caption.split_once(':').map_or(&*board.caption, |(date, _)| date);
        board.caption = format!("{date}. {}", result.reason);
    }
    drawing::lay_out(board, [Seat(0), Seat(1)].map(|side| (info.seat_id(side), info.seat_name(side))))
}
