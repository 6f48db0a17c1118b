//! What the sides can agree on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::Position;
use crate::{
    dice::Bytes32,
    engine::{Seat, Seats, dynamic::Play},
};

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
    /// In a guarded game: stop waiting for the witness with this key. Every person must accept.
    ReleaseWitness { key: Bytes32 },
}

impl Proposal {
    /// Such as "a draw".
    pub fn in_words(self) -> String {
        match self {
            Self::Draw {} => "a draw".to_owned(),
            Self::TakeBack { to } => format!("a take-back to entry {to}"),
            Self::ReleaseWitness { key } => format!("the release of the witness {:.8}", key.to_string()),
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

    /// The same as [`Proposal::in_words`], but it names a witness by its player.
    pub fn proposal_in_words(&self, proposal: Proposal) -> String {
        match proposal {
            Proposal::ReleaseWitness { key } => format!("the release of {}", self.witness_in_words(key)),
            other => other.in_words(),
        }
    }

    pub fn has_take_backs_left(&self, seat: Seat) -> bool {
        self.take_backs[usize::from(seat.0)] < MOST_TAKE_BACKS
    }

    /// The seats that must accept the open proposal, and may decline it.
    pub(super) fn electorate(&self) -> Seats {
        let sides = self.info().sides();
        match self.proposed() {
            Some(Proposal::ReleaseWitness { .. }) => {
                let has_a_say = |&seat: &Seat| self.is_person(seat) || sides.contains(seat) && self.is_bot(seat);
                self.seats().iter().filter(has_a_say).collect()
            }
            Some(_) => sides,
            None => Seats::NONE,
        }
    }

    /// Those of them that have yet to. A person consents to a release once, for all his seats.
    pub fn unanswered(&self) -> Seats {
        let Some(open) = &self.proposal else { return Seats::NONE };
        let is_a_release = matches!(open.proposal, Proposal::ReleaseWitness { .. });
        let speaks_for = |by: Seat, seat: Seat| {
            by == seat || is_a_release && self.is_person(seat) && self.holder(by) == self.holder(seat)
        };
        self.electorate().iter().filter(|&seat| !open.accepted.iter().any(|by| speaks_for(by, seat))).collect()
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
