//! Reads a request's caller, headers and query, and checks its JSON against a schema.

use std::sync::LazyLock;

use actix_web::{HttpRequest, http::header::AUTHORIZATION};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::service::Service;
use crate::{
    dice::Bytes32,
    engine::shape::Shape,
    referee::{Error, Inbox, Result, Visit},
};

const INBOX: &str = "orderly-inbox";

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

    /// True too if the server asks for none.
    pub fn has_create_key(&self, request: &HttpRequest) -> bool {
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        let given = request.headers().get("orderly-key").map(|key| Bytes32::sha256(&[key.as_bytes()]));
        self.settings.create_key.as_ref().is_none_or(|wanted| given == Some(Bytes32::sha256(&[wanted.as_bytes()])))
    }

    pub fn require_create_key(&self, request: &HttpRequest) -> Result<()> {
        let refusal =
            Error::Unauthorized("This server needs its operator's key, in the header Orderly-Key, to make a game.");
        self.has_create_key(request).then_some(()).ok_or(refusal)
    }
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
