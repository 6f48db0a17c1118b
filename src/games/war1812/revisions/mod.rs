//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod differences;
mod first_wording;

pub use self::differences::Revision;
use super::rulebook::{HOME_GUARD, NAVAL_PLANS};
use crate::engine::{BuiltInScenario, revision::EarlierRevision};

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "campaign",
        name: "The war, 1812 to 1816",
        parts: &[
            include_str!("../scenario/data/revision_1/map.json"),
            include_str!("../scenario/data/revision_1/forces.json"),
            include_str!("../scenario/data/revision_1/tables.json"),
        ],
    }],
    wording: first_wording::ALL,
    lacks: &[&HOME_GUARD, &NAVAL_PLANS],
}];
