//! Tokens and invitations. Only their hashes are kept.

use crate::{
    dice::Bytes32,
    engine::{Seat, Seats},
    referee::error::Result,
    store::{Credential, CredentialKind},
};

pub fn new_game_id() -> Result<String> {
    Ok(hex::encode(&Bytes32::random()?.0[..16]))
}

/// The text that its holder is given, and what the database keeps.
pub struct Minted {
    pub text: String,
    pub credential: Credential,
}

pub fn mint(kind: CredentialKind, number: usize, seats: Seats, unguessable: Bytes32) -> Minted {
    let text = text_of(kind, unguessable);
    let number = number as u32;
    let credential = Credential { number, kind, hash: hash(&text), seats: seats.bits(), holder: number };
    Minted { text, credential }
}

pub fn text_of(kind: CredentialKind, unguessable: Bytes32) -> String {
    let prefix = if kind == CredentialKind::Invitation { "inv" } else { "tok" };
    format!("{prefix}_{}", hex::encode(&unguessable.0[..24]))
}

fn hash(text: &str) -> Bytes32 {
    Bytes32::sha256(&[text.as_bytes()])
}

pub fn find(credentials: &[Credential], text: &str) -> Option<Credential> {
    let hash = hash(text);
    credentials.iter().find(|credential| credential.hash == hash).copied()
}

pub fn find_token(credentials: &[Credential], text: &str) -> Option<Credential> {
    find(credentials, text).filter(|credential| credential.is_a_token())
}

/// A token, and the others that its player has.
pub fn of_player(credentials: &[Credential], token: Credential) -> impl Iterator<Item = Credential> {
    credentials.iter().copied().filter(move |other| other.holder == token.holder && other.is_a_token())
}

pub fn revoked(token: Credential) -> Credential {
    Credential { kind: CredentialKind::Spent, hash: Bytes32::ZERO, seats: 0, ..token }
}

/// The credentials that change when `seat` is taken from whoever holds it or is invited to it.
pub fn withdraw(credentials: &[Credential], seat: Seat) -> Vec<Credential> {
    let holders = credentials
        .iter()
        .filter(|held| held.kind != CredentialKind::Spent && Seats::from_bits(held.seats).contains(seat));
    let reduce = |held: &Credential| {
        let left = Seats::from_bits(held.seats).without(seat);
        match held.kind {
            _ if !left.is_empty() => Credential { seats: left.bits(), ..*held },
            // A spent token can still do a little, which one that only read must not gain.
            CredentialKind::Reader => revoked(*held),
            _ => Credential { seats: 0, kind: CredentialKind::Spent, ..*held },
        }
    };
    holders.map(reduce).collect()
}
