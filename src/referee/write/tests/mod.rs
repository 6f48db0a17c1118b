//! What cannot be brought about over HTTP.

mod revisions;

use serde_json::{from_value, json};

use super::opening::Maker;
use crate::referee::{
    error::Error,
    games::{Referee, Tuning},
};

const SENDER: std::net::IpAddr = std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

#[tokio::test]
async fn a_read_that_waited_while_its_seat_was_handed_over_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let referee = Referee::open(&folder.path().join("orderly.db"), Tuning::default()).unwrap();
    let request = json!({"ruleset": "pontiac", "seats": {"umpire": "me"}});
    let game =
        serde_json::to_value(referee.create(from_value(request).unwrap(), None, None, SENDER).await.unwrap()).unwrap();
    let visit = async || referee.visit(game["id"].as_str().unwrap(), game["token"].as_str(), None).await.unwrap();
    let send = async |command| {
        let submission = from_value(json!({"seat": "umpire", "command": command})).unwrap();
        visit().await.submit(submission, None, SENDER).await.unwrap();
    };

    let waiting = visit().await;
    send(json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": "Weather"})).await;
    assert!(waiting.export().await.is_ok());
    send(json!({"type": "game.hand_over", "seat": "british", "to": "invite", "reason": "Moved away"})).await;
    assert!(matches!(waiting.export().await, Err(Error::Unauthorized(_))));
    referee.close();
}

#[tokio::test]
async fn a_roll_with_no_link_behind_it_fails_and_appends_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let referee = Referee::open(&folder.path().join("orderly.db"), Tuning::default()).unwrap();
    // Pontiac rolls as it begins.
    let mut planned = referee.plan_game(from_value(json!({"ruleset": "pontiac"})).unwrap()).unwrap();
    planned.dice.links = 0;
    assert!(matches!(referee.open_game(planned, Maker::new(None).unwrap(), SENDER).await, Err(Error::Failed)));
    assert!(referee.store.read(|reader| reader.games_after(0)).unwrap().is_empty());
    referee.close();
}
