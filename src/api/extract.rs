//! Reading requests: callers, queries and bodies.

use std::{net::IpAddr, sync::LazyLock};

use actix_web::{
    HttpRequest,
    http::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_LENGTH},
    web::Payload,
};
use futures_util::StreamExt;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::sync::SemaphorePermit;

use super::service::Service;
use crate::{
    dice::Bytes32,
    engine::shape::Shape,
    record::text,
    referee::{
        Error, Inbox, Result, Visit,
        limits::{LIMITS, parse_within},
        shares::Share,
    },
};

const UPLOADS_IN_HAND: Error = Error::Busy("Other uploads are in hand. Try again in a few seconds.");
const INBOX: &str = "orderly-inbox";
/// Some clients put a charset in that header, which does no harm.
const COMPRESSIONS: [&str; 4] = ["gzip", "deflate", "br", "zstd"];

pub fn query<T: DeserializeOwned>(request: &HttpRequest) -> Result<T> {
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(request.query_string().as_bytes()));
    serde_path_to_error::deserialize(pairs)
        .map_err(|error| Error::malformed("", format_args!("The query cannot be read: {:.300}.", error.to_string())))
}

pub fn header<'a>(request: &'a HttpRequest, name: &str) -> Result<Option<&'a str>> {
    let value = request.headers().get(name).map(|value| value.to_str()).transpose();
    value.map_err(|_| Error::malformed("", format_args!("The header {name} must be ASCII.")))
}

pub fn idempotency_key(request: &HttpRequest) -> Result<Option<&[u8]>> {
    match request.headers().get("idempotency-key").map(|key| key.as_bytes()) {
        Some([]) => Err(Error::malformed("", "The Idempotency-Key is empty. Send a random one, or none.")),
        Some(key) if key.len() > 255 => Err(Error::too_large("", "An Idempotency-Key has 255 characters at most.")),
        key => Ok(key),
    }
}

pub fn path_part<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.match_info().get(name).expect("a handler asks only for parts of its own path")
}

pub fn game_id(request: &HttpRequest) -> &str {
    path_part(request, "id")
}

#[derive(Deserialize)]
struct Viewing {
    seat: Option<String>,
    access_token: Option<String>,
}

impl Service {
    pub async fn visit(&self, request: &HttpRequest) -> Result<Visit> {
        let viewing: Viewing = query(request)?;
        self.referee.visit(game_id(request), bearer(request)?, viewing.seat.as_deref()).await
    }

    /// For streams and images, to which a browser cannot add headers.
    pub async fn visit_by_link(&self, request: &HttpRequest) -> Result<Visit> {
        let viewing: Viewing = query(request)?;
        let token = bearer(request)?.or(viewing.access_token.as_deref());
        self.referee.visit(game_id(request), token, viewing.seat.as_deref()).await
    }

    pub fn inbox(&self, request: &HttpRequest) -> Result<Inbox> {
        self.referee.inbox(header(request, INBOX)?)
    }

    pub fn inbox_by_link(&self, request: &HttpRequest) -> Result<Inbox> {
        self.referee.inbox(header(request, INBOX)?.or(query::<Viewing>(request)?.access_token.as_deref()))
    }

    /// For a request that gives a token, and may also put its game in an inbox.
    pub fn inbox_if_any(&self, request: &HttpRequest) -> Result<Option<Inbox>> {
        request.headers().contains_key(INBOX).then(|| self.inbox(request)).transpose()
    }

    pub fn require_create_key(&self, request: &HttpRequest) -> Result<()> {
        let Some(wanted) = &self.settings.create_key else { return Ok(()) };
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        let given = request.headers().get("orderly-key").map(|key| Bytes32::sha256(&[key.as_bytes()]));
        let refusal =
            Error::Unauthorized("This server needs its operator's key, in the header Orderly-Key, to make a game.");
        (given == Some(Bytes32::sha256(&[wanted.as_bytes()]))).then_some(()).ok_or(refusal)
    }

    pub async fn bytes(&self, request: &HttpRequest, mut payload: Payload, most: usize) -> Result<Vec<u8>> {
        let too_large = || Error::too_large("", format_args!("The body is over this route's limit of {most} bytes."));
        if declared_length(request).is_some_and(|declared| declared > most) {
            return Err(too_large());
        }
        if header(request, CONTENT_ENCODING.as_str())?.is_some_and(|coding| COMPRESSIONS.contains(&coding)) {
            return Err(Error::malformed(
                "",
                "A body cannot be compressed. Send it as it is, with no Content-Encoding.",
            ));
        }
        let reading = async {
            let mut body = Vec::new();
            while let Some(chunk) = payload.next().await {
                let chunk = chunk.map_err(|_| Error::malformed("", "The body was cut off. Send it again."))?;
                if body.len() + chunk.len() > most {
                    return Err(too_large());
                }
                body.extend_from_slice(&chunk);
            }
            Ok(body)
        };
        tokio::time::timeout(self.settings.patience(), reading).await.unwrap_or(Err(Error::TooSlow))
    }

    pub async fn json(&self, request: &HttpRequest, payload: Payload) -> Result<Value> {
        parse(&self.bytes(request, payload, LIMITS.body_bytes).await?, LIMITS.body_bytes)
    }

    /// Room for a body of up to `most` bytes to arrive in, unless it says that it is small.
    pub fn room_for_upload(&self, request: &HttpRequest, most: usize) -> Result<Option<Share<IpAddr>>> {
        let bytes = declared_length(request).unwrap_or(most).min(most);
        let take = || self.uploads.take(self.throttle.address_of(request), bytes).ok_or(UPLOADS_IN_HAND);
        (bytes > LIMITS.body_bytes).then(take).transpose()
    }

    /// A turn to work on a large body. Few are given out, since each can take much memory.
    pub async fn large_body_turn(&self) -> Result<SemaphorePermit<'_>> {
        let turn = tokio::time::timeout(self.settings.patience(), self.large_bodies.acquire()).await;
        turn.ok().and_then(std::result::Result::ok).ok_or(UPLOADS_IN_HAND)
    }
}

fn declared_length(request: &HttpRequest) -> Option<usize> {
    request.headers().get(CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// A body as JSON, whatever its Content-Type says. An empty one is `{}`.
pub fn parse(body: &[u8], most_bytes: usize) -> Result<Value> {
    let json = text::decode(if body.is_empty() { b"{}" } else { body }).map_err(|why| Error::malformed("", why))?;
    parse_within(&json, most_bytes)
}

pub fn bearer(request: &HttpRequest) -> Result<Option<&str>> {
    let token = |value| {
        let (scheme, token) = actix_web::http::header::HeaderValue::to_str(value).ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    };
    let refusal = || Error::Unauthorized("Send the token as `Authorization: Bearer …`.");
    request.headers().get(AUTHORIZATION).map(|value| token(value).ok_or_else(refusal)).transpose()
}

/// Reads a request against its schema, which the caller keeps in a static.
pub fn read<T: DeserializeOwned>(shape: &LazyLock<Shape>, mut body: Value) -> Result<T> {
    shape.read(&mut body).map_err(|problems| Error::within("", problems))
}
