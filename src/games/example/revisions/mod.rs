//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::DETOUR;
use crate::engine::{
    BuiltInScenario,
    revision::{EarlierRevision, differences},
};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    /// `example.ford`
    pub fn guide_bonus(self) -> i32 {
        if self.0 == 1 { 1 } else { 2 }
    }
}

differences! {
    since 2:
    /// `example.detour`
    has_detours;
}

pub const EARLIER: &[EarlierRevision] = &[EarlierRevision {
    number: 1,
    scenarios: &[BuiltInScenario {
        id: "valley",
        name: "Down the valley",
        parts: &[include_str!("../scenario/data/revision_1/valley.json")],
    }],
    wording: first_wording::ALL,
    lacks: &[&DETOUR],
}];
