//! What happens around every route.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use actix_web::{
    HttpMessage,
    body::{BodySize, BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        ConnectionType, Method, StatusCode, Version,
        header::{self, ContentEncoding, EntityTag, HeaderName, HeaderValue, IfNoneMatch},
    },
    middleware::Next,
    web::Data,
};

use super::{
    metrics::Labels,
    problem::{self, Code, ProblemDetails},
    resource::Pattern,
    service::Service,
};
use crate::{dice::Bytes32, referee::Error};

const SMALLEST_COMPRESSED: u64 = 1_024;

type Answer = Result<ServiceResponse<BoxBody>, actix_web::Error>;

/// The outermost layer: request ids, the log, metrics, and the framework's own errors as problems.
pub async fn observe(
    service: Data<Service>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Answer {
    let (started, id) = (Instant::now(), next_request_id());
    let method = ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS"]
        .into_iter()
        .find(|&name| request.method() == name)
        .unwrap_or("other");
    let mut response = next.call(request).await?.map_into_boxed_body();
    let is_problem = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == problem::CONTENT_TYPE);
    if response.status().is_client_error() && !is_problem {
        let why =
            response.response().error().map_or_else(|| "The request cannot be read".to_owned(), ToString::to_string);
        response = response.into_response(ProblemDetails::new(Code::Malformed, format!("{why}.")).respond());
    }
    // HTTP/1.0, which a default nginx speaks to us, has no chunks: the end of the connection ends the body.
    if response.request().version() < Version::HTTP_11 && response.response().body().size() == BodySize::Stream {
        let head = response.response_mut().head_mut();
        head.no_chunking(true);
        head.set_connection_type(ConnectionType::Close);
    }
    let headers = response.headers_mut();
    if headers.get(header::CONTENT_ENCODING).is_some_and(|encoding| encoding == "identity") {
        headers.remove(header::CONTENT_ENCODING);
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(HeaderName::from_static("x-request-id"), header_of(&id));

    // Only the pattern is logged: a path holds a game's id, and a query can hold a token.
    let route = response.request().extensions().get::<Pattern>().map_or("other", |pattern| pattern.0);
    let (status, time) = (response.status().as_u16(), started.elapsed());
    service.metrics.count(&Labels { method, route, status }, time);
    match response.response().error().filter(|_| response.status().is_server_error()) {
        Some(error) => tracing::error!(request_id = id, method, route, status, ?error, "failed"),
        None => tracing::info!(request_id = id, method, route, status, micros = time.as_micros() as u64, "answered"),
    }
    Ok(response)
}

fn header_of(own_text: &str) -> HeaderValue {
    HeaderValue::from_str(own_text).expect("our ids and tags are ASCII")
}

fn next_request_id() -> String {
    // A random start only keeps the ids of two runs apart, so any start will do.
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(getrandom::u64().unwrap_or(0)));
    format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// The innermost layer: the rate limit, conditional reads, and which answers are worth compressing.
pub async fn throttle_and_tag(service: Data<Service>, request: ServiceRequest, next: Next<BoxBody>) -> Answer {
    let mut response = if request.path() == "/healthz" || service.throttle.admits(request.request()) {
        next.call(request).await?
    } else {
        request
            .error_response(Error::Busy("Too many requests from this address. Slow down; /v1/server gives the limit."))
    };
    if matches!(*response.request().method(), Method::GET | Method::HEAD) && response.status() == StatusCode::OK {
        response = tag(response);
    }
    if !matches!(response.response().body().size(), BodySize::Sized(SMALLEST_COMPRESSED..)) {
        response.headers_mut().insert(header::CONTENT_ENCODING, ContentEncoding::Identity.to_header_value());
    }
    Ok(response)
}

/// The tag is a hash of the answer itself, so it cannot go stale or say more than the answer does.
fn tag(response: ServiceResponse<BoxBody>) -> ServiceResponse<BoxBody> {
    let known = response.request().get_header::<IfNoneMatch>();
    response.map_body(|head, body| {
        let bytes = match body.try_into_bytes() {
            Ok(bytes) => bytes,
            Err(stream) => return stream,
        };
        let tag = EntityTag::new_weak(hex::encode(&Bytes32::sha256(&[&bytes]).0[..16]));
        head.headers.insert(header::ETAG, header_of(&tag.to_string()));
        head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        head.headers.append(header::VARY, HeaderValue::from_static("Authorization, Orderly-Inbox"));
        let is_known = known.is_some_and(|known| match known {
            IfNoneMatch::Any => true,
            IfNoneMatch::Items(tags) => tags.iter().any(|known| known.weak_eq(&tag)),
        });
        if !is_known {
            return BoxBody::new(bytes);
        }
        head.status = StatusCode::NOT_MODIFIED;
        BoxBody::new(actix_web::body::None::new())
    })
}
