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
    let credential = Credential { number: number as u32, kind, hash: hash(&text), seats: seats.bits() };
    Minted { text, credential }
}

pub fn text_of(kind: CredentialKind, unguessable: Bytes32) -> String {
    let prefix = if kind == CredentialKind::Token { "tok" } else { "inv" };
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
    find(credentials, text).filter(|credential| credential.kind == CredentialKind::Token)
}

/// The same token as it stands now, unless it has been replaced or spent.
pub fn refresh(credentials: &[Credential], token: Credential) -> Option<Credential> {
    credentials.iter().find(|current| current.hash == token.hash && current.kind == CredentialKind::Token).copied()
}

/// The credentials that change when `seat` is taken from whoever holds it or is invited to it.
pub fn withdraw(credentials: &[Credential], seat: Seat) -> Vec<Credential> {
    let holders = credentials
        .iter()
        .filter(|held| held.kind != CredentialKind::Spent && Seats::from_bits(held.seats).contains(seat));
    let reduce = |held: &Credential| {
        let left = Seats::from_bits(held.seats).without(seat);
        Credential {
            seats: left.bits(),
            kind: if left.is_empty() { CredentialKind::Spent } else { held.kind },
            ..*held
        }
    };
    holders.map(reduce).collect()
}
