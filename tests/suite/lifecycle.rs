//! Starting, stopping and the database file.

use serde_json::json;

use crate::harness::{Chooser, Server, run};

#[test]
fn a_killed_server_comes_back_with_its_games_tokens_and_key() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "killed"}));
    game.play(&mut Chooser::new(1), 10);
    let before = (game.summary(), game.log(), game.actions(), server.get("/v1/server").ok());
    server.restart();
    assert_eq!((game.summary(), game.log(), game.actions(), server.get("/v1/server").ok()), before);
    assert!(game.step(&mut Chooser::new(2)).is_some());
}

#[test]
fn a_second_server_on_the_same_file_is_refused() {
    let server = Server::start();
    let second = run(&["serve", "--bind", "127.0.0.1:0", "--db", &server.database_file()]).exits(2);
    assert!(second.err.to_lowercase().contains("another"), "{second:?}");
    server.create(json!({"ruleset": "pontiac"}));
}
