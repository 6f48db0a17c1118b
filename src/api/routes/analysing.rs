use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};
use serde_json::Value;

use super::common::{Context, drop_notes, ok};
use crate::{
    api::extract::{query, read},
    engine::shape::Shape,
    referee::{
        Error, Result,
        read::{Hint, Odds, OddsRequest, Review, ReviewQuery},
    },
};

/// Ask for a hint
///
/// What the strong bot would send from your awaited seat. It knows only that seat's view, and nothing of the dice to come.
#[utoipa::path(get, path = "/v1/games/{id}/hint", tag = "branching",
    responses((status = 200, description = "A move.", body = Hint)))]
pub async fn get_hint(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.hint().await?)
}

/// Review a game
///
/// The winning chances after each entry, the turning points, and each side's luck. It tells a bad decision, with a
/// better move, from bad dice, and judges a decision by what its seat knew.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "branching", params(ReviewQuery),
    responses((status = 200, description = "The review.", body = Review)))]
pub async fn review_game(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.review(query(&request)?).await?)
}

/// Compare moves
///
/// The strong bot finishes each move's decision, and the quick bots then play the game out many times. Each playout
/// deals again what you cannot see, and uses throwaway dice. Nothing is stored.
#[utoipa::path(post, path = "/v1/games/{id}/odds", tag = "branching", request_body = OddsRequest,
    responses((status = 200, description = "The spread of results.", body = Odds)))]
pub async fn estimate_odds(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<OddsRequest>);
    let mut body = service.json(&request, payload).await?;
    body.get_mut("candidates").and_then(Value::as_array_mut).into_iter().flatten().for_each(drop_notes);
    let busy = Error::Busy("This address has all the requests for odds that it may. Wait for an answer.");
    let _place = service.odds.take(service.sender_of(&request), 1).ok_or(busy)?;
    ok(&service.visit(&request).await?.odds(read(&SHAPE, body)?).await?)
}
