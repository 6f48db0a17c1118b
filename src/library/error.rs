use crate::engine::{Problem, Violation};

/// Why a call was turned down. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no such ruleset, revision, scenario or seat. The text suggests one.
    #[error("{0}")]
    Unknown(String),
    /// A document cannot be used. Each line is one fault, with its JSON pointer if it has one.
    #[error("{}", .0.join("\n"))]
    Invalid(Vec<String>),
    /// The rules refuse the command.
    #[error("{detail} ({rule})")]
    #[non_exhaustive]
    Refused {
        /// The rule's id, such as `game.turn`.
        rule: &'static str,
        /// What is wrong, and what would be accepted.
        detail: String,
    },
}

impl Error {
    pub(super) fn invalid(problems: Vec<Problem>) -> Self {
        let line = |Problem { pointer, detail, .. }| match pointer.as_str() {
            "" => detail,
            pointer => format!("{pointer}: {detail}"),
        };
        Self::Invalid(problems.into_iter().map(line).collect())
    }

    pub(super) fn refused(violation: Violation) -> Self {
        Self::Refused { rule: violation.rule.id, detail: violation.detail.into_owned() }
    }
}
