//! The games. A new one is a folder here, registered below.

#[cfg(test)]
mod example;
mod madison;
mod montcalm;
mod pontiac;
mod skirmish;
mod war1812;

use crate::engine::dynamic::{AnyRuleset, Registered};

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
