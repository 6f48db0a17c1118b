//! Who signed a guarded game, and who witnessed it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::dice::Bytes32;

const LIMITS: [&str; 5] = [
    "The host can still read hands and sealed orders, choose a bot's moves, and refuse to serve.",
    "An umpire keeps all his powers, so he must not be the host.",
    "Any witness can stall the game, and so can a host who drops its answer.",
    "Each release of a witness may give the host one re-roll.",
    "A console comes from its server. Against a host who would alter it, sign and witness with programs of your own.",
];

/// Who signed a guarded game, and who witnessed it.
#[derive(Debug, Default, Serialize, ToSchema)]
#[schema(as = audit::Guard)]
pub struct GuardReport {
    /// The guarded game's last entry. Any after it are a branch's.
    pub(super) last_seq: u64,
    /// Each person's key, in the order in which they came.
    pub(super) signers: Vec<SignerReport>,
    /// Each witness, likewise.
    pub(super) witnesses: Vec<WitnessReport>,
    /// How many requests for dice there were.
    pub(super) requests: u32,
    /// How many of them a release made void.
    pub(super) void: u32,
    /// The keys of the witnesses that the game is waiting for.
    pub(super) awaited: Vec<Bytes32>,
    /// All of that in sentences. They can hold words from the record, so show them as text.
    pub plain: Vec<String>,
    /// What a guarded game does not promise.
    pub limits: Vec<&'static str>,
}

/// A person's signing key.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Signer)]
pub(super) struct SignerReport {
    pub key: Bytes32,
    /// The seats that it has held.
    pub seats: Vec<String>,
    /// The entry that registered it.
    pub seq: u64,
    /// How many of its signatures were checked.
    pub commands: u64,
    /// How many moves its standing orders sent.
    pub standing_orders: u64,
    /// Whether it is one of the keys that you gave.
    pub expected: bool,
}

/// A witness.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = audit::Witness)]
pub(super) struct WitnessReport {
    pub key: Bytes32,
    pub anchor: Bytes32,
    /// The seats of the player who brought it.
    pub seats: Vec<String>,
    /// The entry that registered it.
    pub seq: u64,
    /// How many requests it answered.
    pub answers: u32,
    /// The entry that released it.
    #[schema(required)]
    pub released: Option<u64>,
    /// Whether it is one of the keys that you gave.
    pub expected: bool,
}

impl SignerReport {
    pub fn new(key: Bytes32, seq: u64) -> Self {
        Self { key, seats: Vec::new(), seq, commands: 0, standing_orders: 0, expected: false }
    }

    fn in_words(&self) -> String {
        let (key, commands) = (self.key, counted(self.commands, "command"));
        let orders = match self.standing_orders {
            0 => String::new(),
            moves => format!(" Its standing orders sent {}.", counted(moves, "move")),
        };
        format!("The key {key} signed {commands} for {}.{orders}{}", named(&self.seats), trust(self.expected))
    }
}

impl WitnessReport {
    fn in_words(&self) -> String {
        let (key, seats, answers) = (self.key, named(&self.seats), counted(self.answers.into(), "request"));
        let released = self.released.map(|seq| format!(", and was released in entry {seq}")).unwrap_or_default();
        format!("The witness {key}, brought by {seats}, answered {answers} for dice{released}.{}", trust(self.expected))
    }
}

impl GuardReport {
    pub(super) fn in_words(self, entries: u64) -> Self {
        let mut plain = Vec::from_iter(self.signers.iter().map(SignerReport::in_words));
        plain.extend(self.witnesses.iter().map(WitnessReport::in_words));
        let awaited = self.witnesses.iter().filter(|witness| self.awaited.contains(&witness.key));
        plain.extend(
            awaited
                .map(|it| format!("The game is waiting for the witness {}, brought by {}.", it.key, named(&it.seats))),
        );
        if self.void > 0 {
            plain.push(format!("Releases made {} void.", counted(self.void.into(), "request")));
        }
        if self.last_seq < entries {
            plain.push(format!("The entries after {} are a branch, which nobody signs or witnesses.", self.last_seq));
        }
        Self { plain, limits: LIMITS.to_vec(), ..self }
    }
}

fn trust(is_expected: bool) -> &'static str {
    if is_expected { " That is an expected key." } else { " Ask its owner whether that key is his." }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn named(seats: &[String]) -> String {
    if seats.is_empty() {
        return "the game's maker".to_owned();
    }
    Vec::from_iter(seats.iter().map(|seat| format!("`{seat:.64}`"))).join(" and ")
}
