//! `kill -9` while proposals, inboxes, notices, deletions and witnesses are being written. Each client sends again
//! until it is answered, so a write that was lost or made twice shows in a count.

use std::{
    net::TcpListener,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::json;

use super::{assert_audit_passes, setting};
use crate::harness::{Client, Game, Json, Server, eventually, guarding::Table, run};

const ROUNDS: u64 = 4;
const HOOK: &str = "/v1/inbox/webhook";

#[test]
fn kills_lose_and_repeat_no_proposal_listing_notice_deletion_or_witnessed_roll() {
    // It never answers, so every notice stays pending, and can be counted.
    let receiver = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = receiver.local_addr().unwrap().to_string();
    let mut server = Server::start_with(&["--webhook-host", &host]);
    let mut luck = ChaCha8Rng::seed_from_u64(setting("ORDERLY_TEST_SEED", 0));
    let (client, is_over) = (server.persistent(), AtomicBool::new(false));
    let propose = |client: &Client| propose_and_decline(client, &host);
    std::thread::scope(|scope| {
        let works: [&(dyn Fn(&Client) + Sync); 3] = [&propose, &create_and_delete, &roll_with_witnesses];
        let clients = works.map(|work| {
            let (client, is_over) = (&client, &is_over);
            scope.spawn(move || {
                loop {
                    work(client);
                    if is_over.load(Relaxed) {
                        break;
                    }
                }
            })
        });
        let _stop_them = SetOnDrop(&is_over);
        for _ in (0..setting("ORDERLY_KILLS", 20)).take_while(|_| !clients.iter().any(|it| it.is_finished())) {
            let entries = 1 + luck.next_u64() % 6;
            eventually("the load is under way", || (server.metric("entries_total") >= entries).then_some(()));
            std::thread::sleep(Duration::from_micros(luck.next_u64() % 3_000));
            server.restart();
        }
    });
    let left_over = "SELECT (SELECT count(*) FROM entries WHERE game NOT IN (SELECT number FROM games))
                          + (SELECT count(*) FROM deletions)
                          + (SELECT count(*) FROM listings WHERE length(tokens) > 0 AND game NOT IN (SELECT id FROM games))";
    assert_eq!(server.database().query_row(left_over, [], |row| row.get(0)), Ok(0));
    run(&["backup", "--db", &server.database_file(), &server.file("checked.db")]).exits(0);
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

fn with_new_inbox(client: &Client) -> Client {
    client.with_header("orderly-inbox", client.post("/v1/inboxes", &json!({})).created()["key"].text())
}

fn propose_and_decline(client: &Client, webhook_host: &str) {
    let inbox = with_new_inbox(client);
    inbox.put(HOOK, &json!({"url": format!("http://{webhook_host}/")})).ok();
    let british = inbox.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}}));
    let native = british.join("native");
    let assert_listed_at = |seq: u64, game: &Game| {
        let rows = inbox.get("/v1/inbox").ok()["games"].take();
        assert_eq!((rows.items().len(), rows[0]["seq"].number(), game.seq()), (1, seq, seq));
    };
    let start = british.seq();
    for round in 0..ROUNDS {
        british.send("british", json!({"type": "game.propose", "proposal": {"type": "draw"}})).created();
        assert_listed_at(start + 2 * round + 1, &british);
        native.send("native", json!({"type": "game.decline"})).created();
        assert_listed_at(start + 2 * round + 2, &native);
    }
    // The first told the British of their move.
    assert_eq!(inbox.get(HOOK).ok()["pending"], 1 + ROUNDS);
    assert_eq!(inbox.request("DELETE", HOOK, &[]).status, 204);
    assert_audit_passes(&british);
}

fn create_and_delete(client: &Client) {
    let inbox = with_new_inbox(client);
    let game = inbox.create(json!({"ruleset": "pontiac"}));
    game.roll("british", 2, 6);
    // A retry finds that the first try has deleted it.
    assert!([204, 404].contains(&game.delete().status));
    game.get("").problem(404, "not_found");
    assert_eq!(inbox.get("/v1/inbox").ok()["games"], json!([]));
}

fn roll_with_witnesses(client: &Client) {
    let table = Table::seat(client, json!({"ruleset": "pontiac"}), &["british", "native"]);
    table.witness();
    let start = table.game.seq();
    for round in 1..=ROUNDS {
        let roll = json!({"type": "game.roll", "count": 2, "sides": 6, "purpose": "Weather"});
        table.players["british"].send(roll).created();
        let rolled = table.witness().unwrap();
        assert_eq!(rolled["seq"], start + 3 * round);
        assert_eq!(table.game.log().last(), Some(&rolled));
    }
    assert_audit_passes(&table.game);
}
