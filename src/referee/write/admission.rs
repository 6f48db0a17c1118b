//! What a submission must pass before it meets the game's real dice.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{judged::locate, signing::AsSent};
use crate::{
    engine::{
        Seat, Violation,
        common::{PRIVATE_BRANCH, STATUS, SUPPLIED_DICE},
        require,
    },
    referee::{
        error::{Error, Result, guarded},
        games::{NO_TOKEN, Visit, time_after},
        judging::{LiveDice, Order, Position, Urgency, decide, stand_ins::AnyCommand},
        limits::check_room,
    },
    store::Credential,
};

/// A command, and the seat that sends it. A listed action can be sent as it is.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = game::Submission)]
pub struct Submission {
    /// One of your seats. An umpire may name any seat, and the log then says so.
    seat: String,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// The last entry that you saw. The command is refused as stale unless every later entry is
    /// another seat's and wholly sealed.
    #[schema(maximum = 9007199254740991_u64)]
    expected_seq: Option<u64>,
    /// The command's open dice, in order, in a game marked `supplied_dice`. If they run out, the rest are drawn.
    faces: Option<Vec<i64>>,
    /// In a guarded game, with `expected_seq`: Ed25519, in hex, over `orderly/2 command <game> <seat> <hash of entry
    /// expected_seq> <SHA-256 of the command's canonical JSON>`. A dry run needs none.
    // Left out, so that a retry of a request from before this field has the same digest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 200)]
    signature: Option<String>,
}

impl Submission {
    pub(super) fn of(seat: &str, command: &Value) -> Self {
        Self { seat: seat.to_owned(), command: command.clone(), expected_seq: None, faces: None, signature: None }
    }
}

/// A submission that has been read, from a seat that the caller may act for.
pub(super) struct Admitted {
    pub seat: Seat,
    pub order: Order,
    pub expected_seq: Option<u64>,
    pub faces: Vec<u32>,
    /// Only in a guarded game.
    pub as_sent: Option<AsSent>,
}

impl Visit {
    /// The caller's token, if he may change this game.
    pub(super) fn caller(&self) -> Result<Credential> {
        self.check_is_played_here()?;
        self.may_write()
    }

    pub(super) fn check_is_played_here(&self) -> Result<()> {
        if self.game.row.imported.is_some() {
            let advice = "Branch it at an earlier entry to play on.";
            return Err(STATUS.refuse(format_args!("An imported game takes no commands. {advice}")).into());
        }
        Ok(())
    }

    pub(super) fn admit(&self, submission: Submission) -> Result<Admitted> {
        let admitted = guarded(|| self.read_submission(submission))?;
        self.check_timing(self.position()?, &admitted)?;
        Ok(admitted)
    }

    fn read_submission(&self, submission: Submission) -> Result<Admitted> {
        self.check_is_played_here()?;
        self.token.ok_or(NO_TOKEN)?;
        let ruleset = self.game.ruleset;
        let seat = self.own_seat(&submission.seat, "/seat")?;
        if seat != Seat::UMPIRE && Order::is_override(ruleset, &submission.command) {
            return Err(Error::Forbidden("Only a game's umpire can send this, from the seat `umpire`.".to_owned()));
        }
        let sent = self.position().is_ok_and(|position| position.guard.is_some()).then(|| submission.command.clone());
        let order = Order::read(ruleset, submission.command).map_err(|problems| Error::within("/command", problems))?;
        // No die has a face of 0, so a negative one is refused like any other that is out of range.
        let faces = submission.faces.into_iter().flatten().map(|face| u32::try_from(face).unwrap_or(0)).collect();
        let as_sent = sent.map(|command| AsSent::new(command, submission.signature, &order)).transpose()?;
        Ok(Admitted { seat, order, expected_seq: submission.expected_seq, faces, as_sent })
    }

    fn check_timing(&self, position: &Position, admitted: &Admitted) -> Result<()> {
        if admitted.expected_seq.is_some_and(|seen| position.is_stale(admitted.seat, seen)) {
            return Err(Error::Stale { seq: position.seq });
        }
        if admitted.order.urgency(position) == Urgency::Ordinary {
            check_room(position.seq)?;
        }
        self.check_allowances(position, admitted)?;
        // That a game is over is the better reason, which judging gives.
        if position.result.is_none() {
            position.check_allowance(admitted.seat, &admitted.order)?;
        }
        Ok(())
    }

    fn check_allowances(&self, position: &Position, admitted: &Admitted) -> std::result::Result<(), Violation> {
        let takes_faces = admitted.faces.is_empty() || position.dice.commitment.supplied_dice;
        require!(
            takes_faces,
            SUPPLIED_DICE,
            "This game rolls its own dice. Create or branch one with `supplied_dice` to send `faces`."
        );
        let invites = matches!(&admitted.order, Order::Service(command) if command.invites());
        require!(
            !(invites && self.game.row.is_private()),
            PRIVATE_BRANCH,
            "This branch holds its maker's secrets. Hand the seat to a bot."
        );
        Ok(())
    }
}

/// Tries the command with throwaway dice, so that a refusal says nothing about the real ones.
pub(super) fn rehearse(position: &Position, admitted: &Admitted) -> Result<()> {
    let rehearsal = guarded(|| {
        let mut dice = LiveDice::throwaway(&admitted.faces);
        decide(position, Some(admitted.seat), time_after(position), &admitted.order, &mut dice)?;
        Ok(dice.check_faces()?)
    });
    rehearsal.map_err(|error| locate(error, &admitted.order))
}
