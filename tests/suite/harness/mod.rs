//! A server on a temporary database, a client for it, and games to play on it.

mod client;
mod game;
pub mod guarding;
mod program;
pub mod record;
mod server;
mod setups;
mod stream;
mod tampering;

use std::time::{Duration, Instant};

pub use client::{Answer, Client};
pub use game::{Chooser, Game};
pub use program::{orderly, run};
use serde_json::Value;
pub use server::Server;
pub use setups::{Setup, for_every_ruleset, for_every_scenario, rulesets_with_secrets};
pub use stream::Stream;

/// How long to wait for something that must happen. It only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Polls until `attempt` gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Reads JSON whose type the test knows.
pub trait Json {
    fn items(&self) -> &[Value];
    fn text(&self) -> &str;
    fn number(&self) -> u64;
}

impl Json for Value {
    #[track_caller]
    fn items(&self) -> &[Value] {
        let Some(items) = self.as_array() else { panic!("not a list: {self}") };
        items
    }

    #[track_caller]
    fn text(&self) -> &str {
        let Some(text) = self.as_str() else { panic!("not text: {self}") };
        text
    }

    #[track_caller]
    fn number(&self) -> u64 {
        let Some(number) = self.as_u64() else { panic!("not a whole number: {self}") };
        number
    }
}

/// The same JSON as different editors and systems would save it.
pub fn spellings(document: &Value) -> Vec<(&'static str, Vec<u8>)> {
    let pretty = format!("{document:#}\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{pretty}").encode_utf16().flat_map(order).collect();
    vec![
        ("CRLF", pretty.replace('\n', "\r\n").into_bytes()),
        ("a byte-order mark", format!("\u{feff}{pretty}").into_bytes()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
    ]
}
