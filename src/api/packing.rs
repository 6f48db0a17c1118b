//! Tags and compresses an answer, which for a large one is work enough to keep off an HTTP worker.

use std::io::Write;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    body::BoxBody,
    http::{
        StatusCode,
        header::{self, AcceptEncoding, Encoding, EntityTag, HeaderValue, IfNoneMatch, TryIntoHeaderValue},
    },
    web::Bytes,
};
use flate2::{Compression, write::GzEncoder};

use crate::dice::Bytes32;

const SMALLEST_COMPRESSED: usize = 1_024;
/// How the one kind of answer starts that is compressed already.
const PNG: &[u8] = b"\x89PNG";
/// In one header, since the CORS layer keeps only the first.
const VARY: HeaderValue = HeaderValue::from_static("Accept-Encoding, Authorization, Orderly-Inbox");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Coding {
    Plain,
    Gzip,
}

/// An answer's bytes as they are sent.
#[derive(Clone)]
pub struct Packed {
    pub bytes: Bytes,
    coding: Coding,
}

impl Coding {
    /// `None` if the request refuses both.
    pub fn wanted_by(request: &HttpRequest) -> Option<Self> {
        let Some(accepted) = request.get_header::<AcceptEncoding>() else { return Some(Self::Plain) };
        let chosen = accepted.negotiate([Encoding::gzip(), Encoding::identity()].iter())?;
        Some(if chosen == Encoding::gzip() { Self::Gzip } else { Self::Plain })
    }

    pub fn pack(self, bytes: Bytes) -> Packed {
        if self == Self::Plain || bytes.len() < SMALLEST_COMPRESSED || bytes.starts_with(PNG) {
            return Packed { bytes, coding: Self::Plain };
        }
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        let compressed = gzip.write_all(&bytes).and_then(|()| gzip.finish()).expect("memory takes any bytes");
        Packed { bytes: compressed.into_boxed_slice().into(), coding: Self::Gzip }
    }
}

impl Packed {
    pub fn into_body_of<B>(self, mut response: HttpResponse<B>) -> HttpResponse {
        if self.coding == Coding::Gzip {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response.headers_mut().insert(header::VARY, VARY);
        response.set_body(BoxBody::new(self.bytes))
    }
}

/// Names one answer, in any coding.
#[derive(Clone)]
pub struct Tag(EntityTag);

impl Tag {
    pub fn new(hash: Bytes32) -> Self {
        Self(EntityTag::new_weak(hex::encode(&hash.0[..16])))
    }

    pub fn is_among(&self, known: Option<&IfNoneMatch>) -> bool {
        known.is_some_and(|known| match known {
            IfNoneMatch::Any => true,
            IfNoneMatch::Items(tags) => tags.iter().any(|known| known.weak_eq(&self.0)),
        })
    }

    /// The answer with this tag. With no `body` it says that the caller already has it.
    pub fn answer<B>(self, mut response: HttpResponse<B>, body: Option<Packed>) -> HttpResponse {
        let headers = response.headers_mut();
        headers.insert(header::ETAG, self.0.try_into_value().expect("a tag is hex"));
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        headers.insert(header::VARY, VARY);
        let Some(body) = body else {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            return response.set_body(BoxBody::new(actix_web::body::None::new()));
        };
        body.into_body_of(response)
    }
}
