//! The games. A new one is a folder here, registered below.

#[cfg(test)]
mod example;
mod madison;
mod montcalm;
mod pontiac;
mod skirmish;
mod war1812;

use std::sync::LazyLock;

use crate::engine::{
    dynamic::{AnyRuleset, Revisions},
    nearest,
};

macro_rules! register {
    ($($module:ident::$ruleset:ident,)*) => {
        pub static ALL: LazyLock<Vec<Revisions>> = LazyLock::new(|| vec![$(Revisions::of::<$module::$ruleset>()),*]);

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

/// The example is never listed or served, but the referee's own tests can ask for it by its id.
static UNLISTED: LazyLock<Vec<Revisions>> = LazyLock::new(|| {
    vec![
        #[cfg(test)]
        Revisions::of::<example::Example>(),
    ]
});

/// Each game at its newest revision.
pub fn newest() -> impl Iterator<Item = &'static dyn AnyRuleset> {
    ALL.iter().map(Revisions::newest)
}

/// The game with this id, or a sentence that suggests one.
pub fn find(id: &str) -> Result<&'static Revisions, String> {
    let found = ALL.iter().chain(&*UNLISTED).find(|game| game.newest().info().id == id);
    let known = || newest().map(|ruleset| ruleset.info().id);
    found.ok_or_else(|| format!("There is no ruleset `{id:.64}`.{}", nearest(id, known())))
}
