//! Reads a request's body, within a budget for those that are arriving or waiting to be worked on.

use std::net::IpAddr;

use actix_web::{
    HttpRequest,
    http::header::{CONTENT_ENCODING, CONTENT_LENGTH},
    web::Payload,
};
use futures_util::StreamExt;
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{extract::header, service::Service};
use crate::{
    record::text,
    referee::{
        Error, Result,
        limits::{LIMITS, parse_within},
        shares::{Share, Shares},
    },
};

/// A body is counted only past this, so that no upload can keep an ordinary command out.
const UNCOUNTED_BYTES: usize = 4 << 10;
const WORKED_ON_AT_ONCE: usize = 2;
const UPLOADS_IN_HAND: Error = Error::Busy("Other uploads are in hand. Try again in a few seconds.");
/// Some clients put a charset in that header, which does no harm.
const COMPRESSIONS: [&str; 4] = ["gzip", "deflate", "br", "zstd"];

/// Each kind of body has its own, so that a flood of one refuses no other.
pub struct Budgets {
    pub ordinary: Budget,
    pub creations: Budget,
    pub imports: Budget,
}

pub struct Budget {
    largest_body: usize,
    /// Only bytes that have arrived count, so it is no use to promise a large body and stall.
    bytes: Shares<IpAddr>,
    turns: Semaphore,
}

/// What a body takes of its budget, until this is dropped.
pub type Room = Option<Share<IpAddr>>;

impl Budgets {
    pub fn new(limits_addresses: bool) -> Self {
        let budget = |largest_body, mib_each: usize, mib_in_all: usize| Budget {
            largest_body,
            bytes: Shares::new(if limits_addresses { mib_each << 20 } else { usize::MAX }, mib_in_all << 20),
            turns: Semaphore::new(WORKED_ON_AT_ONCE),
        };
        Self {
            ordinary: budget(LIMITS.body_bytes, 2, 16),
            creations: budget(LIMITS.create_bytes, 8, 32),
            imports: budget(LIMITS.import_bytes, 64, 128),
        }
    }
}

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
            let (mut body, mut room): (_, Room) = (Vec::new(), None);
            while let Some(chunk) = payload.next().await {
                let chunk = chunk.map_err(|_| Error::malformed("", "The body was cut off. Send it again."))?;
                if body.len() + chunk.len() > most {
                    return Err(too_large());
                }
                if body.len() + chunk.len() > UNCOUNTED_BYTES {
                    let mut more = budget.bytes.take(self.sender_of(request), chunk.len()).ok_or(UPLOADS_IN_HAND)?;
                    room.take().into_iter().for_each(|earlier| more.absorb(earlier));
                    room = Some(more);
                }
                body.extend_from_slice(&chunk);
            }
            Ok((body, room))
        };
        tokio::time::timeout(self.settings.patience(), reading).await.unwrap_or(Err(Error::TooSlow))
    }

    /// A turn to work on a large body that has arrived. Few are given out, since each can take much memory.
    pub async fn turn_for_large<'a>(&self, budget: &'a Budget) -> Result<SemaphorePermit<'a>> {
        let turn = tokio::time::timeout(self.settings.patience(), budget.turns.acquire()).await;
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
