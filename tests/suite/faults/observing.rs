//! The log and the metrics tell an operator what happened, and nothing that would let him into a game.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{QUICK_RULESET, table_roll, umpired_game};
use crate::harness::{Answer, Game, Json, Server, Stream};

const KEY: &str = "the-operators-key";

/// Uses secrets in every place that takes one, rightly and wrongly. Gives the answers and the secrets.
fn handle_secrets(server: &Server) -> (Vec<Answer>, Vec<String>) {
    let (seed, entropy, idempotency_key) = ("a-private-seed", "private-entropy", "a-private-retry-key");
    let client = server.with_header("orderly-key", KEY).with_header("idempotency-key", idempotency_key);
    let made =
        client.post("/v1/games", &json!({"ruleset": QUICK_RULESET, "seed": seed, "seats": {"umpire": "invite"}}));
    let game = Game::made(&client, &made.created());
    let (token, invitation) = (game.token.clone().unwrap(), game.invitations["umpire"].text());
    let joined = game.post("/seats", &json!({"invitation": invitation, "entropy": entropy}));
    let umpire = game.with_token(joined.created()["token"].text());
    let mut answers = vec![
        made,
        joined,
        umpire.post("/commands", &table_roll("accepted")),
        game.post("/commands", &json!({"seat": seed, "command": {"type": token}})),
        game.spectator().get(&format!("/board.svg?access_token={token}")),
        game.with_token(invitation).get("/state"),
        game.get(&format!("/log?limit={token}")),
        game.get(&format!("/{token}")),
        client.get(&format!("/{}", game.id)),
        client.request("PUT", &game.path(""), &[]),
    ];
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'a fault'); END";
    server.database().execute_batch(fault).unwrap();
    answers.push(game.post("/branches", &json!({"title": seed})));
    assert_eq!(
        answers.iter().map(|answer| answer.status).collect::<Vec<_>>(),
        [201, 201, 201, 400, 200, 401, 400, 404, 404, 405, 503]
    );
    let secrets = [KEY, seed, entropy, idempotency_key, &game.id, &token, invitation, umpire.token.as_ref().unwrap()];
    (answers, secrets.map(str::to_owned).into())
}

#[test]
fn each_request_is_one_line_of_json_with_its_id_and_no_secret() {
    let mut server = Server::start_with(&["--create-key", KEY]);
    let (answers, secrets) = handle_secrets(&server);
    let metrics = server.get("/metrics").text();
    assert!(server.stop().success());

    let logged = server.logged();
    let lines: Vec<Value> = logged.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for answer in answers {
        let id = answer.header("x-request-id").unwrap();
        let [line] = lines.iter().filter(|line| line["request_id"] == id).collect::<Vec<_>>()[..] else {
            panic!("not exactly one line has {id}: {logged}");
        };
        assert_eq!(line["status"], answer.status);
        assert_eq!(line["level"], if answer.status < 500 { "INFO" } else { "ERROR" });
        assert!(["timestamp", "method", "route"].iter().all(|field| line[field].is_string()), "{line}");
    }
    for secret in secrets {
        assert!(!logged.contains(&secret), "{secret} is in {logged}");
        assert!(!metrics.contains(&secret), "{secret} is in {metrics}");
    }
}

#[test]
fn the_metrics_parse_and_count_what_happened() {
    let server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    let _stream = Stream::open(&game, "", None);
    (0..3).for_each(|_| drop(game.take(&table_roll("counted"))));
    game.spectator().post("/commands", &table_roll("refused")).problem(401, "unauthorized");

    let plain = server.get("/metrics");
    assert!(plain.header("content-type").unwrap().starts_with("text/plain; version=0.0.4"));
    assert!(plain.text().contains("# TYPE orderly_entries_total counter") && !plain.text().contains("# EOF"));
    let answer = server.with_header("accept", "application/openmetrics-text;version=1.0.0,*/*;q=0.1").get("/metrics");
    assert!(answer.header("content-type").unwrap().starts_with("application/openmetrics-text; version=1.0.0"));
    let samples = parse_metrics(&answer.text());
    let commands = r#"method="POST",route="/v1/games/{id}/commands""#;
    for (series, value) in [
        ("orderly_entries_total".to_owned(), 4.0),
        ("orderly_games_in_memory".to_owned(), 1.0),
        ("orderly_streams".to_owned(), 1.0),
        (format!(r#"orderly_request_seconds_count{{{commands},status="201"}}"#), 3.0),
        (format!(r#"orderly_request_seconds_bucket{{le="+Inf",{commands},status="201"}}"#), 3.0),
        (format!(r#"orderly_request_seconds_count{{{commands},status="401"}}"#), 1.0),
    ] {
        assert_eq!(samples.get(&series), Some(&value), "{series} in {samples:#?}");
    }
}

/// Prometheus's text format: each series once, well spelt, and below the declaration of its type.
fn parse_metrics(text: &str) -> BTreeMap<String, f64> {
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let is_label = |label: &str| {
        let parts = label.strip_suffix('"').and_then(|label| label.split_once("=\""));
        parts.is_some_and(|(name, value)| is_name(name) && !value.contains(['"', '\\']))
    };
    let (mut samples, mut family) = (BTreeMap::new(), None);
    for line in text.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["#", "TYPE", name, "counter" | "gauge" | "histogram"] => family = Some(name),
            ["#", "HELP", _, _, ..] | ["#", "EOF"] => {}
            [series, value] => {
                let labelled = series.strip_suffix('}').and_then(|series| series.split_once('{'));
                let name = labelled.map_or(series, |(name, _)| name);
                assert!(is_name(name) && name.starts_with(family.unwrap()), "{line}");
                assert!(labelled.is_none_or(|(_, labels)| labels.split(',').all(is_label)), "{line}");
                assert_eq!(samples.insert(series.to_owned(), value.parse().unwrap()), None, "{line}");
            }
            _ => panic!("not a line of metrics: {line}"),
        }
    }
    samples
}
