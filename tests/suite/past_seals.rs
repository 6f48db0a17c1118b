//! The rules are checked while secrets are still held, from a player's or a spectator's own export.

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server, Setup, eventually, for_every_ruleset, for_every_scenario,
    record::{closed_form, is_closed, is_sealed, parts, rehash, rolls, sign},
    rulesets_with_secrets,
};

/// The export of a whole game between bots, with every seal open.
fn game_between_bots(server: &Server, setup: &Setup) -> Value {
    let game = setup.create(server, json!({&setup.sides[0]: "bot", &setup.sides[1]: "bot"}));
    eventually("the bots finish", || (game.summary()["status"] == "finished").then_some(()));
    game.get("/export").ok()
}

/// What `viewer` would have exported after so many entries.
fn as_seen(finished: &Value, entries: usize, viewer: Option<&str>) -> Value {
    let mut export = finished.clone();
    let log = export["entries"].as_array_mut().unwrap();
    log.truncate(entries);
    for entry in log {
        if is_sealed(&entry["command"]) && entry["seat"].as_str() != viewer {
            entry["command"] = closed_form(&entry["command"]);
        }
        for event in entry["events"].as_array_mut().unwrap().iter_mut().filter(|event| is_sealed(event)) {
            if !event["visible_to"].items().iter().any(|reader| reader.as_str() == viewer) {
                *event = closed_form(event);
            }
        }
    }
    export
}

fn viewers(setup: &Setup) -> [Option<&str>; 3] {
    [None, Some(&setup.sides[0]), Some(&setup.sides[1])]
}

fn verify(mut export: Value) -> Value {
    sign(&mut export, [7; 32]);
    orderly::verify(export.to_string().as_bytes()).unwrap().to_json()
}

/// Nothing fails, and only the entries that hold a closed seal, or a branch's sequel to one, are listed as unchecked.
#[track_caller]
fn assert_all_open_entries_pass(audit: &Value, log: &[Value]) {
    assert_eq!(audit["problems"], json!([]));
    let is_of_a_branch = |gap: &Value| gap["detail"].text().starts_with("Entries of a branch");
    let of_the_rules = audit["unchecked"].items().iter().filter(|gap| gap["check"] == "rules" && !is_of_a_branch(gap));
    let unchecked: u64 = of_the_rules.map(|gap| gap["count"].number()).sum();
    assert_eq!(unchecked as usize, log.iter().filter(|entry| parts(entry).any(is_closed)).count());
}

#[test]
fn an_honest_game_passes_at_every_entry_for_every_viewer() {
    for_every_scenario(|server, setup| {
        if !rulesets_with_secrets().contains(&setup.ruleset) {
            return;
        }
        let finished = game_between_bots(server, setup);
        for viewer in viewers(setup) {
            let export = as_seen(&finished, finished["entries"].items().len() - 1, viewer);
            assert_all_open_entries_pass(&verify(export.clone()), export["entries"].items());
        }
    });
}

/// Alters the open roll at a place among an entry's events, or what came of it.
type Forgery = fn(&mut Vec<Value>, usize);

const FORGERIES: [(&str, Forgery); 4] = [
    ("a modifier", |events, at| {
        events[at]["modifiers"].as_array_mut().unwrap().push(json!({"value": 1, "reason": "high ground"}));
        events[at]["total"] = json!(events[at]["total"].as_i64().unwrap() + 1);
    }),
    ("an outcome", |events, at| events[at]["outcome"] = json!("a famous victory")),
    ("a loss left out", |events, _| drop(events.remove(loss_in(events).unwrap()))),
    ("a loss hidden behind a seal", |events, _| {
        let at = loss_in(events).unwrap();
        events[at] = closed_form(&json!({"seal": {"digest": "ab".repeat(32)}}));
    }),
];

fn loss_in(events: &[Value]) -> Option<usize> {
    let is_loss = |kind: &str| ["_lost", "_reduced", ".losses_"].iter().any(|word| kind.contains(word));
    events.iter().position(|event| is_loss(event["type"].text()))
}

#[test]
fn a_false_modifier_outcome_or_loss_is_caught_at_its_entry() {
    for_every_ruleset(|server, setup| {
        if !rulesets_with_secrets().contains(&setup.ruleset) {
            return;
        }
        let finished = game_between_bots(server, setup);
        let log = finished["entries"].items();
        let first_seal = log.iter().position(|entry| parts(entry).any(is_sealed)).unwrap();
        let open_roll = |at: usize| log[at]["events"].items().iter().position(|event| event["source"] == "open");
        let is_battle = |&at: &usize| open_roll(at).is_some() && loss_in(log[at]["events"].items()).is_some();
        let battles = Vec::from_iter((first_seal + 1..log.len() - 2).filter(is_battle).take(3));
        assert_eq!(battles.len(), 3);
        for (at, viewer) in battles.into_iter().zip(viewers(setup)) {
            for (name, forge) in FORGERIES {
                let mut export = as_seen(&finished, at + 2, viewer);
                forge(export["entries"][at]["events"].as_array_mut().unwrap(), open_roll(at).unwrap());
                rehash(export["entries"].as_array_mut().unwrap());
                let audit = verify(export);
                assert_eq!(audit["checks"]["rules"], "failed", "{name}: {audit}");
                assert_eq!(audit["problems"][0]["seq"], at + 1, "{name}: {audit}");
            }
        }
    });
}

/// Plays at random, with undos, table rolls and corrections among the moves.
fn play_untidily(game: &Game, chooser: &mut Chooser, commands: usize) {
    // A standing order or a bot would move the game on behind this test's back.
    const LEFT_OUT: [&str; 5] = ["game.resign", "game.end", "game.hand_over", "game.leave", "standing"];
    let is_left_out = |offer: &Value| LEFT_OUT.iter().any(|kind| offer["command"]["type"].text().contains(kind));
    for count in 0..commands {
        let offers = game.get("/actions").ok();
        let list = [("other", 4), ("umpire", 9)].into_iter().find(|(_, every)| count % every == 3);
        let offers = offers[list.map_or("actions", |(list, _)| list)].items().iter();
        let offers = Vec::from_iter(offers.filter(|offer| !is_left_out(offer)));
        chooser.pick(&offers).map(|offer| game.take(offer));
    }
}

#[test]
fn undos_corrections_and_branches_of_branches_pass_for_each_seat() {
    for_every_ruleset(|server, setup| {
        if !rulesets_with_secrets().contains(&setup.ruleset) {
            return;
        }
        let assert_passes = |game: &Game| {
            for seat in setup.sides.iter().map(String::as_str).chain(["umpire"]) {
                let log = game.get(&format!("/export?seat={seat}")).ok()["entries"].take();
                assert_all_open_entries_pass(&game.get(&format!("/audit?seat={seat}")).ok(), log.items());
            }
        };
        let mut chooser = Chooser::new(1);
        let mut games = vec![setup.create(server, json!({"umpire": "me"}))];
        // The umpire sees everything, so his branch is not dealt again.
        for maker in ["umpire", &setup.sides[0], &setup.sides[1]] {
            let parent = games.last().unwrap();
            play_untidily(parent, &mut chooser, 35);
            let branch = parent.post(&format!("/branches?seat={maker}"), &json!({})).created();
            games.push(Game::made(server, &branch));
        }
        play_untidily(games.last().unwrap(), &mut chooser, 35);
        // A branch that ends opens its own seals, but its parents' stay closed.
        for game in games.iter().rev() {
            assert_passes(game);
            if game.summary()["status"] == "active" {
                game.resign(&setup.sides[0]);
            }
            assert_passes(game);
            assert_passes(games.last().unwrap());
        }
    });
}

#[test]
fn a_rolls_report_says_whether_its_modifiers_were_checked() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "scenario": "1813", "seed": "modifiers"}));
    let [first, second] = [(); 2].map(|()| game.roll("us", 1, 6)["roll"].number());
    let report = |number: u64| game.spectator().get(&format!("/rolls/{number}")).ok();
    assert_eq!(report(first)["modifiers_checked"], true);
    assert_eq!((&report(1)["verdict"], &report(1)["modifiers_checked"]), (&json!("pending"), &json!(false)));

    let mut log = game.log();
    assert_eq!(rolls(&log[1]).next().unwrap()["roll"], first);
    FORGERIES[0].1(log[1]["events"].as_array_mut().unwrap(), 0);
    rehash(&mut log);
    server.rewrite_log(&game, &log);
    assert_eq!((&report(first)["verdict"], &report(first)["modifiers_checked"]), (&json!("failed"), &json!(false)));
    assert_eq!((&report(second)["verdict"], &report(second)["modifiers_checked"]), (&json!("verified"), &json!(false)));
    assert!(report(second)["modifiers_detail"].text().starts_with("The rules cannot be followed past entry 2"));
}
