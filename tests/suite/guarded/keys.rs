use serde_json::{Value, json};

use super::{audited, kinds, plain, table};
use crate::harness::{
    Json, Server,
    guarding::{Player, Table, Witness, public_key},
};

const SMALL_ORDER: &str = "0100000000000000000000000000000000000000000000000000000000000000";
/// A point's `y` with the prime added.
const OTHER_SPELLING: &str = "f0ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f";

fn request(more: Value) -> Value {
    let keys = Player::keys("ann", Some(&Witness::of("ann")));
    let mut request = json!({"ruleset": "pontiac", "guarded": true, "seats": {"native": "invite"}, "keys": keys});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn a_guarded_game_needs_usable_keys_and_takes_nothing_on_trust() {
    let server = Server::start();
    let witnessed_by =
        |key: &str| json!({"keys": {"signing": public_key("ann"), "witness": {"key": key, "anchor": key}}});
    for (more, pointer) in [
        (json!({"seed": "x"}), "/seed"),
        (json!({"supplied_dice": true}), "/supplied_dice"),
        (json!({"clock": {"seconds": 60}}), "/clock"),
        (json!({"keys": null}), "/keys"),
        (json!({"guarded": false}), "/keys"),
        (json!({"keys": {"signing": SMALL_ORDER}}), "/keys/signing"),
        (json!({"keys": {"signing": OTHER_SPELLING}}), "/keys/signing"),
        (json!({"keys": {"signing": "ann"}}), "/keys/signing"),
        (witnessed_by(SMALL_ORDER), "/keys/witness/key"),
    ] {
        let refusal = server.post("/v1/games", &request(more)).json(400).to_string();
        assert!(refusal.contains(&format!("\"{pointer}\"")), "{refusal}");
    }
    assert_eq!(server.post("/v1/games", &request(witnessed_by(&public_key("ann")))).violation(), "game.keys");
    server.post("/v1/games", &request(json!({"supplied_dice": false}))).created();
}

#[test]
fn keys_follow_the_seating_and_the_last_to_join_must_leave_a_witness() {
    let server = Server::start();
    let game = server.create(request(json!({"keys": Player::keys("ann", None), "name": "Ann"})));
    let join =
        |keys: Value| game.spectator().post("/seats", &json!({"invitation": game.invitations["native"], "keys": keys}));
    join(Value::Null).json(400);
    assert_eq!(join(Player::keys("bob", None)).violation(), "game.keys");
    assert_eq!(join(Player::keys("ann", Some(&Witness::of("bob")))).violation(), "game.keys");
    join(Player::keys("bob", Some(&Witness::of("bob")))).created();

    let (log, summary) = (game.log(), game.summary());
    assert_eq!(kinds(&log[0]), ["dice.committed", "game.opened", "game.keys_registered"]);
    assert_eq!(
        log[0]["events"][2],
        json!({"type": "game.keys_registered", "seats": ["british"], "signing": public_key("ann")})
    );
    assert_eq!(kinds(&log[1]), ["game.joined", "game.keys_registered", "game.started", "dice.requested"]);
    assert_eq!((&summary["guarded"], &summary["seats"][0]["name"]), (&json!(true), &json!("Ann")));
    assert_eq!(summary["keys"][1]["witness"], Witness::of("bob").keys());

    let ordinary = server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}}));
    let keyed = json!({"invitation": ordinary.invitations["native"], "keys": Player::keys("bob", None)});
    ordinary.spectator().post("/seats", &keyed).json(400);
    assert_eq!(ordinary.get("/export").ok()["format"], "orderly/1");
}

#[test]
fn a_game_registers_32_witnesses_and_no_more() {
    let server = Server::start();
    let game = server.create(request(json!({"seats": {"native": "invite", "umpire": "invite"}})));
    let mut invitation = game.invitations["native"].clone();
    let join =
        |invitation: &Value, keys| game.spectator().post("/seats", &json!({"invitation": invitation, "keys": keys}));
    for name in (2..=32).map(|number| format!("guest {number}")) {
        let joined = join(&invitation, Player::keys(&name, Some(&Witness::of(&name)))).created();
        let guest = Player { name, game: game.with_token(joined["token"].text()) };
        invitation =
            guest.send_for("native", json!({"type": "game.leave", "to": "invite"})).created()["invitation"].take();
    }
    assert_eq!(join(&invitation, Player::keys("last", Some(&Witness::of("last")))).violation(), "game.keys");
    join(&invitation, Player::keys("last", None)).created();
    assert_eq!(audited(&server, &game)["guard"]["witnesses"].items().len(), 32);
}

#[test]
fn a_persons_seat_changes_hands_only_by_his_word_or_the_umpires() {
    let server = Server::start();
    let regiment =
        server.rulesets().iter().find(|it| it["id"] == "pontiac").unwrap()["optional_seats"][0].text().to_owned();
    let table = table(&server, &[&regiment, "umpire"]);
    let (british, umpire) = (&table.players["british"], &table.players["umpire"]);
    let take_over = json!({"type": "game.take_over", "seat": regiment});
    assert_eq!(british.send(take_over.clone()).violation(), "game.keys");
    umpire.send(json!({"type": "game.hand_over", "seat": regiment, "to": "invite", "reason": "Gone"})).created();
    british.send(take_over).created();
    british.send_for(&regiment, json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": "Mine now"})).created();
    table.witness().unwrap();
    umpire.send_for("native", plain("resign")).created();

    let audit = audited(&server, &table.game);
    assert_eq!(audit["guard"]["signers"][0]["seats"], json!(["british", regiment]));
    assert_eq!((audit["overrides"].items().len(), audit["absences"].items().len()), (2, 1));
}

#[test]
fn the_keys_to_expect_are_held_against_the_log_by_every_check() {
    let server = Server::start();
    let table: Table = table(&server, &[]);
    table.players["native"].send(plain("resign")).created();
    let known = format!("keys=british={},witness={}", public_key("british"), table.witnesses[1].key());
    let swapped = format!("keys=native={}", public_key("somebody else"));

    let audit = table.game.get(&format!("/audit?{known}")).ok();
    let expected = |list: &str| Vec::from_iter(audit["guard"][list].items().iter().map(|it| it["expected"] == true));
    assert_eq!(
        (&audit["ok"], expected("signers"), expected("witnesses")),
        (&json!(true), vec![true, false], vec![false, true])
    );
    assert_eq!(table.game.get(&format!("/audit?{swapped}")).ok()["problems"][0]["seq"], 2);
    assert_eq!(table.game.get(&format!("/rolls/1?{known}")).ok()["verdict"], "verified");
    assert_eq!(table.game.get(&format!("/rolls/1?{swapped}")).ok()["verdict"], "failed");
    table.game.get("/audit?keys=british").json(400);

    let export = table.game.get("/export").ok();
    server.post(&format!("/v1/imports?{swapped}"), &export).json(422);
    server.post(&format!("/v1/imports?{known}"), &export).created();
    let ordinary = server.create(json!({"ruleset": "pontiac"}));
    assert_eq!(ordinary.get(&format!("/audit?{known}")).ok()["problems"][0]["seq"], 1);
}
