//! Guarded games and their exports, as each release of that format wrote them.

use serde_json::{Value, json};

use super::{
    comparison::{KnownFields, assert_no_difference},
    decompress, fixtures, serve,
};
use crate::harness::{
    Chooser, Game, Json,
    guarding::{Player, Table, Witness, public_key},
    run,
};

#[test]
fn old_guarded_games_verify_with_their_keys_and_go_on_from_an_open_request() {
    let all_passed = json!({"chain": "passed", "dice": "passed", "rules": "passed"});
    for folder in fixtures("guarded-") {
        let server = serve(&decompress(&folder.join("database.sqlite.xz")));
        let games: Value = serde_json::from_slice(&decompress(&folder.join("games.json.xz"))).unwrap();
        for kept in games.items() {
            let (game, export) = (Game::made(&server, kept), &kept["export"]);
            assert_no_difference(&game.id, "export", export, &game.get("/export").ok(), &KnownFields::default());
            let tokens = kept["tokens"].as_object().unwrap();
            let keys = Vec::from_iter(tokens.keys().map(|seat| format!("--key={seat}={}", public_key(seat))));
            let file = server.save("export.json", export.to_string());
            let report = run(&["verify", &file, "--json", &keys[0], &keys[1]]).exits(0).json();
            assert_eq!(report["checks"], kept["audit"]["checks"], "{}", game.id);

            if kept["finished"] == true {
                let imported = Game::made(&server, &server.post("/v1/imports", export).created());
                assert_eq!(imported.get("/audit").ok()["checks"], all_passed);
            } else {
                let player = |(seat, token): (&String, &Value)| {
                    (seat.clone(), Player { name: seat.clone(), game: game.with_token(token.text()) })
                };
                let witnesses = tokens.keys().map(|seat| Witness::of(seat)).collect();
                let table = Table { game: game.clone(), players: tokens.iter().map(player).collect(), witnesses };
                assert_eq!(table.witness().unwrap()["events"][1]["purpose"], "For the table");
                table.play(&mut Chooser::new(1), 2);
                table.players.values().next().unwrap().send(json!({"type": "game.resign"})).created();
            }
            assert_eq!(game.get("/audit").ok()["checks"], all_passed, "{}", game.id);
        }
    }
}
