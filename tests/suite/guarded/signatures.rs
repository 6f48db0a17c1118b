use serde_json::json;

use super::{audited, plain, propose, roll, table};
use crate::harness::{
    Chooser, Json, Server, eventually,
    guarding::{Player, Table},
    record::{is_closed, is_sealed},
};

#[test]
fn a_command_needs_its_own_seats_signature_for_this_place_in_the_log() {
    let server = Server::start();
    let table = table(&server, &[]);
    let (british, draw) = (&table.players["british"], propose(json!({"type": "draw"})));
    let (game, seq) = (&british.game, table.game.seq());
    let signed = british.signed_after(seq, "british", &draw);
    let impostor = Player { name: "native".to_owned(), game: game.clone() };
    let with = |field: &str, value| {
        let mut changed = signed.clone();
        changed[field] = value;
        changed
    };
    for refused in [
        with("signature", json!(null)),
        with("expected_seq", json!(null)),
        with("signature", json!("00")),
        with("command", plain("resign")),
        impostor.signed_after(seq, "british", &draw),
    ] {
        game.post("/commands", &refused).problem(403, "forbidden");
    }
    game.dry_run(&json!({"seat": "british", "command": roll()})).ok();
    assert_eq!(game.post("/compose", &json!({"seat": "british", "command": roll()})).ok()["ok"], true);
    british.send(json!({"type": "game.RESIGN"})).json(400);
    assert_eq!(game.seq(), seq);

    let entry = game.post("/commands", &signed).created()["entry"].take();
    assert_eq!(entry["command"]["signed"], json!({"after": seq, "signature": signed["signature"]}));
    table.players["native"].send(plain("decline")).created();
    game.post("/commands", &signed).json(409);
    game.post("/commands", &with("expected_seq", json!(seq + 2))).problem(403, "forbidden");
    assert_eq!(audited(&server, game)["guard"]["signers"][0]["commands"], 1);
}

#[test]
fn a_command_is_kept_as_it_was_sent_and_still_resolves_after_a_restart() {
    let mut server = Server::start();
    let table = table(&server, &[]);
    let british = &table.players["british"];
    let mut chooser = Chooser::new(1);
    let (mut kept, mut deferred) = (0, 0);
    while kept < 3 || deferred == 0 {
        let mut action = chooser.pick(&table.actions()).unwrap().clone();
        let fields = action["command"].as_object_mut().unwrap().iter_mut().filter(|(field, _)| *field != "type");
        let ids = fields.flat_map(|(_, value)| match value {
            serde_json::Value::Array(items) => items.iter_mut().collect(),
            one => vec![one],
        });
        let respelt = ids.filter(|id| id.is_string()).map(|id| *id = json!(id.text().to_uppercase())).count();
        let mut logged = table.take(&action)["command"].take();
        logged.as_object_mut().unwrap().remove("signed");
        assert_eq!(logged, action["command"]);
        kept += usize::from(respelt > 0);
        if respelt > 0 && !table.game.summary()["request"].is_null() {
            server.restart();
            deferred += 1;
        }
        table.witness();
    }
    british.game.get("/story").ok();
    british.game.get("/review").ok();
    assert_eq!(audited(&server, &table.game)["checks"]["rules"], "passed");
}

#[test]
fn a_sealed_commands_signature_is_inside_its_seal_and_may_follow_anothers_sealed_command() {
    let server = Server::start();
    let table = Table::seat(&server, json!({"ruleset": "madison"}), &["us", "british"]);
    table.witness();
    let orders_of = |player: &Player| {
        let other = player.game.get("/actions").ok()["other"].take();
        other.items().iter().find(|it| it["command"]["type"].text().contains("standing")).unwrap()["command"].clone()
    };
    let (us, british, seq) = (&table.players["us"], &table.players["british"], table.game.seq());
    let [first, second] = [us, british].map(|player| player.signed_after(seq, &player.name, &orders_of(player)));
    let entry = us.game.post("/commands", &first).created()["entry"].take();
    assert!(is_sealed(&entry["command"]) && entry["command"]["signed"]["after"] == seq);
    british.game.post("/commands", &second).created();
    us.game.post("/commands", &first).json(409);

    assert!(table.game.log()[seq as usize..].iter().all(|entry| is_closed(&entry["command"])));
    assert!(!table.game.get("/export").text().contains(first["signature"].text()));
    assert_eq!(audited(&server, &table.game)["checks"]["chain"], "partial");
    us.send(plain("resign")).created();
    assert_eq!(audited(&server, &table.game)["unchecked"], json!([]));
}

#[test]
fn a_standing_orders_move_is_marked_and_needs_no_signature() {
    let server = Server::start();
    let table = Table::seat(&server, json!({"ruleset": "madison"}), &["us", "british"]);
    table.witness();
    for player in table.players.values() {
        let other = player.game.get("/actions").ok()["other"].take();
        let orders = other.items().iter().filter(|it| it["command"]["type"].text().contains("standing"));
        orders.for_each(|action| drop(table.take(action)));
    }
    let mut chooser = Chooser::new(3);
    let carried_out = eventually("a standing order is carried out", || {
        table.witness();
        // The order may have moved first.
        if let Some(action) = chooser.pick(&table.actions()) {
            table.players[action["seat"].text()].send(action["command"].clone());
        }
        table.game.log().into_iter().find(|entry| entry["standing_order"] == true)
    });
    assert!(carried_out["command"].get("signed").is_none());
    audited(&server, &table.game);

    let (left, stays) = (&table.players["british"], &table.players["us"]);
    eventually("he leaves", || {
        table.witness();
        (left.send(json!({"type": "game.leave", "to": "invite"})).status == 201).then_some(())
    });
    eventually("the empty seat is awaited", || {
        table.witness();
        chooser.pick(&stays.game.actions()).map(|action| stays.send(action["command"].clone()));
        (table.game.summary()["waiting"][0]["seat"] == "british").then_some(())
    });
    eventually("the game ends", || (stays.send(plain("resign")).status == 201).then_some(()));
    assert_eq!(audited(&server, &table.game)["unchecked"], json!([]));
}
