//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use crate::engine::{BuiltInScenario, revision::EarlierRevision};

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "rapahonka",
        name: "The Rapahonka rescue",
        parts: &[include_str!("../scenario/data/revision_1/rapahonka.json")],
    }],
    wording: first_wording::ALL,
    lacks: &[],
}];
