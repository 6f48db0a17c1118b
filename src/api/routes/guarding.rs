use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};

use super::common::{At, Context, appended, ok};
use crate::{
    api::extract::{game_id, query, read},
    engine::shape::Shape,
    record::{Receipt, guard::Answer},
    referee::{Result, write::Accepted},
};

/// Answer a request for dice
///
/// For a witness of a guarded game, which needs no token. The last answer's entry holds the dice and all that came of
/// them. Sending an answer again gets the same entry. `orderly witness` does all this for you.
#[utoipa::path(post, path = "/v1/games/{id}/witness", tag = "auditing", request_body = Answer,
    responses((status = 201, description = "The entry, as a spectator may see it, and its receipt.", body = Accepted)))]
pub async fn answer_request(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<Answer>);
    let body = service.json(&request, payload).await?;
    let visit = service.referee.visit(game_id(&request), None, None).await?;
    appended(&visit.witness(read(&SHAPE, body)?).await?)
}

/// Get a receipt
///
/// The server's signed word that an entry has its hash. Keep it to prove a later rewrite.
#[utoipa::path(get, path = "/v1/games/{id}/receipt", tag = "auditing", params(At),
    responses((status = 200, description = "The receipt.", body = Receipt)))]
pub async fn get_receipt(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.receipt(query::<At>(&request)?.at).await?)
}
