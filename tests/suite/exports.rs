//! Exports however they were saved, imports, and the operator's own look at the games.

use serde_json::{Value, json};

use crate::harness::{Chooser, Game, Json, Server, run, spellings};

fn finished_game(server: &Server) -> Game {
    let game = server.create(json!({"ruleset": "pontiac", "seed": "exports", "title": "Le Bœuf \u{2028} 🥁"}));
    game.play(&mut Chooser::new(1), 5);
    game.resign("british");
    game
}

/// Keys in reverse order, text outside ASCII escaped, and whole numbers written as fractions.
fn respelt(value: &Value) -> String {
    let join = |parts: Vec<String>| parts.join(" ,\t");
    match value {
        Value::Object(fields) => {
            format!(
                "{{{}}}",
                join(fields.iter().rev().map(|(key, value)| format!("{key:?}:{}", respelt(value))).collect())
            )
        }
        Value::Array(items) => format!("[{}]", join(items.iter().map(respelt).collect())),
        Value::Number(number) => format!("{number}.0"),
        plain => {
            let escape = |unit: u16| if unit < 128 { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") };
            plain.to_string().encode_utf16().map(escape).collect()
        }
    }
}

#[test]
fn an_export_verifies_and_imports_however_it_was_saved() {
    let (home, away) = (Server::start(), Server::start());
    let export = finished_game(&home).get("/export").ok();
    for (name, bytes) in spellings(&export).into_iter().chain([("respelt", respelt(&export).into_bytes())]) {
        run(&["verify", &home.save(name, &bytes), "--public-key", export["public_key"].text()]).exits(0);
        let imported = Game::made(&away, &away.request("POST", "/v1/imports", &bytes).created());
        assert!(imported.get("/export").ok() == export, "{name}");
    }
}

#[test]
fn a_broken_file_is_told_its_cause_and_place() {
    let server = Server::start();
    let export = finished_game(&server).get("/export").ok();
    let text = format!("{export:#}");
    let without = |field| {
        let mut export = export.clone();
        export.as_object_mut().unwrap().remove(field);
        export.to_string().into_bytes()
    };
    let cases = [
        (Vec::new(), &["empty"][..]),
        (text.lines().take(40).collect::<Vec<_>>().join("\n").into_bytes(), &["cut off", "line 40"]),
        (text.replacen("\"areas\":", "\"areas\";", 1).into_bytes(), &["not valid JSON", "line 3"]),
        (b"{\n\"game\": \"Qu\xe9bec\"}".to_vec(), &["UTF-8", "line 2"]),
        (text.encode_utf16().flat_map(u16::to_le_bytes).collect(), &["UTF-16", "no byte-order mark"]),
        (text.encode_utf16().flat_map(u16::to_be_bytes).collect(), &["UTF-16", "no byte-order mark"]),
        (text.replace("orderly/1", "orderly/3").into_bytes(), &["orderly/3", "orderly/1"]),
        (without("receipt"), &["receipt"]),
        (b"<html>Not Found</html>".to_vec(), &["not valid JSON", "line 1"]),
    ];
    for (bytes, words) in cases {
        let file = server.save("broken.json", &bytes);
        let told = run(&["verify", &file]).exits(2).err;
        let problem = server.request("POST", "/v1/imports", &bytes).problem(400, "malformed");
        assert!(told.contains(&file), "{told}");
        assert!(words.iter().all(|word| told.contains(word) && problem["detail"].text().contains(word)), "{told}");
    }
    assert!(run(&["verify", &server.file("absent.json")]).exits(2).err.contains("absent.json"));
}

#[test]
fn the_library_gives_the_verdict_of_the_command_line() {
    let server = Server::start();
    let honest = finished_game(&server).get("/export").ok();
    let mut forged = honest.clone();
    forged["entries"][1]["seat"] = json!("native");
    let sealed = server.create(json!({"ruleset": "madison", "scenario": "1813"})).spectator().get("/export").ok();
    for (export, is_ok, is_fully_passed) in [(honest, true, true), (sealed, true, false), (forged, false, false)] {
        let file = server.save("export.json", export.to_string());
        let found = orderly::verify(export.to_string().as_bytes()).unwrap();
        assert_eq!((found.is_ok(), found.is_fully_passed()), (is_ok, is_fully_passed));
        assert_eq!(found.to_json(), run(&["verify", &file, "--json"]).json());
        let printed = run(&["verify", &file, "--public-key", export["public_key"].text()]).out;
        assert_eq!(format!("{found}\n"), printed.replace("           That is the expected key.\n", ""));
    }
    assert!(orderly::verify(b"{").unwrap_err().to_string().contains("cut off"));
}

#[test]
fn only_a_finished_game_is_imported() {
    let server = Server::start();
    let live = server.create(json!({"ruleset": "pontiac"}));
    assert_eq!(server.post("/v1/imports", &live.get("/export").ok()).violation(), "game.import");
}

#[test]
fn an_imported_game_cannot_be_played_but_can_be_branched_with_the_same_dice() {
    let (home, mut away) = (Server::start(), Server::start());
    let original = finished_game(&home);
    let imported = Game::made(&away, &away.post("/v1/imports", &original.get("/export").ok()).created());
    away.restart();
    let summary = imported.summary();
    assert_eq!((&summary["imported"], &summary["title"]), (&json!(true), &original.summary()["title"]));
    assert_eq!(imported.get("/audit").ok()["ok"], true);
    assert_eq!(imported.send("british", json!({"type": "game.undo"})).violation(), "game.status");

    let branch = imported.branch(json!({"at": 1, "dice": "same"}));
    branch.play(&mut Chooser::new(1), 5);
    assert_eq!(branch.state(), original.state_at(6));
    branch.resign("native");
    let export = branch.get("/export");
    let key = away.get("/v1/server").ok()["public_key"].take();
    run(&["verify", &away.save("branch.json", &export.bytes), "--public-key", key.text()]).exits(0);
    home.request("POST", "/v1/imports", &export.bytes).created();
}

#[test]
fn an_operator_lists_and_exports_games_whether_or_not_they_are_being_served() {
    let mut server = Server::start();
    let (finished, live) = (finished_game(&server), server.create(json!({"ruleset": "madison", "title": "\u{1b}[2J"})));
    let branch = finished.branch(json!({"at": 2}));
    let (closed, open, database) =
        (live.spectator().get("/export").ok(), live.get("/export").ok(), server.database_file());
    for is_served in [true, false] {
        let listing = run(&["games", "list", "--db", &database, "--json"]).exits(0).out;
        let rows = listing.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rows: Value = rows.map(|row| json!([row["id"], row["finished"], row["parent"]])).collect();
        assert_eq!(rows, json!([[finished.id, true, null], [live.id, false, null], [branch.id, false, finished.id]]));
        let table = run(&["games", "list", "--db", &database]).exits(0).out;
        assert!(table.contains(&live.id) && !table.contains('\u{1b}'), "a title must not steer the terminal");

        assert!(run(&["games", "export", "--db", &database, &live.id]).exits(0).json() == closed);
        let opened = run(&["games", "export", "--db", &database, &live.id, "--open-seals"]).exits(0).json();
        assert!(opened["receipt"] == open["receipt"] && !opened.to_string().contains(r#""type":"sealed""#));
        run(&["games", "export", "--db", &database, "nothing"]).exits(2);
        if is_served {
            server.stop();
        }
    }
    run(&["games", "list", "--db", &server.file("absent.db")]).exits(2);
    assert!(!std::path::Path::new(&server.file("absent.db")).exists());
}
