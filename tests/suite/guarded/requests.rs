use serde_json::{Value, json};

use super::{audited, kinds, plain, propose, roll, table};
use crate::harness::{
    Json, Server,
    guarding::{Table, Witness},
    record::{Dice, bytes, sha256},
};

#[test]
fn dice_wait_for_every_witness_and_follow_from_their_links() {
    let server = Server::start();
    let table = table(&server, &[]);
    let (game, british) = (&table.game, &table.players["british"]);
    let asked = british.send(roll()).created()["entry"].take();
    assert_eq!((&asked["events"], &asked["waiting"]), (&json!([{"type": "dice.requested", "request": 2}]), &json!([])));
    assert!(asked.get("link").is_none() && table.actions().is_empty());

    let mut witnesses = table.witnesses.clone();
    witnesses.sort_by_key(Witness::key);
    let awaited = Vec::from_iter(witnesses.iter().map(Witness::key));
    assert_eq!(game.summary()["request"], json!({"number": 2, "seq": asked["seq"], "awaited": awaited}));
    let first = witnesses[1].send(game);
    assert_eq!(
        (&first["seat"], &first["events"], first["command"]["type"].text()),
        (&Value::Null, &json!([]), "dice.witness")
    );
    assert_eq!(audited(&server, game)["guard"]["awaited"], json!([awaited[0]]));
    let last = witnesses[0].send(game);
    assert_eq!(kinds(&last), ["dice.witnessed", "dice.rolled"]);

    let mix = [1, 2].iter().fold([0; 32], |mix, &n| sha256(&[&mix, &witnesses[0].links[n], &witnesses[1].links[n]]));
    let rolled = &last["events"][1];
    assert_eq!(rolled["faces"], Dice::new(bytes(&last["link"]), mix).faces_for(rolled));
    let report = game.get(&format!("/rolls/{}", rolled["roll"])).ok();
    assert_eq!((&report["command"], &report["witnessed"]["seq"]), (&asked["command"], &asked["seq"]));
    assert_eq!((report["verdict"].text(), bytes(&report["proof"]["mix"])), ("verified", mix));
    assert!(report["plain"].text().contains("not even the host"));
}

#[test]
fn only_a_witnesss_own_answer_is_taken_and_sending_it_again_gets_the_same_entry() {
    let mut server = Server::start();
    let table = table(&server, &[]);
    let (game, witness) = (&table.game, &table.witnesses[0]);
    table.players["british"].send(roll()).created();
    let answer = witness.answer(game);
    let with = |field: &str, value: Value| {
        let mut changed = answer.clone();
        changed[field] = value;
        game.post("/witness", &changed)
    };
    with("link", json!(hex::encode(witness.links[3]))).problem(403, "forbidden");
    with("signature", table.witnesses[1].answer(game)["signature"].take()).problem(403, "forbidden");
    game.post("/witness", &Witness::of("a stranger").answer(game)).problem(403, "forbidden");
    assert_eq!(with("request", json!(3)).violation(), "dice.witness");

    let first = game.post("/witness", &answer).created();
    table.witness();
    table.players["british"].send(roll()).created();
    server.restart();
    assert_eq!(game.post("/witness", &answer).created(), first);
    assert_eq!(with("link", json!(hex::encode(witness.links[3]))).violation(), "dice.witness");
    let ordinary = server.create(json!({"ruleset": "pontiac"}));
    assert_eq!(ordinary.post("/witness", &answer).violation(), "dice.witness");
}

#[test]
fn a_restart_during_a_request_loses_nothing_and_changes_no_roll() {
    let mut server = Server::start();
    let table = Table::seat(&server, json!({"ruleset": "madison"}), &["us", "british"]);
    for command in [None, Some(roll())] {
        command.into_iter().for_each(|command| drop(table.players["us"].send(command).created()));
        let untroubled = server.copy();
        table.witnesses[0].send(&table.game);
        server.restart();
        let copy = table.at(&untroubled);
        let [one, other] = [&table, &copy].map(|table| {
            let faces = Vec::from_iter(table.witness().unwrap()["events"].items().iter().map(|it| it["faces"].clone()));
            (faces, table.players["us"].game.state())
        });
        assert_eq!(one, other);
    }
    audited(&server, &table.game);
}

#[test]
fn an_open_request_lets_the_game_end_and_nothing_else() {
    let server = Server::start();
    let table = table(&server, &["umpire"]);
    let (british, native) = (&table.players["british"], &table.players["native"]);
    let action = table.actions()[0]["command"].clone();
    native.send(propose(json!({"type": "draw"}))).created();
    british.send(roll()).created();
    let leave = json!({"type": "game.leave", "to": "bot"});
    for command in [action, roll(), plain("undo"), leave, propose(json!({"type": "draw"}))] {
        assert_eq!(british.send(command).violation(), "dice.witness");
    }
    assert_eq!(
        british.send(plain("accept")).violation(),
        "game.agreement",
        "or he could see the roll, and take the draw"
    );
    for player in table.players.values() {
        let listed = player.game.get("/actions").ok();
        listed["other"]
            .items()
            .iter()
            .chain(listed["umpire"].items())
            .for_each(|it| drop(player.game.dry_run(it).ok()));
    }

    let (copy, answer) = (server.copy(), table.witnesses[0].answer(&table.game));
    table.at(&copy).players["umpire"].send(json!({"type": "game.end", "reason": "Stalled"})).created();
    native.send(plain("resign")).created();
    assert_eq!(table.game.summary()["request"], Value::Null);
    assert_eq!(table.game.post("/witness", &answer).violation(), "game.status");
    assert_eq!(audited(&server, &table.game)["guard"]["awaited"], json!([]));
}

#[test]
fn nothing_goes_back_across_a_request() {
    let server = Server::start();
    let table = table(&server, &[]);
    let (british, native) = (&table.players["british"], &table.players["native"]);
    british.send(roll()).created();
    let settled = table.witness().unwrap()["seq"].number();
    assert_eq!(british.send(plain("undo")).violation(), "game.undo");
    let quiet = table.actions().into_iter().find(|action| action["rolls_dice"] == false).unwrap();
    table.take(&quiet);
    british.send(plain("undo")).created();

    let back_to = |to| british.send(propose(json!({"type": "take_back", "to": to})));
    assert_eq!(back_to(settled - 1).violation(), "dice.witness");
    back_to(settled).created();
    native.send(plain("accept")).created();
    assert_eq!(audited(&server, &table.game)["agreements"].items().len(), 1);
}

#[test]
fn a_branch_at_an_open_request_is_an_ordinary_game_from_before_the_command() {
    let server = Server::start();
    let table = Table::seat(&server, json!({"ruleset": "pontiac"}), &["british", "native"]);
    let british = &table.players["british"].game;
    let unbegun = british.branch(json!({}));
    assert!(!unbegun.actions().is_empty());
    table.witness();

    let (before, listed) = (british.state(), british.actions());
    let rolling = listed.iter().find(|action| action["rolls_dice"] == true).unwrap();
    let asked = table.take(rolling)["seq"].number();
    assert_eq!(british.summary()["request"]["seq"], asked);
    british.post("/odds", &json!({"playouts": 1, "candidates": [rolling]})).ok();
    table.witness();
    assert_eq!(british.get(&format!("/actions?at={asked}")).ok()["actions"], json!(listed));
    let branch = british.branch(json!({"at": asked}));
    assert_eq!((branch.state(), &branch.summary()["guarded"]), (before, &json!(false)));
    assert!(!kinds(&branch.take(rolling)["entry"]).contains(&"dice.requested"));

    for line in [&unbegun, &branch] {
        assert_eq!(line.get("/export").ok()["format"], "orderly/2");
        assert_eq!(audited(&server, line)["unchecked"], json!([]));
    }
    table.players["british"].send(plain("resign")).created();
    assert_eq!(british.post("/branches", &json!({"at": asked, "dice": "same"})).violation(), "game.keys");
}
