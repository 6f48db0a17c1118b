use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    error::{Error, Result},
    judging::{CLOSING_ENTRIES, MOST_ENTRIES, UNDO_DEPTH},
};
use crate::{
    engine::shape,
    record::strict::{self, Refusal},
};

/// The limits that every server has. Past one comes 413 or 429.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(as = server::FixedLimits)]
pub struct Limits {
    /// Bytes in a request's body, other than the two below.
    pub body_bytes: usize,
    /// Bytes in a request to create a game, with its components.
    pub create_bytes: usize,
    /// Bytes in an import.
    pub import_bytes: usize,
    /// Bytes in any one entry, or in the components, of an import.
    pub import_part_bytes: usize,
    /// A body holds one object or list for every so many bytes of its limit. A part of an import holds as many as a
    /// request to create a game.
    pub bytes_per_container: usize,
    /// Levels of nesting in JSON.
    pub nesting: usize,
    /// Characters in a title, name, seed, entropy or purpose.
    pub name_characters: usize,
    /// Characters in any other text, such as a reason.
    pub text_characters: u64,
    /// Items in a list whose schema states no limit of its own.
    pub list_items: u64,
    /// Items on a page when `limit` is not given.
    pub usual_page_size: usize,
    /// The largest `limit`.
    pub page_size: usize,
    /// Entries in a game, inherited ones included. After that it can only be ended or change hands.
    pub entries: u64,
    /// The most entries that ending it and changing hands can then add.
    pub closing_entries: u64,
    /// Tokens that one player of a game has at once.
    pub tokens_per_player: usize,
    /// Inboxes that one player can put one game in, and as many again with tokens that only read.
    pub inboxes_per_player: usize,
    /// Generations of branches.
    pub branch_depth: u32,
    /// Commands in a row that can be undone.
    pub undo_depth: usize,
    /// Candidates in one request for odds.
    pub candidates: usize,
    /// Playouts for each candidate.
    pub playouts: u32,
    /// Seconds that one request for odds may take. It answers with the playouts finished by then.
    pub odds_seconds: u64,
    /// Requests for odds, hints and reviews in hand at once.
    pub queued_odds: usize,
    /// Audits, exports, imports, reports on luck and long pages in hand at once.
    pub queued_audits: usize,
    /// Games with no person in them that bots are playing at once.
    pub bot_games: usize,
}

pub const LIMITS: Limits = Limits {
    body_bytes: 64 << 10,
    create_bytes: 2 << 20,
    import_bytes: 64 << 20,
    import_part_bytes: 4 << 20,
    bytes_per_container: 64,
    nesting: 127,
    name_characters: 200,
    text_characters: shape::LONGEST_TEXT,
    list_items: shape::LONGEST_LIST,
    usual_page_size: 200,
    page_size: 5_000,
    entries: MOST_ENTRIES,
    closing_entries: CLOSING_ENTRIES,
    tokens_per_player: 16,
    inboxes_per_player: 8,
    branch_depth: 2_000,
    undo_depth: UNDO_DEPTH,
    candidates: 32,
    playouts: 10_000,
    odds_seconds: 5,
    queued_odds: 16,
    queued_audits: 128,
    bot_games: 1_024,
};

pub fn page_size(limit: Option<u64>) -> Result<usize> {
    match limit.map(usize::try_from) {
        None => Ok(LIMITS.usual_page_size),
        Some(Ok(0)) => Err(Error::malformed("", "`limit` is at least 1.")),
        Some(Ok(limit)) if limit <= LIMITS.page_size => Ok(limit),
        Some(_) => {
            Err(Error::too_large("", format_args!("`limit` is at most {}. Follow `next` for more.", LIMITS.page_size)))
        }
    }
}

/// Parses JSON, unless it would then be far larger than the `most_bytes` that it was allowed as text.
pub fn parse_within(json: &str, most_bytes: usize) -> Result<Value> {
    Ok(strict::value_within(json, most_bytes / LIMITS.bytes_per_container)?)
}

/// The same limit, for JSON that is known to be sound and is not yet wanted.
pub fn check_containers(json: &str, most_bytes: usize) -> Result<()> {
    let most = most_bytes / LIMITS.bytes_per_container;
    if json.len() > most {
        strict::check(json, most)?;
    }
    Ok(())
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooManyContainers(_) => Self::too_large("", refusal),
            Refusal::TooDeep(_) => {
                Self::too_large("", format_args!("JSON is nested {} levels deep at most.", LIMITS.nesting))
            }
            Refusal::Malformed(why) => Self::malformed("", why),
        }
    }
}

/// Whether a game whose last entry is `seq` has room for an ordinary one.
pub fn check_room(seq: u64) -> Result<()> {
    if seq >= LIMITS.entries {
        return Err(Error::too_large(
            "",
            format_args!("A game holds {} entries. This one can only be ended or change hands.", LIMITS.entries),
        ));
    }
    Ok(())
}
