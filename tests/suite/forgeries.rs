//! Each forgery is made in an export and in the database, and must be caught at the right entry.

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server,
    record::{closed_form, rehash, rolls, sign},
    run,
};

/// Alters a log, and gives the entry to blame and the check that must fail.
type Forgery = fn(&mut Vec<Value>) -> (usize, &'static str);

const FORGERIES: [(&str, Forgery); 13] = [
    ("a face", |log| (change_roll(log, turn_a_die), "chain")),
    ("a face, rehashed", |log| covered(change_roll(log, turn_a_die), "dice", log)),
    ("a modifier", |log| covered(change_roll(log, add_a_modifier), "rules", log)),
    ("an outcome", |log| covered(change_roll(log, |roll| roll["outcome"] = json!("a famous victory")), "rules", log)),
    ("an illegal command", |log| {
        log[3]["command"] = json!({"type": "pontiac.march", "units": ["80th_1"], "to": "new_york"});
        covered(4, "rules", log)
    }),
    ("a command from the wrong seat", |log| {
        log[3]["seat"] = json!("native");
        covered(4, "rules", log)
    }),
    ("a dropped entry", |log| (drop_a_table_roll(log), "chain")),
    ("a dropped entry, rehashed", |log| covered(drop_a_table_roll(log), "dice", log)),
    ("reordered entries", |log| {
        log.swap(4, 5);
        (5, "chain")
    }),
    ("a swapped secret", |log| {
        let ending = log.last_mut().unwrap()["events"].as_array_mut().unwrap();
        ending.last_mut().unwrap()["secret"] = json!("ab".repeat(32));
        covered(log.len(), "dice", log)
    }),
    ("a chain too long to walk", |log| {
        log[0]["events"][0]["links"] = json!(u32::MAX);
        covered(1, "dice", log)
    }),
    ("one entry excused as judged by older rules", |log| {
        log[3]["revision"] = json!(0);
        covered(4, "rules", log)
    }),
    // The end of a game opens every seal, so one that stays closed can only be there to blind the checks.
    ("an illegal command behind a closed seal", |log| {
        log[3]["command"] = closed_form(&json!({"seal": {"digest": "ab".repeat(32)}}));
        covered(4, "chain", log)
    }),
];

fn covered(seq: usize, check: &'static str, log: &mut [Value]) -> (usize, &'static str) {
    rehash(log);
    (seq, check)
}

/// Changes the first roll after the first entry, and gives its entry.
fn change_roll(log: &mut [Value], change: fn(&mut Value)) -> usize {
    let at = (1..log.len()).find(|&at| rolls(&log[at]).next().is_some()).unwrap();
    change(log[at]["events"].as_array_mut().unwrap().iter_mut().find(|event| event["type"] == "dice.rolled").unwrap());
    at + 1
}

fn turn_a_die(roll: &mut Value) {
    let face = roll["faces"][0].as_i64().unwrap();
    let turned = face % roll["sides"].as_i64().unwrap() + 1;
    (roll["faces"][0], roll["total"]) = (json!(turned), json!(roll["total"].as_i64().unwrap() + turned - face));
}

fn add_a_modifier(roll: &mut Value) {
    roll["modifiers"].as_array_mut().unwrap().push(json!({"value": 1, "reason": "a stiff upper lip"}));
    roll["total"] = json!(roll["total"].as_i64().unwrap() + 1);
}

/// As if to roll again. The next roll takes its place.
fn drop_a_table_roll(log: &mut Vec<Value>) -> usize {
    let at = log.iter().position(|entry| entry["command"]["type"] == "game.roll").unwrap();
    log.remove(at);
    at + 1
}

fn finished_game(server: &Server) -> Game {
    let game = server.create(json!({"ruleset": "pontiac", "seed": "forgeries"}));
    game.play(&mut Chooser::new(1), 10);
    game.roll("british", 1, 6);
    game.roll("british", 1, 6);
    game.resign("native");
    game
}

#[track_caller]
fn assert_blames(name: &str, audit: &Value, (seq, check): (usize, &str)) {
    let found = (&audit["ok"], &audit["problems"][0]["seq"], &audit["checks"][check]);
    assert_eq!(found, (&json!(false), &json!(seq), &json!("failed")), "{name}: {audit}");
}

/// Neither `orderly verify` nor an import may accept it.
#[track_caller]
fn assert_export_is_caught(server: &Server, name: &str, export: &Value, blamed: (usize, &str)) {
    let file = server.save("forged.json", export.to_string());
    assert_blames(name, &run(&["verify", &file, "--json"]).json(), blamed);
    assert!(run(&["verify", &file]).exits(1).out.contains(&format!("The first bad entry is {}.", blamed.0)), "{name}");
    assert_eq!(server.post("/v1/imports", export).problem(422, "rule_violation")["seq"], blamed.0, "{name}");
}

#[test]
fn a_forged_export_is_caught_though_the_servers_own_key_signed_it() {
    let server = Server::start();
    let honest = finished_game(&server).get("/export").ok();
    for (name, forge) in FORGERIES {
        let mut export = honest.clone();
        let blamed = forge(export["entries"].as_array_mut().unwrap());
        sign(&mut export, server.signing_seed());
        assert_export_is_caught(&server, name, &export, blamed);
    }
}

#[test]
fn a_forged_database_is_caught_and_can_be_exported_while_other_games_go_on() {
    let mut server = Server::start();
    let bystander = server.create(json!({"ruleset": "pontiac"}));
    let forged = FORGERIES.map(|(name, forge)| {
        let game = finished_game(&server);
        assert_eq!(game.get("/audit").ok()["ok"], true);
        let mut log = game.log();
        let blamed = forge(&mut log);
        server.rewrite_log(&game, &log);
        (name, game, blamed)
    });
    // First behind the back of a server that has each game in memory, and then from a cold start.
    for _ in 0..2 {
        forged.iter().for_each(|(name, game, blamed)| assert_blames(name, &game.get("/audit").ok(), *blamed));
        server.restart();
    }
    for (name, game, blamed) in forged {
        let file = server.save("damaged.json", game.get("/export").bytes);
        assert_blames(name, &run(&["verify", &file, "--json"]).exits(1).json(), blamed);
    }
    assert!(bystander.step(&mut Chooser::new(1)).is_some());
    assert_eq!(bystander.get("/audit").ok()["ok"], true);
}

#[test]
fn a_log_that_is_cut_off_is_caught_where_it_stops() {
    let mut server = Server::start();
    let game = finished_game(&server);
    let mut export = game.get("/export").ok();
    export["entries"].as_array_mut().unwrap().truncate(9);
    assert_export_is_caught(&server, "cut off", &export, (10, "chain"));
    server.rewrite_log(&game, export["entries"].items());
    server.restart();
    assert_blames("cut off", &game.get("/audit").ok(), (10, "chain"));
}

#[test]
fn an_entry_hidden_by_winding_back_the_head_is_caught() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.roll("british", 1, 6);
    server.database().execute("UPDATE heads SET seq = 1", []).unwrap();
    server.restart();
    assert_blames("wound back", &game.get("/audit").ok(), (2, "chain"));
}

#[test]
fn altered_components_are_caught_at_the_first_entry() {
    let mut server = Server::start();
    let game = finished_game(&server);
    let mut export = game.get("/export").ok();
    export["components"]["units"][0]["name"] = json!("The Phantom Regiment");
    assert_export_is_caught(&server, "components", &export, (1, "chain"));
    server
        .unguarded_database()
        .execute("UPDATE components SET document = ?", [export["components"].to_string()])
        .unwrap();
    server.restart();
    assert_blames("components", &game.get("/audit").ok(), (1, "chain"));
}

#[test]
fn a_live_game_whose_secret_was_swapped_rolls_no_more_dice() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    server.unguarded_database().execute("UPDATE games SET secret = zeroblob(32)", []).unwrap();
    server.restart();
    assert_blames("the stored secret", &game.get("/audit").ok(), (1, "dice"));
    game.send("british", json!({"type": "pontiac.end_turn"})).problem(503, "unavailable");
}

#[test]
fn a_stacked_deck_is_caught_when_the_seals_open() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "scenario": "1813"}));
    game.resign("us");
    let honest = game.get("/export").ok();
    let draw = honest["entries"][0]["events"].items().iter().position(|event| event["source"] == "hidden").unwrap();
    for (check, is_covered) in [("chain", false), ("dice", true)] {
        let mut export = honest.clone();
        turn_a_die(&mut export["entries"][0]["events"][draw]);
        if is_covered {
            rehash(export["entries"].as_array_mut().unwrap());
            sign(&mut export, server.signing_seed());
        }
        assert_export_is_caught(&server, check, &export, (1, check));
    }
}

#[test]
fn an_unreadable_entry_is_named_and_stops_only_its_own_game() {
    let mut server = Server::start();
    let (game, bystander) = (finished_game(&server), server.create(json!({"ruleset": "pontiac"})));
    server.unguarded_database().execute("UPDATE entries SET entry = substr(entry, 1, 40) WHERE seq = 5", []).unwrap();
    server.restart();
    for route in ["/state", "/story", "/rolls", "/luck"] {
        assert!(game.get(route).problem(503, "unavailable")["detail"].text().contains("entry 5"), "{route}");
    }
    assert_blames("unreadable", &game.get("/audit").ok(), (5, "chain"));
    assert_eq!(game.get("/export").ok()["entries"].items().len(), 14);
    assert!(bystander.step(&mut Chooser::new(1)).is_some());
}

#[test]
fn an_import_whose_receipt_is_lost_is_not_signed_as_the_servers_own() {
    let mut server = Server::start();
    let export = finished_game(&server).get("/export").ok();
    let imported = Game::made(&server, &server.post("/v1/imports", &export).created());
    server.unguarded_database().execute("UPDATE games SET imported = '{' WHERE imported NOT NULL", []).unwrap();
    server.restart();
    imported.get("/export").problem(503, "unavailable");
}

#[test]
fn an_export_that_could_not_be_rebuilt_is_not_imported() {
    let server = Server::start();
    let mut export = finished_game(&server).get("/export").ok();
    export["entries"][0]["seat"] = json!(5);
    rehash(export["entries"].as_array_mut().unwrap());
    sign(&mut export, server.signing_seed());
    assert_export_is_caught(&server, "a seat that is a number", &export, (1, "chain"));
}

#[test]
fn the_report_on_a_forged_roll_fails_it_but_not_the_rolls_before() {
    let server = Server::start();
    let game = finished_game(&server);
    let mut log = game.log();
    let seq = change_roll(&mut log, turn_a_die);
    rehash(&mut log);
    server.rewrite_log(&game, &log);
    let number = rolls(&log[seq - 1]).next().unwrap()["roll"].number();
    let verdicts = [number - 1, number].map(|number| game.get(&format!("/rolls/{number}")).ok()["verdict"].take());
    assert_eq!(verdicts, ["verified", "failed"]);
}

#[test]
fn an_old_receipt_exposes_a_history_that_was_rewritten_and_signed_again() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let wager = json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": "Who buys the beer"});
    let kept = server.save("kept.json", game.send("british", wager).created()["receipt"].to_string());
    let verify = |server: &Server| {
        run(&["verify", &server.save("export.json", game.get("/export").bytes), "--receipt", &kept, "--json"])
    };
    game.roll("british", 1, 6);
    verify(&server).exits(0);

    // The operator winds the game back to its first entry, and lets it go another way.
    server.rewrite_log(&game, &game.log()[..1]);
    server.database().execute("UPDATE heads SET seq = 1", []).unwrap();
    server.restart();
    assert_blames("wound back", &verify(&server).exits(1).json(), (2, "chain"));
    game.roll("native", 1, 6);
    game.resign("native");
    assert_blames("rewritten", &verify(&server).exits(1).json(), (2, "chain"));
    run(&["verify", &server.file("export.json")]).exits(0);
}

#[test]
fn a_strangers_signature_is_shown_and_fails_against_the_expected_key() {
    let server = Server::start();
    let mut export = finished_game(&server).get("/export").ok();
    let expected = export["public_key"].text().to_owned();
    sign(&mut export, [7; 32]);
    let file = server.save("resigned.json", export.to_string());
    assert!(run(&["verify", &file]).exits(0).out.contains(export["public_key"].text()));
    run(&["verify", &file, "--public-key", &expected]).exits(1);
    export["public_key"] = expected.into();
    assert_export_is_caught(&server, "another's signature", &export, (14, "chain"));
}
