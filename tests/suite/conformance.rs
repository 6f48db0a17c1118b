//! What every ruleset gets by being registered: a whole game over HTTP, rebuilt, audited, verified and imported.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server, Setup, for_every_scenario,
    record::{self, Dice, bytes, is_closed, is_sealed, parts, rolls, sha256},
    rulesets_with_secrets, run,
};

/// The side trips are made at every so many commands.
const PROBE_EVERY: usize = 7;
/// Events that show what was secret. Undo must not cross them. They are named here, and not asked of
/// the rules, so that the rules are held to a second opinion.
const REVEALS: [&str; 4] =
    ["skirmish.order_card_drawn", "madison.card_played", "war1812.order_delivered", "war1812.naval_plan_opened"];

#[test]
fn every_game_with_secrets_names_an_event_that_reveals_one() {
    let named = REVEALS.iter().map(|event| event.split_once('.').unwrap().0.to_owned());
    assert_eq!(named.collect::<BTreeSet<_>>(), rulesets_with_secrets());
}

#[test]
fn every_scenario_is_played_to_its_end_rebuilt_audited_and_imported() {
    for_every_scenario(|server, setup| {
        let mut play = Play::start(server, setup);
        play.finish();
        let Play { game, states, entries, refusing_rules, .. } = play;

        server.restart();
        for (seq, live) in (1..).zip(&states) {
            assert!(game.get(&format!("/state?at={seq}")).bytes == *live, "the state at entry {seq} changed");
        }
        let log = game.spectator().log();
        assert!(log == entries, "a spectator now sees each entry as the umpire saw it then");
        check_record(&log);
        check_rules_exist(server, setup, &log, refusing_rules);
        check_audit_and_export(server, &game.spectator());
    });
}

#[test]
fn the_shortest_request_starts_a_game_that_one_token_can_finish() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.play(&mut Chooser::new(1), 5_000);
    let summary = game.summary();
    assert_eq!((summary["status"].text(), summary["dice"]["mode"].text()), ("finished", "sealed"));
    assert_eq!(summary["waiting"], json!([]));
}

/// A game in hand, and all that was seen of it live.
struct Play<'a> {
    setup: &'a Setup,
    game: Game,
    states: Vec<Vec<u8>>,
    entries: Vec<Value>,
    refusing_rules: BTreeSet<String>,
}

impl<'a> Play<'a> {
    fn start(server: &Server, setup: &'a Setup) -> Self {
        let game = setup.create(server, json!({"umpire": "me"}));
        let (states, entries) = (vec![game.get("/state").bytes], game.log());
        Self { setup, game, states, entries, refusing_rules: BTreeSet::new() }
    }

    fn finish(&mut self) {
        let (mut chooser, mut undone) = (Chooser::new(1), 0);
        for count in 0..20_000 {
            let actions = self.game.actions();
            let Some(action) = chooser.pick(&actions) else { break };
            if count % PROBE_EVERY == 0 {
                self.refuse_and_rehearse(action, &actions);
            }
            self.take(action);
            let is_over = self.entries.last().unwrap()["waiting"] == json!([]);
            if count % PROBE_EVERY == 1 && !is_over && self.undo(action["seat"].text()) {
                undone += 1;
                self.take(action);
            }
        }
        let summary = self.game.summary();
        assert_eq!(summary["status"], "finished", "nobody can act, or the game never ends");
        assert!(!summary["result"]["reason"].text().is_empty());
        assert!(
            undone > 0 && self.refusing_rules.contains("game.undo"),
            "undo was not tried on both sides of its limit"
        );
    }

    fn take(&mut self, action: &Value) {
        let entry = self.game.take(action)["entry"].take();
        assert_eq!(entry["seq"], self.entries.len() + 1);
        self.entries.push(entry);
        self.states.push(self.game.get("/state").bytes);
    }

    fn refuse_and_rehearse(&mut self, action: &Value, listed: &[Value]) {
        let before = self.game.summary();
        let awaited: BTreeSet<_> = before["waiting"].items().iter().map(|wait| wait["seat"].text()).collect();
        assert_eq!(awaited, listed.iter().map(|action| action["seat"].text()).collect(), "each awaited seat can act");
        assert!(!self.game.dry_run(action).ok().to_string().contains("faces"));
        let idle = self.setup.sides.iter().map(String::as_str).find(|side| !awaited.contains(side));
        self.refusing_rules.insert(self.game.send(idle.unwrap_or("umpire"), action["command"].clone()).violation());
        assert_eq!(self.game.summary(), before);
        assert!(self.game.get("/state").bytes == *self.states.last().unwrap());
    }

    /// Tries to take back the latest entry, and says whether that was allowed.
    fn undo(&mut self, seat: &str) -> bool {
        let undo = |seat| json!({"seat": seat, "command": {"type": "game.undo"}});
        assert_eq!(self.game.post("/commands", &undo(self.setup.other_side(seat))).violation(), "game.undo");
        let latest = self.entries.last().unwrap();
        let tells_news = |event: &Value| {
            REVEALS.contains(&event["type"].text()) || is_sealed(event) && !is_sealed(&latest["command"])
        };
        let is_barred = rolls(latest).next().is_some() || latest["events"].items().iter().any(tells_news);
        if is_barred || self.game.dry_run(&undo(seat)).status != 200 {
            self.refusing_rules.insert(self.game.post("/commands", &undo(seat)).violation());
            return false;
        }
        self.take(&undo(seat));
        let state = |back: usize| {
            serde_json::from_slice::<Value>(&self.states[self.states.len() - back]).unwrap()["state"].take()
        };
        assert!(state(1) == state(3), "entry {} does not restore the state", self.entries.len());
        true
    }
}

/// Works out every hash, digest, link and face from the seed alone.
fn check_record(log: &[Value]) {
    let (secret, mix, commitment) = (sha256(&[b"suite"]), [0; 32], &log[0]["events"][0]);
    assert_eq!(bytes(&commitment["secret_hash"]), sha256(&[&secret]));
    let ending = log.last().unwrap()["events"].items().last().unwrap();
    assert_eq!(*ending, json!({"type": "dice.revealed", "secret": hex::encode(secret)}));
    let chain = std::iter::successors(Some(record::hmac(&secret, "chain")), |link| Some(sha256(&[link])));
    let mut links: Vec<_> = chain.take(commitment["links"].number() as usize + 1).collect();
    assert_eq!(links.pop(), Some(bytes(&commitment["anchor"])));

    let mut rehashed = log.to_vec();
    record::rehash(&mut rehashed);
    assert!(rehashed == log, "every number, digest and hash is as described");
    let (mut count, mut salts) = (0, BTreeSet::new());
    for entry in log {
        assert!(!parts(entry).any(is_closed), "{entry}");
        assert!(parts(entry).filter(|part| is_sealed(part)).all(|part| salts.insert(bytes(&part["seal"]["salt"]))));
        let link = rolls(entry).any(|roll| roll["source"] == "open").then(|| links.pop().unwrap());
        assert_eq!(entry.get("link").map(bytes), link, "{entry}");
        let mut open = link.map(|link| Dice::new(link, mix));
        for roll in rolls(entry) {
            count += 1;
            let faces = match roll["source"].text() {
                "open" => open.as_mut().unwrap().faces_for(roll),
                _ => Dice::new(record::hmac(&secret, &format!("hidden:{count}")), mix).faces_for(roll),
            };
            assert_eq!((roll["roll"].number(), &roll["faces"]), (count, &faces), "{roll}");
            assert_eq!(is_sealed(roll), roll["source"] == "hidden", "{roll}");
        }
    }
}

fn check_rules_exist(server: &Server, setup: &Setup, log: &[Value], mut cited: BTreeSet<String>) {
    cited.extend(log.iter().flat_map(parts).filter_map(|part| part["rule"].as_str()).map(str::to_owned));
    for rule in server.get(&format!("/v1/rulesets/{}/rules", setup.ruleset)).ok()["rules"].items() {
        assert!(["published", "ruling", "reconstructed"].contains(&rule["origin"].text()), "{rule}");
        assert!(!rule["text"].text().is_empty(), "{rule}");
        cited.remove(rule["id"].text());
    }
    assert!(cited.is_empty(), "cited but not in the catalogue: {cited:?}");
}

fn check_audit_and_export(server: &Server, game: &Game) {
    let all_passed = json!({"chain": "passed", "dice": "passed", "rules": "passed"});
    let audit = game.get("/audit").ok();
    assert_eq!((&audit["ok"], &audit["checks"]), (&json!(true), &all_passed), "{audit}");

    let (export, key) = (game.get("/export"), server.get("/v1/server").ok()["public_key"].take());
    let file = server.save("export.json", &export.bytes);
    assert_eq!(run(&["verify", &file, "--public-key", key.text(), "--json"]).exits(0).json()["checks"], all_passed);
    let imported = Game::made(server, &server.request("POST", "/v1/imports", &export.bytes).created());
    assert_ne!(imported.id, game.id);
    assert!(imported.get("/export").ok() == export.ok(), "an import exports as it came");
    assert!(imported.state() == game.state());
}
