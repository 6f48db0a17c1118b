//! Games played in memory: `/odds` and `orderly simulate`.

use serde_json::{Value, json};

use crate::harness::{Game, Json, Server, eventually, for_every_ruleset, run};

pub fn correct(game: &Game, change: Value) {
    game.send("umpire", json!({"type": "game.correct", "change": change, "reason": "Setting the scene"})).created();
}

/// The last turn of a short campaign. The Huron is on the lake, where any squall sinks her, and the
/// British win by one point if she stays afloat.
pub fn hanging_on_the_weather(server: &Server) -> Game {
    let mut components = server.get("/v1/rulesets/pontiac/scenarios/deployed").ok();
    components["turns"].as_array_mut().unwrap().truncate(2);
    components["squalls"]["usual"] = json!(vec!["lost"; 6]);
    let game =
        server.create(json!({"ruleset": "pontiac", "components": components, "seed": "a", "seats": {"umpire": "me"}}));
    correct(&game, json!({"type": "pontiac.move_unit", "unit": "huron", "to": "erie_west"}));

    let fair = game.branch(json!({"supplied_dice": true}));
    fair.take(&json!({"seat": "british", "command": {"type": "pontiac.end_turn"}, "faces": [1]}));
    let scores = fair.summary()["result"]["scores"].take();
    let points = game.state()["score"]["native"].number() + scores["british"].number() - scores["native"].number() - 1;
    correct(&game, json!({"type": "pontiac.set_score", "side": "native", "points": points}));
    game
}

#[test]
fn odds_find_the_one_chance_in_six_of_a_squall() {
    let server = Server::start();
    let game = hanging_on_the_weather(&server);
    let before = game.summary();
    let candidates = json!([{"seat": "british", "command": {"type": "pontiac.end_turn"}}]);
    // A busy machine may run out of time first. Once all are run, the same request gives the same answer.
    let ask = || game.post("/odds", &json!({"candidates": candidates, "playouts": 600})).ok();
    let odds = eventually("every playout is run", || Some(ask()).filter(|odds| odds["playouts"] == 600));
    let (playouts, spread) = (odds["playouts"].number(), &odds["candidates"][0]);
    let (lost, number) = (&spread["wins"]["native"], |value: &Value| value.as_f64().unwrap());
    assert_eq!(lost["count"].number() + spread["wins"]["british"]["count"].number(), playouts, "{odds}");

    let error = (5.0 / 36.0 / playouts as f64).sqrt();
    assert!((number(&lost["rate"]) - 1.0 / 6.0).abs() < 3.0 * error, "{odds}");
    let width = number(&lost["high"]) - number(&lost["low"]);
    assert!((3.0 * error..5.0 * error).contains(&width), "a 95% interval is about four standard errors wide: {odds}");
    let points = &spread["scores"]["british"];
    assert_eq!(points["most"].number() - points["least"].number(), 2, "the Huron is worth two points");
    assert_eq!(game.summary(), before);
}

#[test]
fn odds_are_certain_when_no_move_can_change_the_result() {
    let server = Server::start();
    let game = hanging_on_the_weather(&server);
    correct(&game, json!({"type": "pontiac.set_score", "side": "native", "points": 10_000}));
    let candidates = &game.actions()[..2];
    let odds = game.post("/odds", &json!({"candidates": candidates, "playouts": 5})).ok();
    assert_eq!(odds["candidates"].items().len(), 2);
    for (spread, candidate) in odds["candidates"].items().iter().zip(candidates) {
        assert_eq!(
            (&spread["command"], &spread["wins"]["native"]["count"]),
            (&candidate["command"], &odds["playouts"])
        );
    }
}

#[test]
fn odds_are_refused_for_anothers_seat_an_illegal_move_or_too_many_playouts() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish", "seats": {"native": "invite"}}));
    game.post("/odds", &json!({})).violation();
    let native = game.join("native");
    let ask = |candidate: &Value| game.post("/odds", &json!({"candidates": [candidate], "playouts": 1}));
    ask(&native.actions()[0]).problem(403, "forbidden");
    ask(&json!({"seat": "colonial", "command": {"type": "skirmish.pass"}})).violation();
    let misspelt = ask(&json!({"seat": "colonial", "command": {"type": "skirmish.pas"}})).problem(400, "malformed");
    assert_eq!(misspelt["pointer"], "/candidates/0/command/type");
    let most = server.get("/v1/server").ok()["limits"]["playouts"].number();
    game.post("/odds", &json!({"playouts": most + 1})).problem(413, "too_large");
}

#[test]
fn odds_stop_at_their_cap_on_time_and_say_how_many_they_ran() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    let odds = game.post("/odds", &json!({"playouts": 10_000})).ok();
    assert!((1..10_000).contains(&odds["playouts"].number()) && odds["requested"] == 10_000);
    assert_eq!(odds["candidates"].items().len() + odds["omitted"].number() as usize, game.actions().len());
}

fn simulate(arguments: &[&str]) -> Value {
    let mut report = run(&[&["simulate", "--json"], arguments].concat()).exits(0).json();
    assert!(report.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    report
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    for_every_ruleset(|_, setup| {
        let with = |seed, threads| simulate(&[&setup.ruleset, "--games", "4", "--seed", seed, "--threads", threads]);
        let report = with("one", "1");
        assert_eq!(report, with("one", "3"));
        assert_ne!(report["commands"], with("another", "1")["commands"]);
        let wins: u64 = setup.sides.iter().map(|side| report["wins"][side].number()).sum();
        assert_eq!((report["finished"].number(), wins + report["draws"].number()), (4, 4));
    });
}

#[test]
fn each_seat_can_have_a_policy_of_its_own() {
    let with = |policies: &[&str]| simulate(&[&["skirmish", "--games", "3"], policies].concat());
    let mixed = with(&["--seat-policy", "colonial=bot"]);
    assert_eq!(mixed, with(&["--policy", "bot", "--seat-policy", "native=random"]));
    assert!(mixed != with(&[]) && mixed != with(&["--policy", "bot"]));
    assert!(run(&["simulate", "skirmish", "--seat-policy", "colonal=bot"]).exits(2).err.contains("colonial"));
    assert!(run(&["simulate", "skirmsh"]).exits(2).err.contains("skirmish"));
}

#[test]
fn games_between_bots_are_held_against_the_marks_of_the_war() {
    for_every_ruleset(|_, setup| {
        let with =
            |policy, threads| simulate(&[&setup.ruleset, "--games", "2", "--policy", policy, "--threads", threads]);
        let report = with("bot", "1");
        assert_eq!(report, with("bot", "2"));
        assert!((6..=10).contains(&report["marks"].items().len()), "{report}");
        for mark in report["marks"].items() {
            let [value, least, most] = ["value", "least", "most"].map(|field| mark[field].as_f64());
            assert_eq!(mark["met"].as_bool(), value.map(|_| least <= value && value <= most), "{mark}");
        }
        assert_eq!(with("random", "1").get("marks"), None);
    });
}

#[test]
fn every_seat_with_decisions_has_five_simple_lines() {
    for ruleset in Server::start().rulesets() {
        let report = run(&["simulate", ruleset["id"].text(), "--json", "--games", "0", "--lines"]).exits(0).json();
        for seat in ruleset["seats"].items().iter().filter(|seat| !ruleset["idle_seats"].items().contains(seat)) {
            let lines = report["lines"].items().iter().filter(|line| line["seat"] == *seat);
            assert!(lines.count() >= 5, "{seat} in {}", ruleset["id"]);
        }
    }
}

#[test]
fn a_simple_line_is_compared_with_the_quick_bot_in_its_seat() {
    let usual = ["simulate", "pontiac", "--json", "--games", "6", "--policy", "bot"];
    let report = run(&[&usual[..], &["--lines", "british_sit"]].concat()).exits(0).json();
    let [line] = report["lines"].items() else { panic!("{report}") };
    assert_eq!(line["quick_bot_wins"], run(&usual).exits(0).json()["wins"]["british"]);
    assert!(line["wins"].number() < line["quick_bot_wins"].number(), "{line}");
    assert!(run(&[&usual[..], &["--lines", "british_sat"]].concat()).exits(2).err.contains("british_sit"));
}
