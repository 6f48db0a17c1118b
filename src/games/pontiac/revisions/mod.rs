//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use crate::engine::{BuiltInScenario, revision::EarlierRevision};

const MAP: &str = include_str!("../scenario/data/revision_1/map.json");
const ARMY: &str = include_str!("../scenario/data/revision_1/army.json");
const TABLES: &str = include_str!("../scenario/data/revision_1/tables.json");

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[
        BuiltInScenario {
            id: "deployed",
            name: "May 1763, with the army deployed",
            parts: &[MAP, ARMY, TABLES, include_str!("../scenario/data/revision_1/deployed.json")],
        },
        BuiltInScenario {
            id: "free_setup",
            name: "May 1763, with free set-up",
            parts: &[MAP, ARMY, TABLES, include_str!("../scenario/data/revision_1/free_setup.json")],
        },
    ],
    wording: first_wording::ALL,
    lacks: &[],
}];
