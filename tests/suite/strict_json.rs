//! Repeated keys and serde_json's private keys are refused wherever JSON comes in.

use serde_json::json;

use crate::harness::{Json, Server, run};

const MARKER: &str = "$serde_json::private::RawValue";

#[test]
fn a_body_with_a_repeated_or_private_key_is_told_the_key_and_its_place() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let crowd = format!(r#"{{"ruleset": "pontiac", "components": [{}{{}}]}}"#, "{},".repeat(290_000));
    let resign = r#"{"type": "game.resign"}"#;
    for (path, body, key) in [
        ("/v1/games".to_owned(), r#"{"ruleset": "madison", "ruleset": "pontiac"}"#.to_owned(), "ruleset"),
        ("/v1/games".to_owned(), json!({MARKER: r#"{"ruleset": "pontiac"}"#}).to_string(), MARKER),
        ("/v1/games".to_owned(), json!({MARKER: crowd}).to_string(), MARKER),
        (game.path("/commands"), json!({"seat": "british", "command": {MARKER: resign}}).to_string(), MARKER),
        (
            game.path("/commands"),
            r#"{"command": {"type": "game.undo", "typ\u0065": "game.resign"}}"#.to_owned(),
            "type",
        ),
        (game.path("/branches"), r#"{"at": 1, "at": 1}"#.to_owned(), "at"),
    ] {
        let problem = game.client().request("POST", &path, body.as_bytes()).problem(400, "malformed");
        let detail = problem["detail"].text();
        assert!(detail.contains(&format!("{key:?}")) && detail.contains("line 1 column"), "{detail}");
    }
    assert_eq!(game.seq(), 1);
}

#[test]
fn a_file_with_a_repeated_key_is_not_read() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.roll("british", 1, 6);
    game.resign("british");
    let export = game.get("/export").text();
    let forged = export.replacen(r#""faces":"#, r#""faces":[6,6,6],"faces":"#, 1);
    let problem = server.request("POST", "/v1/imports", forged.as_bytes()).problem(400, "malformed");
    assert!(problem["detail"].text().contains(r#""faces" is repeated"#), "{problem}");

    let (honest, repeating) =
        (server.save("export.json", export), server.save("other.json", r#"{"seq": 1, "seq": 2}"#));
    for arguments in [
        &["verify", &honest, "--receipt", &repeating][..],
        &["scenario", "check", "pontiac", &repeating],
        &["verify", &repeating],
    ] {
        assert!(run(arguments).exits(2).err.contains(r#""seq" is repeated at line 1"#), "{arguments:?}");
    }
}

#[test]
fn a_stored_entry_with_a_repeated_key_is_named_by_the_audit_and_by_its_export() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.roll("british", 1, 6);
    let repeat = r#"UPDATE entries SET entry = replace(entry, '"faces":', '"faces":[6,6],"faces":') WHERE seq = 2"#;
    server.unguarded_database().execute(repeat, []).unwrap();
    server.restart();
    game.get("/state").problem(503, "unavailable");
    assert_eq!(game.get("/audit").ok()["problems"][0]["seq"], 2);
    let file = server.save("export.json", game.get("/export").bytes);
    assert_eq!(run(&["verify", &file, "--json"]).exits(1).json()["problems"][0]["seq"], 2);
}
