//! More tokens for a player's seats, and new ones in place of those that have leaked or been lost.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::append::{Change, Destination};
use crate::{
    dice::Bytes32,
    engine::{Seats, common::STATUS},
    referee::{
        error::{Error, Result},
        games::{
            Inbox, Referee, Visit,
            credentials::{self, mint},
        },
        judging::{Holder, Status, seat_named},
        limits::LIMITS,
    },
    store::{Credential, CredentialKind},
};

/// A request for another token.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::TokenRequest)]
pub struct TokenRequest {
    access: Access,
}

/// A `full` token is for another device. A `read` one is for a URL: it sees the same secrets, and changes nothing.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Access)]
enum Access {
    Full,
    Read,
}

/// A new token for the caller's seats.
#[derive(Serialize, ToSchema)]
#[schema(as = game::NewToken)]
pub struct NewToken {
    /// The token. Only its hash is kept.
    token: String,
    /// The seats that it holds.
    seats: Vec<&'static str>,
}

/// A request for an invitation in place of a lost one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::InvitationRequest)]
pub struct InvitationRequest {
    /// The seat.
    seat: String,
}

/// An invitation in place of a lost one.
#[derive(Serialize, ToSchema)]
#[schema(as = game::NewInvitation)]
pub struct NewInvitation {
    /// The code to give the player. The old one has stopped working.
    invitation: String,
}

impl Visit {
    pub async fn add_token(
        &mut self,
        request: TokenRequest,
        bearer: Option<&str>,
        key: Option<&[u8]>,
    ) -> Result<NewToken> {
        self.caller()?;
        let (held, token) = self.hold().await?;
        let kind = match request.access {
            Access::Full => CredentialKind::Token,
            Access::Read => CredentialKind::Reader,
        };
        let all = &held.latest.credentials;
        // A revoked token's row is used again, so that making and revoking tokens cannot fill the database.
        let revoked = all.iter().find(|other| other.holder == token.holder && other.hash == Bytes32::ZERO);
        let number = revoked.map_or(all.len(), |revoked| revoked.number as usize);
        let unguessable = self.referee.token_key(bearer, key)?.hmac(kind.name().as_bytes());
        let new = mint(kind, number, self.seats(), unguessable);
        if credentials::find(all, &new.text).is_none() {
            let most = LIMITS.tokens_per_player;
            if credentials::of_player(all, token).count() >= most {
                return Err(Error::too_large(
                    "",
                    format_args!("A player has {most} tokens at most. POST /token ends all but one."),
                ));
            }
            let change =
                Change::of_credentials(&held.latest, vec![Credential { holder: token.holder, ..new.credential }]);
            self.referee.append(Destination::Existing(held), change).await?;
        }
        Ok(NewToken { token: new.text, seats: self.game.ruleset.info().seat_ids(self.seats()) })
    }

    /// Later invitations are the umpire's or a leaver's. The maker must not be able to take those seats.
    pub async fn replace_invitation(&mut self, request: InvitationRequest) -> Result<NewInvitation> {
        self.caller()?;
        let (held, token) = self.hold().await?;
        let position = held.latest.position()?;
        let seat = seat_named(position.info(), &request.seat).map_err(|unknown| Error::malformed("/seat", unknown))?;
        if !token.is_the_makers() {
            return Err(Error::Forbidden("Only the game's maker can replace an invitation.".to_owned()));
        }
        let is_as_created = position.holder(seat) == Some(&Holder::Vacant) && !position.reseated.contains(seat);
        let is_for_it =
            |held: &&Credential| held.kind == CredentialKind::Invitation && held.seats == Seats::only(seat).bits();
        let old = held.latest.credentials.iter().find(is_for_it);
        let Some(old) = old.filter(|_| is_as_created && position.status() == Status::Waiting) else {
            let detail =
                format_args!("Only an unused invitation from the game's creation can be replaced, before play starts.");
            return Err(STATUS.refuse(detail).into());
        };
        let new = mint(CredentialKind::Invitation, old.number as usize, Seats::only(seat), Bytes32::random()?);
        let change = Change::of_credentials(&held.latest, vec![new.credential]);
        self.referee.append(Destination::Existing(held), change).await?;
        Ok(NewInvitation { invitation: new.text })
    }
}

impl Referee {
    /// Ends all the caller's tokens, and gives him one.
    pub async fn replace_token(
        self: &Arc<Self>,
        id: &str,
        old: Option<&str>,
        key: Option<&[u8]>,
        inbox: Option<&Inbox>,
    ) -> Result<NewToken> {
        let unguessable = self.token_key(old, key)?;
        let token = credentials::text_of(CredentialKind::Token, unguessable);
        let game = self.game(id).await?;
        let held = self.hold(&game).await?;
        let answer = |seats| NewToken { token: token.clone(), seats: game.ruleset.info().seat_ids(seats) };
        // A retry brings a token that no longer works, and is known by what that token became.
        if let Some(made) = credentials::find_token(&held.latest.credentials, &token) {
            return Ok(answer(Seats::from_bits(made.seats)));
        }
        let old = self.visit(id, old, None).await?.may_write()?;
        let seats = Seats::from_bits(old.seats);
        let new = Credential { hash: mint(old.kind, 0, seats, unguessable).credential.hash, ..old };
        let changed = credentials::of_player(&held.latest.credentials, old)
            .map(|his| if his == old { new } else { credentials::revoked(his) });
        let change = Change::of_credentials(&held.latest, changed.collect()).listed(inbox, new)?;
        self.append(Destination::Existing(held), change).await?;
        Ok(answer(seats))
    }
}
