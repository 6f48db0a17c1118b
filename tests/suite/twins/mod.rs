//! Two games that differ only in one side's secret must look the same to everyone else, on every route.

mod guarded;
mod making;
mod routes;

use std::collections::BTreeSet;

use making::Twins;
use serde_json::{Value, json};

use crate::harness::{
    Game, Json, for_every_scenario,
    record::{hmac, is_closed, parts, sha256},
    rulesets_with_secrets,
};

#[test]
fn no_route_tells_twins_apart() {
    let tested = for_every_scenario(|server, setup| {
        let pairs = making::all_twins(server, setup);
        let routes = if pairs.is_empty() { Vec::new() } else { routes::documented(server) };
        for twins in &pairs {
            let [one, other] = twins.games.each_ref().map(|game| game.viewer(Some(&twins.keeper)).get("/state").text());
            assert!(masked(&one) != masked(&other), "the keeper should be able to tell the twins apart");
            let outsider = setup.other_side(&twins.keeper);
            compare(twins, Some(outsider), &routes);
            compare(twins, None, &routes);
        }
        (!pairs.is_empty()).then(|| setup.ruleset.clone())
    });
    let tested: BTreeSet<String> = tested.into_iter().flatten().collect();
    assert_eq!(tested, rulesets_with_secrets());
}

fn compare(twins: &Twins, seat: Option<&str>, routes: &[String]) {
    // What the keeper could do in either game is the likeliest thing to draw a telling refusal.
    let probes: Vec<Value> = twins.games.iter().flat_map(|game| game.probes(&twins.keeper)).collect();
    let [first, second] = twins.games.each_ref().map(|game| {
        let mut visit = routes::Visit::new(game.viewer(seat), seat, twins.parted_at, &probes);
        let unseen = [unseen_salts(&game.umpire, &visit.game), unseen_keys(&game.umpire, twins.secret)].concat();
        routes.iter().for_each(|route| visit.cover(route));
        for (asked, answer) in &visit.answers {
            assert!(
                !unseen.iter().any(|key| answer.contains(key)),
                "{asked} gives {seat:?} a salt or a key to the dice"
            );
        }
        visit.answers
    });
    assert_eq!(first.len(), second.len());
    for ((asked, one), (_, other)) in first.iter().zip(&second) {
        let (one, other) = (masked(one), masked(other));
        if one != other {
            let at = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count().saturating_sub(200);
            let near = |text: &str| format!("{:.400}", String::from_utf8_lossy(&text.as_bytes()[at..]));
            panic!("{asked} tells {seat:?} a secret of {}:\n{}\n{}", twins.keeper, near(&one), near(&other));
        }
    }
}

fn unseen_salts(umpire: &Game, viewer: &Game) -> Vec<String> {
    let (whole, seen) = (umpire.log(), viewer.log());
    let pairs = whole.iter().flat_map(parts).zip(seen.iter().flat_map(parts));
    let salts: Vec<_> =
        pairs.filter(|(_, seen)| is_closed(seen)).map(|(part, _)| part["seal"]["salt"].text().to_owned()).collect();
    assert!(!salts.is_empty());
    salts
}

/// The secret and the next link. Twins share both, so comparing them would not show a leak.
fn unseen_keys(umpire: &Game, secret: [u8; 32]) -> Vec<String> {
    let log = umpire.log();
    let commitment = &log[0]["events"][0];
    assert_eq!(commitment["secret_hash"], hex::encode(sha256(&[&secret])));
    let published = log.iter().filter(|entry| entry.get("link").is_some()).count() as u64;
    let next_link =
        (published + 1..commitment["links"].number()).fold(hmac(&secret, "chain"), |link, _| sha256(&[&link]));
    vec![hex::encode(secret), hex::encode(next_link)]
}

/// Without ids, hashes, signatures and tokens, which are all long runs of hex, and without times.
fn masked(answer: &str) -> String {
    let without = |text: &str, field: &str| -> String {
        let mut pieces = text.split(field);
        let start = pieces.next().unwrap_or_default();
        [start].into_iter().chain(pieces.map(|rest| rest.split_once('"').unwrap().1)).collect()
    };
    let timeless = without(&without(answer, r#""time":""#), r#""updated":""#);
    let runs = timeless.split_inclusive(|letter: char| !letter.is_ascii_hexdigit());
    runs.map(|run| if run.len() > 32 { "#" } else { run }).collect()
}

#[test]
fn masking_hides_only_what_must_differ() {
    let entry = |id: &str, time, card| json!({"card": card, "id": id.repeat(32), "time": time}).to_string();
    assert_eq!(masked(&entry("a", "noon", "ace")), masked(&entry("b", "dusk", "ace")));
    assert_ne!(masked(&entry("a", "noon", "ace")), masked(&entry("a", "noon", "dead")));
}
