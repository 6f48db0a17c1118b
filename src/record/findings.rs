use serde::Serialize;
use utoipa::ToSchema;

/// `chain` is hashes, seals and signatures; `dice` is every face; `rules` is every command run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = audit::Check)]
pub enum Check {
    Chain,
    Dice,
    Rules,
}

/// Something wrong with a record.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = audit::Finding)]
pub struct Finding {
    /// The entry at fault.
    pub seq: u64,
    pub check: Check,
    /// What is wrong with it.
    pub detail: String,
}

/// Something that could not be checked.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = audit::Gap)]
pub struct Gap {
    pub check: Check,
    /// The first entry concerned.
    pub from_seq: u64,
    /// The last entry concerned.
    pub to_seq: u64,
    /// How many rolls, parts or entries.
    pub count: u64,
    /// What was left unchecked, and why.
    pub detail: &'static str,
}

#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Finding>,
    pub gaps: Vec<Gap>,
}

impl Findings {
    /// One fault often spoils all that follows, so each check lists only its first few.
    const MOST_FOR_A_CHECK: usize = 10;

    pub fn problem(&mut self, check: Check, seq: u64, detail: impl Into<String>) {
        if self.problems.iter().filter(|problem| problem.check == check).count() < Self::MOST_FOR_A_CHECK {
            self.problems.push(Finding { seq, check, detail: detail.into() });
        }
    }

    pub fn gap(&mut self, check: Check, seq: u64, detail: &'static str) {
        match self.gaps.iter_mut().find(|gap| gap.check == check && gap.detail == detail) {
            Some(gap) => (gap.to_seq, gap.count) = (seq, gap.count + 1),
            None => self.gaps.push(Gap { check, from_seq: seq, to_seq: seq, count: 1, detail }),
        }
    }
}

pub(super) fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
