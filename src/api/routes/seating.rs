use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};

use super::common::{Context, created_in};
use crate::{
    api::extract::{bearer, game_id, idempotency_key, read},
    engine::shape::Shape,
    referee::{
        Result,
        write::{InvitationRequest, JoinRequest, Joined, NewInvitation, NewToken, TokenRequest},
    },
};

/// Take a seat
///
/// An invitation works once, but a retry with the same `Idempotency-Key` gets the same token. Make that key
/// random: whoever invited you could otherwise guess it.
#[utoipa::path(post, path = "/v1/games/{id}/seats", tag = "playing", request_body = JoinRequest,
    responses((status = 201, description = "The seat and its token.", body = Joined)))]
pub async fn join_game(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<JoinRequest>);
    let body = service.json(&request, payload).await?;
    let (inbox, visit) = (service.inbox_if_any(&request)?, service.referee.visit(game_id(&request), None, None).await?);
    let joining =
        visit.join(read(&SHAPE, body)?, idempotency_key(&request)?, inbox.as_ref(), service.sender_of(&request));
    created_in(game_id(&request), &joining.await?)
}

/// Get another token
///
/// For the same seats: a `full` one for another device, or a `read` one for a URL.
#[utoipa::path(post, path = "/v1/games/{id}/tokens", tag = "playing", request_body = TokenRequest,
    responses((status = 201, description = "The token.", body = NewToken)))]
pub async fn add_token(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<TokenRequest>);
    let body = service.json(&request, payload).await;
    let mut visit = service.visit(&request).await?;
    created_in(
        game_id(&request),
        &visit.add_token(read(&SHAPE, body?)?, bearer(&request)?, idempotency_key(&request)?).await?,
    )
}

/// Replace your tokens
///
/// All that you have, and their streams, stop working at once, and the game leaves their inboxes. A retry with the
/// same `Idempotency-Key` gets the same new token. Make that key random: whoever has the old token could otherwise
/// guess it.
#[utoipa::path(post, path = "/v1/games/{id}/token", tag = "playing",
    responses((status = 201, description = "The new token.", body = NewToken)))]
pub async fn replace_token(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (old, key, inbox) = (bearer(&request)?, idempotency_key(&request)?, service.inbox_if_any(&request)?);
    created_in(game_id(&request), &service.referee.replace_token(game_id(&request), old, key, inbox.as_ref()).await?)
}

/// Replace a lost invitation
///
/// For the game's maker, while the game is `waiting`. The invitation must be unused, and from the game's creation.
#[utoipa::path(post, path = "/v1/games/{id}/invitations", tag = "playing", request_body = InvitationRequest,
    responses((status = 201, description = "The new invitation.", body = NewInvitation)))]
pub async fn replace_invitation(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<InvitationRequest>);
    let body = service.json(&request, payload).await;
    let mut visit = service.visit(&request).await?;
    created_in(game_id(&request), &visit.replace_invitation(read(&SHAPE, body?)?).await?)
}
