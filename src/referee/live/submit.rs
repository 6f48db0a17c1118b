use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use utoipa::ToSchema;

use super::{
    append::{Sending, locate},
    credentials::{self, mint},
    games::Gate,
};
use crate::{
    dice::Bytes32,
    engine::{
        Seat, Seats, Violation,
        common::{PRIVATE_BRANCH, STATUS, SUPPLIED_DICE},
        require,
    },
    record::Receipt,
    referee::{
        Error, Result, Visit,
        documents::{AnyCommand, AnyEntry},
        error::guarded,
        history::project,
        judging::{Handover, LiveDice, Order, Position, ServiceCommand, decide},
        limits::check_room,
        visit::{BAD_TOKEN, NO_TOKEN},
    },
    store::{CredentialKind, Request},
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
}

/// A command that is in the log.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Accepted)]
pub struct Accepted {
    #[schema(value_type = AnyEntry)]
    entry: Box<RawValue>,
    receipt: Receipt,
    /// After `game.hand_over` to `invite`: the code to give the new player.
    #[serde(skip_serializing_if = "Option::is_none")]
    invitation: Option<String>,
}

/// A command that would be accepted.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Acceptable)]
pub struct Acceptable {
    /// Always true: a refusal is an error.
    ok: bool,
    /// The entry that it was judged after.
    seq: u64,
}

/// A submission that has been read, from a seat that the caller may act for.
struct Admitted {
    seat: Seat,
    order: Order,
    expected_seq: Option<u64>,
    faces: Vec<u32>,
}

impl Visit {
    /// Judges a command on a copy, with dice that are not the game's.
    pub fn dry_run(&self, submission: Submission) -> Result<Acceptable> {
        let (admitted, position) = (self.admit(submission)?, self.position()?);
        self.check_timing(position, &admitted)?;
        rehearse(position, &admitted)?;
        Ok(Acceptable { ok: true, seq: position.seq })
    }

    pub async fn submit(mut self, submission: Submission, key: Option<&[u8]>) -> Result<Accepted> {
        let token = self.caller()?;
        let request = key.map(|key| request_of(token.hash, key, &submission));
        let (mut gate, now) = self.referee.enter(&self.game).await?;
        // The seat may have been handed over while this request waited.
        self.token = Some(credentials::refresh(&now.credentials, token).ok_or(BAD_TOKEN)?);
        self.now = now;
        if let Some(text) = self.first_answer(&mut gate, request).await? {
            return self.answer_again(&text);
        }
        let (admitted, before) = (self.admit(submission)?, self.position()?);
        self.check_timing(before, &admitted)?;
        if !admitted.faces.is_empty() {
            rehearse(before, &admitted)?;
        }

        let (mut changed, mut invitation) = (Vec::new(), None);
        if let Order::Service(ServiceCommand::HandOver { seat, to, .. }) = &admitted.order
            && let Some(seat) = before.info().seat(seat)
        {
            changed = credentials::withdraw(&self.now.credentials, seat);
            if *to == Handover::Invite {
                let (number, unguessable) = (self.now.credentials.len(), self.invitation_key(before.seq + 1));
                let (code, credential) = mint(CredentialKind::Invitation, number, Seats::only(seat), unguessable);
                changed.push(credential);
                invitation = Some(code);
            }
        }
        let Admitted { seat, order, faces, .. } = admitted;
        let sending = Sending { seat: Some(seat), by_umpire: !self.seats().contains(seat), order, faces: &faces };
        let judged = self.game.judge(before, sending)?;
        let (text, hash) = (judged.text.clone(), judged.position.hash);
        let now = self.referee.append((&self.game, gate, &self.now), Some((judged, request)), changed).await?;
        Ok(self.answer(&text, (now.head.seq, hash), now.head.finished, invitation))
    }

    fn caller(&self) -> Result<crate::store::Credential> {
        if self.game.row.imported.is_some() {
            return Err(STATUS
                .refuse(format_args!("An imported game takes no commands. Branch it at an earlier entry to play on."))
                .into());
        }
        self.token.ok_or(NO_TOKEN)
    }

    fn admit(&self, submission: Submission) -> Result<Admitted> {
        self.caller()?;
        let ruleset = self.game.ruleset;
        let seat = self.own_seat(&submission.seat, "/seat")?;
        if seat != Seat::UMPIRE && Order::is_override(ruleset, &submission.command) {
            return Err(Error::Forbidden("Only a game's umpire can send this, from the seat `umpire`.".to_owned()));
        }
        let order = Order::read(ruleset, submission.command).map_err(|problems| Error::within("/command", problems))?;
        // No die has a face of 0, so a negative one is refused like any other that is out of range.
        let faces = submission.faces.into_iter().flatten().map(|face| u32::try_from(face).unwrap_or(0)).collect();
        Ok(Admitted { seat, order, expected_seq: submission.expected_seq, faces })
    }

    fn check_timing(&self, position: &Position, admitted: &Admitted) -> Result<()> {
        if admitted.expected_seq.is_some_and(|seen| position.is_stale(admitted.seat, seen)) {
            return Err(Error::Stale { seq: position.seq });
        }
        let ends_the_game =
            matches!(admitted.order, Order::Service(ServiceCommand::Resign {} | ServiceCommand::End { .. }));
        if !ends_the_game {
            check_room(position.seq)?;
        }
        Ok(self.check_allowances(position, admitted)?)
    }

    fn check_allowances(&self, position: &Position, admitted: &Admitted) -> std::result::Result<(), Violation> {
        let takes_faces = admitted.faces.is_empty() || position.dice.commitment.supplied_dice;
        require!(
            takes_faces,
            SUPPLIED_DICE,
            "This game rolls its own dice. Create or branch one with `supplied_dice` to send `faces`."
        );
        let invites = matches!(admitted.order, Order::Service(ServiceCommand::HandOver { to: Handover::Invite, .. }));
        require!(
            !(invites && self.game.is_private()),
            PRIVATE_BRANCH,
            "This branch holds its maker's secrets. Hand the seat to a bot."
        );
        Ok(())
    }

    /// The entry that this request has already made, if it is a retry.
    pub(super) async fn first_answer(&self, gate: &mut Gate, request: Option<Request>) -> Result<Option<String>> {
        let Some(request) = request else { return Ok(None) };
        let (referee, game) = (&self.referee, self.game.row.number);
        if gate.requests.is_none() {
            gate.requests = Some(referee.on(&referee.readers, move |_, reader| Ok(reader.request_keys(game)?)).await?);
        }
        let Some(&seq) = gate.requests.as_ref().and_then(|requests| requests.get(&request.key)) else {
            return Ok(None);
        };
        let (first, text) =
            referee.on(&referee.readers, move |_, reader| Ok(reader.requested_entry(game, seq)?)).await?;
        if first == request { Ok(Some(text)) } else { Err(Error::KeyReused) }
    }

    fn answer_again(&self, text: &str) -> Result<Accepted> {
        let entry: Value = serde_json::from_str(text).unwrap_or_default();
        let place = entry["seq"].as_u64().zip(Bytes32::deserialize(&entry["hash"]).ok());
        let (seq, hash) =
            place.ok_or_else(|| Error::Damaged("the entry that this request made cannot be read.".to_owned()))?;
        let invited = entry["command"]["type"] == "game.hand_over" && entry["command"]["to"] == "invite";
        let invitation = invited.then(|| credentials::text_of(CredentialKind::Invitation, self.invitation_key(seq)));
        Ok(self.answer(text, (seq, hash), self.now.head.finished && seq == self.now.head.seq, invitation))
    }

    fn answer(
        &self,
        text: &str,
        (seq, hash): (u64, Bytes32),
        ended_the_game: bool,
        invitation: Option<String>,
    ) -> Accepted {
        let viewer = if ended_the_game { Seats::ALL } else { self.sight().held };
        let entry = project(self.game.ruleset, seq, text, viewer);
        Accepted { entry, receipt: self.referee.signer.sign(&self.game.row.id, seq, hash), invitation }
    }

    /// Derived, so that a retry can be given the same invitation though only its hash is kept.
    fn invitation_key(&self, seq: u64) -> Bytes32 {
        self.referee.minting_key.hmac(format!("invitation {} {seq}", self.game.row.id).as_bytes())
    }
}

/// Tries the command with throwaway dice, so that a refusal says nothing about the real ones.
fn rehearse(position: &Position, admitted: &Admitted) -> Result<()> {
    let rehearsal = guarded(|| {
        let mut dice = LiveDice::throwaway(&admitted.faces);
        decide(position, Some(admitted.seat), &admitted.order, &mut dice)?;
        Ok(dice.check_faces()?)
    });
    rehearsal.map_err(|error| locate(error, &admitted.order))
}

/// A key belongs to one credential, its `scope`.
pub(super) fn request_of(scope: Bytes32, key: &[u8], body: &impl Serialize) -> Request {
    let half = |hash: Bytes32| std::array::from_fn(|at| hash.0[at]);
    let body = serde_json::to_vec(body).unwrap_or_default();
    Request { key: half(Bytes32::sha256(&[&scope.0, key])), digest: half(Bytes32::sha256(&[&body])) }
}
