use std::sync::Arc;

use super::listings::ListingWrite;
use crate::dice::{Bytes32, Secret};

/// What never changes about a game.
#[derive(Clone)]
pub struct GameRow {
    pub number: i64,
    pub id: String,
    pub ruleset: String,
    pub title: Option<String>,
    pub components: Bytes32,
    pub secret: Secret,
    pub imported: Option<String>,
    pub fork: Option<Fork>,
}

impl GameRow {
    /// Whether it is a branch that holds its maker's secrets.
    pub fn is_private(&self) -> bool {
        self.fork.is_some_and(|fork| fork.private)
    }
}

/// A game, and where its log ends.
pub struct StoredGame {
    pub row: GameRow,
    pub head: Head,
}

/// Where a branch comes from. See the comments in the schema.
#[derive(Clone, Copy)]
pub struct Fork {
    pub parent: i64,
    pub seq: u64,
    pub depth: u32,
    pub maker_sight: SightColumns,
    pub private: bool,
    pub made_from: i64,
    pub made_by: Option<u32>,
}

/// The referee's `Sight`, as two masks of seats. Only that type gives them a meaning.
#[derive(Clone, Copy)]
pub struct SightColumns {
    pub knew: u16,
    pub knew_before: u16,
}

/// The entries from `after + 1` to `upto`.
#[derive(Clone, Copy)]
pub struct Span {
    pub after: u64,
    pub upto: u64,
}

#[derive(Clone, Copy)]
pub struct Head {
    pub seq: u64,
    pub finished: bool,
    pub due: bool,
}

pub struct EntryRow {
    pub seq: u64,
    pub text: Arc<str>,
    pub request: Option<Request>,
}

/// An idempotent request, as digests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Request {
    pub key: [u8; 16],
    pub digest: [u8; 16],
}

/// An entry, and the idempotent request that made it.
pub struct RequestedEntry {
    pub seq: u64,
    pub text: String,
    pub request: Request,
}

/// A token or an invitation. A game's first credential is its maker's token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Credential {
    pub number: u32,
    pub kind: CredentialKind,
    pub hash: Bytes32,
    pub seats: u16,
    /// The number of its player's first token.
    pub holder: u32,
}

impl Credential {
    pub fn is_a_token(self) -> bool {
        matches!(self.kind, CredentialKind::Token | CredentialKind::Reader)
    }

    pub fn is_the_makers(self) -> bool {
        self.holder == 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CredentialKind {
    Token,
    /// A token that can change nothing.
    Reader,
    Invitation,
    /// A used invitation, a credential whose seats were all handed over, or a revoked token, whose hash is zeros.
    Spent,
}

impl CredentialKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Token => "token",
            Self::Reader => "reader",
            Self::Invitation => "invitation",
            Self::Spent => "spent",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        [Self::Token, Self::Reader, Self::Invitation, Self::Spent].into_iter().find(|kind| kind.name() == name)
    }
}

pub struct NewGameRows {
    pub row: GameRow,
    /// Its components, unless they are its parent's.
    pub components: Option<Arc<str>>,
    /// The idempotent request that creates it.
    pub request: Option<Request>,
}

/// All that one request stores of one game.
pub struct GameWrite {
    pub game: i64,
    pub new_game: Option<Box<NewGameRows>>,
    pub entries: Vec<EntryRow>,
    pub head: Head,
    /// New and changed ones.
    pub credentials: Vec<Credential>,
    pub listings: Vec<ListingWrite>,
}
