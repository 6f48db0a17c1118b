//! What a player looks at and reads.

use actix_web::{HttpRequest, HttpResponse, http::header};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::{At, Context, Page, json_bytes, json_head, written};
use crate::{
    api::extract::query,
    drawing::Drawn,
    engine::story::Importance,
    referee::{
        Result,
        read::{Sheets, Story},
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Cut {
    /// Keep only the lines of this level and above; all by default.
    importance: Option<Importance>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Size {
    /// The picture's width in pixels; its own by default.
    #[param(minimum = 200, maximum = 4000)]
    width: Option<u32>,
}

/// Read the story
///
/// The log as plain sentences. With `importance=major` it is cut to what mattered.
#[utoipa::path(get, path = "/v1/games/{id}/story", tag = "playing", params(Page, Cut),
    responses((status = 200, description = "A page of sentences.", body = Story)))]
pub async fn get_story(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (page, cut): (Page, Cut) = (query(&request)?, query(&request)?);
    let visit = service.visit(&request).await?;
    let telling = async {
        let story = visit.story(page.after.unwrap_or(0), page.limit, cut.importance.unwrap_or_default()).await?;
        written(&service, story.bytes(), story).await
    };
    service.shared(&request, &visit, json_head(), telling).await
}

/// Read the sheets
///
/// Your briefing, the score with its working, your cards and orders, the battle, the rosters and every table, all in
/// display words.
#[utoipa::path(get, path = "/v1/games/{id}/sheets", tag = "playing", params(At),
    responses((status = 200, description = "The sheets.", body = Sheets)))]
pub async fn get_sheets(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (visit, At { at }) = (service.visit(&request).await?, query(&request)?);
    service.shared(&request, &visit, json_head(), async { Ok(json_bytes(&visit.sheets(at).await?)) }).await
}

/// Read the board
///
/// Places, links, pieces and overlays with coordinates, in one shape for all games.
#[utoipa::path(get, path = "/v1/games/{id}/board", tag = "playing", params(At),
    responses((status = 200, description = "The board.", body = Drawn)))]
pub async fn get_board(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (visit, At { at }) = (service.visit(&request).await?, query(&request)?);
    service.shared(&request, &visit, json_head(), async { Ok(json_bytes(&visit.board(at).await?)) }).await
}

/// Draw the board
///
/// The same as a picture, in the same coordinates.
#[utoipa::path(get, path = "/v1/games/{id}/board.svg", tag = "playing", params(At),
    responses((status = 200, description = "The picture.", body = String, content_type = "image/svg+xml")))]
pub async fn get_board_picture(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (visit, At { at }) = (service.visit_by_link(&request).await?, query(&request)?);
    let policy = (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'");
    let mut head = HttpResponse::Ok();
    head.content_type("image/svg+xml").insert_header(policy);
    service.shared(&request, &visit, head, async { Ok(visit.svg(at).await?.into_bytes()) }).await
}

/// Draw the board as a PNG
///
/// The same picture with its font built in, for chat and mail.
#[utoipa::path(get, path = "/v1/games/{id}/board.png", tag = "playing", params(At, Size),
    responses((status = 200, description = "The picture.", content_type = "image/png")))]
pub async fn get_board_png(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (At { at }, Size { width }) = (query(&request)?, query(&request)?);
    let (visit, mut head) = (service.visit_by_link(&request).await?, HttpResponse::Ok());
    head.content_type(header::ContentType::png());
    service.shared(&request, &visit, head, visit.png(at, width)).await
}
