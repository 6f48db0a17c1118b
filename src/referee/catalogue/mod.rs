//! The rulesets of this release, and their built-in scenarios.

#[cfg(feature = "service")]
mod rulesets;
#[cfg(feature = "service")]
mod scenarios;

pub use crate::games::find;
#[cfg(feature = "service")]
pub use {
    crate::games::{ALL, newest},
    rulesets::ruleset,
    scenarios::{Components, default_options, scenario},
};
