//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use crate::engine::{BuiltInScenario, revision::EarlierRevision};

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "campaign",
        name: "The French and Indian War, 1755 to 1759",
        parts: &[
            include_str!("../scenario/data/revision_1/hexes.json"),
            include_str!("../scenario/data/revision_1/places.json"),
            include_str!("../scenario/data/revision_1/forces.json"),
            include_str!("../scenario/data/revision_1/tables.json"),
        ],
    }],
    wording: first_wording::ALL,
    lacks: &[],
}];
