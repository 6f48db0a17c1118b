use std::process::Stdio;

use serde_json::{Value, json};

use super::{audited, kinds, plain};
use crate::harness::{
    Chooser, Game, Json, Server, eventually, for_every_ruleset,
    guarding::{Table, public_key},
    orderly, run,
};

#[test]
fn every_game_can_be_played_guarded_and_is_borne_out_for_every_viewer() {
    for_every_ruleset(|server, setup| {
        let table = Table::seat(server, json!({"ruleset": setup.ruleset}), &[&setup.sides[0], &setup.sides[1]]);
        let mut chooser = Chooser::new(1);
        eventually("dice are rolled in play", || {
            table.play(&mut chooser, 40);
            (table.game.log().iter().filter(|entry| kinds(entry).contains(&"dice.witnessed")).count() > 2).then_some(())
        });
        let player = &table.players[&setup.sides[0]];
        for viewer in table.players.values().map(|player| &player.game).chain([&table.game]) {
            audited(server, viewer);
        }
        let (state, branch) = (player.game.state(), player.game.branch(json!({})));
        audited(server, &branch);
        server.restart();
        assert_eq!(player.game.state(), state);

        if table.game.summary()["status"] != "finished" {
            player.send(plain("resign")).created();
        }
        assert_eq!(audited(server, &table.game)["unchecked"], json!([]));
        let told = table.game.pages("/story", "lines", 5_000);
        assert!((1..=table.game.seq()).all(|seq| told.iter().any(|line| line["seq"] == seq)));
        table.game.get("/luck").ok();
        let export = table.game.get("/export").ok();
        let imported = Game::made(server, &server.post("/v1/imports", &export).created());
        assert_eq!(imported.get("/export").ok(), export);
    });
}

#[test]
fn one_witness_program_serves_two_games_between_bots_to_their_end() {
    let server = Server::start();
    std::fs::create_dir(server.file("witnesses")).unwrap();
    let files = ["one", "other"].map(|name| server.file(&format!("witnesses/{name}")));
    let games = files.each_ref().map(|file| {
        let keys = json!({"signing": public_key("ann"), "witness": run(&["witness", "new", file]).exits(0).json()});
        server.create(
            json!({"ruleset": "pontiac", "guarded": true, "keys": keys, "seats": {"british": "bot", "native": "bot"}}),
        )
    });
    run(&["witness", "new", &files[0]]).exits(2);
    run(&["witness", "assign", &files[0], "http://127.0.0.1/games"]).exits(2);
    let assign = |file: &str, game: &Game| {
        run(&["witness", "assign", file, &format!("http://{}{}", server.address(), game.path(""))])
    };
    files.iter().zip(&games).for_each(|(file, game)| drop(assign(file, game).exits(0)));

    let mut witness =
        orderly().args(["witness", "run", &server.file("witnesses")]).stderr(Stdio::null()).spawn().unwrap();
    assert!(eventually("both games end", || witness.try_wait().unwrap()).success());
    for game in &games {
        let audit = audited(&server, game);
        assert_eq!((&audit["unchecked"], game.summary()["status"].text()), (&Value::Array(Vec::new()), "finished"));
        assert_eq!(audit["guard"]["witnesses"][0]["answers"], audit["guard"]["requests"]);
    }
    let receipt = server.save("receipt.json", run(&["witness", "receipt", &files[0]]).exits(0).out);
    run(&["verify", &server.save("export.json", games[0].get("/export").bytes), "--receipt", &receipt]).exits(0);
    assert!(assign(&files[0], &games[1]).exits(2).err.contains("serves one game"));
}
