//! Requests that are within the limits on bytes, and costly to hold once parsed.

use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
use serde_json::json;

use super::{QUICK_RULESET, capped_server, limit, short_export, table_roll, umpired_game};
use crate::harness::{Server, Stream};

const MIB: u64 = 1 << 20;

/// Lets the server map only 512 MiB more than its threads and allocator already have. Past that it aborts.
pub fn cap(server: &Server) {
    let current = Some(bytes_of(server, "VmData") + 512 * MIB);
    prlimit(Some(server.pid()), Resource::Data, Rlimit { current, ..getrlimit(Resource::Data) }).unwrap();
}

fn bytes_of(server: &Server, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid().as_raw_nonzero())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1_024
}

/// Gives the server `work` to do, and checks that its peak of resident memory stays modest.
#[track_caller]
fn within_memory(work: impl FnOnce(&Server)) {
    let server = capped_server(&[]);
    let at_rest = bytes_of(&server, "VmHWM");
    work(&server);
    let growth = (bytes_of(&server, "VmHWM") - at_rest) / MIB;
    assert!(growth < 256, "its peak grew by {growth} MiB");
    umpired_game(&server, QUICK_RULESET).take(&table_roll("it still works"));
}

#[track_caller]
fn assert_refused(server: &Server, path: &str, body: &str) {
    let answer = server.request("POST", path, body.as_bytes());
    assert!([400, 413, 422, 429].contains(&answer.status), "{}: {:.500}", answer.status, answer.text());
}

/// A list of nearly `bytes` bytes.
fn list_of(item: &str, bytes: usize) -> String {
    format!("[{}{item}]", format!("{item},").repeat((bytes - 1_024) / (item.len() + 1)))
}

/// Each takes a hundred times its length as a tree of values.
const TINY_OBJECT: &str = r#"{"":0}"#;

#[test]
fn components_made_of_tiny_objects_are_refused_cheaply() {
    within_memory(|server| {
        let list = list_of(TINY_OBJECT, limit(server, "create_bytes"));
        let body = format!(r#"{{"ruleset": "{QUICK_RULESET}", "components": {{"name": {list}}}}}"#);
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert_refused(server, "/v1/games", &body));
            }
        });
    });
}

#[test]
fn an_imported_part_made_of_tiny_objects_is_refused_cheaply() {
    within_memory(|server| {
        let part = format!(r#"{{"name": {}}}"#, list_of(TINY_OBJECT, limit(server, "import_part_bytes")));
        for pointer in ["/components", "/entries/1"] {
            assert_refused(server, "/v1/imports", &export_with(server, pointer, &part));
        }
    });
}

#[test]
fn an_import_of_millions_of_entries_is_refused_cheaply() {
    // A third of the limit on bytes would already show it, and is quicker to read.
    within_memory(|server| {
        let entries = list_of("0", limit(server, "import_bytes") / 3);
        let body = export_with(server, "/entries", &entries);
        assert_refused(server, "/v1/imports", &body);
        // Entries that cannot be counted must not be kept either.
        assert_refused(server, "/v1/imports", &body[..body.len() - 1]);
    });
}

#[test]
fn the_largest_import_is_taken_within_memory() {
    within_memory(|server| {
        let mut body = short_export(server).to_string().into_bytes();
        body.resize(limit(server, "import_bytes"), b' ');
        server.request("POST", "/v1/imports", &body).created();
    });
}

#[test]
fn hundreds_of_streams_are_served_within_memory() {
    within_memory(|server| {
        let game = umpired_game(server, QUICK_RULESET);
        let streams: Vec<_> = (0..300).map(|_| Stream::open(&game, "after=1", None)).collect();
        let entry = game.take(&table_roll("for the gallery"))["entry"].take();
        streams.into_iter().for_each(|mut stream| assert_eq!(stream.next().as_ref(), Some(&entry)));
    });
}

fn export_with(server: &Server, pointer: &str, text: &str) -> String {
    let mut export = short_export(server);
    *export.pointer_mut(pointer).unwrap() = json!("the stand-in");
    export.to_string().replace("\"the stand-in\"", text)
}
