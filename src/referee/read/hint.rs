use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    dice::Stream,
    engine::{Seat, common::TURN, dynamic::Play},
    referee::{
        error::Result,
        games::{NO_TOKEN, Visit},
        judging::{Ruleset, stand_ins::AnyCommand},
    },
};

/// A person waits for one hint, where he waits for a bot's whole turn, so it gets more thought.
const EFFORT_FOR_A_HINT: u32 = 4;

/// A move that the strong bot would make. It can be sent to `/commands` as it is.
#[derive(Serialize, ToSchema)]
#[schema(as = analysis::Hint)]
pub struct Hint {
    /// The seat that would send it.
    seat: &'static str,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// What it does, for a button.
    pub(super) label: String,
}

impl Hint {
    pub(super) fn new(ruleset: Ruleset, play: &dyn Play, seat: Seat, command: Value) -> Self {
        let label = play.preview(seat, &command).0.label.text;
        Self { seat: ruleset.info().seat_id(seat), command, label }
    }
}

impl Visit {
    pub async fn hint(&self) -> Result<Hint> {
        self.token.ok_or(NO_TOKEN)?;
        let position = self.position()?.clone();
        let own = self.chosen_seats();
        let Some(seat) = own.intersection(position.waiting()).iter().next() else {
            return Err(TURN
                .refuse(format_args!("The game is not waiting for you, so there is no move to hint at."))
                .into());
        };
        let (effort, luck) = (self.referee.effort.times(EFFORT_FOR_A_HINT), Stream::throwaway("hint", 0));
        let think = move || {
            let command = position.play.strong_bot(seat, effort, &luck);
            Ok(Hint::new(position.ruleset, &*position.play, seat, command))
        };
        self.referee.playouts.run(think).await
    }
}
