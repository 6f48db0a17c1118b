//! Whole games of every scenario and option, as each released revision of the rules played them.

use super::{carrying_on::assert_can_be_carried_on, decompress, fixtures, recording::Recording, serve};

#[test]
fn pontiac() {
    assert_recorded_games_hold("pontiac");
}

#[test]
fn skirmish() {
    assert_recorded_games_hold("skirmish");
}

#[test]
fn madison() {
    assert_recorded_games_hold("madison");
}

#[test]
fn montcalm() {
    assert_recorded_games_hold("montcalm");
}

#[test]
fn war1812() {
    assert_recorded_games_hold("war1812");
}

fn assert_recorded_games_hold(ruleset: &str) {
    for folder in fixtures("revision-") {
        let server = serve(&decompress(&folder.join(format!("{ruleset}.sqlite.xz"))));
        let recording = Recording::read(&folder.join(format!("{ruleset}.jsonl.xz")));
        recording.assert_is_answered_alike(&server);

        let unfinished = recording.games.iter().filter(|game| !game.finished);
        let unfinished: Vec<_> = unfinished.map(|game| (game.name.clone(), game.as_players(&server))).collect();
        assert_can_be_carried_on(&unfinished);
    }
}
