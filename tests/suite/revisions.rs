//! A game keeps its revision for life, and no mark of a revision excuses an entry.
//! Play under an earlier revision is tested with the example game, in `referee/write/tests`.

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server,
    record::{canonical, rehash, sha256, sign},
    run,
};

/// The SHA-256 of each released revision's own rules, as its release served them. Never change one.
/// Its scenarios are held by the fixtures, since an audit compares a game's with the built-in one.
const RELEASED_RULES: [(&str, u32, &str); 10] = [
    ("pontiac", 1, "6d4025185f967ac0067613c5a049a46d6773b6f374f98585470f28147c06b1c8"),
    ("skirmish", 1, "68922ad34dea064b58b02d9e363a20605290afa0be75813473b125a8b622df92"),
    ("madison", 1, "cea80dd645850b907dbe32bd015a0c4ce0674e4dff7bc0850ec0c37a61157130"),
    ("montcalm", 1, "fcceba977e6ea8a5e26805ffd5f07c107a65152bdd4f93c41f6b0d7ae85f8830"),
    ("war1812", 1, "095665c92b83338ca3e428577e13c7575dfd85cea058c37630cb6fe055512c8a"),
    ("pontiac", 2, "be09fa500d08b39f4d89a2ecfeb60a61a5b08350a7c4bf03f43bd38e6f31ba4a"),
    ("skirmish", 2, "ec616353db4f487b371638dc53610846b07ee92ab63e7f8fd9cc2712c46f805e"),
    ("madison", 2, "b3cabaa457c159bee7cd0e93050a7f2520d890914978eef0823e4a048f7d69fc"),
    ("montcalm", 2, "7bda86dfac99c14f1e3f688a4f154c0206e4fb4013d36db9a88da47be8fd14dc"),
    ("war1812", 2, "c83774e8b9a6a0a20b072df1c82b89cf4ef96c84d6e7cfcb7e21308ad06a860e"),
];

#[test]
fn a_released_revision_keeps_its_rule_texts() {
    let server = Server::start();
    for (id, revision, hash) in RELEASED_RULES {
        let served = server.get(&format!("/v1/rulesets/{id}/rules?revision={revision}")).ok();
        let own = served["rules"].items().iter().filter(|rule| rule["id"].text().starts_with(id));
        assert_eq!(hex::encode(sha256(&[&canonical(&own.cloned().collect())])), hash, "{id} {revision}");
    }
}

#[test]
fn a_game_and_its_branch_say_what_they_were_made_with_even_after_a_restart() {
    let mut server = Server::start();
    for ruleset in server.rulesets() {
        assert_eq!(ruleset["revisions"].items().last(), Some(&ruleset["revision"]));
        assert_eq!(server.create(json!({"ruleset": ruleset["id"]})).summary()["revision"], ruleset["revision"]);
    }
    let options = json!({"woodcraft": true});
    let game = server.create(json!({"ruleset": "skirmish", "revision": 1, "options": options}));
    game.play(&mut Chooser::new(1), 3);
    let games = [game.branch(json!({"at": 2})), game];
    let before = games.each_ref().map(Game::summary);
    for (game, summary) in games.iter().zip(&before) {
        assert_eq!((&summary["revision"], &summary["scenario"]), (&json!(1), &json!("rapahonka")));
        assert_eq!(summary["options"]["woodcraft"], true);
        assert_eq!(summary["updated"], game.log().last().unwrap()["time"]);
    }
    server.restart();
    assert_eq!(games.each_ref().map(Game::summary), before);

    let components = server.get("/v1/rulesets/skirmish/scenarios/rapahonka?revision=1").ok();
    let own = server.create(json!({"ruleset": "skirmish", "components": components}));
    assert_eq!(own.summary()["scenario"], Value::Null);
}

#[test]
fn asking_for_an_unknown_revision_lists_the_known_ones() {
    let server = Server::start();
    let refusal = server.post("/v1/games", &json!({"ruleset": "pontiac", "revision": 99})).problem(400, "malformed");
    assert_eq!(refusal["problems"][0]["pointer"], "/revision");
    for path in ["rules", "scenarios/deployed"] {
        let problem = server.get(&format!("/v1/rulesets/pontiac/{path}?revision=99")).problem(404, "not_found");
        assert!(problem["detail"].text().starts_with("This release has no revision 99 of `pontiac`. Use 1"));
    }
    let file = server.save("scenario.json", run(&["scenario", "show", "pontiac", "--revision", "1"]).exits(0).out);
    for command in [&["simulate", "pontiac", "--games", "1"][..], &["scenario", "check", "pontiac", &file]] {
        run(&[command, &["--revision", "1"]].concat()).exits(0);
        assert!(run(&[command, &["--revision", "99"]].concat()).err.contains("no revision 99"));
    }
}

/// A short finished game, altered, and then hashed and signed again, both stored and as an export.
fn forged(server: &mut Server, forge: impl Fn(&mut [Value])) -> (Game, String) {
    let game = server.create(json!({"ruleset": "pontiac", "revision": 1}));
    game.play(&mut Chooser::new(1), 3);
    game.resign("native");
    let mut export = game.get("/export").ok();
    let entries = export["entries"].as_array_mut().unwrap();
    forge(entries);
    rehash(entries);
    server.rewrite_log(&game, entries);
    server.restart();
    sign(&mut export, server.signing_seed());
    server.post("/v1/imports", &export).problem(422, "rule_violation");
    (game, server.save("forged.json", export.to_string()))
}

#[track_caller]
fn assert_fails_at(seq: u64, game: &Game, file: &str) -> String {
    for audit in [game.get("/audit").ok(), run(&["verify", file, "--json"]).exits(1).json()] {
        assert_eq!((&audit["ok"], &audit["checks"]["rules"]), (&json!(false), &json!("failed")), "{audit}");
        assert_eq!(audit["problems"][0]["seq"], seq, "{audit}");
    }
    run(&["verify", file]).out
}

#[test]
fn a_last_entry_marked_with_another_revision_cannot_award_the_game() {
    let mut server = Server::start();
    let (game, file) = forged(&mut server, |log| {
        log[4]["revision"] = json!(2);
        log[4]["events"][0]["result"]["reason"] = json!("5,000 points");
    });
    assert!(assert_fails_at(5, &game, &file).contains("its game keeps revision 1 for life"));
    game.get("/state").problem(503, "unavailable");
}

#[test]
fn a_game_of_an_unknown_revision_needs_a_newer_release() {
    let mut server = Server::start();
    let (game, file) = forged(&mut server, |log| log.iter_mut().for_each(|entry| entry["revision"] = json!(1_000)));
    assert!(assert_fails_at(1, &game, &file).contains("A newer release is needed"));
    assert!(game.get("/state").problem(503, "unavailable")["detail"].text().contains("newer release"));
}

#[test]
fn an_unknown_ruleset_or_scenario_excuses_nothing_either() {
    let mut server = Server::start();
    for field in ["ruleset", "scenario"] {
        let (game, file) = forged(&mut server, |log| log[0]["command"][field] = json!("hastings"));
        assert!(assert_fails_at(1, &game, &file).contains("A newer release is needed"));
    }
}

#[test]
fn other_components_cannot_pass_for_a_built_in_scenario() {
    let mut server = Server::start();
    let (game, file) = forged(&mut server, |log| log[0]["command"]["scenario"] = json!("free_setup"));
    assert!(assert_fails_at(1, &game, &file).contains("not those of the built-in scenario"));
}
