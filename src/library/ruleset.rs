use std::{fmt, sync::Arc};

use serde_json::Value;

use super::{error::Error, game::Game};
use crate::{
    engine::dynamic::{AnyRuleset, Play},
    games,
};

/// Every game that this release can play, each at its newest revision.
///
/// ```
/// assert!(orderly::rulesets().any(|ruleset| ruleset.id() == "pontiac"));
/// ```
pub fn rulesets() -> impl Iterator<Item = Ruleset> {
    games::newest().map(Ruleset)
}

/// The game with this id, at its newest revision.
///
/// ```
/// let error = orderly::ruleset("maddison").unwrap_err();
/// assert_eq!(error.to_string(), "There is no ruleset `maddison`. Did you mean `madison`?");
/// ```
pub fn ruleset(id: &str) -> Result<Ruleset, Error> {
    Ok(Ruleset(games::find(id).map_err(Error::Unknown)?.newest()))
}

/// One game's rules, at one revision.
#[derive(Clone, Copy)]
pub struct Ruleset(&'static dyn AnyRuleset);

impl Ruleset {
    /// Its id, such as `madison`.
    pub fn id(self) -> &'static str {
        self.0.info().id
    }

    /// The revision of its rules.
    pub fn revision(self) -> u32 {
        self.0.info().revision
    }

    /// The same game at another revision. A released revision plays alike in every later release.
    ///
    /// ```
    /// assert_eq!(orderly::ruleset("pontiac")?.at_revision(1)?.revision(), 1);
    /// # Ok::<(), orderly::Error>(())
    /// ```
    pub fn at_revision(self, revision: u32) -> Result<Self, Error> {
        games::find(self.id()).and_then(|game| game.choose(Some(revision))).map(Self).map_err(Error::Unknown)
    }

    /// The seats of its two sides.
    pub fn sides(self) -> Vec<&'static str> {
        self.0.info().seat_ids(self.0.info().sides())
    }

    /// The ids of its built-in scenarios. The first is the usual one.
    pub fn scenarios(self) -> Vec<&'static str> {
        self.0.info().scenarios.iter().map(|scenario| scenario.id).collect()
    }

    /// Whether a side can know something that the other does not.
    pub fn has_secrets(self) -> bool {
        self.0.has_secrets()
    }

    /// A built-in scenario, with the ruleset's options as a JSON object. `{}` gives the defaults.
    pub fn scenario(self, id: &str, options: Value) -> Result<Scenario, Error> {
        self.own_scenario(self.document(id)?, options)
    }

    /// A built-in scenario's map, units and tables, to read or to edit.
    pub fn document(self, scenario: &str) -> Result<Value, Error> {
        Ok(self.0.info().scenario(scenario).map_err(Error::Unknown)?.document())
    }

    /// A scenario from your own document. Every fault in it is reported at once.
    ///
    /// ```
    /// # use serde_json::json;
    /// let skirmish = orderly::ruleset("skirmish")?;
    /// let mut document = skirmish.document("rapahonka")?;
    /// document["mission"]["turns"] = json!(12);
    /// let game = skirmish.own_scenario(document, json!({ "woodcraft": true }))?.start(1);
    /// assert_eq!(game.public_view()["last_turn"], 12);
    /// # Ok::<(), orderly::Error>(())
    /// ```
    pub fn own_scenario(self, document: Value, options: Value) -> Result<Scenario, Error> {
        let options = self.0.read_options(options).map_err(Error::invalid)?;
        let setup = self.0.load(document, &options, self.0.info().sides()).map_err(Error::invalid)?;
        Ok(Scenario { ruleset: self, setup })
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ruleset").field(&self.id()).finish()
    }
}

/// Components and options, checked once and shared by every game that is started from them.
#[derive(Clone)]
pub struct Scenario {
    ruleset: Ruleset,
    setup: Arc<dyn Play>,
}

impl Scenario {
    /// A game at its first decision. The same seed and commands always give the same game.
    pub fn start(&self, seed: u64) -> Game {
        Game::start(self.ruleset.0, &self.setup, seed)
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scenario").field("ruleset", &self.ruleset.id()).finish_non_exhaustive()
    }
}
