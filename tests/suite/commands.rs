//! Retries, staleness, supplied faces, table dice and taking back.

use serde_json::{Value, json};

use crate::harness::{Answer, Chooser, Game, Json, Server, record::rolls};

fn table_roll(seat: &str, count: u32, sides: u32) -> Value {
    json!({"seat": seat, "command": {"type": "game.roll", "count": count, "sides": sides, "purpose": "the ford"}})
}

fn with(submission: &Value, field: &str, value: Value) -> Value {
    let mut submission = submission.clone();
    submission[field] = value;
    submission
}

fn orders(seat: &str, rest: &str, commit: bool) -> Value {
    json!({"seat": seat, "command": {"type": "skirmish.write_orders", "rest": rest, "commit": commit}})
}

fn undo(game: &Game, seat: &str) -> Answer {
    game.send(seat, json!({"type": "game.undo"}))
}

#[test]
fn a_retry_gets_the_first_answer_whatever_has_happened_since() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    let keyed = game.with_header("idempotency-key", "first orders");
    let submission = with(&orders("colonial", "move", true), "expected_seq", json!(1));
    let first = keyed.take(&submission);
    assert_eq!(keyed.take(&submission), first);
    game.play(&mut Chooser::new(1), 3);
    server.restart();
    assert_eq!(keyed.take(&submission), first);
    game.resign("native");
    let respelt = keyed.client().request("POST", &game.path("/commands"), format!("{submission:#}").as_bytes());
    assert_eq!(respelt.created(), first);
    keyed.post("/commands", &orders("colonial", "fire", true)).problem(422, "idempotency_key_reused");
    assert_eq!(game.seq(), 6);
}

#[test]
fn a_key_belongs_to_one_token_and_only_an_accepted_command_uses_it_up() {
    let server = Server::start();
    let british = server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}}));
    let [british, native] = [&british, &british.join("native")].map(|game| game.with_header("idempotency-key", "k"));
    british.dry_run(&table_roll("british", 1, 6)).ok();
    undo(&british, "british").violation();
    british.post("/commands", &with(&table_roll("british", 2, 6), "expected_seq", json!(1))).problem(409, "stale");
    assert_eq!(british.take(&table_roll("british", 3, 6))["entry"]["seq"], 3);
    assert_eq!(native.take(&table_roll("native", 4, 6))["entry"]["seq"], 4);
}

#[test]
fn racing_copies_of_one_request_make_one_entry() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let race = |game: &Game, submission: Value| {
        let send = || game.post("/commands", &submission);
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(send)).map(|sent| sent.join().unwrap()))
    };
    let retries = race(&game.with_header("idempotency-key", "k"), table_roll("british", 3, 6));
    assert!(retries.iter().all(|answer| answer.created() == retries[0].created()));
    let mut statuses = race(&game, with(&table_roll("british", 3, 6), "expected_seq", json!(2))).map(|it| it.status);
    statuses.sort_unstable();
    assert_eq!((statuses, game.seq()), ([201, 409, 409, 409, 409, 409, 409, 409], 3));
}

#[test]
fn only_another_seats_wholly_sealed_entries_leave_a_command_fresh() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    let status = |seat, seen: u64| game.dry_run(&with(&orders(seat, "move", true), "expected_seq", json!(seen))).status;
    assert_eq!([0, 1, 2].map(|seen| status("native", seen)), [409, 200, 409]);
    game.take(&orders("colonial", "move", false));
    server.restart();
    assert_eq!([status("native", 1), status("colonial", 1), status("colonial", 2)], [200, 409, 200]);
    game.roll("colonial", 1, 6);
    assert_eq!([1, 2, 3].map(|seen| status("native", seen)), [409, 409, 200]);
    let stale = game.post("/commands", &with(&orders("native", "move", true), "expected_seq", json!(2)));
    assert_eq!(stale.problem(409, "stale")["seq"], 3);
}

#[test]
fn both_sides_can_read_once_and_send_their_orders_at_the_same_moment() {
    let server = Server::start();
    for _ in 0..5 {
        let colonial = server.create(json!({"ruleset": "skirmish", "seats": {"native": "invite"}}));
        let (native, start) = (colonial.join("native"), std::sync::Barrier::new(2));
        let send = |game: &Game, seat| {
            let seen = game.get("/actions").ok()["seq"].take();
            start.wait();
            game.post("/commands", &with(&orders(seat, "move", true), "expected_seq", seen)).status
        };
        let statuses = std::thread::scope(|scope| {
            let other = scope.spawn(|| send(&native, "native"));
            [send(&colonial, "colonial"), other.join().unwrap()]
        });
        assert_eq!((statuses, colonial.seq()), ([201, 201], 4));
    }
}

#[test]
fn refusals_and_dry_runs_leave_the_coming_dice_alone() {
    let server = Server::start();
    let request = json!({"ruleset": "pontiac", "seed": "alone", "supplied_dice": true});
    let (pestered, quiet) = (server.create(request.clone()), server.create(request));
    pestered.dry_run(&table_roll("british", 20, 6)).ok();
    pestered.post("/commands", &with(&table_roll("british", 20, 6), "faces", json!([1]))).violation();
    pestered.post("/odds", &json!({"playouts": 1, "candidates": [pestered.actions()[0]]})).ok();
    pestered.branch(json!({"dice": "same"})).roll("british", 20, 6);
    assert_eq!(pestered.roll("british", 20, 6), quiet.roll("british", 20, 6));
}

#[test]
fn faces_must_fit_the_rolls_exactly_in_a_game_that_takes_them() {
    let server = Server::start();
    let supplying = |faces: Value| with(&table_roll("british", 2, 6), "faces", faces);
    let ordinary = server.create(json!({"ruleset": "pontiac"}));
    assert_eq!(ordinary.post("/commands", &supplying(json!([1, 6]))).violation(), "dice.supplied");

    let game = server.create(json!({"ruleset": "pontiac", "supplied_dice": true}));
    let before = game.summary();
    for faces in [json!([0, 1]), json!([1, 7]), json!([-1, 1]), json!([257, 1]), json!([1]), json!([1, 2, 3])] {
        assert_eq!(game.dry_run(&supplying(faces.clone())).violation(), "dice.supplied");
        assert_eq!(game.post("/commands", &supplying(faces)).violation(), "dice.supplied");
    }
    assert_eq!(game.summary(), before);
    let entry = game.take(&supplying(json!([1, 6])))["entry"].take();
    let roll = &entry["events"][0];
    assert_eq!((&roll["faces"], roll["source"].text(), entry.get("link")), (&json!([1, 6]), "supplied", None));
    assert_eq!(game.get(&format!("/rolls/{}", roll["roll"])).ok()["verdict"], "supplied");
    let audit = game.get("/audit").ok();
    assert_eq!(audit["checks"], json!({"chain": "passed", "dice": "partial", "rules": "passed"}));
    assert!(audit["ok"] == true && audit["unchecked"][0]["detail"].text().contains("supplied"), "{audit}");
}

#[test]
fn when_the_faces_run_out_the_rest_are_drawn() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "a", "supplied_dice": true}));
    let end_turn = json!({"seat": "british", "command": {"type": "pontiac.end_turn"}, "faces": [1]});
    let entry = game.take(&end_turn)["entry"].take();
    let sources: Vec<_> = rolls(&entry).map(|roll| roll["source"].text()).collect();
    assert!(sources.len() > 1 && sources[0] == "supplied" && sources[1..].iter().all(|&it| it == "open"), "{entry}");
    assert_eq!(game.get("/audit").ok()["ok"], true);
}

#[test]
fn dice_for_the_table_are_provable_and_leave_the_position_alone() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let (before, roll) = (game.state(), game.roll("native", 3, 6));
    assert_eq!((roll["seat"].text(), roll["purpose"].text()), ("native", "volley at the ford"));
    assert_eq!(roll["total"], roll["faces"].items().iter().map(Json::number).sum::<u64>());
    assert_eq!(game.get(&format!("/rolls/{}", roll["roll"])).ok()["verdict"], "verified");
    assert!(game.get("/story?after=1").ok()["lines"][0]["text"].text().contains("at the ford: 3d6"));
    assert_eq!(game.state(), before);
    for (count, sides, fits) in
        [(100, 1000, true), (1, 2, true), (0, 6, false), (101, 6, false), (1, 1, false), (1, 1001, false)]
    {
        let status = game.dry_run(&table_roll("native", count, sides)).status;
        assert!(if fits { status == 200 } else { [400, 413].contains(&status) }, "{count}d{sides}: {status}");
    }
}

#[test]
fn undo_can_be_repeated_across_a_restart_back_to_the_last_roll() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    let order = |man| json!({"type": "skirmish.write_orders", "orders": [{"man": man, "order": "move"}]});
    let men = game.state()["men"].take();
    game.send("colonial", order(&men[0]["id"])).created();
    game.roll("colonial", 1, 6);
    for man in 1..=2 {
        game.send("colonial", order(&men[man]["id"])).created();
    }
    for (undone, restored) in [(5, 4), (4, 3)] {
        assert_eq!(undo(&game, "colonial").created()["entry"]["events"][0]["seq"], undone);
        server.restart();
        assert_eq!(game.state(), game.state_at(restored));
        assert_ne!(game.state(), game.state_at(undone));
    }
    assert_eq!((undo(&game, "colonial").violation().as_str(), game.seq()), ("game.undo", 7));
}

#[test]
fn undo_does_not_cross_another_seats_command_even_one_taken_back() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    game.take(&orders("colonial", "move", false));
    game.take(&orders("native", "move", false));
    assert_eq!(undo(&game, "colonial").violation(), "game.undo");
    undo(&game, "native").created();
    assert_eq!(undo(&game, "colonial").violation(), "game.undo");
}

#[test]
fn undo_does_not_put_a_shown_card_back_in_the_hand() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "scenario": "queenston"}));
    let played = game.send("us", json!({"type": "madison.play_operations", "card": "essex_and_alert"})).created();
    assert_eq!(rolls(&played["entry"]).count(), 0);
    assert_eq!(undo(&game, "us").violation(), "game.undo");
    server.restart();
    assert_eq!(undo(&game, "us").violation(), "game.undo");
}
