use serde_json::{Value, json};

use super::{audited, kinds, plain, propose, roll, table};
use crate::harness::{
    Json, Server, eventually,
    guarding::{Player, Table, Witness},
};

fn release(witness: &Witness) -> Value {
    propose(json!({"type": "release_witness", "key": witness.key()}))
}

#[test]
fn a_release_needs_every_person_and_makes_the_request_again() {
    let server = Server::start();
    let table = table(&server, &["umpire"]);
    let [british, native, umpire] = ["british", "native", "umpire"].map(|seat| &table.players[seat]);
    let (game, [kept, lost]) = (&table.game, [&table.witnesses[0], &table.witnesses[1]]);
    british.send(roll()).created();
    assert_eq!(british.send(release(&Witness::of("a stranger"))).violation(), "game.release_witness");
    british.send(release(lost)).created();
    umpire.send(plain("decline")).created();

    british.send(release(lost)).created();
    native.send(plain("accept")).created();
    kept.send(game);
    assert_eq!(game.summary()["proposal"]["awaited"], json!(["umpire"]));
    umpire.game.get(&format!("/actions?at={}", game.seq())).ok();
    let (late, agreed) = (lost.answer(game), umpire.send(plain("accept")).created()["entry"].take());
    assert_eq!(kinds(&agreed), ["game.proposal_accepted", "game.witness_released", "dice.requested"]);
    assert_eq!(game.summary()["request"], json!({"number": 3, "seq": agreed["seq"], "awaited": [kept.key()]}));
    assert_eq!(game.post("/witness", &late).violation(), "dice.witness");
    assert_eq!(british.send(release(kept)).violation(), "game.release_witness");

    let rolled = table.witness().unwrap()["events"][1].take();
    assert_eq!(game.get(&format!("/rolls/{}", rolled["roll"])).ok()["witnessed"]["void"], 1);
    let audit = audited(&server, game);
    assert_eq!((&audit["guard"]["void"], &audit["guard"]["witnesses"][1]["released"]), (&json!(1), &agreed["seq"]));
    assert_eq!(audit["agreements"][0]["proposal"]["key"], lost.key());
}

#[test]
fn consent_to_a_release_cannot_be_saved_for_a_later_roll() {
    let server = Server::start();
    let table = table(&server, &[]);
    let (british, native) = (&table.players["british"], &table.players["native"]);
    native.send(release(&table.witnesses[0])).created();
    british.send(roll()).created();
    assert_eq!(british.send(plain("accept")).violation(), "game.agreement");
    native.send(release(&table.witnesses[0])).created();
    table.witness();
    assert_eq!(british.send(plain("accept")).violation(), "game.agreement");

    native.send(release(&table.witnesses[0])).created();
    assert_eq!(
        kinds(&british.send(plain("accept")).created()["entry"]),
        ["game.proposal_accepted", "game.witness_released"]
    );
    assert_eq!(audited(&server, &table.game)["guard"]["void"], 0);
}

#[test]
fn a_bot_accepts_a_release_and_a_late_witness_starts_at_the_open_request() {
    let server = Server::start();
    let mut table: Table = table(&server, &[]);
    let invitation =
        table.players["native"].send(json!({"type": "game.leave", "to": "invite"})).created()["invitation"].take();
    let (late, game) = (Witness::of("newcomer"), table.game.clone());
    let joined = game
        .post("/seats", &json!({"invitation": invitation, "keys": Player::keys("newcomer", Some(&late))}))
        .created();
    let newcomer = Player { name: "newcomer".to_owned(), game: game.with_token(joined["token"].text()) };
    newcomer.send_for("native", json!({"type": "game.leave", "to": "bot"})).created();
    table.witnesses.push(late);

    table.players["british"].send(roll()).created();
    table.players["british"].send(release(&table.witnesses[1])).created();
    eventually("the bot accepts", || (game.summary()["request"]["number"] == 3).then_some(()));
    assert!(kinds(&table.witness().unwrap()).contains(&"dice.rolled"));
    let answers =
        Vec::from_iter(audited(&server, &game)["guard"]["witnesses"].items().iter().map(|it| it["answers"].number()));
    assert_eq!(answers, [2, 1, 1]);
}
