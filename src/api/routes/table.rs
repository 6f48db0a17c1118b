//! The one list of handlers. Each declares its own method and path in `#[utoipa::path]`, and both
//! the router and the OpenAPI document take them from there.

use std::sync::LazyLock;

use actix_web::{
    HttpResponse, Route,
    http::Method,
    web::{self, ServiceConfig},
};
use utoipa::OpenApi;

use super::{analysing, auditing, branching, catalogue, guarding, inboxes, playing, reading, seating, service, stream};
use crate::{
    api::resource::{Handlers, read_only},
    referee::Error,
};

macro_rules! handlers {
    ($($module:ident::$handler:ident,)*) => {
        #[derive(OpenApi)]
        #[openapi(paths($($module::$handler),*))]
        pub struct DocumentedRoutes;

        fn handlers() -> Vec<Handler> {
            vec![$(Handler { name: stringify!($handler), route: web::to($module::$handler) }),*]
        }
    };
}

// Paths are tried in this order, so the busiest come first.
handlers! {
    playing::send_command,
    playing::list_actions,
    playing::compose_command,
    playing::get_game,
    playing::get_state,
    playing::get_log,
    reading::get_story,
    reading::get_sheets,
    stream::stream_log,
    reading::get_board,
    reading::get_board_picture,
    reading::get_board_png,
    guarding::answer_request,
    guarding::get_receipt,
    playing::get_components,
    playing::delete_game,
    seating::join_game,
    seating::add_token,
    seating::replace_token,
    seating::replace_invitation,
    auditing::list_rolls,
    auditing::get_roll,
    auditing::get_luck,
    auditing::audit_game,
    auditing::export_game,
    branching::list_branches,
    branching::create_branch,
    branching::diff_games,
    analysing::estimate_odds,
    analysing::get_hint,
    analysing::review_game,
    playing::create_game,
    auditing::import_game,
    inboxes::list_inbox,
    stream::stream_inbox,
    inboxes::create_inbox,
    inboxes::add_to_inbox,
    inboxes::remove_from_inbox,
    inboxes::get_webhook,
    inboxes::set_webhook,
    inboxes::remove_webhook,
    catalogue::list_rulesets,
    catalogue::list_rules,
    catalogue::get_scenario,
    service::get_server,
    service::get_health,
    service::get_metrics,
}

/// The routes under it share a scope, so that a game's id is matched only once.
const GAME: &str = "/v1/games/{id}";

struct Handler {
    name: &'static str,
    route: Route,
}

/// What a handler's attribute says.
struct Declaration {
    handler: String,
    pattern: String,
    method: Method,
}

static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    let mut declarations = Vec::new();
    for (pattern, item) in DocumentedRoutes::openapi().paths.paths {
        let operations = [
            (item.get, Method::GET),
            (item.post, Method::POST),
            (item.put, Method::PUT),
            (item.delete, Method::DELETE),
        ];
        for (operation, method) in operations {
            if let Some(handler) = operation.and_then(|operation| operation.operation_id) {
                declarations.push(Declaration { handler, pattern: pattern.clone(), method });
            }
        }
    }
    declarations
});

pub fn configure(config: &mut ServiceConfig) {
    let (mut game, mut others) = (web::scope(GAME), Vec::new());
    for handlers in handlers_by_path() {
        let pattern = handlers.pattern;
        match pattern.strip_prefix(GAME) {
            Some(within_game) => game = game.service(handlers.into_resource(within_game)),
            None => others.push(handlers.into_resource(pattern)),
        }
    }
    config
        .service(game)
        .service(others)
        .service(read_only("/openapi.json", web::to(service::get_openapi)))
        .default_service(web::to(no_such_route));
}

fn handlers_by_path() -> Vec<Handlers> {
    let mut paths: Vec<Handlers> = Vec::new();
    for Handler { name, route } in handlers() {
        let declared = DECLARATIONS.iter().find(|declared| declared.handler == name);
        let Declaration { pattern, method, .. } = declared.expect("a handler declares its method");
        let place = paths.iter().position(|path| path.pattern == pattern).unwrap_or_else(|| {
            paths.push(Handlers { pattern, routes: Vec::new() });
            paths.len() - 1
        });
        paths[place].routes.push((method.clone(), route));
    }
    paths
}

async fn no_such_route() -> Result<HttpResponse, Error> {
    Err(Error::NotFound("There is no such route. /docs lists them.".to_owned()))
}
