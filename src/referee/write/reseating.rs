//! What an entry that moves a seat does to the game's credentials.

use crate::{
    engine::{Seat, Seats},
    referee::{
        games::{
            Visit,
            credentials::{self, mint},
        },
        judging::{Holder, Position},
    },
    store::{Credential, CredentialKind},
};

#[derive(Default)]
pub(super) struct Reseating {
    pub changed: Vec<Credential>,
    pub invitation: Option<String>,
}

impl Visit {
    /// `seat` has just been given to whoever has it in `after`.
    pub(super) fn reseating(&self, seat: Seat, after: &Position) -> Reseating {
        let all = &self.latest.credentials;
        let mut reseating = Reseating { changed: credentials::withdraw(all, seat), invitation: None };
        match after.holder(seat).expect("the entry was accepted") {
            Holder::Vacant => {
                let key = self.referee.invitation_key(&self.game.row.id, after.seq);
                let invitation = mint(CredentialKind::Invitation, all.len(), Seats::only(seat), key);
                reseating.changed.push(invitation.credential);
                reseating.invitation = Some(invitation.text);
            }
            commander @ Holder::Player { .. } => {
                let is_his = |held: &&Credential| {
                    held.is_a_token() && held.seats & after.held_by(commander).without(seat).bits() != 0
                };
                let gaining =
                    |held: &Credential| Credential { seats: Seats::from_bits(held.seats).with(seat).bits(), ..*held };
                reseating.changed.extend(all.iter().filter(is_his).map(gaining));
            }
            Holder::Bot | Holder::StrongBot => {}
        }
        reseating
    }
}
