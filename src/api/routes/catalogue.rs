use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::common::{json_text, ok};
use crate::{
    api::extract::{path_part, query},
    engine::{Rule, dynamic::Revisions},
    referee::{
        Error, Result, catalogue,
        judging::{
            Ruleset,
            stand_ins::{AnyComponents, AnyOptionsInForce},
        },
    },
};

/// The games that can be played here.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Rulesets)]
struct Rulesets {
    /// Each with its default options.
    rulesets: Vec<Listing>,
}

/// A game that can be played here.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Ruleset)]
struct Listing {
    /// Its id.
    id: &'static str,
    /// Its title.
    name: &'static str,
    /// Its designer and publication. Ours is an unofficial adaptation with reconstructed parts.
    credit: &'static str,
    /// What it is, for someone choosing a game.
    about: &'static str,
    /// How long it takes: our estimate, in display words.
    length: &'static str,
    /// The newest revision of the rules, which a new game gets by default. The other fields describe it.
    revision: u32,
    /// Every revision that this release can run, oldest first.
    revisions: Vec<u32>,
    /// The seats that every game needs.
    seats: Vec<&'static str>,
    /// Seats that exist only if named when a game is created.
    optional_seats: Vec<&'static str>,
    /// The seats that have no decision under the default options. Give them to a bot.
    idle_seats: Vec<&'static str>,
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
    fn of(revisions: &Revisions) -> Self {
        let ruleset = revisions.newest();
        let info = ruleset.info();
        let seats = |optional: bool| {
            info.seats.iter().filter(move |seat| seat.serves.is_some() == optional).map(|seat| seat.id)
        };
        Self {
            id: info.id,
            name: info.name,
            credit: info.credit,
            about: info.about,
            length: info.length,
            revision: info.revision,
            revisions: revisions.numbers(),
            seats: seats(false).collect(),
            optional_seats: seats(true).chain(["umpire"]).collect(),
            idle_seats: info.idle_seats.iter().map(|&seat| info.seat_id(seat)).collect(),
            seat_names: info.seats.iter().map(|seat| (seat.id, seat.name)).collect(),
            scenarios: info
                .scenarios
                .iter()
                .map(|scenario| ScenarioListing { id: scenario.id, name: scenario.name })
                .collect(),
            options: catalogue::default_options(ruleset),
        }
    }
}

/// A game's rules.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Rules)]
struct Rules {
    /// Its own, then those that every game has.
    #[schema(value_type = Vec<Rule>)]
    rules: Vec<&'static Rule>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AtRevision {
    /// The revision of the rules; the newest by default. A game's summary gives its own.
    revision: Option<u32>,
}

fn ruleset_in(request: &HttpRequest) -> Result<Ruleset> {
    let AtRevision { revision } = query(request)?;
    catalogue::ruleset(path_part(request, "id"), revision).map_err(Error::NotFound)
}

/// List the rulesets
///
/// With their seats, scenarios and default options.
#[utoipa::path(get, path = "/v1/rulesets", tag = "catalogue", responses((status = 200, description = "The rulesets.", body = Rulesets)))]
pub async fn list_rulesets() -> Result<HttpResponse> {
    ok(&Rulesets { rulesets: catalogue::ALL.iter().map(Listing::of).collect() })
}

/// List a ruleset's rules
///
/// Refusals and rolls cite these ids.
#[utoipa::path(get, path = "/v1/rulesets/{id}/rules", tag = "catalogue",
    params(("id" = String, Path, description = "The ruleset's id."), AtRevision),
    responses((status = 200, description = "The rules.", body = Rules)))]
pub async fn list_rules(request: HttpRequest) -> Result<HttpResponse> {
    let ruleset = ruleset_in(&request)?;
    ok(&Rules { rules: ruleset.info().all_rules().collect() })
}

/// Download a scenario
///
/// Edit it, and send it as `components` to create a game with your own map, units, tables or position.
#[utoipa::path(get, path = "/v1/rulesets/{id}/scenarios/{scenario}", tag = "catalogue",
    params(("id" = String, Path, description = "The ruleset's id."), ("scenario" = String, Path, description = "The scenario's id."), AtRevision),
    responses((status = 200, description = "Its components.", body = AnyComponents)))]
pub async fn get_scenario(request: HttpRequest) -> Result<HttpResponse> {
    let ruleset = ruleset_in(&request)?;
    let scenario = catalogue::scenario(ruleset, Some(path_part(&request, "scenario"))).map_err(Error::NotFound)?;
    json_text(scenario.components.text.to_string())
}
