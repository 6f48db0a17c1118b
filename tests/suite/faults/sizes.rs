//! The limits on one request, each on both sides of the edge that `/v1/server` states.

use serde_json::{Value, json};

use super::{QUICK_RULESET, capped_server, ending, limit, short_export, socket::Socket, table_roll, umpired_game};
use crate::harness::{Answer, Json};

#[track_caller]
fn assert_too_large(answer: &Answer, pointer: Option<&str>) {
    assert_eq!(answer.problem(413, "too_large")["pointer"].as_str(), pointer);
}

fn padded(body: &Value, bytes: usize) -> String {
    let text = body.to_string();
    " ".repeat(bytes - text.len()) + &text
}

#[test]
fn a_body_may_fill_its_limit_and_a_longer_one_is_refused_unread() {
    let server = capped_server(&[]);
    let game = umpired_game(&server, QUICK_RULESET);
    for (name, path, body) in [
        ("body_bytes", game.path("/commands"), table_roll("padded")),
        ("body_bytes", game.path("/branches"), json!({})),
        ("create_bytes", "/v1/games".to_owned(), json!({"ruleset": QUICK_RULESET})),
        ("import_bytes", "/v1/imports".to_owned(), short_export(&server)),
    ] {
        let most = limit(&server, name);
        game.client().request("POST", &path, padded(&body, most).as_bytes()).created();
        let mut announced = Socket::begin(&server, "POST", &path, &format!("Content-Length: {}", most + 1));
        assert_eq!(announced.status(), 413, "{path}");
    }
}

#[test]
fn a_body_of_unstated_length_is_refused_when_it_passes_the_limit() {
    let server = capped_server(&[]);
    let (path, most) = (umpired_game(&server, QUICK_RULESET).path("/branches"), limit(&server, "body_bytes"));
    for (bytes, last_chunk, status) in [(most, "0\r\n\r\n", 201), (most + 1, "", 413)] {
        let mut socket = Socket::begin(&server, "POST", &path, "Transfer-Encoding: chunked");
        socket.send(&format!("{bytes:x}\r\n{}\r\n{last_chunk}", padded(&json!({}), bytes)));
        assert_eq!(socket.status(), status);
    }
}

#[test]
fn each_part_of_an_import_has_a_limit() {
    let server = capped_server(&[]);
    let (export, most) = (short_export(&server), limit(&server, "import_part_bytes"));
    for part in [&export["components"], &export["entries"][1]].map(Value::to_string) {
        let import = |bytes: usize| {
            let stretched = format!("{{{}{}", " ".repeat(bytes - part.len()), &part[1..]);
            server.request("POST", "/v1/imports", export.to_string().replace(&part, &stretched).as_bytes())
        };
        import(most).created();
        assert_too_large(&import(most + 1), None);
    }
}

#[test]
fn nesting_is_limited() {
    let server = capped_server(&[]);
    let nested = |levels: usize| "[".repeat(levels) + &"]".repeat(levels);
    let create = |levels: usize| {
        let body = format!(r#"{{"ruleset": "{QUICK_RULESET}", "components": {}}}"#, nested(levels - 1));
        server.request("POST", "/v1/games", body.as_bytes())
    };
    let most = limit(&server, "nesting");
    assert_eq!(create(most).problem(400, "malformed")["pointer"], "/components");
    assert_too_large(&create(most + 1), None);
    assert_too_large(&create(500_000), None);

    for pointer in ["/components", "/entries/1", "/entries/1/command", "/entries/1/events/0"] {
        let mut export = short_export(&server);
        *export.pointer_mut(pointer).unwrap() = json!("abyss");
        let body = export.to_string().replace("\"abyss\"", &nested(100_000));
        let answer = server.request("POST", "/v1/imports", body.as_bytes());
        assert!([413, 422].contains(&answer.status), "{pointer}: {}", answer.text());
    }
}

#[test]
fn objects_and_lists_are_limited_but_brackets_in_a_text_do_not_count() {
    let server = capped_server(&[]);
    let game = umpired_game(&server, QUICK_RULESET);
    for (name, path) in [("body_bytes", game.path("/branches")), ("create_bytes", "/v1/games".to_owned())] {
        let most = limit(&server, name) / limit(&server, "bytes_per_container");
        let send = |all: usize| server.post(&path, &json!({"title": "\"[{", "unknown": vec![json!({}); all - 2]}));
        send(most).problem(400, "malformed");
        assert_too_large(&send(most + 1), None);
    }
}

#[test]
fn texts_are_limited_in_characters_and_not_in_bytes() {
    let server = capped_server(&[]);
    let game = umpired_game(&server, QUICK_RULESET);
    let check = |name: &str, pointer: &str, send: &dyn Fn(&str) -> Answer| {
        let most = limit(&server, name);
        assert_too_large(&send(&"𝄞".repeat(most + 1)), Some(pointer));
        send(&"𝄞".repeat(most)).created();
    };
    for field in ["title", "seed", "entropy"] {
        let create = |text: &str| server.post("/v1/games", &json!({"ruleset": QUICK_RULESET, field: text}));
        check("name_characters", &format!("/{field}"), &create);
    }
    for field in ["name", "entropy"] {
        let host = server.create(json!({"ruleset": QUICK_RULESET, "seats": {"umpire": "invite"}}));
        let join = |text: &str| host.post("/seats", &json!({"invitation": host.invitations["umpire"], field: text}));
        check("name_characters", &format!("/{field}"), &join);
    }
    check("name_characters", "/title", &|text| game.post("/branches", &json!({"title": text})));
    check("name_characters", "/command/purpose", &|text| game.post("/commands", &table_roll(text)));
    check("text_characters", "/command/reason", &|text| game.post("/commands", &ending(text)));
}

#[test]
fn a_list_is_limited() {
    let server = capped_server(&[]);
    let (game, most) = (umpired_game(&server, QUICK_RULESET), limit(&server, "list_items"));
    let send = |faces: usize| {
        let mut roll = table_roll("with faces");
        roll["faces"] = json!(vec![1; faces]);
        game.post("/commands", &roll)
    };
    // The rules get to judge it.
    send(most).problem(422, "rule_violation");
    assert_too_large(&send(most + 1), Some("/faces"));
}

#[test]
fn candidates_and_playouts_are_limited() {
    let server = capped_server(&[]);
    let game = umpired_game(&server, QUICK_RULESET);
    let (candidates, playouts) = (limit(&server, "candidates"), limit(&server, "playouts"));
    let action = game.actions().swap_remove(0);
    let ask = |candidates: usize, playouts: usize| {
        game.post("/odds", &json!({"candidates": vec![&action; candidates], "playouts": playouts}))
    };
    assert_too_large(&ask(candidates + 1, 1), Some("/candidates"));
    assert_too_large(&ask(1, playouts + 1), Some("/playouts"));

    // The most that can be asked takes minutes, so the answer is of those that there was time for.
    let odds = ask(candidates, playouts).ok();
    assert_eq!(odds["requested"], playouts);
    assert!((1..playouts as u64).contains(&odds["playouts"].number()), "{}", odds["playouts"]);
}

#[test]
fn requests_for_odds_queue_only_so_deep_and_hold_up_no_command() {
    let server = capped_server(&[]);
    let game = umpired_game(&server, QUICK_RULESET);
    let (places, playouts) = (limit(&server, "queued_odds"), limit(&server, "playouts"));
    let request = json!({"candidates": [], "playouts": playouts});
    let (answered, answers) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..=places {
            scope.spawn(|| answered.send(game.post("/odds", &request)).unwrap());
        }
        answers.recv().unwrap().problem(429, "rate_limited");
        game.take(&table_roll("while the queue is full"));
    });
    assert_eq!(answers.try_iter().map(|answer| answer.status).collect::<Vec<_>>(), vec![200; places]);
}
