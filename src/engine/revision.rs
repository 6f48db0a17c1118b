//! A game keeps its revision for life, so every released revision stays runnable.

use super::{
    info::{BuiltInScenario, Info},
    rule::Rule,
};

/// What an earlier revision shows that the newest does not. How it plays differently is for the
/// rules to say: they are told their revision in [`Setting`](super::part::Setting).
pub struct EarlierRevision {
    pub number: u32,
    /// Its built-in scenarios, as they were released.
    pub scenarios: &'static [BuiltInScenario],
    /// Its own text of each rule that has been reworded since.
    pub wording: &'static [&'static Rule],
    /// The rules that came later.
    pub lacks: &'static [&'static Rule],
}

impl EarlierRevision {
    /// It is made once for each revision, and kept for good.
    pub(super) fn info(&self, newest: &Info) -> &'static Info {
        let as_it_was = |rule: &&'static Rule| *self.wording.iter().find(|old| old.id == rule.id).unwrap_or(rule);
        let rules = newest.rules.iter().filter(|rule| !self.lacks.contains(rule)).map(as_it_was);
        let rules = Vec::from_iter(rules).leak();
        Box::leak(Box::new(Info { revision: self.number, scenarios: self.scenarios, rules, ..*newest }))
    }
}

/// Gives a game's own `Revision(u32)` a question for each difference, which is true from the revision that brought it.
macro_rules! differences {
    (since $number:literal: $($(#[$rule:meta])* $question:ident;)*) => {
        impl Revision {
            $($(#[$rule])* pub fn $question(self) -> bool {
                self.0 >= $number
            })*
        }
    };
}

pub(crate) use differences;
