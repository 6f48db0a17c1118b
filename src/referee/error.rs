use std::fmt::Display;

use serde_json::Value;

use super::judging::{Panicked, contain_panics, summarise_problems};
use crate::{
    engine::{Fault, Id, Problem, Violation},
    record::{Damage, Finding},
    store,
};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request fails. Each text says what to do next.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", summarise_problems(.0))]
    Malformed(Vec<Problem>),
    #[error("{0}")]
    Unauthorized(&'static str),
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    NotFound(String),
    #[error("The body did not arrive in time. Send it again, without pausing.")]
    TooSlow,
    #[error(
        "The game is at entry {seq}, not at `expected_seq`. Read it again, and send the command if it still suits."
    )]
    Stale { seq: u64 },
    #[error("{}", .0.detail)]
    TooLarge(Problem),
    #[error("{0}")]
    Busy(&'static str),
    #[error("{}", .violation.detail)]
    Refused { violation: Violation, pointer: Option<String> },
    #[error("The record fails verification at entry {}: {}", .0.seq, .0.detail)]
    Unverified(Finding),
    #[error("This Idempotency-Key came with another body. Use a new key for each new request.")]
    KeyReused,
    #[error("{}", advice_on(.0))]
    Unavailable(#[from] store::Error),
    #[error("This game's stored record is damaged: {0} Its /audit names the entry, and its /export still works.")]
    Damaged(String),
    #[error("The service failed on this request, and nothing was appended. Please report it, with the game's export.")]
    Failed,
}

impl Error {
    pub fn malformed(pointer: impl Display, detail: impl Display) -> Self {
        Self::Malformed(vec![Problem::new(pointer, detail)])
    }

    pub fn too_large(pointer: impl Display, detail: impl Display) -> Self {
        Self::TooLarge(Problem::new(pointer, detail))
    }

    pub fn damaged(what: &str) -> Self {
        Self::Damaged(what.to_owned())
    }

    pub fn no_such_game() -> Self {
        let advice = "Check its id; a private branch also needs its token.";
        Self::NotFound(format!("There is no such game. {advice}"))
    }

    pub fn no_such_entry(seq: u64, last: u64) -> Self {
        Self::NotFound(format!("There is no entry {seq}. This game has entries 1 to {last}."))
    }

    /// The problems of the part of a request that is at `pointer`.
    pub fn within(pointer: &str, mut problems: Vec<Problem>) -> Self {
        problems.iter_mut().for_each(|problem| problem.pointer.insert_str(0, pointer));
        match problems.as_slice() {
            [only] if only.fault == Fault::TooLong => Self::TooLarge(only.clone()),
            _ => Self::Malformed(problems),
        }
    }

    /// Points a refusal for an unknown id at its place in the `command` that is at `pointer`.
    pub fn located(self, pointer: &str, command: &Value) -> Self {
        match self {
            Self::Refused { violation, .. } => {
                let within = violation.unknown.and_then(|id| pointer_to(id, command));
                Self::Refused { violation, pointer: within.map(|within| format!("{pointer}{within}")) }
            }
            other => other,
        }
    }
}

impl From<Violation> for Error {
    fn from(violation: Violation) -> Self {
        Self::Refused { violation, pointer: None }
    }
}

impl From<Damage> for Error {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage.to_string())
    }
}

impl From<getrandom::Error> for Error {
    fn from(error: getrandom::Error) -> Self {
        tracing::error!(%error, "the operating system gave no random bytes");
        Self::Failed
    }
}

fn advice_on(error: &store::Error) -> &'static str {
    match error {
        store::Error::Unconfirmed => {
            "The disk did not confirm this write, so whether it was stored is unknown. Send the request again with the \
             same Idempotency-Key until it is answered, and it takes effect once. Only a branch or an import may be \
             made twice."
        }
        _ if error.is_corruption() => {
            "The database file is damaged here, and nothing was appended. Its operator must restore it from a backup."
        }
        _ => "Storage is full or failing, and nothing was appended. Try again later.",
    }
}

/// Runs rules code. A panic there fails this request and nothing else, since it only ever has a copy.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    contain_panics(work).map_err(|Panicked| Error::Failed)?
}

fn pointer_to(id: Id, value: &Value) -> Option<String> {
    let below = |step: &dyn Display, value| pointer_to(id, value).map(|rest| format!("/{step}{rest}"));
    match value {
        Value::String(text) => (text == id.as_str()).then(String::new),
        Value::Array(items) => items.iter().enumerate().find_map(|(position, item)| below(&position, item)),
        Value::Object(fields) => fields.iter().find_map(|(field, value)| below(field, value)),
        _ => None,
    }
}
