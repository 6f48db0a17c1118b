//! The games. A new one is a folder here, registered below.

#[cfg(test)]
mod example;
mod madison;
mod montcalm;
mod pontiac;
mod skirmish;
mod war1812;

use crate::engine::{
    dynamic::{AnyRuleset, Registered},
    nearest,
};

/// The ruleset with this id, or a sentence that suggests one.
pub fn find(id: &str) -> Result<&'static dyn AnyRuleset, String> {
    let known = || ALL.iter().map(|ruleset| ruleset.info().id);
    let unknown = || format!("There is no ruleset `{id:.64}`.{}", nearest(id, known()));
    ALL.iter().copied().find(|ruleset| ruleset.info().id == id).ok_or_else(unknown)
}

macro_rules! register {
    ($($module:ident::$ruleset:ident,)*) => {
        pub static ALL: &[&dyn AnyRuleset] = &[$({
            static RULESET: Registered<$module::$ruleset> = Registered::new();
            &RULESET
        }),*];

        #[cfg(test)]
        mod conformance {
            crate::engine::testing::conformance_tests!(example, crate::games::example::Example);
            $(crate::engine::testing::conformance_tests!($module, crate::games::$module::$ruleset);)*
        }
    };
}

register! {
    pontiac::Pontiac,
    skirmish::Skirmish,
    madison::Madison,
    montcalm::Montcalm,
    war1812::War1812,
}
