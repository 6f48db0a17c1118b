use std::sync::{Arc, LazyLock};

use actix_web::{HttpRequest, HttpResponse, http::header::ContentType};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_swagger_ui::Config;

use super::common::{Context, ok};
use crate::{
    dice::Bytes32,
    referee::{
        Error, Result,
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
        limits: ServerLimits { fixed: LIMITS, streams, slow_client_seconds, requests_per_second, request_burst },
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
/// For Prometheus. They name no game.
#[utoipa::path(get, path = "/metrics", tag = "service", responses(
    (status = 200, description = "The metrics.", body = String, content_type = "text/plain")))]
pub async fn get_metrics(service: Context) -> HttpResponse {
    let streams = service.settings.max_streams as usize - service.streams.available_permits();
    HttpResponse::Ok()
        .content_type("text/plain; version=0.0.4; charset=utf-8")
        .body(service.metrics.render(&service.referee, streams))
}

/// Making the document plays games for its examples, so the kept copy is served. A test keeps it current.
pub async fn get_openapi() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(include_str!("../../../openapi/openapi.json"))
}

pub async fn get_docs(request: HttpRequest) -> Result<HttpResponse> {
    // The page finds its files relative to its folder, which `/docs` is not in.
    const BASE: &str = r#"<head><base href="docs/"><meta name="viewport" content="width=device-width">"#;
    static CONFIG: LazyLock<Arc<Config<'static>>> = LazyLock::new(|| {
        Arc::new(Config::from("../openapi.json").validator_url("none").use_base_layout().default_models_expand_depth(0))
    });
    let name = request.match_info().get("file");
    let file = utoipa_swagger_ui::serve(name.unwrap_or(""), Arc::clone(&CONFIG)).map_err(|_| Error::Failed)?;
    let file = file.ok_or_else(|| Error::NotFound("The docs have no such file.".to_owned()))?;
    let body = match name {
        Some(_) => file.bytes.into_owned(),
        None => String::from_utf8_lossy(&file.bytes)
            .replacen("Swagger UI", "Orderly API", 1)
            .replacen("<head>", BASE, 1)
            .into_bytes(),
    };
    Ok(HttpResponse::Ok().content_type(file.content_type).body(body))
}
