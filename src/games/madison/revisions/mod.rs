//! Every way in which the revisions differ. The rules ask by name, and never compare numbers.

mod first_wording;

use super::rulebook::{CAUSES, CHOICES, CONQUEST, FORCED_CHOICES, PORT_ATTACK, STANDING_ORDERS};
use crate::engine::{
    BuiltInScenario,
    revision::{EarlierRevision, differences},
};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

differences! {
    since 2:
    /// `madison.causes`, `madison.choices` and `madison.port_attack`
    has_causes_and_choices;
    /// `madison.routes`
    has_whole_marches;
    /// `madison.forced_choices`
    makes_forced_choices;
    /// `madison.standing_orders`
    has_standing_orders;
    /// `madison.declaration`
    counts_only_drawn_cards;
    /// `madison.treaty`
    settles_control_at_the_peace;
    /// `madison.reaction`
    holds_hindered_units;
    /// `madison.retreat`
    bars_invading_retreats;
    /// `madison.lake_markers`
    lifts_lake_markers;
    /// `madison.reinforcements`
    forfeits_to_any_troops;
    /// `madison.reinforcements`
    always_finishes_forts;
    /// `madison.winter_quarters`
    winters_the_weakest_first;
    /// `madison.winter_quarters`
    winters_both_sides_at_once;
    /// `madison.conquest`
    needs_a_winter_and_the_lead_to_conquer;
    /// The outcome of a combat roll has no code from the table.
    has_plain_results;
}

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
    lacks: &[&CAUSES, &CHOICES, &CONQUEST, &FORCED_CHOICES, &PORT_ATTACK, &STANDING_ORDERS],
}];
