//! Creating, joining, tokens, bots and resigning.

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server, Stream, eventually, for_every_ruleset,
    record::{Dice, bytes, canonical, is_signed_by, parts, rolls, sha256},
};

fn invite_native(server: &Server) -> Game {
    server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}, "entropy": "the maker's"}))
}

#[test]
fn a_new_game_records_its_components_and_who_shares_a_token() {
    let server = Server::start();
    let seats = json!({"native": "bot", "42nd": "me", "rangers": "invite"});
    let game = server.create(json!({"ruleset": "pontiac", "seats": seats, "title": "Tuesdays"}));
    let (summary, first) = (game.summary(), &game.log()[0]);
    let seat = |id| summary["seats"].items().iter().find(|seat| seat["seat"] == id).unwrap();
    assert_eq!(summary["seats"].items().len(), 4, "there is no umpire unless one is named");
    assert_eq!((seat("native")["kind"].text(), seat("rangers")["kind"].text()), ("bot", "invited"));
    assert_eq!(seat("british")["player"].number(), seat("42nd")["player"].number());
    assert_eq!((summary["title"].text(), &summary["hash"]), ("Tuesdays", &first["hash"]));

    let components = game.get("/components").ok();
    assert_eq!(components, server.get("/v1/rulesets/pontiac/scenarios/deployed").ok());
    assert_eq!(bytes(&first["command"]["components_hash"]), sha256(&[&canonical(&components)]));
    assert_eq!((first["command"]["id"].text(), &first["seat"]), (game.id.as_str(), &Value::Null));
}

#[test]
fn nothing_is_drawn_until_the_last_player_has_stirred_the_dice() {
    let server = Server::start();
    let game = invite_native(&server);
    let summary = game.summary();
    assert_eq!((summary["status"].text(), summary["dice"]["rolls"].number()), ("waiting", 0));
    assert!(game.actions().is_empty());
    assert_eq!(game.send("british", json!({"type": "pontiac.end_turn"})).violation(), "game.status");

    let joining = json!({"invitation": game.invitations["native"], "entropy": "the guest's", "name": "Ann"});
    assert_eq!(game.spectator().post("/seats", &joining).created()["seat"], "native");
    let (summary, entry) = (game.summary(), &game.log()[1]);
    assert_eq!((summary["status"].text(), summary["seats"][1]["name"].text()), ("active", "Ann"));
    assert_eq!((entry["seat"].text(), entry["command"]["type"].text()), ("native", "game.join"));
    let mix = sha256(&[&sha256(&[&[0; 32], b"the maker's"]), b"the guest's"]);
    let mut dice = Dice::new(bytes(&entry["link"]), mix);
    assert!(rolls(entry).count() >= 3 && rolls(entry).all(|roll| roll["faces"] == dice.faces_for(roll)));
}

#[test]
fn an_invitation_works_once_but_a_retry_gets_the_same_token() {
    let mut server = Server::start();
    let (game, other) = (invite_native(&server).spectator(), invite_native(&server));
    let joining = json!({"invitation": game.invitations["native"]});
    other.post("/seats", &joining).problem(403, "forbidden");
    other.post("/seats", &json!({"invitation": other.token})).problem(403, "forbidden");
    other.with_token(other.invitations["native"].text()).get("").problem(401, "unauthorized");

    let keyed = game.with_header("idempotency-key", "one");
    let joined = keyed.post("/seats", &joining).created();
    server.restart();
    assert_eq!(keyed.post("/seats", &joining).created(), joined);
    game.post("/seats", &joining).problem(403, "forbidden");
    game.with_header("idempotency-key", "two").post("/seats", &joining).problem(403, "forbidden");
    assert_eq!(game.with_token(joined["token"].text()).seq(), 2);
}

#[test]
fn of_many_who_race_for_one_invitation_one_gets_the_seat() {
    let server = Server::start();
    let game = invite_native(&server);
    let join = || game.post("/seats", &json!({"invitation": game.invitations["native"]})).status;
    let mut statuses = std::thread::scope(|scope| [(); 6].map(|()| scope.spawn(join)).map(|it| it.join().unwrap()));
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 403, 403, 403, 403, 403]);
}

#[test]
fn a_token_reaches_only_its_own_seats_in_its_own_game() {
    let server = Server::start();
    let (british, elsewhere) = (invite_native(&server), invite_native(&server));
    let native = british.join("native");
    let action = &british.actions()[0];
    british.spectator().post("/commands", action).problem(401, "unauthorized");
    british.with_token(elsewhere.token.as_ref().unwrap()).get("/state").problem(401, "unauthorized");
    british.spectator().with_header("authorization", "Basic abc").get("").problem(401, "unauthorized");
    british.spectator().get("/state?seat=british").problem(401, "unauthorized");
    native.post("/commands", action).problem(403, "forbidden");
    native.dry_run(action).problem(403, "forbidden");
    british.get("/state?seat=native").problem(403, "forbidden");
    british.get("/state?seat=umpire").problem(403, "forbidden");
    assert!(native.actions().is_empty() && british.spectator().actions().is_empty());

    let accepted = british.take(action);
    let (receipt, entry) = (&accepted["receipt"], &accepted["entry"]);
    assert_eq!(
        (receipt["game"].text(), &receipt["seq"], &receipt["hash"]),
        (&*british.id, &entry["seq"], &entry["hash"])
    );
    assert!(is_signed_by(receipt, &server.get("/v1/server").ok()["public_key"]));
}

#[test]
fn a_replaced_token_and_its_streams_stop_working() {
    let mut server = Server::start();
    let old = server.create(json!({"ruleset": "pontiac"}));
    let branch = old.branch(json!({}));
    let stream = Stream::open(&old, "after=1", None);
    old.spectator().post("/token", &json!({})).problem(401, "unauthorized");
    let new = old.with_token(old.post("/token", &json!({})).created()["token"].text());
    new.roll("native", 1, 6);
    assert_eq!(stream.count(), 0);
    old.get("/state").problem(401, "unauthorized");
    server.restart();
    old.post("/token", &json!({})).problem(401, "unauthorized");
    assert_eq!(new.get("/branches").ok()["branches"][0]["id"], branch.id);
}

#[test]
fn a_replacement_whose_answer_was_lost_can_be_asked_for_again_with_its_key() {
    let mut server = Server::start();
    let old = server.create(json!({"ruleset": "pontiac"}));
    let replace = |key| old.with_header("idempotency-key", key).post("/token", &json!({}));
    let first = replace("one").created();
    server.restart();
    assert_eq!(replace("one").created(), first);
    replace("another").problem(401, "unauthorized");

    old.with_token(first["token"].text()).post("/token", &json!({})).created();
    replace("one").problem(401, "unauthorized");
}

#[test]
fn no_token_invitation_or_seed_is_stored_or_logged() {
    let mut server = Server::start();
    let seed = "a seed that is never written down";
    let maker = server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}, "seed": seed}));
    let guest = maker.join("native");
    let token = guest.token.as_deref().unwrap();
    assert_eq!(maker.spectator().get(&format!("/board.svg?seat=native&access_token={token}")).status, 200);
    maker.spectator().get(&format!("/nothing?access_token={token}")).problem(404, "not_found");
    server.stop();
    let (stored, logged) = (std::fs::read(server.database_file()).unwrap(), server.logged());
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains(&maker.id) && logged.contains("board.svg"));
    for secret in [seed, token, maker.token.as_ref().unwrap(), maker.invitations["native"].text()] {
        assert!(!stored.contains(secret) && !logged.contains(secret), "{secret}");
    }
}

#[test]
fn a_bot_answers_a_player_with_ordinary_entries() {
    for_every_ruleset(|server, setup| {
        let [bot, player] = &setup.sides;
        let (game, mut chooser) = (setup.create(server, json!({bot: "bot"})), Chooser::new(1));
        game.send(bot, json!({"type": "game.resign"})).problem(403, "forbidden");
        eventually("the bot has made three moves", || {
            let mut listed = game.get("/actions").ok();
            if let Some(mut action) = chooser.pick(listed["actions"].items()).cloned() {
                action["expected_seq"] = listed["seq"].take();
                assert!([201, 409].contains(&game.post("/commands", &action).status));
            }
            (game.log().iter().filter(|entry| entry["seat"] == *bot).count() >= 3).then_some(())
        });
        game.send(player, json!({"type": "game.resign"}));
        assert_eq!(game.get("/audit").ok()["checks"]["rules"], "passed");
    });
}

#[test]
fn bots_carry_on_unasked_after_a_crash_and_play_the_same_game() {
    let mut server = Server::start();
    let request = json!({"ruleset": "skirmish", "seed": "bots", "seats": {"colonial": "bot", "native": "bot"}});
    let interrupted = server.create(request.clone());
    server.restart();
    // Asking the server about the game might be what wakes its bots, so this watches the file.
    let finished = || server.database().query_row("SELECT finished FROM heads", [], |row| row.get(0)).unwrap();
    eventually("the bots finish", || bool::then_some(finished(), ()));

    let commands = |entries: Vec<Value>| -> Vec<Value> {
        let bare = |entry: &Value| parts(entry).map(|part| json!([part["type"], part["faces"]])).collect();
        entries.iter().map(bare).collect()
    };
    let undisturbed = server.create(request);
    Stream::open(&undisturbed, "", None).for_each(drop);
    assert!(commands(interrupted.log()) == commands(undisturbed.log()));
    assert_eq!(interrupted.state(), undisturbed.state());
}

#[test]
fn resigning_ends_any_game_and_reveals_its_secret() {
    for_every_ruleset(|server, setup| {
        let (game, [winner, loser]) = (setup.create(server, json!({})), &setup.sides);
        let listed = game.get("/actions").ok();
        let is_resignation = |action: &&Value| action["command"]["type"] == "game.resign" && action["seat"] == *loser;
        assert!(!listed["actions"].items().iter().any(|action| action["command"]["type"].text().starts_with("game.")));
        let entry = game.take(listed["other"].items().iter().find(is_resignation).unwrap())["entry"].take();
        assert_eq!(entry["events"].items().last().unwrap()["type"], "dice.revealed");
        let summary = game.summary();
        assert_eq!((summary["status"].text(), &summary["result"]["winner"]), ("finished", &json!(winner)));
        assert!(game.actions().is_empty());
        assert_eq!(game.post("/commands", &listed["actions"][0]).violation(), "game.status");
        assert_eq!(game.send(loser, json!({"type": "game.undo"})).violation(), "game.status");
    });
}
