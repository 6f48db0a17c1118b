//! The routes. Each handler reads a request, asks the referee, and writes the answer.

pub mod auditing;
pub mod branching;
pub mod catalogue;
pub mod playing;
pub mod service;
pub mod stream;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, Resource, Route,
    dev::{HttpServiceFactory, Service as _},
    guard,
    http::header::{self, ContentType, HeaderValue},
    web::{self, ServiceConfig},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::IntoParams;

use super::problem::{Code, ProblemDetails};
use crate::referee::{Error, Result, reading::ACTION_NOTES};

/// The pattern of the route that took a request.
pub struct Pattern(pub &'static str);

const GAME: &str = "/v1/games/{id}";

pub fn configure(config: &mut ServiceConfig) {
    let get = |path, route| resource(path, "GET, HEAD", [route]);
    let post = |path, route| resource(path, "POST", [route]);
    let (reads, writes) = (read_route, web::post);
    let game = web::scope(GAME)
        .service(post("/v1/games/{id}/commands", writes().to(playing::send_command)))
        .service(get("/v1/games/{id}/actions", reads().to(playing::list_actions)))
        .service(get("/v1/games/{id}", reads().to(playing::get_game)))
        .service(get("/v1/games/{id}/state", reads().to(playing::get_state)))
        .service(get("/v1/games/{id}/log", reads().to(playing::get_log)))
        .service(get("/v1/games/{id}/story", reads().to(playing::get_story)))
        .service(get("/v1/games/{id}/stream", reads().to(stream::stream_log)))
        .service(get("/v1/games/{id}/board", reads().to(playing::get_board)))
        .service(get("/v1/games/{id}/board.svg", reads().to(playing::get_board_picture)))
        .service(get("/v1/games/{id}/components", reads().to(playing::get_components)))
        .service(post("/v1/games/{id}/seats", writes().to(playing::join_game)))
        .service(post("/v1/games/{id}/token", writes().to(playing::replace_token)))
        .service(get("/v1/games/{id}/rolls", reads().to(auditing::list_rolls)))
        .service(get("/v1/games/{id}/rolls/{n}", reads().to(auditing::get_roll)))
        .service(get("/v1/games/{id}/luck", reads().to(auditing::get_luck)))
        .service(get("/v1/games/{id}/audit", reads().to(auditing::audit_game)))
        .service(get("/v1/games/{id}/export", reads().to(auditing::export_game)))
        .service(resource(
            "/v1/games/{id}/branches",
            "GET, HEAD, POST",
            [reads().to(branching::list_branches), writes().to(branching::create_branch)],
        ))
        .service(get("/v1/games/{id}/diff", reads().to(branching::diff_games)))
        .service(post("/v1/games/{id}/odds", writes().to(branching::estimate_odds)));
    config
        .service(game)
        .service(post("/v1/games", writes().to(playing::create_game)))
        .service(post("/v1/imports", writes().to(auditing::import_game)))
        .service(get("/v1/rulesets", reads().to(catalogue::list_rulesets)))
        .service(get("/v1/rulesets/{id}/rules", reads().to(catalogue::list_rules)))
        .service(get("/v1/rulesets/{id}/scenarios/{scenario}", reads().to(catalogue::get_scenario)))
        .service(get("/v1/server", reads().to(service::get_server)))
        .service(get("/healthz", reads().to(service::get_health)))
        .service(get("/metrics", reads().to(service::get_metrics)))
        .service(get("/openapi.json", reads().to(service::get_openapi)))
        .service(get("/docs", reads().to(service::get_docs)))
        .service(get("/docs/{file:.*}", reads().to(service::get_docs)))
        .default_service(web::to(|| async {
            Err::<HttpResponse, _>(Error::NotFound("There is no such route. /docs lists them.".to_owned()))
        }));
}

pub fn read_route() -> Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

pub fn resource<const N: usize>(
    pattern: &'static str,
    allowed: &'static str,
    routes: [Route; N],
) -> impl HttpServiceFactory {
    let wrong_method = move || async move {
        let mut response =
            ProblemDetails::new(Code::MethodNotAllowed, format!("This route takes {allowed}.")).respond();
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
        response
    };
    let resource = web::resource(pattern.strip_prefix(GAME).unwrap_or(pattern)).default_service(web::to(wrong_method));
    routes.into_iter().fold(resource, Resource::route).wrap_fn(move |request, route| {
        request.extensions_mut().insert(Pattern(pattern));
        route.call(request)
    })
}

type Context = web::Data<super::Service>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct At {
    /// The entry after which to look; the last by default.
    at: Option<u64>,
}

fn ok(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(answer))
}

fn created(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(answer))
}

fn json_text(text: String) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(text))
}

fn path_part<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.match_info().get(name).unwrap_or_default()
}

/// Lets a listed action be sent whole.
fn drop_notes(action: &mut Value) {
    action
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|field, _| !ACTION_NOTES.contains(&field.as_str())));
}
