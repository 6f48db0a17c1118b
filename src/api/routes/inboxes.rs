use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};
use serde::Serialize;
use utoipa::ToSchema;

use super::common::{Context, created, no_content, ok};
use crate::{
    api::extract::{game_id, query, read},
    engine::shape::Shape,
    referee::{
        Error, Result,
        read::{InboxPage, InboxQuery, InboxRow, WebhookStatus},
        write::{Labelling, NewWebhook, WebhookSecret},
    },
};

/// A new inbox.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::Created)]
struct NewInbox {
    /// Send it as `Orderly-Inbox`. It shows only summaries, and can send no command. Only its hash is kept.
    key: String,
}

/// Make an inbox
///
/// One list and one stream for a player's games, or a whole site's.
#[utoipa::path(post, path = "/v1/inboxes", tag = "inboxes",
    responses((status = 201, description = "Its key.", body = NewInbox)))]
pub async fn create_inbox(service: Context) -> Result<HttpResponse> {
    created("/v1/inbox", &NewInbox { key: service.referee.new_inbox_key()? })
}

/// List an inbox's games
///
/// It loads none of them, so it costs the same however long they are.
#[utoipa::path(get, path = "/v1/inbox", tag = "inboxes", params(InboxQuery),
    responses((status = 200, description = "A page of games.", body = InboxPage)))]
pub async fn list_inbox(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.inbox(&request)?.page(query(&request)?).await?)
}

/// Add a game to an inbox
///
/// For the seats of the token that comes with it. The game leaves when that token has lost them all, or is replaced.
#[utoipa::path(put, path = "/v1/inbox/games/{id}", tag = "inboxes", request_body = Option<Labelling>,
    responses((status = 200, description = "Its row.", body = InboxRow)))]
pub async fn add_to_inbox(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<Labelling>);
    let body = service.json(&request, payload).await;
    let (inbox, mut visit) = (service.inbox(&request)?, service.visit(&request).await?);
    ok(&visit.add_to_inbox(&inbox, read(&SHAPE, body?)?).await?)
}

/// Take a game out of an inbox
///
/// The game itself is not changed, and no token is needed.
#[utoipa::path(delete, path = "/v1/inbox/games/{id}", tag = "inboxes",
    responses((status = 204, description = "It is not in the inbox.")))]
pub async fn remove_from_inbox(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    no_content(service.inbox(&request)?.remove(game_id(&request)).await)
}

/// Set an inbox's webhook
///
/// It sends `game.your_move`, `game.proposal` and `game.finished` as Standard Webhooks 1.0, at least once each, with
/// the game's row as `data`. Setting it again gives a new secret, and starts one that was given up. On a server with
/// a create key, the inbox must have had a game in it, or the request must have that key.
#[utoipa::path(put, path = "/v1/inbox/webhook", tag = "inboxes", request_body = NewWebhook,
    responses((status = 200, description = "The secret that it signs with.", body = WebhookSecret)))]
pub async fn set_webhook(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<NewWebhook>);
    let body = service.json(&request, payload).await;
    let inbox = service.inbox(&request)?;
    // Inboxes cost nothing, so otherwise anyone could fill the disk of a server that lets him make no game.
    if !service.has_create_key(&request) && !inbox.is_in_use().await? {
        return Err(Error::Forbidden(
            "This server keeps no webhook for an empty inbox. Put a game in it first.".to_owned(),
        ));
    }
    ok(&inbox.set_webhook(read(&SHAPE, body?)?).await?)
}

/// See how an inbox's webhook is doing
///
/// Whether it works, what waits, and why it last failed.
#[utoipa::path(get, path = "/v1/inbox/webhook", tag = "inboxes",
    responses((status = 200, description = "The webhook.", body = WebhookStatus)))]
pub async fn get_webhook(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.inbox(&request)?.webhook().await?)
}

/// Remove an inbox's webhook
///
/// Whatever waits for it is dropped.
#[utoipa::path(delete, path = "/v1/inbox/webhook", tag = "inboxes",
    responses((status = 204, description = "It has no webhook.")))]
pub async fn remove_webhook(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    no_content(service.inbox(&request)?.remove_webhook().await)
}
