//! What many operations share: parameters, security and errors.

use serde_json::{Value, json};

use super::{
    errors::{ErrorResponse, error_responses},
    schemas::reference,
};
use crate::{
    api::problem::{self, ProblemDetails},
    engine::dynamic::to_json,
};

const NEED_A_TOKEN: &[&str] =
    &["send_command", "compose_command", "replace_token", "add_token", "replace_invitation", "delete_game"];
const MAKE_A_GAME: &[&str] = &["create_game", "create_branch", "import_game"];
const TAKE_A_LINK_TOKEN: &[&str] = &["stream_log", "get_board_picture", "get_board_png"];
const ARE_IDEMPOTENT: &[&str] = &["send_command", "create_game", "join_game", "replace_token", "add_token"];
const MAY_FILL_AN_INBOX: &[&str] = &["create_game", "create_branch", "join_game", "replace_token"];
/// Each with the schema of its events' `data`, and what their `id` is.
const STREAMS: [(&str, &str, &str); 2] =
    [("stream_log", "record.Entry", "The entry's `seq`."), ("stream_inbox", "inbox.Row", "The number of the change.")];

pub fn complete(document: &mut Value) {
    document["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer", "description": "From creating, joining or branching. It holds seats of one game."},
        "link_token": {"type": "apiKey", "in": "query", "name": "access_token", "description": "The same token, where a browser cannot send a header."},
        "inbox": {"type": "apiKey", "in": "header", "name": "Orderly-Inbox", "description": "The key of an inbox."},
        "create_key": {"type": "apiKey", "in": "header", "name": "Orderly-Key", "description": "Only if the operator requires a key to make games."},
    });
    for ErrorResponse { name, description, example, .. } in error_responses() {
        let content = json!({"schema": reference("api.Problem"), "example": to_json(&ProblemDetails::of(&example))});
        document["components"]["responses"][name] =
            json!({"description": description, "content": {problem::CONTENT_TYPE: content}});
    }
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            complete_operation(path, method != "get", operation);
        }
    }
}

fn complete_operation(path: &str, is_a_write: bool, operation: &mut Value) {
    let id = operation["operationId"].as_str().expect("an operation has an id").to_owned();
    let is = |group: &[&str]| group.contains(&id.as_str());
    let about_a_game = path.starts_with("/v1/games/");
    let takes_a_token = about_a_game && !is(&["join_game", "answer_request"]);
    let about_an_inbox = path.starts_with("/v1/inbox") && id != "create_inbox";
    let stream = STREAMS.into_iter().find(|(name, ..)| *name == id);
    let is_conditional = !is_a_write && stream.is_none();

    let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    let shared = [
        (path.contains("/games/{id}"), "id", "path", "The game's id."),
        (takes_a_token && !is(NEED_A_TOKEN), "seat", "query", "See as this one of your seats. An umpire may name any."),
        (
            is(ARE_IDEMPOTENT),
            "Idempotency-Key",
            "header",
            "A random text of up to 255 characters, the same on each retry.",
        ),
        (
            is(MAY_FILL_AN_INBOX),
            "Orderly-Inbox",
            "header",
            "The key of an inbox to put the game in, for the new token.",
        ),
        (is_conditional, "If-None-Match", "header", "The `ETag` of the answer that you have."),
    ];
    for (_, name, place, description) in shared.into_iter().filter(|(applies, ..)| *applies) {
        let parameter = json!({"name": name, "in": place, "required": place == "path", "description": description, "schema": {"type": "string"}});
        parameters.insert(if place == "path" { 0 } else { parameters.len() }, parameter);
    }
    for key in parameters.iter_mut().filter(|parameter| parameter["name"] == "Idempotency-Key") {
        key["schema"] = json!({"type": "string", "minLength": 1, "maxLength": 255});
    }
    let is_paged = parameters.iter().any(|parameter| parameter["name"] == "limit");
    operation["parameters"] = parameters.into();

    let security = [
        (!is(NEED_A_TOKEN) && id != "get_hint" && (takes_a_token || is(MAKE_A_GAME)), json!({})),
        (takes_a_token, json!({"token": []})),
        (is(TAKE_A_LINK_TOKEN), json!({"link_token": []})),
        (is(MAKE_A_GAME), json!({"create_key": []})),
        (is(MAKE_A_GAME) && takes_a_token, json!({"token": [], "create_key": []})),
        (about_an_inbox && id != "add_to_inbox", json!({"inbox": []})),
        (id == "set_webhook", json!({"inbox": [], "create_key": []})),
        (id == "add_to_inbox", json!({"inbox": [], "token": []})),
        (id == "stream_inbox", json!({"link_token": []})),
    ];
    operation["security"] = security.into_iter().filter_map(|(applies, way)| applies.then_some(way)).collect();

    if let Some((_, data, numbering)) = stream {
        operation["responses"]["200"]["content"]["text/event-stream"]["schema"] = json!({
            "type": "object",
            "description": "One event.",
            "properties": {
                "id": {"type": "string", "description": numbering},
                "retry": {"type": "integer", "description": "Milliseconds to wait before reconnecting."},
                "data": {"type": "string", "contentMediaType": "application/json", "contentSchema": reference(data)},
            },
        });
    }
    if id == "stream_inbox" {
        // A schema cannot say that only those events which have no name hold a row.
        let fields = &mut operation["responses"]["200"]["content"]["text/event-stream"]["schema"]["properties"];
        let departure = json!({"type": "object", "required": ["id", "removed"], "properties": {"id": {"type": "string"}, "removed": {"type": "boolean"}}});
        fields["event"] = json!({"type": "string", "description": "`removed`, for a game that has left."});
        fields["data"]["contentSchema"] = json!({"anyOf": [reference("inbox.Row"), departure]});
    }
    if id == "get_board_png" {
        operation["responses"]["200"]["content"]["image/png"]["schema"] = json!({"type": "string", "format": "binary"});
    }
    if is_conditional {
        operation["responses"]["304"] = json!({"description": "You already have this answer."});
    }
    if let Some(created) = operation["responses"].get_mut("201") {
        created["headers"]["Location"] = json!({"description": "Where to read it.", "schema": {"type": "string"}});
    }
    let has_body = operation.get("requestBody").is_some();
    for ErrorResponse { status, name, .. } in error_responses() {
        let applies = match status {
            "400" | "429" => true,
            "401" => takes_a_token || about_an_inbox || is(MAKE_A_GAME) || is(MAY_FILL_AN_INBOX),
            "403" => about_a_game || is_a_write,
            "404" => path.contains('{') || id == "get_webhook",
            "408" => has_body,
            "422" => has_body || is(&["get_hint", "delete_game"]),
            "409" => id == "send_command",
            "413" => has_body || is_paged || is(ARE_IDEMPOTENT),
            _ => about_a_game || about_an_inbox || is_a_write,
        };
        if applies {
            operation["responses"][status] = json!({"$ref": format!("#/components/responses/{name}")});
        }
    }
}
