//! One flipped bit in a stored entry never gives a wrong answer, and never shows a secret.

use rusqlite::{Connection, params};
use serde_json::json;

use crate::harness::{Chooser, Game, Json, Server, record::is_sealed};

const OF_GAME: &str = "game = (SELECT number FROM games WHERE id = ?1) AND seq = ?2";

fn stored(database: &Connection, game: &Game, seq: u64) -> Vec<u8> {
    let query = format!("SELECT CAST(entry AS BLOB) FROM entries WHERE {OF_GAME}");
    database.query_row(&query, params![game.id, seq as i64], |row| row.get(0)).unwrap()
}

fn store(database: &Connection, game: &Game, seq: u64, bytes: &[u8]) {
    let update = format!("UPDATE entries SET entry = CAST(?3 AS TEXT) WHERE {OF_GAME}");
    database.execute(&update, params![game.id, seq as i64, bytes]).unwrap();
}

fn game_with_seals(server: &Server) -> Game {
    let game = server.create(json!({"ruleset": "madison", "scenario": "1813", "seed": "flips"}));
    game.play(&mut Chooser::new(1), 8);
    game
}

#[test]
fn a_flipped_bit_stops_every_answer_that_rests_on_its_entry() {
    const FLIPS_A_GAME: usize = 40;
    let mut server = Server::start();
    let (sealed, open) = (game_with_seals(&server), server.create(json!({"ruleset": "pontiac", "seed": "flips"})));
    open.play(&mut Chooser::new(1), 8);
    sealed.resign("us");
    let imported = Game::made(&server, &server.post("/v1/imports", &sealed.get("/export").ok()).created());
    let (database, mut chooser) = (server.unguarded_database(), Chooser::new(1812));

    for game in [sealed, open, imported] {
        let last = game.seq();
        let entries: Vec<_> = (1..=last).map(|seq| (seq, stored(&database, &game, seq))).collect();
        let earlier_state = format!("/state?at={}", last - 1);
        for flip in 1..=FLIPS_A_GAME {
            let (seq, honest) = chooser.pick(&entries).unwrap();
            let bit = *chooser.pick(&Vec::from_iter(0..8 * honest.len())).unwrap();
            let mut flipped = honest.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            store(&database, &game, *seq, &flipped);

            let mut routes = vec!["/story", "/rolls", "/luck"];
            routes.extend((*seq < last).then_some(earlier_state.as_str()));
            // The latest position is held in memory, and is true, until a restart.
            if flip == FLIPS_A_GAME {
                server.restart();
                routes.extend(["/state", "/actions", "/board"]);
            }
            for route in routes {
                let problem = game.get(route).problem(503, "unavailable");
                assert!(problem["detail"].text().contains(&format!("entry {seq} ")), "{route}, bit {bit}: {problem}");
            }
            assert_eq!(game.get("/audit").ok()["problems"][0]["seq"], *seq, "bit {bit}");
            assert_eq!(game.get("/export").ok()["entries"].items().len(), game.log().len());
            store(&database, &game, *seq, honest);
        }
    }
}

#[test]
fn a_flipped_bit_that_takes_off_a_seal_shows_no_secret() {
    let server = Server::start();
    let game = game_with_seals(&server);
    assert!(game.log()[0]["events"].items().iter().any(is_sealed));
    let database = server.unguarded_database();
    let honest = String::from_utf8(stored(&database, &game, 1)).unwrap();
    store(&database, &game, 1, honest.replacen(r#""seal":"#, r#""seam":"#, 1).as_bytes());
    assert_eq!(game.spectator().log()[0], json!({"seq": 1, "damaged": true, "text": null}));
}
