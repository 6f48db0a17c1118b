//! Gives out tokens: for an invitation, or in place of another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    append::{Change, Destination},
    judged::{SentOrder, judge},
    retries::request_of,
};
use crate::{
    engine::Seats,
    referee::{
        error::{Error, Result},
        games::{
            NO_TOKEN, Referee, Visit,
            credentials::{self, mint},
        },
        judging::{Opening, Order},
        limits::check_room,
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

/// A token that replaces the caller's.
#[derive(Serialize, ToSchema)]
#[schema(as = game::NewToken)]
pub struct NewToken {
    /// The new token. The old one and its streams have stopped working.
    token: String,
    /// The seats that it holds.
    seats: Vec<&'static str>,
}

impl Visit {
    pub async fn join(&self, joining: JoinRequest, key: Option<&[u8]>) -> Result<Joined> {
        let (referee, game) = (&self.referee, &self.game);
        let mut held = referee.hold(game).await?;
        let refused = |why: &str| Error::Forbidden(format!("That invitation {why}. Ask the game's maker or umpire."));
        let invitation = credentials::find(&held.latest.credentials, &joining.invitation)
            .filter(|found| found.kind != CredentialKind::Token);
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
        check_room(before.seq)?;
        let opening = Opening::Join { name: joining.name, entropy: joining.entropy };
        let sent = SentOrder::new(Some(seat), Order::Opening { opening, commitment: None });
        let changed = vec![token.credential, Credential { kind: CredentialKind::Spent, ..invitation }];
        let change = Change::of_entry(&held.latest, judge(game, before, sent)?, request, changed);
        referee.append(Destination::Existing(held), change).await?;
        Ok(joined)
    }
}

impl Referee {
    pub async fn replace_token(self: &Arc<Self>, id: &str, old: Option<&str>, key: Option<&[u8]>) -> Result<NewToken> {
        let unguessable = self.token_key(old, key)?;
        let token = credentials::text_of(CredentialKind::Token, unguessable);
        let game = self.game(id).await?;
        let held = self.hold(&game).await?;
        let answer = |seats| NewToken { token: token.clone(), seats: game.ruleset.info().seat_ids(seats) };
        // A retry brings a token that no longer works, and is known by what that token became.
        if let Some(made) = credentials::find_token(&held.latest.credentials, &token) {
            return Ok(answer(Seats::from_bits(made.seats)));
        }
        let old = self.visit(id, old, None).await?.token.ok_or(NO_TOKEN)?;
        let seats = Seats::from_bits(old.seats);
        let new = mint(CredentialKind::Token, old.number as usize, seats, unguessable);
        let change = Change::of_credential(&held.latest, new.credential);
        self.append(Destination::Existing(held), change).await?;
        Ok(answer(seats))
    }
}
