//! The limits on a game's length and ancestry. Playing up to them would take minutes, so the file is given a start.

use rusqlite::params;
use serde_json::{Value, json};

use super::{QUICK_RULESET, capped_server, ending, limit, short_export, table_roll, umpired_game};
use crate::harness::{Game, Json, Server};

/// Its entries come from no seat, so that they use no allowance.
fn game_of_length(server: &mut Server, entries: usize) -> Game {
    let game = umpired_game(server, QUICK_RULESET);
    server.pad_log(&game, &json!({"seat": null, "command": table_roll("filler")["command"]}), entries - 1);
    server.restart();
    #[cfg(target_os = "linux")]
    super::memory::cap(server);
    game
}

#[test]
fn a_full_game_can_only_be_ended_or_change_hands() {
    let mut server = capped_server(&[]);
    let most = limit(&server, "entries");
    let game = game_of_length(&mut server, most - 1);
    assert_eq!(game.take(&table_roll("the last"))["receipt"]["seq"], most);

    game.post("/commands", &table_roll("one more")).problem(413, "too_large");
    game.post("/branches", &json!({})).problem(413, "too_large");
    let full_branch = game.branch(json!({"at": most - 1}));
    full_branch.post("/commands", &table_roll("inherited entries count")).problem(413, "too_large");
    full_branch
        .send("umpire", json!({"type": "game.hand_over", "seat": "native", "to": "bot", "reason": "Gone"}))
        .created();
    full_branch.take(&ending("The log is full"));
    game.send("colonial", json!({"type": "game.propose", "proposal": {"type": "draw"}})).created();
    game.send("native", json!({"type": "game.accept"})).created();
    assert_eq!(game.summary()["status"], "finished");
}

#[test]
fn an_import_may_be_as_long_as_a_full_game_that_was_ended() {
    let server = capped_server(&[]);
    let (mut export, most) = (short_export(&server), limit(&server, "entries") + limit(&server, "closing_entries"));
    let mut import = |entries: usize| {
        export["entries"] = json!(vec![Value::Null; entries]);
        server.post("/v1/imports", &export)
    };
    assert_eq!(import(most).problem(422, "rule_violation")["seq"], 1);
    assert_eq!(import(most + 1).problem(413, "too_large")["pointer"], "/entries");
}

#[test]
fn a_page_is_limited() {
    let mut server = capped_server(&[]);
    let (usual, most) = (limit(&server, "usual_page_size"), limit(&server, "page_size"));
    let game = game_of_length(&mut server, most + 1);
    for (route, size) in [("/log".to_owned(), usual), (format!("/log?limit={most}"), most)] {
        let page = game.get(&route).ok();
        assert_eq!((page["entries"].items().len(), &page["next"]), (size, &json!(size)));
    }
    for route in ["/log", "/story", "/rolls"] {
        game.get(&format!("{route}?after={most}&limit={most}")).ok();
        game.get(&format!("{route}?limit={}", most + 1)).problem(413, "too_large");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_on_a_long_game_queue_only_so_deep_and_hold_up_no_command() {
    use crate::{faults::socket::Socket, harness::eventually};

    let mut server = capped_server(&["--trusted-proxy", "127.0.0.1"]);
    let (places, entries) = (limit(&server, "queued_audits"), limit(&server, "entries"));
    let game = game_of_length(&mut server, entries / 2);
    game.summary();
    // One address's requests would wait in its own lane.
    let ask = |host| Socket::begin(&server, "GET", &game.path("/luck"), &format!("X-Forwarded-For: 192.0.2.{host}"));
    let _waiting: Vec<_> = (0..2 * places).map(ask).collect();
    let refused = eventually("one is refused", || {
        let metrics = server.get("/metrics").text();
        let series = r#"_count{method="GET",route="/v1/games/{id}/luck",status="429"} "#;
        metrics.lines().find_map(|line| line.split_once(series)?.1.parse::<usize>().ok())
    });
    assert!(refused <= places);
    game.take(&table_roll("while the queue is full"));
}

#[test]
fn only_so_many_commands_in_a_row_can_be_undone() {
    let server = capped_server(&[]);
    let (game, most) = (umpired_game(&server, QUICK_RULESET), limit(&server, "undo_depth"));
    let mut drafts = game.actions();
    let seat = drafts[0]["seat"].text().to_owned();
    drafts.retain(|action| action["seat"] == seat && action["command"]["commit"] == false);
    let mut states = Vec::new();
    for draft in drafts.iter().cycle().take(most + 3) {
        states.push(game.state());
        game.take(draft);
    }
    assert!(states[3] != states[0] && states[3] != states[4]);
    let undo = || game.send(&seat, json!({"type": "game.undo"}));
    for before in states.iter().rev().take(most) {
        undo().created();
        assert_eq!(game.state(), *before);
    }
    assert_eq!(undo().violation(), "game.undo");
}

#[test]
fn branches_go_only_so_deep() {
    let server = capped_server(&[]);
    let branch = umpired_game(&server, QUICK_RULESET).branch(json!({}));
    let depth = limit(&server, "branch_depth") as i64 - 1;
    server.unguarded_database().execute("UPDATE games SET depth = ? WHERE id = ?", params![depth, branch.id]).unwrap();

    let deepest = branch.branch(json!({}));
    deepest.post("/branches", &json!({})).problem(413, "too_large");
    deepest.take(&table_roll("it can still be played"));
    deepest.branch(json!({"at": branch.seq()}));
}
