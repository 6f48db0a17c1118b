use actix_web::{HttpRequest, HttpResponse, web::Payload};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::{Context, created_in, json_head, json_text, ok, written};
use crate::{
    api::{
        export_document::ExportDocument,
        extract::{path_part, query},
    },
    record::guard::ExpectedKey,
    referee::{
        Error, Result,
        judging::Audit,
        read::{Luck, LuckRange, RollFilter, RollReport, Rolls, Summary},
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Expecting {
    /// The keys that a guarded game must have: `SEAT=HEX` and `witness=HEX`, with commas between.
    keys: Option<String>,
}

fn expected_keys(request: &HttpRequest) -> Result<Vec<ExpectedKey>> {
    let Some(keys) = query::<Expecting>(request)?.keys else { return Ok(Vec::new()) };
    let keys: std::result::Result<_, _> = keys.split(',').map(str::parse).collect();
    keys.map_err(|why| Error::malformed("", format_args!("`keys` cannot be read: {why}.")))
}

/// Find a roll
///
/// Every use of chance in the log, as you may see it.
#[utoipa::path(get, path = "/v1/games/{id}/rolls", tag = "auditing", params(RollFilter),
    responses((status = 200, description = "A page of rolls.", body = Rolls)))]
pub async fn list_rolls(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let rolls = service.visit(&request).await?.rolls(query(&request)?).await?;
    Ok(json_head().body(written(&service, rolls.bytes(), rolls).await?))
}

/// Settle a disputed roll
///
/// The command, the rule, the faces and modifiers, their exact chance, and a proof that can be checked while
/// the game is still on.
#[utoipa::path(get, path = "/v1/games/{id}/rolls/{n}", tag = "auditing",
    params(("n" = u64, Path, description = "The roll's number.", example = 1), Expecting),
    responses((status = 200, description = "The roll and its proof.", body = RollReport)))]
pub async fn get_roll(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let number = path_part(&request, "n")
        .parse()
        .map_err(|_| Error::NotFound("Rolls are numbered from 1. /rolls lists them.".to_owned()))?;
    ok(&service.visit(&request).await?.roll(number, expected_keys(&request)?).await?)
}

/// Ask whether the dice have been unusual
///
/// Observed against expected for each seat and die, allowing for the size of the sample, and whom luck has helped.
#[utoipa::path(get, path = "/v1/games/{id}/luck", tag = "auditing", params(LuckRange),
    responses((status = 200, description = "The report.", body = Luck)))]
pub async fn get_luck(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.luck(query(&request)?).await?)
}

/// Audit a game
///
/// Checks the chain, recomputes the dice and runs every command again, from the stored log as you may see it.
#[utoipa::path(get, path = "/v1/games/{id}/audit", tag = "auditing", params(Expecting),
    responses((status = 200, description = "What was found, and what could not be checked.", body = Audit)))]
pub async fn audit_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.audit(expected_keys(&request)?).await?)
}

/// Export a game
///
/// One file that `orderly verify` checks with no server.
#[utoipa::path(get, path = "/v1/games/{id}/export", tag = "auditing",
    responses((status = 200, description = "The export.", body = ExportDocument)))]
pub async fn export_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    json_text(service.visit(&request).await?.export().await?)
}

/// Import a finished game
///
/// It is verified first. It gets a new id, can be branched, and exports with its original id, key and receipt.
#[utoipa::path(post, path = "/v1/imports", tag = "auditing", params(Expecting), request_body = ExportDocument,
    responses((status = 201, description = "The imported game.", body = Summary)))]
pub async fn import_game(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    service.require_create_key(&request)?;
    let budget = &service.budgets.imports;
    let (file, _room) = service.body(&request, payload, budget).await?;
    let _lane = service.lanes.turn(service.lane_of(&request)).await?;
    let _turn = budget.turn(service.settings.patience()).await?;
    let imported = service.referee.import(file, expected_keys(&request)?).await?;
    created_in(&imported.id, &imported)
}
