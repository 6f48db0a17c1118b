//! Takes a command, or only tries it.

use std::{net::IpAddr, sync::Arc};

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    admission::{Admitted, Submission, rehearse},
    append::{Change, Destination},
    judged::{SentOrder, judge},
    reseating::Reseating,
    retries::request_of,
};
use crate::{
    record::{Damage, Part, Receipt, StoredEntry, WrittenEntry, integrity},
    referee::{
        error::{Error, Result},
        games::{BAD_TOKEN, Referee, Visit, credentials},
        judging::{Handover, Order, stand_ins::AnyEntry},
        log::project_written,
    },
    store::{CredentialKind, RequestedEntry},
};

/// A command that is in the log.
#[derive(ToSchema)]
#[schema(as = game::Accepted)]
pub struct Accepted {
    #[schema(value_type = AnyEntry)]
    entry: Arc<str>,
    pub receipt: Receipt,
    /// After `game.hand_over` or `game.leave` to `invite`: the code to give the new player.
    invitation: Option<String>,
}

impl Accepted {
    /// The entry is JSON already. A serializer would take it only after parsing it again, for every command.
    pub fn json(&self) -> String {
        let receipt = serde_json::to_string(&self.receipt).expect("a receipt is plain JSON");
        let invitation = self.invitation.as_deref().map(|code| format!(r#","invitation":{}"#, Value::from(code)));
        [r#"{"entry":"#, &self.entry, r#","receipt":"#, &receipt, &invitation.unwrap_or_default(), "}"].concat()
    }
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

impl Visit {
    /// Judges a command on a copy, with dice that are not the game's.
    pub fn dry_run(&self, submission: Submission) -> Result<Acceptable> {
        let (admitted, position) = (self.admit(submission)?, self.position()?);
        rehearse(position, &admitted)?;
        Ok(Acceptable { ok: true, seq: position.seq })
    }

    pub async fn submit(mut self, submission: Submission, key: Option<&[u8]>, sender: IpAddr) -> Result<Accepted> {
        let hash = self.caller()?.hash;
        let request = key.map(|key| request_of(hash, key, &submission));
        let (mut held, _) = self.hold().await?;
        if let Some(first) = self.referee.entry_made_by(&mut held, request).await? {
            return self.answer_again(first);
        }
        let (admitted, before) = (self.admit(submission)?, self.position()?);
        let signed = self.check_signature(before, &admitted).await?;
        if !admitted.faces.is_empty() {
            rehearse(before, &admitted)?;
        }

        let Admitted { seat, order, faces, .. } = admitted;
        let (info, by_umpire) = (before.info(), !self.seats().contains(seat));
        let moved = match &order {
            Order::Service(command) => command.seat_moved(info.seat_id(seat)).and_then(|id| info.seat(id)),
            _ => None,
        };
        let mut judged =
            judge(&self.game, before, SentOrder { seat: Some(seat), by_umpire, order, faces: &faces, signed })?;
        if let Some(to) = judged.position.unrecalled() {
            judged.position.recall(self.position_at(Some(to)).await?.position.play);
        }
        let Reseating { changed, invitation } =
            moved.map(|seat| self.reseating(seat, &judged.position)).unwrap_or_default();
        let (entry, ends_the_game) = (judged.entry.clone(), judged.head.finished);
        let change = Change::of_entry(&held.latest, judged, request, changed).sponsored(sender);
        self.referee.append(Destination::Existing(held), change).await?;
        Ok(self.answer(&entry, ends_the_game, invitation))
    }

    pub(super) fn answer_again(&self, RequestedEntry { seq, text, .. }: RequestedEntry) -> Result<Accepted> {
        integrity::check(seq, &text)?;
        let stored = StoredEntry::read(seq, &text)?;
        let leaves_a_seat = |event: &&Part<'_>| matches!(event.kind(), "game.handed_over" | "game.left");
        let successor = stored.events.iter().find(leaves_a_seat).map(|event| event.field("to")).transpose();
        let invited = successor.map_err(Damage::unreadable(seq))?.flatten() == Some(Handover::Invite);
        let invitation = invited.then(|| {
            let key = self.referee.invitation_key(&self.game.row.id, seq);
            credentials::text_of(CredentialKind::Invitation, key)
        });
        let (hash, has_seals) = (stored.hash, stored.has_seals());
        let head = self.latest.head;
        let entry = WrittenEntry { seq, text: text.as_str().into(), hash, has_seals };
        Ok(self.answer(&entry, head.finished && seq == head.seq, invitation))
    }

    pub(super) fn answer(&self, entry: &WrittenEntry, ended_the_game: bool, invitation: Option<String>) -> Accepted {
        let viewer = self.sight().viewer(ended_the_game);
        Accepted {
            entry: project_written(self.game.ruleset.info(), entry, viewer),
            receipt: self.referee.signer.sign(&self.game.row.id, entry.seq, entry.hash),
            invitation,
        }
    }
}

impl Referee {
    /// The first answer to a request that cost its token every seat. Its sender may need the invitation in it.
    pub async fn answer_farewell(
        self: &Arc<Self>,
        id: &str,
        token: &str,
        key: &[u8],
        submission: &Submission,
    ) -> Result<Accepted> {
        let game = self.game(id).await?;
        let mut held = self.hold(&game).await?;
        let spent =
            credentials::find(&held.latest.credentials, token).filter(|token| token.kind == CredentialKind::Spent);
        let request = spent.map(|spent| request_of(spent.hash, key, submission));
        let Some(first) = self.entry_made_by(&mut held, request).await? else {
            return Err(if game.row.is_private() { Error::no_such_game() } else { BAD_TOKEN });
        };
        Visit { referee: Arc::clone(self), game, latest: held.latest, token: None, narrowed: None }.answer_again(first)
    }
}
