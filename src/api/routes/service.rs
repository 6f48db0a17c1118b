use actix_web::{HttpRequest, HttpResponse, http::header::ContentType};
use serde::Serialize;
use utoipa::ToSchema;

use super::common::{Context, ok};
use crate::{
    api::{extract::header, metrics::as_prometheus_text, settings::AddressLimits},
    dice::Bytes32,
    referee::{
        Result,
        limits::{LIMITS, Limits},
    },
};

/// This server.
#[derive(Serialize, ToSchema)]
#[schema(as = server::Server)]
pub struct Server {
    /// Its release.
    version: &'static str,
    public_key: Bytes32,
    /// Whether creating, branching and importing need the header `Orderly-Key`.
    key_required: bool,
    limits: ServerLimits,
}

/// This server's limits. Past one comes 413 or 429.
#[derive(Serialize, ToSchema)]
#[schema(as = server::Limits)]
struct ServerLimits {
    #[serde(flatten)]
    fixed: Limits,
    /// Streams open at once.
    streams: u32,
    /// Seconds that a client may take to send a body, or leave an answer unread.
    slow_client_seconds: u64,
    /// Requests a second from one address, or null for no limit.
    #[schema(required)]
    requests_per_second: Option<u32>,
    /// Requests from one address before that rate applies.
    #[schema(required)]
    request_burst: Option<u32>,
    /// Bytes of large answers that may wait for their readers.
    unread_bytes: usize,
    /// Null if addresses have no limits.
    #[schema(required)]
    per_address: Option<AddressLimits>,
}

/// A sign of life.
#[derive(Serialize, ToSchema)]
#[schema(as = server::Health)]
struct Health {
    /// Always true.
    ok: bool,
}

/// Describe the server
///
/// Its release, the key that signs its receipts, and its limits.
#[utoipa::path(get, path = "/v1/server", tag = "service", responses((status = 200, description = "The server.", body = Server)))]
pub async fn get_server(service: Context) -> Result<HttpResponse> {
    let settings = &service.settings;
    let (requests_per_second, request_burst) = settings.rate().map(|(rate, burst)| (rate.get(), burst.get())).unzip();
    let (streams, slow_client_seconds) = (settings.max_streams, settings.slow_client_seconds);
    ok(&Server {
        version: env!("CARGO_PKG_VERSION"),
        public_key: service.referee.public_key(),
        key_required: settings.create_key.is_some(),
        limits: ServerLimits {
            fixed: LIMITS,
            streams,
            slow_client_seconds,
            requests_per_second,
            request_burst,
            unread_bytes: settings.unread_bytes(),
            per_address: settings.address_limits(),
        },
    })
}

/// Check that the server is up
///
/// It is never rate limited.
#[utoipa::path(get, path = "/healthz", tag = "service", responses((status = 200, description = "It is up.", body = Health)))]
pub async fn get_health() -> Result<HttpResponse> {
    ok(&Health { ok: true })
}

/// Read the metrics
///
/// For Prometheus: in its text format, or as OpenMetrics if `Accept` names that. They name no game.
#[utoipa::path(get, path = "/metrics", tag = "service", responses(
    (status = 200, description = "The metrics.", body = String, content_type = "text/plain")))]
pub async fn get_metrics(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let metrics = service.metrics.render(&service.referee, service.streams.in_all(), service.unread.bytes());
    let wants_open = header(&request, "accept")?.is_some_and(|kinds| kinds.contains("application/openmetrics-text"));
    let (kind, body) = match wants_open {
        true => ("application/openmetrics-text; version=1.0.0; charset=utf-8", metrics),
        false => ("text/plain; version=0.0.4; charset=utf-8", as_prometheus_text(&metrics)),
    };
    Ok(HttpResponse::Ok().content_type(kind).body(body))
}

/// Making the document plays games for its examples, so the kept copy is served. A test keeps it current.
pub async fn get_openapi() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(include_str!("../../../openapi/openapi.json"))
}
