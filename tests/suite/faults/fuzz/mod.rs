//! Seeded mutation of commands, scenarios and exports. None may bring a 5xx, a panic or a hang.
//! `ORDERLY_FUZZ_EFFORT` multiplies the number of cases, and `ORDERLY_TEST_SEED` gives others.

mod campaign;
mod mutation;

use campaign::Campaign;
use serde_json::{Value, json};

use super::{QUICK_RULESET, ending, table_roll, umpired_game};
use crate::harness::{Game, Json, Server, record};

const COMMANDS_A_GAME: u64 = 100;
const COMMANDS_A_POSITION: u64 = 5;
/// The command line has the same readers as the routes, and costs a process each time.
const RUN_EVERY: u64 = 4;

#[test]
fn damaged_commands_are_refused_or_leave_a_sound_game() {
    Campaign::for_every_ruleset(COMMANDS_A_GAME, |campaign| {
        let mut accepted = 0;
        for _ in 0..campaign.cases / COMMANDS_A_GAME {
            let game = umpired_game(campaign.server, &campaign.setup.ruleset);
            for _ in 0..COMMANDS_A_GAME / COMMANDS_A_POSITION {
                campaign.play(&game, 2);
                accepted += send_damaged_commands(campaign, &game);
            }
            campaign.audit(&game);
            play_out(campaign, &game);
        }
        accepted
    });
}

fn send_damaged_commands(campaign: &mut Campaign<'_>, game: &Game) -> u64 {
    let Some(listed) = campaign.judge("/actions", &game.get("/actions")) else { return 0 };
    let stops_play =
        |action: &&Value| ["game.resign", "game.end", "game.hand_over"].contains(&action["command"]["type"].text());
    let mut accepted = 0;
    for _ in 0..COMMANDS_A_POSITION {
        let list = *campaign.mutator.pick(&["actions", "actions", "umpire", "umpire", "other"]);
        let [_, ..] = listed[list].items() else { continue };
        let action = campaign.mutator.pick(listed[list].items());
        let submission = json!({"seat": action["seat"], "command": action["command"]});
        let (body, _) = campaign.mutator.damage(&submission);
        campaign.change = format!("{:.500}", String::from_utf8_lossy(&body));
        let path = game.path(if stops_play(&action) { "/commands?dry_run=true" } else { "/commands" });
        if campaign.judge("the command", &game.client().request("POST", &path, &body)).is_some() {
            accepted += 1;
            campaign.read_something(game);
        }
    }
    accepted
}

/// The bots play to the end, and so reach the rules that a few commands do not.
fn play_out(campaign: &mut Campaign<'_>, game: &Game) {
    campaign.judge("/odds", &game.post("/odds", &json!({"candidates": [], "playouts": 1})));
}

#[test]
fn damaged_scenarios_are_refused_or_can_be_played() {
    Campaign::for_every_ruleset(12, |campaign| {
        let (server, ruleset) = (campaign.server, campaign.setup.ruleset.as_str());
        let scenario = server.get(&format!("/v1/rulesets/{ruleset}/scenarios/{}", campaign.setup.scenario)).ok();
        let mut accepted = 0;
        for case in 0..campaign.cases {
            let document;
            (document, campaign.change) = campaign.mutator.damage(&scenario);
            let opening = format!(r#"{{"ruleset": "{ruleset}", "seed": "fuzz", "components": "#);
            let answer = server.request("POST", "/v1/games", &[opening.as_bytes(), &document, b"}"].concat());
            let made = campaign.judge("creating", &answer);
            if case % RUN_EVERY == 0 && campaign.passes(&["scenario", "check", ruleset], &document) != made.is_some() {
                campaign.find(&format!("`scenario check` disagrees with {:.300}", answer.text()));
            }
            let Some(game) = made.map(|made| Game::made(server, &made)) else { continue };
            campaign.play(&game, 2);
            campaign.read_something(&game);
            if accepted % 2 == 0 {
                play_out(campaign, &game);
            }
            accepted += 1;
        }
        accepted
    });
}

#[test]
fn damaged_and_forged_exports_are_refused_or_can_be_branched() {
    Campaign::for_every_ruleset(16, |campaign| {
        let (server, mut accepted) = (campaign.server, 0);
        let export = export_of_a_branch(campaign);
        for case in 0..campaign.cases {
            let file;
            (file, campaign.change) =
                if case % 3 == 0 { campaign.mutator.damage(&export) } else { forge(campaign, export.clone()) };
            let imported = campaign.judge("importing", &server.request("POST", "/v1/imports", &file));
            if case % RUN_EVERY == 0 && !campaign.passes(&["verify"], &file) && imported.is_some() {
                campaign.find("it was imported, but `verify` fails it");
            }
            let Some(game) = imported.map(|imported| Game::made(server, &imported)) else { continue };
            accepted += 1;
            campaign.read_something(&game);
            campaign.audit(&game);
            let at = 1 + campaign.mutator.below(export["entries"].items().len() - 2);
            if let Some(branch) = campaign.judge("branching", &game.post("/branches", &json!({"at": at}))) {
                campaign.play(&Game::made(server, &branch), 1);
            }
        }
        accepted
    });
}

/// A finished log with most kinds of entry in it. The branch has its parent's dice, so it is the same each time.
fn export_of_a_branch(campaign: &mut Campaign<'_>) -> Value {
    let parent = umpired_game(campaign.server, &campaign.setup.ruleset);
    campaign.play(&parent, 6);
    parent.take(&ending("To be branched"));
    let game = parent.branch(json!({"at": parent.seq() - 1, "dice": "same"}));
    game.take(&table_roll("for the table"));
    campaign.play(&game, 3);
    game.resign(&campaign.setup.sides[0]);
    game.get("/export").ok()
}

/// Damages an entry or the components, and then redoes the hashes and the signature, so that the rules must catch it.
fn forge(campaign: &mut Campaign<'_>, mut export: Value) -> (Vec<u8>, String) {
    let change = if campaign.mutator.below(4) == 0 {
        let hash = |export: &Value| hex::encode(record::sha256(&[&record::canonical(&export["components"])]));
        let old_hash = hash(&export);
        let change = campaign.mutator.damage_structure(&mut export["components"], |_| true);
        export = serde_json::from_str(&export.to_string().replace(&old_hash, &hash(&export))).unwrap();
        format!("forged /components{change}")
    } else {
        let can_be_rehashed = |pointer: &str| {
            pointer.matches('/').count() > 1 && !pointer.contains("/seal") && !pointer.ends_with("/events")
        };
        format!("forged /entries{}", campaign.mutator.damage_structure(&mut export["entries"], can_be_rehashed))
    };
    record::rehash(export["entries"].as_array_mut().unwrap());
    record::sign(&mut export, [7; 32]);
    (export.to_string().into_bytes(), change)
}

#[test]
fn extreme_numbers_in_a_request_are_no_fault_of_the_servers() {
    let server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    game.roll("umpire", 100, 1_000);
    game.get("/rolls/1").ok();
    let diff = format!("/diff?other={}&other_at=", game.id);
    let reads = ["/state?at=", "/board?at=", "/log?after=", "/log?limit=", "/story?after=", "/rolls?after=", "/rolls/"];
    for number in
        ["0", "-1", "1e400", "4294967296", "9223372036854775807", "9223372036854775808", &u64::MAX.to_string()]
    {
        let read = |route: &&str| game.get(&format!("{route}{number}"));
        let post = |(route, body): (&str, &str)| {
            game.client().request("POST", &game.path(route), body.replace('#', number).as_bytes())
        };
        let posts = [
            ("/branches", r#"{"at": #}"#),
            ("/odds", r#"{"at": #}"#),
            ("/odds", r#"{"playouts": #}"#),
            ("/commands", r#"{"seat": "umpire", "command": {"type": "game.undo"}, "expected_seq": #, "faces": [#]}"#),
        ];
        for answer in reads.iter().chain([&diff.as_str()]).map(read).chain(posts.map(post)) {
            assert!(answer.status < 500, "{number}: {}", answer.text());
        }
    }
    assert_eq!(game.seq(), 2);
}
