//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use crate::engine::{BuiltInScenario, revision::EarlierRevision};

/// The scenarios share every component but the set-up.
macro_rules! scenario {
    ($id:literal, $name:literal) => {
        BuiltInScenario {
            id: $id,
            name: $name,
            parts: &[
                include_str!("../scenario/data/revision_1/map.json"),
                include_str!("../scenario/data/revision_1/forces.json"),
                include_str!("../scenario/data/revision_1/cards.json"),
                include_str!("../scenario/data/revision_1/tables.json"),
                include_str!(concat!("../scenario/data/revision_1/start_", $id, ".json")),
            ],
        }
    };
}

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[
        scenario!("1812", "The whole war, 1812-14"),
        scenario!("1813", "1813-14"),
        scenario!("1814", "1814"),
        scenario!("queenston", "Queenston: a lesson in one turn"),
    ],
    wording: first_wording::ALL,
    lacks: &[],
}];
