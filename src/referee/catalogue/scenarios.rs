use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{dice::Bytes32, record::canonical, referee::judging::Ruleset};

/// A scenario document in its plain, canonical form.
#[derive(Clone)]
pub struct Components {
    pub text: Arc<str>,
    pub hash: Bytes32,
}

impl Components {
    pub fn new(document: &Value) -> Self {
        let text = canonical::text(document);
        Self { hash: Bytes32::sha256(&[text.as_bytes()]), text: text.into() }
    }

    pub fn document(&self) -> Value {
        serde_json::from_str(&self.text).expect("the text was written from a document")
    }
}

/// A built-in scenario of one revision.
#[derive(Clone)]
pub struct BuiltInScenario {
    pub id: &'static str,
    pub components: Components,
}

#[derive(PartialEq, Eq, Hash)]
struct ScenarioKey {
    ruleset: &'static str,
    revision: u32,
    scenario: &'static str,
}

/// A ruleset's scenario, the first by default, or a message that suggests one.
pub fn scenario(ruleset: Ruleset, id: Option<&str>) -> Result<BuiltInScenario, String> {
    static WRITTEN: LazyLock<Mutex<HashMap<ScenarioKey, Components>>> = LazyLock::new(Mutex::default);
    let info = ruleset.info();
    let scenario = info.scenario(id.unwrap_or(info.scenarios[0].id))?;
    let key = ScenarioKey { ruleset: info.id, revision: info.revision, scenario: scenario.id };
    let components = WRITTEN.lock().entry(key).or_insert_with(|| Components::new(&scenario.document())).clone();
    Ok(BuiltInScenario { id: scenario.id, components })
}

pub fn default_options(ruleset: Ruleset) -> Value {
    ruleset.read_options(json!({})).expect("every option has a default")
}
