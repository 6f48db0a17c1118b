use std::{convert::Infallible, sync::Arc, time::Duration};

use actix_web::{HttpRequest, HttpResponse, http::header, web::Bytes};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::Context;
use crate::{
    api::extract::{self, query},
    referee::{Error, Result},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Resume {
    /// Start after this entry; 0 by default. `Last-Event-ID` overrides it.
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
    let resumed = extract::header(&request, "last-event-id")?.filter(|id| !id.is_empty()).map(str::parse).transpose();
    let resumed = resumed.map_err(|_| Error::malformed("", "Last-Event-ID is the number of an entry."))?;
    let after = resumed.or(query::<Resume>(&request)?.after).unwrap_or(0);
    let Some(follower) = service.visit_by_link(&request).await?.follow(after)? else {
        return Ok(HttpResponse::NoContent().finish());
    };
    let place = Arc::clone(&service.streams).try_acquire_owned();
    let place =
        place.map_err(|_| Error::Busy("The server has all the streams that it allows. Poll, or try again later."))?;

    let heartbeat = Duration::from_secs(service.settings.heartbeat_seconds);
    let events = stream::unfold(
        (follower, service.stopping.subscribe(), place),
        move |(mut follower, mut stopping, place)| async move {
            let text = tokio::select! {
                biased;
                _ = stopping.wait_for(|&stopping| stopping) => return None,
                next = follower.next() => {
                    // The status has been sent, so a fault can only be logged and end the stream.
                    let entry = next.inspect_err(|error| tracing::warn!(?error, "a stream failed")).ok()??;
                    format!("id: {}\ndata: {}\n\n", entry.seq, entry.json.get())
                }
                () = tokio::time::sleep(heartbeat) => ": heartbeat\n\n".to_owned(),
            };
            Some((Bytes::from(text), (follower, stopping, place)))
        },
    );
    let opening = stream::iter([Bytes::from_static(b"retry: 1000\n: heartbeat\n\n")]);
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Otherwise nginx holds events back until its buffer fills.
        .insert_header(("X-Accel-Buffering", "no"))
        .force_close()
        .streaming(opening.chain(events).map(Ok::<_, Infallible>)))
}
