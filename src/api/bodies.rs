//! Reads a request's body, within its budget.

use actix_web::{
    HttpRequest,
    http::header::{CONTENT_ENCODING, CONTENT_LENGTH},
    web::Payload,
};
use futures_util::StreamExt;
use serde_json::Value;

use super::{
    budgets::{Budget, Room},
    extract::header,
    service::Service,
};
use crate::{
    record::text,
    referee::{
        Error, Result,
        limits::{LIMITS, parse_within},
    },
};

/// A body is counted only past this, so that no upload can keep an ordinary command out.
const UNCOUNTED_BYTES: usize = 4 << 10;
/// Some clients put a charset in that header, which does no harm.
const COMPRESSIONS: [&str; 4] = ["gzip", "deflate", "br", "zstd"];

impl Service {
    pub async fn json(&self, request: &HttpRequest, payload: Payload) -> Result<Value> {
        let (body, _room) = self.body(request, payload, &self.budgets.ordinary).await?;
        parse(&body, LIMITS.body_bytes)
    }

    pub async fn body(&self, request: &HttpRequest, mut payload: Payload, budget: &Budget) -> Result<(Vec<u8>, Room)> {
        let most = budget.largest_body;
        let too_large = || Error::too_large("", format_args!("The body is over this route's limit of {most} bytes."));
        if declared_length(request).is_some_and(|declared| declared > most) {
            return Err(too_large());
        }
        if header(request, CONTENT_ENCODING.as_str())?.is_some_and(|coding| COMPRESSIONS.contains(&coding)) {
            let advice = "Send it as it is, with no Content-Encoding.";
            return Err(Error::malformed("", format_args!("A body cannot be compressed. {advice}")));
        }
        let reading = async {
            let (mut body, mut room) = (Vec::new(), None);
            while let Some(chunk) = payload.next().await {
                let chunk = chunk.map_err(|_| Error::malformed("", "The body was cut off. Send it again."))?;
                if body.len() + chunk.len() > most {
                    return Err(too_large());
                }
                if body.len() + chunk.len() > UNCOUNTED_BYTES {
                    room = budget.widen(room, self.sender_of(request), chunk.len())?;
                }
                body.extend_from_slice(&chunk);
            }
            Ok((body, room))
        };
        tokio::time::timeout(self.settings.patience(), reading).await.unwrap_or(Err(Error::TooSlow))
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
