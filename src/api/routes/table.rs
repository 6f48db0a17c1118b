//! The one list of handlers. Each declares its own method and path in `#[utoipa::path]`, and both
//! the router and the OpenAPI document take them from there.

use std::sync::LazyLock;

use actix_web::{
    HttpResponse, Route,
    web::{self, ServiceConfig},
};
use utoipa::OpenApi;

use super::{analysing, auditing, branching, catalogue, playing, reading, service, stream};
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
    playing::get_components,
    playing::join_game,
    playing::replace_token,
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
    is_post: bool,
}

static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    let mut declarations = Vec::new();
    for (pattern, item) in DocumentedRoutes::openapi().paths.paths {
        for (operation, is_post) in [(item.get, false), (item.post, true)] {
            if let Some(handler) = operation.and_then(|operation| operation.operation_id) {
                declarations.push(Declaration { handler, pattern: pattern.clone(), is_post });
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
        .service(read_only("/docs", web::to(service::get_docs)))
        .service(read_only("/docs/{file:.*}", web::to(service::get_docs)))
        .default_service(web::to(no_such_route));
}

fn handlers_by_path() -> Vec<Handlers> {
    let mut paths: Vec<Handlers> = Vec::new();
    for Handler { name, route } in handlers() {
        let declared = DECLARATIONS.iter().find(|declared| declared.handler == name);
        let Declaration { pattern, is_post, .. } = declared.expect("a handler declares a GET or a POST");
        let place = paths.iter().position(|path| path.pattern == pattern).unwrap_or_else(|| {
            paths.push(Handlers { pattern, read: None, write: None });
            paths.len() - 1
        });
        let path = &mut paths[place];
        let method = if *is_post { &mut path.write } else { &mut path.read };
        *method = Some(route);
    }
    paths
}

async fn no_such_route() -> Result<HttpResponse, Error> {
    Err(Error::NotFound("There is no such route. /docs lists them.".to_owned()))
}
