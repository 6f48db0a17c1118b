//! Takes a command, or only tries it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{
    admission::{Admitted, Submission, rehearse},
    append::{Change, Destination},
    judged::{SentOrder, judge},
    retries::request_of,
};
use crate::{
    engine::Seats,
    record::{Damage, Receipt, StoredEntry, WrittenEntry, integrity},
    referee::{
        error::Result,
        games::{
            BAD_TOKEN, Visit,
            credentials::{self, mint},
        },
        judging::{Handover, Order, ServiceCommand, stand_ins::AnyEntry},
        log::project_written,
    },
    store::{Credential, CredentialKind, RequestedEntry},
};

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

/// What a command does to the game's credentials.
#[derive(Default)]
struct Reseating {
    changed: Vec<Credential>,
    invitation: Option<String>,
}

impl Visit {
    /// Judges a command on a copy, with dice that are not the game's.
    pub fn dry_run(&self, submission: Submission) -> Result<Acceptable> {
        let (admitted, position) = (self.admit(submission)?, self.position()?);
        rehearse(position, &admitted)?;
        Ok(Acceptable { ok: true, seq: position.seq })
    }

    pub async fn submit(mut self, submission: Submission, key: Option<&[u8]>) -> Result<Accepted> {
        let token = self.caller()?;
        let request = key.map(|key| request_of(token.hash, key, &submission));
        let mut held = self.referee.hold(&self.game).await?;
        // The seat may have been handed over while this request waited.
        self.token = Some(credentials::refresh(&held.latest.credentials, token).ok_or(BAD_TOKEN)?);
        self.latest = Arc::clone(&held.latest);
        if let Some(first) = self.referee.entry_made_by(&mut held, request).await? {
            return self.answer_again(first);
        }
        let (admitted, before) = (self.admit(submission)?, self.position()?);
        if !admitted.faces.is_empty() {
            rehearse(before, &admitted)?;
        }

        let Admitted { seat, order, faces, .. } = admitted;
        let Reseating { changed, invitation } = self.reseating(&order, before.seq + 1);
        let by_umpire = !self.seats().contains(seat);
        let judged = judge(&self.game, before, SentOrder { seat: Some(seat), by_umpire, order, faces: &faces })?;
        let (entry, ends_the_game) = (judged.entry.clone(), judged.head.finished);
        let change = Change::of_entry(&held.latest, judged, request, changed);
        self.referee.append(Destination::Existing(held), change).await?;
        Ok(self.answer(&entry, ends_the_game, invitation))
    }

    fn reseating(&self, order: &Order, seq: u64) -> Reseating {
        let mut reseating = Reseating::default();
        // Judging refuses a seat that is unknown.
        if let Order::Service(ServiceCommand::HandOver { seat, to, .. }) = order
            && let Some(seat) = self.game.ruleset.info().seat(seat)
        {
            let all = &self.latest.credentials;
            reseating.changed = credentials::withdraw(all, seat);
            if *to == Handover::Invite {
                let key = self.referee.invitation_key(&self.game.row.id, seq);
                let invitation = mint(CredentialKind::Invitation, all.len(), Seats::only(seat), key);
                reseating.changed.push(invitation.credential);
                reseating.invitation = Some(invitation.text);
            }
        }
        reseating
    }

    fn answer_again(&self, RequestedEntry { seq, text, .. }: RequestedEntry) -> Result<Accepted> {
        integrity::check(seq, &text)?;
        let stored = StoredEntry::read(seq, &text)?;
        let invited = stored.command.kind() == "game.hand_over"
            && stored.command.field("to").map_err(Damage::unreadable(seq))? == Some(Handover::Invite);
        let invitation = invited.then(|| {
            let key = self.referee.invitation_key(&self.game.row.id, seq);
            credentials::text_of(CredentialKind::Invitation, key)
        });
        let (hash, has_seals) = (stored.hash, stored.has_seals());
        let head = self.latest.head;
        let entry = WrittenEntry { seq, text: text.as_str().into(), hash, has_seals };
        Ok(self.answer(&entry, head.finished && seq == head.seq, invitation))
    }

    fn answer(&self, entry: &WrittenEntry, ended_the_game: bool, invitation: Option<String>) -> Accepted {
        let viewer = self.sight().viewer(ended_the_game);
        Accepted {
            entry: project_written(self.game.ruleset.info(), entry, viewer),
            receipt: self.referee.signer.sign(&self.game.row.id, entry.seq, entry.hash),
            invitation,
        }
    }
}
