//! The strong bot, hints, reviews and `as_known_to`.

use serde_json::{Value, json};

use crate::{
    harness::{Chooser, Game, Json, Server, eventually, for_every_ruleset, run},
    playouts::{correct, hanging_on_the_weather},
};

fn thoughtful() -> Server {
    Server::start_with(&["--thought", "20"])
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn points_caused_by<'a>(review: &'a Value, cause: &str) -> Vec<&'a Value> {
    review["turning_points"].items().iter().filter(|point| point["cause"] == cause).collect()
}

#[test]
fn the_strong_bot_answers_a_person_who_follows_hints_and_the_game_audits() {
    for_every_ruleset(|server, setup| {
        let game = setup.create(server, json!({&setup.sides[1]: "strong_bot"}));
        assert_eq!(game.summary()["seats"][1]["kind"], "strong_bot");
        for _ in 0..6 {
            let is_awaited = || game.summary()["waiting"].items().iter().all(|it| it["seat"] == setup.sides[0]);
            eventually("the bot has moved", || is_awaited().then_some(()));
            let hint = game.get("/hint").ok();
            assert!(hint == game.get("/hint").ok() && !hint["label"].text().is_empty());
            game.post("/commands", &hint).created();
        }
        game.resign(&setup.sides[0]);
        assert_eq!(game.get("/audit").ok()["checks"]["rules"], "passed");
        game.get("/hint").violation();
        game.spectator().get("/hint").problem(401, "unauthorized");
    });
}

#[test]
fn an_umpire_can_hand_a_seat_to_the_strong_bot_but_not_his_own() {
    let server = Server::start();
    server
        .post("/v1/games", &json!({"ruleset": "pontiac", "seats": {"umpire": "strong_bot"}}))
        .problem(400, "malformed");
    let game = server.create(json!({"ruleset": "skirmish", "seats": {"umpire": "me"}}));
    let hand_over = |seat| json!({"type": "game.hand_over", "seat": seat, "to": "strong_bot", "reason": "Away"});
    game.send("umpire", hand_over("umpire")).violation();
    game.send("umpire", hand_over("native")).created();
    eventually("the bot has written its orders", || (game.summary()["waiting"].items().len() == 1).then_some(()));
}

#[test]
fn a_hint_does_not_depend_on_the_games_secret() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "hint"}));
    assert_eq!(game.branch(json!({})).get("/hint").ok(), game.branch(json!({})).get("/hint").ok());
}

/// The British lead by so little that they need Detroit's points for the last turn.
fn needing_detroit(server: &Server) -> Game {
    let game = hanging_on_the_weather(server);
    correct(&game, json!({"type": "pontiac.move_unit", "unit": "huron", "to": "detroit"}));
    correct(&game, json!({"type": "pontiac.set_fort", "fort": "detroit", "status": "besieged", "supply": 5}));
    let trial = game.branch(json!({}));
    trial.send("british", json!({"type": "pontiac.end_turn"})).created();
    let scores = trial.summary()["result"]["scores"].take();
    let points = game.state()["score"]["native"].number() + scores["british"].number() - scores["native"].number() - 20;
    correct(&game, json!({"type": "pontiac.set_score", "side": "native", "points": points}));
    game
}

#[test]
fn a_review_blames_a_planted_blunder_and_gives_a_move_that_can_be_played() {
    let server = thoughtful();
    let game = needing_detroit(&server);
    let blunder = json!({"type": "pontiac.evacuate", "fort": "detroit"});
    let seq = game.send("british", blunder.clone()).created()["entry"]["seq"].number();
    game.send("british", json!({"type": "pontiac.end_turn"})).created();
    assert_eq!(game.summary()["result"]["winner"], "native");

    let review = game.spectator().get("/review").ok();
    let blamed = points_caused_by(&review, "decision");
    let [point] = blamed[..] else { panic!("{review}") };
    assert!(point["seq"] == seq && number(&point["swing"]) < -0.5 && point["better"]["command"] != blunder, "{point}");
    assert!(point["text"].text().contains("Detroit"), "{point}");
    game.branch(json!({"at": seq - 1})).post("/commands", &point["better"]).created();
    assert_eq!(review["curve"].items().len() as u64, game.seq());
    assert_eq!(review["curve"].items().last().unwrap()["wins"], json!({"british": 0.0, "native": 1.0}));
}

#[test]
fn a_blunder_that_was_taken_back_is_not_blamed() {
    let server = thoughtful();
    let game = needing_detroit(&server);
    game.send("british", json!({"type": "pontiac.evacuate", "fort": "detroit"})).created();
    game.send("british", json!({"type": "game.undo"})).created();
    game.send("british", json!({"type": "pontiac.end_turn"})).created();
    assert_eq!(points_caused_by(&game.get("/review").ok(), "decision"), [&Value::Null; 0]);
}

#[test]
fn a_review_and_luck_put_a_planted_squall_down_to_the_dice() {
    let server = Server::start_with(&["--thought", "100"]);
    let game = hanging_on_the_weather(&server).branch(json!({"supplied_dice": true}));
    let entry = game.take(&json!({"seat": "british", "command": {"type": "pontiac.end_turn"}, "faces": [6]}));
    assert_eq!(game.summary()["result"]["winner"], "native", "{entry}");

    let (review, last) = (game.get("/review").ok(), game.seq());
    let [point] = points_caused_by(&review, "dice")[..] else { panic!("{review}") };
    assert!(point["seq"] == last && point["seat"] == "native" && point.get("better").is_none(), "{point}");
    assert!((number(&point["swing"]) - 5.0 / 6.0).abs() < 0.15, "{point}");
    assert_eq!([number(&review["luck"]["native"]), -number(&review["luck"]["british"])], [number(&point["swing"]); 2]);

    let luck = game.get("/luck").ok();
    assert!(luck["effect"] == review["luck"] && luck["summary"].text().starts_with("Helped by luck: Native"), "{luck}");
    assert_eq!(game.get(&format!("/luck?to_seq={}", last - 1)).ok()["effect"]["native"], 0.0);
}

#[test]
fn luck_leaves_out_card_draws_and_keeps_to_its_range() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seed": "luck"}));
    game.play(&mut Chooser::new(1), 5);
    let from = game.seq() + 1;
    game.roll("us", 3, 20);
    game.resign("us");
    let luck = game.get("/luck").ok();
    let [run] = luck["runs"].items() else { panic!("{luck}") };
    assert!(luck["picks"].number() > 0 && run["text"].text().starts_with("United States: 3 d20"), "{luck}");
    assert_eq!(game.get(&format!("/luck?from_seq={from}")).ok()["picks"], 0);
    assert_eq!(game.get(&format!("/luck?to_seq={}", from - 1)).ok()["runs"], json!([]));
}

#[test]
fn as_known_to_is_only_for_ones_own_seat_until_the_game_ends_and_then_still_hides_the_other_hand() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "scenario": "1813", "seats": {"british": "invite"}}));
    game.join("british");
    let at = game.seq();
    let ask = |seat: &str| {
        let odds = json!({"at": at, "as_known_to": seat, "candidates": [], "playouts": 1});
        let branch = game.post("/branches", &json!({"at": at, "as_known_to": seat}));
        [game.get(&format!("/review?as_known_to={seat}")), game.post("/odds", &odds), branch].map(|it| it.status)
    };
    assert_eq!([ask("us"), ask("british"), ask("umpire")], [[200, 200, 201], [403; 3], [400; 3]]);

    game.resign("us");
    assert_eq!(ask("british"), [200, 200, 201]);
    let branch = game.branch(json!({"at": at, "as_known_to": "us"}));
    let as_seat = |game: &Game, seat: &str| game.get(&format!("/state?seat={seat}")).ok()["state"].take();
    let open = game.branch(json!({"at": at}));
    assert_eq!(as_seat(&branch, "us"), as_seat(&open, "us"));
    assert_ne!(as_seat(&branch, "british"), as_seat(&open, "british"));
    branch.resign("us");
    assert_eq!(branch.get("/audit").ok()["checks"]["rules"], "passed");
    game.post("/branches", &json!({"at": at, "as_known_to": "us", "dice": "same"})).violation();
}

#[test]
fn odds_name_the_better_move_only_when_it_is_clear_and_follow_then() {
    let server = Server::start();
    let game = needing_detroit(&server);
    let (end, evacuate) = (json!({"type": "pontiac.end_turn"}), json!({"type": "pontiac.evacuate", "fort": "detroit"}));
    let ask = |candidates: Value| game.post("/odds", &json!({"candidates": candidates, "playouts": 12}));
    let (stay, leave) = (json!({"seat": "british", "command": end}), json!({"seat": "british", "command": evacuate}));
    assert_eq!(ask(json!([leave, stay])).ok()["best"], 1);
    assert_eq!(ask(json!([stay, stay])).ok()["best"], Value::Null);

    let harmless = game.actions().into_iter().find(|action| action["rolls_dice"] == false).unwrap()["command"].take();
    let then = |then: Value| json!([{"seat": "british", "command": harmless, "then": then}]);
    assert_eq!(ask(then(json!([evacuate, end]))).ok()["candidates"][0]["wins"]["british"]["count"], 0);
    ask(then(json!([evacuate, evacuate]))).violation();
    let misspelt = ask(then(json!([{"type": "pontiac.end"}]))).problem(400, "malformed");
    assert_eq!(misspelt["pointer"], "/candidates/0/then/0/type");
}

#[test]
fn odds_consider_every_listed_move_and_a_seed_gives_other_playouts() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "odds"}));
    let (listed, odds) = (game.actions(), game.post("/odds", &json!({"playouts": 1_000})).ok());
    assert!(listed.len() > 32 && odds["considered"] == listed.len(), "{} are listed: {odds}", listed.len());
    let is_late = |spread: &Value| listed[32..].iter().any(|action| action["command"] == spread["command"]);
    assert!(odds["candidates"].items().iter().any(is_late), "{odds}");

    let with = |seed| game.post("/odds", &json!({"candidates": [], "playouts": 2, "seed": seed})).ok();
    assert!(with("a") == with("a") && with("a") != with("b"));
}

#[test]
fn a_simulation_with_the_strong_bot_repeats_and_writes_positions() {
    let server = Server::start();
    let file = server.file("positions.jsonl");
    let with = |flags: &[&str]| {
        let usual = ["simulate", "skirmish", "--json", "--games", "1", "--policy", "bot"];
        run(&[&usual, flags].concat()).exits(0).json()["commands"].number()
    };
    let strong = ["--seat-policy", "native=strong", "--effort", "40"];
    assert_eq!(with(&strong), with(&strong));
    assert_eq!(with(&[]), with(&["--positions", &file]));
    let text = std::fs::read_to_string(file).unwrap();
    let [heading, game] = Vec::from_iter(text.lines().map(|line| line.parse::<Value>().unwrap())).try_into().unwrap();
    assert_eq!(heading["features"].items().len(), game["positions"][0]["features"].items().len());
}
