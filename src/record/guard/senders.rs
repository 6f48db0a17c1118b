//! Who holds each seat of a guarded game, and whether each entry is really that holder's.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;

use super::{
    entry::{Entry, kind_of},
    expected::ExpectedKey,
    keys::{Keys, WitnessKeys},
    report::SignerReport,
};
use crate::{
    dice::Bytes32,
    record::{findings::ensure, seal, signature},
};

#[derive(Default)]
pub(super) struct Senders {
    holders: HashMap<String, Holder>,
    pub signers: Vec<SignerReport>,
    registered: HashSet<Bytes32>,
    /// The latest entry that was not wholly sealed, and each seat's latest.
    last_open: u64,
    last_from: HashMap<String, u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    /// By his place among the signers.
    Person(usize),
    Bot,
    Nobody,
}

/// What stands behind an entry's command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Warrant {
    Signed(Bytes32),
    Closed,
    NoneNeeded,
}

/// A witness, as it was registered.
pub(super) struct Brought {
    pub keys: WitnessKeys,
    pub seats: Vec<String>,
}

impl Senders {
    fn holder(&self, seat: &str) -> Holder {
        self.holders.get(seat).copied().unwrap_or(Holder::Nobody)
    }

    pub fn key_of(&self, seat: &str) -> Option<Bytes32> {
        if let Holder::Person(signer) = self.holder(seat) { Some(self.signers[signer].key) } else { None }
    }

    /// The keys that hold a seat.
    pub fn people(&self) -> impl Iterator<Item = Bytes32> {
        self.holders.keys().filter_map(|seat| self.key_of(seat))
    }

    pub fn check_sender(&mut self, entry: Entry<'_>) -> Result<Warrant, String> {
        let warrant = self.warrant_of(entry);
        if !entry.is_wholly_sealed() {
            self.last_open = entry.seq();
        }
        if let Some(seat) = entry.seat().filter(|seat| self.holders.contains_key(*seat)) {
            self.last_from.insert(seat.to_owned(), entry.seq());
        }
        warrant
    }

    fn warrant_of(&mut self, entry: Entry<'_>) -> Result<Warrant, String> {
        let Some(seat) = entry.seat().filter(|_| !entry.is("game.join")) else { return Ok(Warrant::NoneNeeded) };
        let (is_by_umpire, command) = (entry.json.get("acted_by").is_some(), entry.command());
        let (is_signed, kind) = (command.get("signed").is_some(), kind_of(command));
        match self.holder(if is_by_umpire { "umpire" } else { seat }) {
            Holder::Person(signer) if entry.json["standing_order"] == true => {
                let is_a_move = !kind.starts_with("game.") && !kind.starts_with("dice.");
                ensure(is_a_move && !is_signed && !is_by_umpire, || "No standing order could send this.".to_owned())?;
                self.signers[signer].standing_orders += 1;
                Ok(Warrant::NoneNeeded)
            }
            Holder::Person(_) if seal::is_closed(command) => Ok(Warrant::Closed),
            Holder::Person(signer) => {
                let key = self.signers[signer].key;
                self.check_signature(entry, seat, key)?;
                self.signers[signer].commands += 1;
                Ok(Warrant::Signed(key))
            }
            Holder::Bot if !is_signed && !is_by_umpire => Ok(Warrant::NoneNeeded),
            Holder::Bot | Holder::Nobody => Err(format!("No person could send this for the seat `{seat:.64}`.")),
        }
    }

    fn check_signature(&self, entry: Entry<'_>, seat: &str, key: Bytes32) -> Result<(), String> {
        let signed = &entry.command()["signed"];
        let after = signed["after"].as_u64().filter(|&after| after < entry.seq());
        let seen = after.and_then(|after| Some((after, entry.hash_of(after)?)));
        let (Some((after, hash)), Some(signature)) = (seen, signed["signature"].as_str()) else {
            return Err(format!("The command is not signed, though a person holds the seat `{seat:.64}`."));
        };
        let text = signature::command_text(entry.game, seat, hash, &signature::as_sent(entry.command()));
        ensure(signature::holds(key, &text, signature), || {
            format!("The command was not signed with the key {key}: it is forged or altered.")
        })?;
        let missed = self.last_open.max(self.last_from.get(seat).copied().unwrap_or(0));
        ensure(missed <= after, || format!("The command was signed to follow entry {after}: it is replayed or moved."))
    }

    /// Follows an entry's events, and gives any witness that it registers.
    pub fn follow_seats(
        &mut self,
        entry: Entry<'_>,
        warrant: Warrant,
        expected: &[ExpectedKey],
    ) -> Result<Option<Brought>, String> {
        let (mut witness, mut arrivals) = (None, 0);
        for (place, event) in entry.events().iter().enumerate() {
            match kind_of(event) {
                "game.opened" | "game.joined" => {
                    let seats = self.seats_taken(entry, event)?;
                    witness = self.register(entry, place + 1, seats, expected)?;
                    arrivals += 1;
                }
                "game.keys_registered" => {
                    let follows = matches!(entry.kind_at(place.checked_sub(1)), "game.opened" | "game.joined");
                    ensure(follows, || "Keys are registered for no new player.".to_owned())?;
                }
                "game.left" | "game.handed_over" | "game.taken_over" | "game.time_claimed" => {
                    self.change_hands(entry, event, warrant, expected)?;
                }
                _ => {}
            }
        }
        let is_an_arrival = entry.is("game.create") || entry.is("game.join");
        ensure(arrivals == u8::from(is_an_arrival), || "The entry does not seat its one new player.".to_owned())?;
        Ok(witness)
    }

    fn seats_taken(&mut self, entry: Entry<'_>, event: &Value) -> Result<Vec<String>, String> {
        if kind_of(event) == "game.joined" {
            let is_free = |seat: &&str| event["seat"] == *seat && self.holders.get(*seat) == Some(&Holder::Nobody);
            let seat = entry.seat().filter(is_free).filter(|_| entry.is("game.join"));
            return Ok(vec![seat.ok_or("A seat is joined that is not free.")?.to_owned()]);
        }
        let seats = event["seats"].as_object().filter(|_| entry.seq() == 1 && self.signers.is_empty());
        let seats = seats.ok_or("The game is opened again, or with no seats.")?;
        self.holders = seats.iter().map(|(seat, kind)| (seat.clone(), successor(kind))).collect();
        Ok(seats.iter().filter(|(_, kind)| *kind == "me").map(|(seat, _)| seat.clone()).collect())
    }

    fn register(
        &mut self,
        entry: Entry<'_>,
        place: usize,
        mut seats: Vec<String>,
        expected: &[ExpectedKey],
    ) -> Result<Option<Brought>, String> {
        let event = entry.events().get(place).filter(|event| kind_of(event) == "game.keys_registered");
        let (mut named, keys) = event.and_then(read_registration).ok_or("A new player registers no keys.")?;
        for list in [&mut named, &mut seats] {
            list.sort();
        }
        ensure(named == seats, || "The keys are registered for other seats than their player takes.".to_owned())?;
        keys.fault(|key| self.registered.contains(&key)).map_or(Ok(()), Err)?;
        self.registered.extend(keys.each());
        self.signers.push(SignerReport::new(keys.signing, entry.seq()));
        // He is seated even if he is not the one expected, so that the report can name him.
        let seated = Vec::from_iter(seats.iter().map(|seat| self.seat(seat, self.signers.len() - 1, expected)));
        seated.into_iter().collect::<Result<(), _>>()?;
        Ok(keys.witness.map(|keys| Brought { keys, seats }))
    }

    fn seat(&mut self, seat: &str, signer: usize, expected: &[ExpectedKey]) -> Result<(), String> {
        self.holders.insert(seat.to_owned(), Holder::Person(signer));
        let SignerReport { key, seats, expected: is_expected, .. } = &mut self.signers[signer];
        seats.push(seat.to_owned());
        let known = Vec::from_iter(expected.iter().filter(|known| known.is_for(seat)).map(|known| known.key));
        *is_expected |= known.contains(key);
        ensure(known.is_empty() || known.contains(key), || {
            format!("The seat `{seat:.64}` goes to the key {key}, which is not the one expected.")
        })
    }

    fn change_hands(
        &mut self,
        entry: Entry<'_>,
        event: &Value,
        warrant: Warrant,
        expected: &[ExpectedKey],
    ) -> Result<(), String> {
        let unwarranted = "A seat changes hands with no signed command from its player or the umpire.";
        let seat = event["seat"].as_str().filter(|seat| self.holders.contains_key(*seat)).ok_or(unwarranted)?;
        let sender = entry.seat().filter(|_| matches!(warrant, Warrant::Signed(_))).ok_or(unwarranted)?;
        let is_warranted = match (kind_of(event), self.holder(sender)) {
            ("game.left", _) => entry.is("game.leave") && sender == seat,
            ("game.handed_over", _) => {
                entry.is("game.hand_over") && sender == "umpire" && entry.command()["seat"] == seat
            }
            ("game.taken_over", Holder::Person(commander))
                if entry.is("game.take_over") && event["by"] == sender && self.key_of(seat).is_none() =>
            {
                return self.seat(seat, commander, expected);
            }
            _ => false,
        };
        ensure(is_warranted, || unwarranted.to_owned())?;
        self.holders.insert(seat.to_owned(), successor(&event["to"]));
        Ok(())
    }
}

fn successor(kind: &Value) -> Holder {
    if kind == "invite" { Holder::Nobody } else { Holder::Bot }
}

fn read_registration(event: &Value) -> Option<(Vec<String>, Keys)> {
    let bytes = |value: &Value| Bytes32::deserialize(value).ok();
    let witness = match event.get("witness") {
        Some(witness) => Some(WitnessKeys { key: bytes(&witness["key"])?, anchor: bytes(&witness["anchor"])? }),
        None => None,
    };
    Some((Vec::deserialize(&event["seats"]).ok()?, Keys { signing: bytes(&event["signing"])?, witness }))
}
