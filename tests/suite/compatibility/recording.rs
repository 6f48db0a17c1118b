//! What a release answered about the games in one database.

use std::{cell::OnceCell, collections::BTreeMap, path::Path};

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    comparison::{KnownFields, assert_no_difference},
    decompress,
    wording::set_wording_aside,
};
use crate::harness::{Game, Server, run};

pub struct Recording {
    /// The folder and file, for failures to name.
    source: String,
    pub games: Vec<RecordedGame>,
    known_fields: OnceCell<KnownFields>,
}

#[derive(Deserialize)]
pub struct RecordedGame {
    pub name: String,
    id: String,
    pub finished: bool,
    supplied_dice: bool,
    viewers: BTreeMap<String, Viewer>,
    readings: Vec<Reading>,
}

#[derive(Deserialize)]
struct Viewer {
    token: Option<String>,
    seat: Option<String>,
}

#[derive(Deserialize)]
struct Reading {
    route: String,
    /// If set, the route was read in a branch that the viewer made at this entry.
    branch_at: Option<u64>,
    /// All who got this answer.
    viewers: Vec<String>,
    /// Kept as text, since parsing every answer would be most of a debug build's time.
    answer: Box<RawValue>,
}

impl Recording {
    pub fn read(file: &Path) -> Self {
        let lines = decompress(file);
        let games: Vec<_> = serde_json::Deserializer::from_slice(&lines).into_iter().map(Result::unwrap).collect();
        let source = file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().display().to_string();
        assert!(!games.is_empty(), "{source} is empty");
        Self { source, games, known_fields: OnceCell::new() }
    }

    /// Every viewer of every game gets the released answers.
    pub fn assert_is_answered_alike(&self, server: &Server) {
        for game in &self.games {
            game.assert_was_fully_audited();
            for reading in &game.readings {
                reading.viewers.iter().for_each(|viewer| self.assert_reads_alike(server, game, reading, viewer));
            }
        }
    }

    fn assert_reads_alike(&self, server: &Server, game: &RecordedGame, reading: &Reading, viewer_name: &str) {
        let viewer = &game.viewers[viewer_name];
        let place = reading.branch_at.map(|at| format!(" in a branch at entry {at}")).unwrap_or_default();
        let what = format!("{}, game {}, as {viewer_name}, GET `{}`{place}", self.source, game.name, reading.route);
        let mut asked = game.reached_by(server, viewer);
        if let Some(at) = reading.branch_at {
            asked = asked.branch(json!({"at": at, "dice": "same"}));
        }
        let get = |route: &str| {
            let answer = asked.get(&viewer.narrowing(route));
            assert_eq!(answer.status, 200, "{what}: {}", answer.text());
            answer
        };

        self.assert_same(&what, reading, &get(&reading.route).text());
        // Each viewer's export closes other seals, and must audit offline as it does on the server.
        if reading.route == "/audit" && !game.finished {
            let file = server.save("export.json", get("/export").bytes);
            let verified = run(&["verify", &file, "--json"]);
            self.assert_same(&format!("{what}, by `orderly verify`"), reading, &verified.out);
            verified.exits(0);
        }
    }

    fn assert_same(&self, what: &str, reading: &Reading, text: &str) {
        if text == reading.answer.get() {
            return;
        }
        let (mut released, mut now) = (reading.parsed(), serde_json::from_str::<Value>(text).expect(what));
        if now == released {
            return;
        }
        // The reason is worth more than the first field that it changes.
        if reading.route == "/audit" {
            assert_eq!(now["checks"], released["checks"], "{what}: {} {}", now["problems"], now["unchecked"]);
            let [was, is] = [&mut released, &mut now].map(take_entries_unjudged);
            assert!(is <= was, "{what}: {is} entries are not judged again, where {was} were not");
        }
        set_wording_aside(what, reading.kind(), &mut released, &mut now);
        assert_no_difference(what, reading.kind(), &released, &now, self.known_fields());
    }

    fn known_fields(&self) -> &KnownFields {
        self.known_fields.get_or_init(|| {
            let (mut known, readings) = (KnownFields::default(), self.games.iter().flat_map(|game| &game.readings));
            readings.for_each(|reading| known.learn(reading.kind(), &reading.parsed()));
            known
        })
    }
}

impl RecordedGame {
    /// With the token that holds the playing seats.
    pub fn as_players(&self, server: &Server) -> Game {
        let (_, player) =
            self.viewers.iter().find(|(name, viewer)| *name != "umpire" && viewer.seat.is_some()).unwrap();
        self.reached_by(server, player)
    }

    fn reached_by(&self, server: &Server, viewer: &Viewer) -> Game {
        Game::made(server, &json!({"id": self.id, "token": viewer.token}))
    }

    /// Matching the release proves little if it checked little. Only closed seals and supplied dice excuse that.
    fn assert_was_fully_audited(&self) {
        let audit = self.readings.iter().find(|reading| reading.route == "/audit").unwrap().parsed();
        assert_eq!(audit["ok"], true, "{}: {audit}", self.name);
        if self.finished {
            let dice = if self.supplied_dice { "partial" } else { "passed" };
            assert_eq!(audit["checks"], json!({"chain": "passed", "dice": dice, "rules": "passed"}), "{}", self.name);
        }
    }
}

impl Viewer {
    fn narrowing(&self, route: &str) -> String {
        let joint = if route.contains('?') { '&' } else { '?' };
        self.seat.as_ref().map_or_else(|| route.to_owned(), |seat| format!("{route}{joint}seat={seat}"))
    }
}

impl Reading {
    fn parsed(&self) -> Value {
        serde_json::from_str(self.answer.get()).unwrap()
    }

    fn kind(&self) -> &str {
        self.route.split_once('?').map_or(&self.route, |(path, _)| path)
    }
}

/// Takes out what an audit says of the entries that it could not judge, and counts them. Later releases may judge more.
fn take_entries_unjudged(audit: &mut Value) -> u64 {
    let gaps = audit["unchecked"].as_array_mut().unwrap();
    gaps.extract_if(.., |gap| gap["check"] == "rules").map(|gap| gap["count"].as_u64().unwrap()).sum()
}
