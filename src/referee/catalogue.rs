//! The rulesets, their scenarios, and users' own.

use std::sync::{Arc, LazyLock};

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Error, Result, documents::AnyOptionsInForce, error::guarded};
use crate::{
    dice::Bytes32,
    engine::{Problem, dynamic::AnyRuleset, nearest},
    games,
    record::canonical,
};

pub type Ruleset = &'static dyn AnyRuleset;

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
}

pub fn all() -> impl Iterator<Item = Ruleset> {
    games::ALL.iter().copied()
}

pub fn ruleset(id: &str) -> std::result::Result<Ruleset, String> {
    let known = || all().map(|ruleset| ruleset.info().id);
    all()
        .find(|ruleset| ruleset.info().id == id)
        .ok_or_else(|| format!("There is no ruleset `{id:.64}`.{}", nearest(id, known())))
}

/// A built-in scenario, the first by default, and its id.
pub fn scenario(ruleset: Ruleset, id: Option<&str>) -> std::result::Result<(&'static str, Components), String> {
    static BUILT_IN: LazyLock<Vec<(&str, &str, Components)>> = LazyLock::new(|| {
        let of = |ruleset: Ruleset| {
            ruleset
                .info()
                .scenarios
                .iter()
                .map(move |scenario| (ruleset.info().id, scenario.id, Components::new(&scenario.document())))
        };
        all().flat_map(of).collect()
    });
    let own = || BUILT_IN.iter().filter(|(owner, ..)| *owner == ruleset.info().id);
    let found = own().find(|(_, known, _)| id.is_none_or(|id| id == *known));
    found.map(|(_, id, components)| (*id, components.clone())).ok_or_else(|| {
        let id = id.unwrap_or_default();
        format!("`{}` has no scenario `{id:.64}`.{}", ruleset.info().id, nearest(id, own().map(|(_, known, _)| *known)))
    })
}

/// Every problem with a scenario document, for a game between the two sides.
pub fn problems_with(ruleset: Ruleset, document: Value) -> Result<Vec<Problem>> {
    let options = ruleset.read_options(json!({})).map_err(Error::Malformed)?;
    guarded(|| Ok(ruleset.load(document, &options, ruleset.info().sides()).err().unwrap_or_default()))
}

/// A game that can be played here.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Ruleset)]
pub struct Listing {
    /// Its id.
    id: &'static str,
    /// Its title.
    name: &'static str,
    /// Its designer and publication. Ours is an unofficial adaptation with reconstructed parts.
    credit: &'static str,
    /// The revision of the rules that this server judges by.
    revision: u32,
    /// The seats that every game needs.
    seats: Vec<&'static str>,
    /// Seats that exist only if named when a game is created.
    optional_seats: Vec<&'static str>,
    /// A name to show for each playing seat.
    seat_names: std::collections::BTreeMap<&'static str, &'static str>,
    /// The first is the default.
    scenarios: Vec<ScenarioListing>,
    #[schema(value_type = AnyOptionsInForce)]
    options: Value,
}

/// A built-in scenario.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Scenario)]
struct ScenarioListing {
    /// Its id.
    id: &'static str,
    /// Its title.
    name: &'static str,
}

impl Listing {
    pub fn of(ruleset: Ruleset) -> Self {
        let info = ruleset.info();
        let seats = |optional: bool| {
            info.seats.iter().filter(move |seat| seat.serves.is_some() == optional).map(|seat| seat.id)
        };
        Self {
            id: info.id,
            name: info.name,
            credit: info.credit,
            revision: info.revision,
            seats: seats(false).collect(),
            optional_seats: seats(true).chain(["umpire"]).collect(),
            seat_names: info.seats.iter().map(|seat| (seat.id, seat.name)).collect(),
            scenarios: info
                .scenarios
                .iter()
                .map(|scenario| ScenarioListing { id: scenario.id, name: scenario.name })
                .collect(),
            options: ruleset.read_options(json!({})).unwrap_or_default(),
        }
    }
}
