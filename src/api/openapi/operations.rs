//! What many operations share: parameters, security and errors.

use serde_json::{Value, json};

use super::reference;
use crate::{
    api::problem::{self, ProblemDetails},
    engine::{common, dynamic::to_json},
    referee::Error,
};

const NEED_A_TOKEN: &[&str] = &["send_command", "replace_token"];
const MAKE_A_GAME: &[&str] = &["create_game", "create_branch", "import_game"];
const TAKE_A_LINK_TOKEN: &[&str] = &["stream_log", "get_board_picture"];
const ARE_IDEMPOTENT: &[&str] = &["send_command", "join_game", "replace_token"];

/// Each status, its name, what it means, and a real error of that kind.
fn errors() -> [(&'static str, &'static str, &'static str, Error); 11] {
    let no_undo = common::UNDO.refuse(format_args!("There is nothing to take back."));
    [
        (
            "400",
            "Malformed",
            "`malformed`: not JSON, the wrong shape, or an unknown field or type.",
            Error::malformed("/sead", "There is no field `sead` here. Did you mean `seat`?"),
        ),
        (
            "401",
            "Unauthorized",
            "`unauthorized`: a missing or bad token or key.",
            Error::Unauthorized("Send the token as `Authorization: Bearer …`."),
        ),
        (
            "403",
            "Forbidden",
            "`forbidden`: a seat or act that is not yours, or a used invitation.",
            Error::Forbidden("That invitation has been used. Ask the game's maker or umpire.".to_owned()),
        ),
        (
            "404",
            "NotFound",
            "`not_found`: no such game, entry, roll or ruleset.",
            Error::NotFound("There is no entry 9. This game has entries 1 to 4.".to_owned()),
        ),
        ("408", "TooSlow", "`too_slow`: the body did not arrive in time.", Error::TooSlow),
        ("409", "Stale", "`stale`: the game has moved on from `expected_seq`.", Error::Stale { seq: 12 }),
        (
            "413",
            "TooLarge",
            "`too_large`: past a limit that `/v1/server` states.",
            Error::too_large("/title", "Expected 0 to 200 characters, but found 201."),
        ),
        (
            "422",
            "Refused",
            "`rule_violation`: the rule in `rule` refuses it. Or `idempotency_key_reused`.",
            no_undo.into(),
        ),
        (
            "429",
            "RateLimited",
            "`rate_limited`: wait for `Retry-After` seconds.",
            Error::Busy("Too much of this work is waiting. Try again in a few seconds."),
        ),
        ("500", "Internal", "`internal`: a fault of ours. Nothing was appended.", Error::Failed),
        (
            "503",
            "Unavailable",
            "`unavailable`: storage is full or failing, or this game's record is damaged.",
            Error::Damaged("entry 7 is missing.".to_owned()),
        ),
    ]
}

pub fn complete(document: &mut Value) {
    document["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer", "description": "From creating, joining or branching. It holds seats of one game."},
        "link_token": {"type": "apiKey", "in": "query", "name": "access_token", "description": "The same token, where a browser cannot send a header."},
        "create_key": {"type": "apiKey", "in": "header", "name": "Orderly-Key", "description": "Only if the operator requires a key to make games."},
    });
    for (_, name, description, error) in errors() {
        let content = json!({"schema": reference("api.Problem"), "example": to_json(&ProblemDetails::of(&error))});
        document["components"]["responses"][name] =
            json!({"description": description, "content": {problem::CONTENT_TYPE: content}});
    }
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            complete_operation(path, method == "post", operation);
        }
    }
}

fn complete_operation(path: &str, is_post: bool, operation: &mut Value) {
    let id = operation["operationId"].as_str().unwrap_or_default().to_owned();
    let is = |group: &[&str]| group.contains(&id.as_str());
    let about_a_game = path.starts_with("/v1/games/");
    let takes_a_token = about_a_game && id != "join_game";
    let is_conditional = !is_post && id != "stream_log";

    let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    let shared = [
        (about_a_game, "id", "path", "The game's id."),
        (takes_a_token && !is(NEED_A_TOKEN), "seat", "query", "See as this one of your seats. An umpire may name any."),
        (
            is(ARE_IDEMPOTENT),
            "Idempotency-Key",
            "header",
            "A random text of up to 255 characters, the same on each retry.",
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
        (!is(NEED_A_TOKEN) && (takes_a_token || is(MAKE_A_GAME)), json!({})),
        (takes_a_token, json!({"token": []})),
        (is(TAKE_A_LINK_TOKEN), json!({"link_token": []})),
        (is(MAKE_A_GAME), json!({"create_key": []})),
        (is(MAKE_A_GAME) && takes_a_token, json!({"token": [], "create_key": []})),
    ];
    operation["security"] = security.into_iter().filter_map(|(applies, way)| applies.then_some(way)).collect();

    if id == "stream_log" {
        operation["responses"]["200"]["content"]["text/event-stream"]["schema"] = json!({
            "type": "object",
            "description": "One event.",
            "properties": {
                "id": {"type": "string", "description": "The entry's `seq`."},
                "retry": {"type": "integer", "description": "Milliseconds to wait before reconnecting."},
                "data": {"type": "string", "contentMediaType": "application/json", "contentSchema": reference("record.Entry")},
            },
        });
    }
    if is_conditional {
        operation["responses"]["304"] = json!({"description": "You already have this answer."});
    }
    let has_body = operation.get("requestBody").is_some();
    for (status, name, ..) in errors() {
        let applies = match status {
            "400" | "429" => true,
            "401" => takes_a_token || is(MAKE_A_GAME),
            "403" => about_a_game,
            "404" => path.contains('{'),
            "408" | "422" => has_body,
            "409" => id == "send_command",
            "413" => has_body || is_paged || is(ARE_IDEMPOTENT),
            _ => about_a_game || is_post,
        };
        if applies {
            operation["responses"][status] = json!({"$ref": format!("#/components/responses/{name}")});
        }
    }
}
