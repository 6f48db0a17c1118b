use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use utoipa::ToSchema;

use super::{json_text, ok, path_part};
use crate::{
    engine::Rule,
    referee::{
        Error, Result,
        catalogue::{self, Listing},
        documents::AnyComponents,
    },
};

/// The games that can be played here.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Rulesets)]
struct Rulesets {
    /// Each with its default options.
    rulesets: Vec<Listing>,
}

/// A game's rules.
#[derive(Serialize, ToSchema)]
#[schema(as = catalogue::Rules)]
struct Rules {
    /// Its own, then those that every game has.
    #[schema(value_type = Vec<Rule>)]
    rules: Vec<&'static Rule>,
}

/// List the rulesets
///
/// With their seats, scenarios and default options.
#[utoipa::path(get, path = "/v1/rulesets", tag = "catalogue", responses((status = 200, description = "The rulesets.", body = Rulesets)))]
pub async fn list_rulesets() -> Result<HttpResponse> {
    ok(&Rulesets { rulesets: catalogue::all().map(Listing::of).collect() })
}

/// List a ruleset's rules
///
/// Refusals and rolls cite these ids.
#[utoipa::path(get, path = "/v1/rulesets/{id}/rules", tag = "catalogue",
    params(("id" = String, Path, description = "The ruleset's id.")),
    responses((status = 200, description = "The rules.", body = Rules)))]
pub async fn list_rules(request: HttpRequest) -> Result<HttpResponse> {
    let ruleset = catalogue::ruleset(path_part(&request, "id")).map_err(Error::NotFound)?;
    ok(&Rules { rules: ruleset.info().all_rules().collect() })
}

/// Download a scenario
///
/// Edit it, and send it as `components` to create a game with your own map, units, tables or position.
#[utoipa::path(get, path = "/v1/rulesets/{id}/scenarios/{scenario}", tag = "catalogue",
    params(("id" = String, Path, description = "The ruleset's id."), ("scenario" = String, Path, description = "The scenario's id.")),
    responses((status = 200, description = "Its components.", body = AnyComponents)))]
pub async fn get_scenario(request: HttpRequest) -> Result<HttpResponse> {
    let ruleset = catalogue::ruleset(path_part(&request, "id")).map_err(Error::NotFound)?;
    let (_, components) =
        catalogue::scenario(ruleset, Some(path_part(&request, "scenario"))).map_err(Error::NotFound)?;
    json_text(components.text.to_string())
}
