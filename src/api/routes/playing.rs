use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, http::header, web::Payload};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::{Context, created, drop_notes, json_text, ok};
use crate::{
    api::extract::{bearer, game_id, idempotency_key, parse, query, read},
    drawing::Drawn,
    engine::shape::Shape,
    referee::{
        Result,
        judging::stand_ins::AnyComponents,
        limits::LIMITS,
        read::{Actions, Log, StateAt, Story, Summary},
        write::{Acceptable, Accepted, Created, JoinRequest, Joined, NewGame, NewToken, Submission},
    },
};

/// A misspelt `dry_run` must not become a real command, so this query allows nothing else.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Sending {
    /// Only judge the command. Nothing is stored, and no dice are shown.
    dry_run: Option<bool>,
    /// See the entry as this one of your seats.
    #[serde(rename = "seat")]
    _seat: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct At {
    /// The entry after which to look; the last by default.
    at: Option<u64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// Start after this entry; 0 by default.
    after: Option<u64>,
    /// The most entries to cover; 200 by default.
    #[param(minimum = 1, maximum = 5000)]
    limit: Option<u64>,
}

/// Create a game
///
/// `{"ruleset": "pontiac"}` alone starts a game that one token can play to the end from the listed actions.
#[utoipa::path(post, path = "/v1/games", tag = "playing", request_body = NewGame,
    responses((status = 201, description = "The game, with its token and invitations.", body = Created)))]
pub async fn create_game(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<NewGame>);
    service.require_create_key(&request)?;
    let bytes = service.bytes(&request, payload, LIMITS.create_bytes).await?;
    let _turn = if bytes.len() > LIMITS.body_bytes { Some(service.large_body_turn().await?) } else { None };
    let body = parse(&bytes, LIMITS.create_bytes)?;
    created(&service.referee.create(read(&SHAPE, body)?).await?)
}

/// Read a game's summary
///
/// Its status, its seats, who is awaited, and its result.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "playing", responses((status = 200, description = "The summary.", body = Summary)))]
pub async fn get_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.summary()?)
}

/// Read a game's components
///
/// Those that it was created with. Every id in its events is among them.
#[utoipa::path(get, path = "/v1/games/{id}/components", tag = "playing",
    responses((status = 200, description = "The components.", body = AnyComponents)))]
pub async fn get_components(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    json_text(service.visit(&request).await?.components().await?)
}

/// Take a seat
///
/// An invitation works once, but a retry with the same `Idempotency-Key` gets the same token. Make that key
/// random: whoever invited you could otherwise guess it.
#[utoipa::path(post, path = "/v1/games/{id}/seats", tag = "playing", request_body = JoinRequest,
    responses((status = 201, description = "The seat and its token.", body = Joined)))]
pub async fn join_game(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<JoinRequest>);
    let body = service.json(&request, payload).await?;
    let visit = service.referee.visit(game_id(&request), None, None).await?;
    created(&visit.join(read(&SHAPE, body)?, idempotency_key(&request)?).await?)
}

/// Replace your token
///
/// The old one, and its streams, stop working at once. A retry with the same `Idempotency-Key` gets the same new
/// token. Make that key random: whoever has the old token could otherwise guess it.
#[utoipa::path(post, path = "/v1/games/{id}/token", tag = "playing",
    responses((status = 201, description = "The new token.", body = NewToken)))]
pub async fn replace_token(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    created(&service.referee.replace_token(game_id(&request), bearer(&request)?, idempotency_key(&request)?).await?)
}

/// List what you may do
///
/// Every action can be sent as it is, so a client needs no knowledge of the rules.
#[utoipa::path(get, path = "/v1/games/{id}/actions", tag = "playing",
    responses((status = 200, description = "The actions of your seats.", body = Actions)))]
pub async fn list_actions(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.actions()?)
}

/// Send a command
///
/// It is answered once its entry is on disk. A retry with the same `Idempotency-Key` gets the first answer,
/// whatever has happened since.
#[utoipa::path(post, path = "/v1/games/{id}/commands", tag = "playing", params(Sending), request_body = Submission, responses(
    (status = 201, description = "The entry, as you may see it, and its receipt.", body = Accepted),
    (status = 200, description = "A dry run: the command would be accepted.", body = Acceptable)))]
pub async fn send_command(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<Submission>);
    let body = service.json(&request, payload).await;
    let (sending, visit): (Sending, _) = (query(&request)?, service.visit(&request).await?);
    let mut body = body?;
    drop_notes(&mut body);
    let submission = read(&SHAPE, body)?;
    match sending.dry_run {
        Some(true) => ok(&visit.dry_run(submission)?),
        _ => created(&visit.submit(submission, idempotency_key(&request)?).await?),
    }
}

/// Read the position
///
/// As you may see it, after any entry.
#[utoipa::path(get, path = "/v1/games/{id}/state", tag = "playing", params(At),
    responses((status = 200, description = "The position.", body = StateAt)))]
pub async fn get_state(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.state(query::<At>(&request)?.at).await?)
}

/// Read the log
///
/// What you may not see is in its closed form, so every viewer can check the same hashes.
#[utoipa::path(get, path = "/v1/games/{id}/log", tag = "playing", params(Page),
    responses((status = 200, description = "A page of entries.", body = Log)))]
pub async fn get_log(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let page: Page = query(&request)?;
    ok(&service.visit(&request).await?.log(page.after.unwrap_or(0), page.limit).await?)
}

/// Read the story
///
/// The log as plain sentences.
#[utoipa::path(get, path = "/v1/games/{id}/story", tag = "playing", params(Page),
    responses((status = 200, description = "A page of sentences.", body = Story)))]
pub async fn get_story(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let page: Page = query(&request)?;
    ok(&service.visit(&request).await?.story(page.after.unwrap_or(0), page.limit).await?)
}

/// Read the board
///
/// Places, links and pieces with coordinates, in one shape for all games.
#[utoipa::path(get, path = "/v1/games/{id}/board", tag = "playing", params(At),
    responses((status = 200, description = "The board.", body = Drawn)))]
pub async fn get_board(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.board(query::<At>(&request)?.at).await?)
}

/// Draw the board
///
/// The same as a picture, in the same coordinates.
#[utoipa::path(get, path = "/v1/games/{id}/board.svg", tag = "playing", params(At),
    responses((status = 200, description = "The picture.", body = String, content_type = "image/svg+xml")))]
pub async fn get_board_picture(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let picture = service.visit_by_link(&request).await?.picture(query::<At>(&request)?.at).await?;
    let policy = (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'");
    Ok(HttpResponse::Ok().content_type("image/svg+xml").insert_header(policy).body(picture))
}
