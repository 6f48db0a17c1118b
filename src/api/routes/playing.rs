use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::common::{
    At, Context, Page, appended, created_in, drop_notes, json_head, json_text, no_content, ok, written,
};
use crate::{
    api::{
        bodies::parse,
        extract::{bearer, game_id, idempotency_key, query, read},
        problem::ProblemDetails,
    },
    engine::shape::Shape,
    referee::{
        Error, Result,
        judging::stand_ins::AnyComponents,
        limits::LIMITS,
        read::{Actions, Log, StateAt, Summary},
        write::{Acceptable, Accepted, Composition, Created, Draft, NewGame, Submission},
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

/// A draft, what it would do, and what can be changed in it.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Composition)]
struct Composed<'a> {
    #[serde(flatten)]
    composition: Composition,
    /// If it is not `ok`, the problem that `/commands` would give.
    #[schema(required)]
    refusal: Option<ProblemDetails<'a>>,
}

/// Create a game
///
/// `{"ruleset": "pontiac"}` alone starts a game that one token can play to the end from the listed actions. A retry
/// with the same `Idempotency-Key` gets the first answer. Whoever guessed that key would get the token, so it must hold
/// 128 random bits, and one of under 22 characters is ignored.
#[utoipa::path(post, path = "/v1/games", tag = "playing", request_body = NewGame,
    responses((status = 201, description = "The game, with its token and invitations.", body = Created)))]
pub async fn create_game(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<NewGame>);
    service.require_create_key(&request)?;
    let budget = &service.budgets.creations;
    let (bytes, _room) = service.body(&request, payload, budget).await?;
    let _lane = service.lanes.turn(service.lane_of(&request)).await?;
    let _turn =
        if bytes.len() > LIMITS.body_bytes { Some(budget.turn(service.settings.patience()).await?) } else { None };
    let new = service.referee.work_through(bytes.len(), move || read(&SHAPE, parse(&bytes, LIMITS.create_bytes)?));
    let new: NewGame = new.await?;
    // The first release ignored this header here, so no value of it is refused.
    let key = request.headers().get("idempotency-key").map(|key| key.as_bytes());
    let inbox = service.inbox_if_any(&request)?;
    let game = service.referee.create(new, key, inbox, service.sender_of(&request)).await?;
    created_in(&game.summary.id, &game)
}

/// Read a game's summary
///
/// Its status, its seats, who is awaited, and its result.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "playing", responses((status = 200, description = "The summary.", body = Summary)))]
pub async fn get_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.summary()?)
}

/// Delete a game
///
/// For its maker, if no other person has ever held a seat. Its branches go on, and its space is freed when none needs it.
#[utoipa::path(delete, path = "/v1/games/{id}", tag = "playing", responses((status = 204, description = "It is gone.")))]
pub async fn delete_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    no_content(service.referee.delete(game_id(&request), bearer(&request)?).await)
}

/// Read a game's components
///
/// Those that it was created with. Every id in its events is among them.
#[utoipa::path(get, path = "/v1/games/{id}/components", tag = "playing",
    responses((status = 200, description = "The components.", body = AnyComponents)))]
pub async fn get_components(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    json_text(service.visit(&request).await?.components().await?)
}

/// List what you may do
///
/// Every action can be sent as it is, so a client needs no knowledge of the rules. With `at`, they are those that you
/// had then, to give to `/odds` or to a branch.
#[utoipa::path(get, path = "/v1/games/{id}/actions", tag = "playing", params(At),
    responses((status = 200, description = "The actions of your seats.", body = Actions)))]
pub async fn list_actions(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.looking_back(query::<At>(&request)?.at).await?.actions()?)
}

/// Compose a command
///
/// Start from a listed action. Set one of the `fields` to anything that it offers, and compose again with its pointer
/// as `changed`: the command that comes back is `ok`. Nothing is stored, and no dice are shown.
#[utoipa::path(post, path = "/v1/games/{id}/compose", tag = "playing", params(At), request_body = Draft,
    responses((status = 200, description = "The draft, with its preview and fields.", body = Composed)))]
pub async fn compose_command(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<Draft>);
    let body = service.json(&request, payload).await;
    let _turn = service.lanes.turn(service.lane_of(&request)).await?;
    let visit = service.visit(&request).await?.looking_back(query::<At>(&request)?.at).await?;
    let mut body = body?;
    drop_notes(&mut body);
    let (composition, refusal) = visit.compose(read(&SHAPE, body)?)?;
    ok(&Composed { composition, refusal: refusal.as_ref().map(ProblemDetails::of) })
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
    let (sending, visit): (Sending, _) = (query(&request)?, service.visit(&request).await);
    let submission = body.and_then(|mut body| {
        drop_notes(&mut body);
        read::<Submission>(&SHAPE, body)
    });
    if let (Err(Error::Unauthorized(_) | Error::NotFound(_)), Ok(submission)) = (&visit, &submission)
        && let Some((token, key)) =
            bearer(&request)?.zip(idempotency_key(&request)?).filter(|_| sending.dry_run != Some(true))
    {
        return appended(&service.referee.answer_farewell(game_id(&request), token, key, submission).await?);
    }
    let (visit, submission) = (visit?, submission?);
    match sending.dry_run {
        Some(true) => {
            let _turn = service.lanes.turn(service.lane_of(&request)).await?;
            ok(&visit.dry_run(submission)?)
        }
        _ => appended(&visit.submit(submission, idempotency_key(&request)?, service.sender_of(&request)).await?),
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
    let log = service.visit(&request).await?.log(page.after.unwrap_or(0), page.limit).await?;
    Ok(json_head().body(written(&service, log.bytes(), log).await?))
}
