//! The OpenAPI document: the routes' own declarations, completed with every ruleset's types.

mod errors;
mod examples;
mod operations;
mod schemas;
mod specimens;
mod unions;

use serde_json::{Map, Value};
use utoipa::OpenApi;

use self::schemas::{Schemas, referent};
use super::{problem::ProblemDetails, routes::DocumentedRoutes};
use crate::engine::dynamic::to_json;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Orderly",
        description = "A referee for five North American wargames. It checks a command against the rules and appends the \
                       events, with provable dice, to a log from which any position can be rebuilt, audited and branched.\n\n\
                       Create a game, list its actions, and send one back as it is. A token holds seats of one game; \
                       without one you are a spectator.",
        license(name = "MIT", identifier = "MIT"),
    ),
    servers((url = "/", description = "The server that gave you this document.")),
    tags(
        (name = "playing", description = "Create, join, play and watch games."),
        (name = "inboxes", description = "Follow many games at once, by list, stream or webhook."),
        (name = "auditing", description = "Check a roll or a whole record."),
        (name = "branching", description = "Explore what-ifs."),
        (name = "catalogue", description = "Rulesets, their rules and their scenarios."),
        (name = "service", description = "The server itself."),
    ),
    components(schemas(ProblemDetails)),
)]
struct Preamble;

pub fn document() -> String {
    let mut document = to_json(&Preamble::openapi().merge_from(DocumentedRoutes::openapi()));
    let mut schemas = document["components"]["schemas"].as_object().expect("the routes have schemas").clone();
    unions::add_rulesets(&mut schemas);
    examples::add(&mut document["paths"], &mut schemas);
    operations::complete(&mut document);
    drop_unused(&mut schemas, &document);
    document["components"]["schemas"] = schemas.into();
    format!("{document:#}\n")
}

/// Types that were merged into others or split into variants are no longer referred to.
fn drop_unused(schemas: &mut Schemas, document: &Value) {
    let mut used = std::collections::BTreeSet::new();
    let mut unvisited = vec![&document["paths"], &document["components"]["responses"]];
    while let Some(value) = unvisited.pop() {
        unvisited
            .extend(referent(value).filter(|name| used.insert((*name).to_owned())).and_then(|name| schemas.get(name)));
        unvisited
            .extend(value.as_object().into_iter().flat_map(Map::values).chain(value.as_array().into_iter().flatten()));
    }
    schemas.retain(|name, _| used.contains(name));
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_kept_document_is_what_the_code_gives() {
        expect_test::expect_file!["../../../openapi/openapi.json"].assert_eq(&super::document());
    }
}
