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
        ConnectionType, Version,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
    web::Data,
};

use super::{
    lanes::Pattern,
    metrics::Labels,
    problem::{self, Code, ProblemDetails},
    service::Service,
};
use crate::referee::Error;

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
    HeaderValue::from_str(own_text).expect("our ids are ASCII")
}

fn next_request_id() -> String {
    // A random start only keeps the ids of two runs apart, so any start will do.
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(getrandom::u64().unwrap_or(0)));
    format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// The innermost layer that all routes share: the rate limit, and writes from pages that the operator has not named.
pub async fn admit(service: Data<Service>, request: ServiceRequest, next: Next<BoxBody>) -> Answer {
    if request.path() != "/healthz" && !service.throttle.admits(request.request()) {
        let busy = Error::Busy("Too many requests from this address. Slow down; /v1/server gives the limit.");
        return Ok(request.error_response(busy));
    }
    if !request.method().is_safe() && is_from_a_stranger(&request, &service.settings.cors_origins) {
        let why = "This server takes no requests from that page. Its operator can name the origin with --cors-origin.";
        return Ok(request.error_response(Error::Forbidden(why.to_owned())));
    }
    next.call(request).await
}

/// A browser sends a form or plain text to any server without asking first. CORS hides only the answer.
fn is_from_a_stranger(request: &ServiceRequest, named: &[String]) -> bool {
    let text_of = |name| request.headers().get(name).map(HeaderValue::as_bytes);
    let Some(origin) = text_of("origin").filter(|_| !named.is_empty()) else { return false };
    let host = origin.strip_prefix(b"https://").or(origin.strip_prefix(b"http://"));
    // A proxy may have changed `Host`. Browsers send the other header over HTTPS, where there is one.
    let is_our_own = text_of("sec-fetch-site") == Some(b"same-origin") || host.is_some() && host == text_of("host");
    !is_our_own && named.iter().all(|allowed| allowed.as_bytes() != origin)
}
