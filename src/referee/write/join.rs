//! Gives a token for an invitation.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    append::{Change, Destination},
    judged::{SentOrder, judge},
    retries::request_of,
    signing::check_keys,
};
use crate::{
    engine::Seats,
    record::guard::Keys,
    referee::{
        error::{Error, Result},
        games::{
            Inbox, Visit,
            credentials::{self, mint},
        },
        judging::{Opening, Order},
    },
    store::{Credential, CredentialKind},
};

/// A request to take a seat.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::JoinRequest)]
pub struct JoinRequest {
    /// The code that the game's maker or umpire gave you.
    #[schema(max_length = 200)]
    invitation: String,
    /// Fresh random text, stirred into the dice so that the server cannot have chosen them. It is
    /// ignored once play has started, and in a branch with the same dice.
    #[schema(max_length = 200)]
    entropy: Option<String>,
    /// Your name, shown to all.
    #[schema(max_length = 200)]
    name: Option<String>,
    // Left out, so that a retry of a request from before this field has the same digest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keys: Option<Keys>,
}

/// A seat, taken.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Joined)]
pub struct Joined {
    /// The seat.
    seat: &'static str,
    /// Its token. Only its hash is kept.
    token: String,
}

impl Visit {
    pub async fn join(
        &self,
        joining: JoinRequest,
        key: Option<&[u8]>,
        inbox: Option<&Inbox>,
        sender: IpAddr,
    ) -> Result<Joined> {
        let (referee, game) = (&self.referee, &self.game);
        let mut held = referee.hold(game).await?;
        let refused = |why: &str| Error::Forbidden(format!("That invitation {why}. Ask the game's maker or umpire."));
        let invitation =
            credentials::find(&held.latest.credentials, &joining.invitation).filter(|found| !found.is_a_token());
        let invitation = invitation.ok_or_else(|| refused("is not one of this game's"))?;
        let seat = Seats::from_bits(invitation.seats).iter().next().ok_or_else(|| refused("was withdrawn"))?;

        let request = key.map(|key| request_of(invitation.hash, key, &joining));
        let unguessable = referee.token_key(Some(&joining.invitation), key)?;
        let token = mint(CredentialKind::Token, held.latest.credentials.len(), Seats::only(seat), unguessable);
        let joined = Joined { seat: game.ruleset.info().seat_id(seat), token: token.text };
        if referee.entry_made_by(&mut held, request).await?.is_some() {
            return Ok(joined);
        }
        if invitation.kind == CredentialKind::Spent {
            return Err(refused("has been used"));
        }
        let before = held.latest.position()?;
        check_keys(joining.keys, before.guard.is_some())?;
        let opening = Opening::Join { name: joining.name, entropy: joining.entropy, keys: joining.keys };
        let sent = SentOrder::new(Some(seat), Order::Opening { opening, commitment: None });
        let changed = vec![token.credential, Credential { kind: CredentialKind::Spent, ..invitation }];
        let change = Change::of_entry(&held.latest, judge(game, before, sent)?, request, changed)
            .sponsored(sender)
            .listed(inbox, token.credential)?;
        referee.append(Destination::Existing(held), change).await?;
        Ok(joined)
    }
}
