use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::rulesets::all;
use crate::{dice::Bytes32, engine::nearest, record::canonical, referee::judging::Ruleset};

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

pub struct BuiltInScenario {
    ruleset: &'static str,
    pub id: &'static str,
    pub components: Components,
}

/// A ruleset's scenario, the first by default, or a message that suggests one.
pub fn scenario(ruleset: Ruleset, id: Option<&str>) -> Result<&'static BuiltInScenario, String> {
    static ALL: LazyLock<Vec<BuiltInScenario>> = LazyLock::new(|| all().flat_map(scenarios_of).collect());
    let info = ruleset.info();
    let id = id.unwrap_or(info.scenarios[0].id);
    let found = ALL.iter().find(|scenario| scenario.ruleset == info.id && scenario.id == id);
    found.ok_or_else(|| {
        let known = info.scenarios.iter().map(|scenario| scenario.id);
        format!("`{}` has no scenario `{id:.64}`.{}", info.id, nearest(id, known))
    })
}

fn scenarios_of(ruleset: Ruleset) -> impl Iterator<Item = BuiltInScenario> {
    let info = ruleset.info();
    info.scenarios.iter().map(|scenario| BuiltInScenario {
        ruleset: info.id,
        id: scenario.id,
        components: Components::new(&scenario.document()),
    })
}

pub fn default_options(ruleset: Ruleset) -> Value {
    ruleset.read_options(json!({})).expect("every option has a default")
}
