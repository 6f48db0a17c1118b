//! The rulesets of this release, and their built-in scenarios.

mod rulesets;
#[cfg(feature = "service")]
mod scenarios;

pub use rulesets::find;
#[cfg(feature = "service")]
pub use {
    rulesets::{all, ruleset},
    scenarios::{Components, default_options, scenario},
};
