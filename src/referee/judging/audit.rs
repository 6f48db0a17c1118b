//! The report of an audit.

use serde::Serialize;
use utoipa::ToSchema;

use super::{notable::Notable, proposal::Proposal};
use crate::record::{Check, Finding, Findings, Gap, guard::GuardReport};

/// What checking a record found.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Audit)]
pub struct Audit {
    /// Whether no check failed.
    pub ok: bool,
    pub checks: Checks,
    /// What is wrong, the first bad entry first. Each check lists ten at most.
    pub problems: Vec<Finding>,
    /// What could not be checked.
    pub unchecked: Vec<Gap>,
    /// Everything that an umpire did.
    pub overrides: Vec<Override>,
    /// Every draw, take-back and release of a witness that was agreed to.
    pub agreements: Vec<Agreement>,
    /// Every seat that was left, claimed against or taken over.
    pub absences: Vec<Absence>,
    /// How many entries were read.
    pub entries: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub guard: Option<GuardReport>,
}

/// The verdict of each check.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Checks)]
pub struct Checks {
    pub chain: Verdict,
    pub dice: Verdict,
    pub rules: Verdict,
}

/// `partial` means that nothing failed, but something is listed as unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = audit::Verdict)]
pub enum Verdict {
    Passed,
    Failed,
    Partial,
}

/// Something that an umpire did.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Override)]
pub struct Override {
    /// Its entry.
    pub seq: u64,
    /// The command's type.
    pub command: String,
    /// The absent seat that he acted for.
    #[schema(required)]
    pub acted_for: Option<String>,
    /// His reason.
    #[schema(required)]
    pub reason: Option<String>,
}

/// Something that the sides agreed to.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Agreement)]
pub struct Agreement {
    /// The entry in which it took effect.
    pub seq: u64,
    pub proposal: Proposal,
}

/// A way in which a game got past a player.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Absence)]
pub struct Absence {
    /// Its entry.
    pub seq: u64,
    /// The command's type.
    pub command: String,
    /// That player's seat.
    pub seat: String,
    /// The seat that sent it.
    pub by: String,
}

impl Audit {
    pub(super) fn new(findings: Findings, notable: Notable, entries: u64, guard: Option<GuardReport>) -> Self {
        let Notable { overrides, agreements, absences } = notable;
        let Findings { mut problems, gaps: unchecked } = findings;
        problems.sort_by_key(|problem| (problem.seq, problem.check));
        let verdict = |check| {
            if problems.iter().any(|problem| problem.check == check) {
                Verdict::Failed
            } else if unchecked.iter().any(|gap| gap.check == check) {
                Verdict::Partial
            } else {
                Verdict::Passed
            }
        };
        let [chain, dice, rules] = [Check::Chain, Check::Dice, Check::Rules].map(verdict);
        let checks = Checks { chain, dice, rules };
        Self { ok: problems.is_empty(), checks, problems, unchecked, overrides, agreements, absences, entries, guard }
    }
}
