//! Words for a player may be improved from release to release. All that a program could rely on must stay.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::Json;

/// A route, a list in its answer, and the field of each item that is only for display.
const DISPLAY_WORDS: [(&str, &str, &str); 7] = [
    ("", "waiting", "prompt"),
    ("/actions", "actions", "label"),
    ("/actions", "other", "label"),
    ("/actions", "umpire", "label"),
    ("/board", "pieces", "name"),
    ("/board", "tracks", "name"),
    ("/board", "tracks", "value"),
];

/// Blanks the display words of both answers. Each must still be a text.
pub fn set_wording_aside(what: &str, route: &str, released: &mut Value, now: &mut Value) {
    if route == "/story" {
        let [was, is] = [released, now].map(take_entries_told);
        assert!(was.is_subset(&is), "{what}: entries {:?} are no longer told", was.difference(&is));
        return;
    }
    if route == "/luck" {
        return set_picks_aside(what, released, now);
    }
    if route == "/actions" {
        set_new_offers_aside(released, now);
    }
    for answer in [released, now] {
        for (_, list, field) in DISPLAY_WORDS.into_iter().filter(|(with, ..)| *with == route) {
            answer[list].as_array_mut().unwrap().iter_mut().for_each(|item| blank(&mut item[field]));
        }
        if route == "/board" {
            blank(&mut answer["caption"]);
        }
    }
}

/// Drops the offers beside the moves that the release did not make, since a later one may offer more of what is legal.
fn set_new_offers_aside(released: &Value, now: &mut Value) {
    for list in ["other", "umpire"] {
        let kind_of = |offer: &Value| {
            [&offer["seat"], &offer["command"]["type"], &offer["command"]["change"]["type"]].map(Value::clone)
        };
        let kinds = Vec::from_iter(released[list].items().iter().map(kind_of));
        now[list].as_array_mut().unwrap().retain(|offer| kinds.contains(&kind_of(offer)));
    }
}

/// The first release counted card draws as dice, and allowed for them as tests.
fn set_picks_aside(what: &str, released: &mut Value, now: &mut Value) {
    let dice = |luck: &Value| luck["runs"].items().iter().map(|run| run["dice"].number()).sum::<u64>();
    let picks = now["picks"].number();
    assert!((dice(now)..=dice(now) + picks).contains(&dice(released)), "{what}: dice have gone missing");
    for luck in [released, now] {
        blank(&mut luck["summary"]);
        // An estimate, which depends on how hard the server thinks.
        luck["effect"] = Value::Null;
        luck["runs"].as_array_mut().unwrap().retain_mut(|run| {
            blank(&mut run["text"]);
            picks == 0
        });
    }
}

fn blank(words: &mut Value) {
    assert!(!words.take().text().is_empty());
}

/// Leaves of a story only where each roll is told.
fn take_entries_told(story: &mut Value) -> BTreeSet<u64> {
    let lines = story["lines"].take();
    let rolls = lines.items().iter().filter(|line| line.get("roll").is_some());
    story["lines"] = rolls.map(|line| json!({"seq": line["seq"], "roll": line["roll"]})).collect();
    lines.items().iter().map(|line| line["seq"].number()).collect()
}
