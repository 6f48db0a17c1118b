//! What the sides can agree on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::Position;
use crate::engine::{Seat, Seats, dynamic::Play};

/// That one seat may propose in one game or branch. Each makes a reader of the log keep a position.
pub(super) const MOST_TAKE_BACKS: u8 = 250;

/// What a seat asks the sides to agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = game::Proposal)]
pub enum Proposal {
    /// End the game as a draw.
    Draw {},
    /// Go back to an earlier position, across dice and other seats' moves. Later dice and cards are new.
    TakeBack {
        /// The entry whose position is restored.
        #[schema(minimum = 1, maximum = 9007199254740991_u64)]
        to: u64,
    },
}

impl Proposal {
    /// Such as "a draw".
    pub fn in_words(self) -> String {
        match self {
            Self::Draw {} => "a draw".to_owned(),
            Self::TakeBack { to } => format!("a take-back to entry {to}"),
        }
    }
}

/// A proposal that awaits answers.
#[derive(Clone)]
pub struct OpenProposal {
    pub proposal: Proposal,
    pub seq: u64,
    pub seat: Seat,
    pub reason: Option<String>,
    pub accepted: Seats,
    /// Who was awaited when it was made.
    pub(super) awaited: Seats,
    /// The state that a take-back would restore. A position has no past, so whoever has the log must bring it.
    pub(super) recalled: Option<Arc<dyn Play>>,
}

impl Position {
    pub fn proposed(&self) -> Option<Proposal> {
        self.proposal.as_ref().map(|open| open.proposal)
    }

    pub fn has_take_backs_left(&self, seat: Seat) -> bool {
        self.take_backs[usize::from(seat.0)] < MOST_TAKE_BACKS
    }

    /// The sides that have yet to answer the open proposal.
    pub fn unanswered(&self) -> Seats {
        let has_not_accepted = |side: &Seat| self.proposal.as_ref().is_some_and(|open| !open.accepted.contains(*side));
        self.info().sides().iter().filter(has_not_accepted).collect()
    }

    /// The entry whose state must be brought to [`Self::recall`] before the next entry.
    pub fn unrecalled(&self) -> Option<u64> {
        match self.proposal.as_deref()? {
            OpenProposal { proposal: Proposal::TakeBack { to }, recalled: None, .. } => Some(*to),
            _ => None,
        }
    }

    pub fn recall(&mut self, play: Arc<dyn Play>) {
        Arc::make_mut(self.proposal.as_mut().expect("only a take-back recalls")).recalled = Some(play);
    }
}
