use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::Bytes,
};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::Context;
use crate::{
    api::extract::{self, query},
    referee::{
        Error, Result,
        read::{Follower, InboxFollower},
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Resume {
    /// Start after the event with this `id`; 0 by default. `Last-Event-ID` overrides it.
    after: Option<u64>,
}

/// Follow a game
///
/// Server-sent events: `id` is an entry's `seq`, and `data` is the entry (`record.Entry`) as you may see it. Its
/// `waiting` says whose move it is. Comments are heartbeats. The stream ends with the game, or when your token
/// loses a seat or is replaced.
#[utoipa::path(get, path = "/v1/games/{id}/stream", tag = "playing",
    params(Resume, ("Last-Event-ID" = Option<u64>, Header, nullable = false, description = "The last entry received.")),
    responses(
        (status = 200, description = "The entries, from then on.", body = String, content_type = "text/event-stream"),
        (status = 204, description = "The game is over, and you have all of it.")))]
pub async fn stream_log(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let after = resumed_after(&request)?;
    let Some(follower) = service.visit_by_link(&request).await?.follow(after)? else {
        return Ok(HttpResponse::NoContent().finish());
    };
    send_events(&service, &request, follower)
}

/// Follow an inbox
///
/// Server-sent events: `data` is a game's row (`inbox.Row`) whenever it changes, and `id` counts the inbox's changes.
/// A reader who is behind gets each game once, as it stands now. A game that has left comes as the event `removed`,
/// with only its `id`. A browser may send the key as `access_token`.
#[utoipa::path(get, path = "/v1/inbox/stream", tag = "inboxes",
    params(Resume, ("Last-Event-ID" = Option<u64>, Header, nullable = false, description = "The last `id` received.")),
    responses((status = 200, description = "The rows, from then on.", body = String, content_type = "text/event-stream")))]
pub async fn stream_inbox(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let after = resumed_after(&request)?;
    send_events(&service, &request, service.inbox_by_link(&request)?.follow(after).await?)
}

trait Events: 'static {
    /// The next one's text, or `None` at the end. Dropping the future loses nothing.
    async fn next_event(&mut self) -> Result<Option<String>>;
}

impl Events for Follower {
    async fn next_event(&mut self) -> Result<Option<String>> {
        Ok(self.next().await?.map(|entry| format!("id: {}\ndata: {}\n\n", entry.seq, entry.json.get())))
    }
}

impl Events for InboxFollower {
    async fn next_event(&mut self) -> Result<Option<String>> {
        let row = self.next().await?;
        let kind = if row.has_left { "event: removed\n" } else { "" };
        Ok(Some(format!("id: {}\n{kind}data: {}\n\n", row.cursor, row.summary)))
    }
}

fn resumed_after(request: &HttpRequest) -> Result<u64> {
    let resumed = extract::header(request, "last-event-id")?.filter(|id| !id.is_empty()).map(str::parse).transpose();
    let resumed = resumed.map_err(|_| Error::malformed("", "Last-Event-ID is the number in an event's `id`."))?;
    Ok(resumed.or(query::<Resume>(request)?.after).unwrap_or(0))
}

fn send_events(service: &Context, request: &HttpRequest, follower: impl Events) -> Result<HttpResponse> {
    let mut response = HttpResponse::Ok();
    response.content_type("text/event-stream").insert_header((header::CACHE_CONTROL, "no-store")).force_close();
    // Otherwise nginx holds events back until its buffer fills.
    response.insert_header(("X-Accel-Buffering", "no"));
    if request.method() == Method::HEAD {
        return Ok(response.streaming(stream::empty::<Result<Bytes>>()));
    }
    let busy = Error::Busy("The server, or this address, has all the streams that it may. Poll, or try again later.");
    let place = service.streams.take(service.sender_of(request), 1).ok_or(busy)?;

    let heartbeat = Duration::from_secs(service.settings.heartbeat_seconds);
    let events = stream::unfold(
        (follower, service.stopping.subscribe(), place),
        move |(mut follower, mut stopping, place)| async move {
            let text = tokio::select! {
                biased;
                _ = stopping.wait_for(|&stopping| stopping) => return None,
                // The status has been sent, so a fault can only be logged and end the stream.
                next = follower.next_event() => next.inspect_err(|error| tracing::warn!(?error, "a stream failed")).ok()??,
                () = tokio::time::sleep(heartbeat) => ": heartbeat\n\n".to_owned(),
            };
            Some((Bytes::from(text), (follower, stopping, place)))
        },
    );
    let opening = stream::iter([Bytes::from_static(b"retry: 1000\n: heartbeat\n\n")]);
    Ok(response.streaming(opening.chain(events).map(Ok::<_, Infallible>)))
}
