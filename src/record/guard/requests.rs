//! Whether every draw of a guarded game was requested, and answered by every witness.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    entry::{Entry, kind_of},
    expected::ExpectedKey,
    panel::{Answer, MOST_WITNESSES, Panel},
    report::WitnessReport,
    senders::{Brought, Senders, Warrant},
};
use crate::{dice::Bytes32, record::findings::ensure};

/// How a guarded game's witnesses fixed one entry's dice.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = dice::Witnessed)]
pub struct Witnessed {
    /// The request's number.
    pub request: u32,
    /// The entry whose command called for the dice.
    pub seq: u64,
    /// The key that signed that command. Null for a bot's, a standing order's, a join, or one that is closed.
    #[schema(required)]
    pub signed_by: Option<Bytes32>,
    /// How many requests for that command were made void by a release. Each may have let the host roll again.
    pub void: u32,
    pub mix_before: Bytes32,
    /// In the order in which they are hashed after `mix_before`, to give the proof's `mix`.
    pub links: Vec<WitnessLink>,
}

/// What one witness put into the mix.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = dice::WitnessLink)]
pub struct WitnessLink {
    pub key: Bytes32,
    pub link: Bytes32,
    /// The seats of the player who brought it.
    pub seats: Vec<String>,
}

#[derive(Default)]
pub(super) struct Requests {
    pub panel: Panel,
    pub witnesses: Vec<WitnessReport>,
    pub void: u32,
    /// The latest entry that resolved one, or 0.
    pub settled: u64,
    /// The latest, which is whole once it is resolved.
    pub latest: Witnessed,
    release: Option<Release>,
}

/// A proposal to release a witness.
struct Release {
    witness: Option<Bytes32>,
    consents: Vec<Bytes32>,
}

impl Requests {
    pub fn add(&mut self, seq: u64, Brought { keys, seats }: Brought, expected: &[ExpectedKey]) -> Result<(), String> {
        ensure(self.witnesses.len() < MOST_WITNESSES, || format!("A game has {MOST_WITNESSES} witnesses at most."))?;
        let expected = expected.iter().any(|known| known.is_a_witness() && known.key == keys.key);
        self.witnesses.push(WitnessReport {
            key: keys.key,
            anchor: keys.anchor,
            seats,
            seq,
            answers: 0,
            released: None,
            expected,
        });
        self.panel.add(keys);
        Ok(())
    }

    /// Call it before the entry's seats change hands.
    pub fn note_consent(&mut self, entry: Entry<'_>, senders: &Senders) {
        let proposal = &entry.command()["proposal"];
        if entry.is("game.propose") && proposal["type"] == "release_witness" {
            self.release = Some(Release { witness: Bytes32::deserialize(&proposal["key"]).ok(), consents: Vec::new() });
        } else if !entry.is("game.accept") {
            self.release.take_if(|_| !entry.is("dice.witness") || !entry.events().is_empty());
            return;
        }
        if let Some((release, key)) = self.release.as_mut().zip(entry.seat().and_then(|seat| senders.key_of(seat))) {
            release.consents.push(key);
        }
    }

    pub fn read(
        &mut self,
        entry: Entry<'_>,
        warrant: Warrant,
        senders: &Senders,
        mix: &mut Bytes32,
    ) -> Result<(), String> {
        let resolves = entry.is("dice.witness") && self.take_answer(entry, mix)?;
        for (place, event) in entry.events().iter().enumerate() {
            let crosses = || "The entry goes back across a request for dice.".to_owned();
            let is_settled = |seq: Option<u64>| self.panel.open.is_none() && seq.is_some_and(|seq| seq >= self.settled);
            match kind_of(event) {
                "dice.rolled" => ensure(resolves, || "Dice are drawn that no witness answered for.".to_owned())?,
                "dice.witnessed" => ensure(resolves && place == 0, || "The dice were not witnessed.".to_owned())?,
                "dice.entropy_added" => {
                    ensure(self.panel.requests == 0, || "Entropy is added after dice were requested.".to_owned())?;
                }
                "dice.revealed" => self.panel.open = None,
                "dice.requested" => self.open_request(entry, place, warrant)?,
                "game.witness_released" => self.release_witness(entry, place, senders)?,
                "game.undone" => ensure(is_settled(event["seq"].as_u64().and_then(|seq| seq.checked_sub(1))), crosses)?,
                "game.taken_back" => ensure(is_settled(event["to"].as_u64()), crosses)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Call it before the entry's consent is noted.
    pub fn check_admitted(&self, entry: Entry<'_>) -> Result<(), String> {
        let is_admitted = match kind_of(entry.command()) {
            "dice.witness" | "game.resign" | "game.end" => true,
            "game.accept" | "game.decline" if self.release.is_some() => true,
            "game.propose" if entry.command()["proposal"]["type"] == "release_witness" => true,
            _ => self.panel.open.is_none(),
        };
        ensure(is_admitted, || format!("Play goes on while request {} is open: it was dropped.", self.panel.requests))
    }

    /// Says whether it was the last.
    fn take_answer(&mut self, entry: Entry<'_>, mix: &mut Bytes32) -> Result<bool, String> {
        let answer = read_answer(entry.command()).filter(|_| entry.json.get("acted_by").is_none());
        let answer = answer.ok_or("The witness's answer cannot be read.")?;
        let requested = self.panel.open.and_then(|seq| entry.hash_of(seq)).filter(|_| self.panel.awaits(&answer));
        let hash =
            requested.ok_or("The answer is not awaited: its request is not open, or its key is no witness's.")?;
        self.panel.fault_in(&answer, entry.game, hash).map_or(Ok(()), Err)?;
        self.panel.take(&answer);
        self.witnesses.iter_mut().filter(|witness| witness.key == answer.key).for_each(|witness| witness.answers += 1);
        if self.panel.awaited().next().is_some() {
            ensure(entry.events().is_empty(), || {
                "The request is resolved before every witness has answered.".to_owned()
            })?;
            return Ok(false);
        }
        let link_of = |(key, link)| {
            let brought = self.witnesses.iter().find(|witness| witness.key == key);
            WitnessLink { key, link, seats: brought.expect("a witness in force was registered").seats.clone() }
        };
        (self.latest.links, self.latest.mix_before) = (self.panel.links().map(link_of).collect(), *mix);
        (*mix, self.settled) = (self.panel.resolve(*mix), entry.seq());
        let says_so = entry.kind_at(Some(0)) == "dice.witnessed" && entry.events()[0]["request"] == answer.request;
        ensure(says_so, || "The last answer does not resolve its request.".to_owned()).map(|()| true)
    }

    fn open_request(&mut self, entry: Entry<'_>, place: usize, warrant: Warrant) -> Result<(), String> {
        let (was_open, before) = (self.panel.open.is_some(), entry.kind_at(place.checked_sub(1)));
        let is_in_place = match before {
            "game.witness_released" => was_open,
            _ => !was_open && (place == 0 || before == "game.started") && !entry.is("dice.witness"),
        };
        let is_last = place + 1 == entry.events().len() && entry.json["waiting"].as_array().is_some_and(Vec::is_empty);
        ensure(is_in_place && is_last, || "Dice are requested out of place.".to_owned())?;
        self.panel.request(entry.seq());
        let request = self.panel.requests;
        if was_open {
            (self.void, self.latest.void, self.latest.request) = (self.void + 1, self.latest.void + 1, request);
        } else {
            let signed_by = if let Warrant::Signed(key) = warrant { Some(key) } else { None };
            self.latest = Witnessed { request, seq: entry.seq(), signed_by, ..Witnessed::default() };
        }
        ensure(!self.panel.is_empty(), || "Dice are requested with no witness.".to_owned())?;
        ensure(entry.events()[place]["request"] == request, || format!("The request should be number {request}."))
    }

    fn release_witness(&mut self, entry: Entry<'_>, place: usize, senders: &Senders) -> Result<(), String> {
        let key = Bytes32::deserialize(&entry.events()[place]["key"]).ok().filter(|&key| self.panel.can_release(key));
        let key = key.ok_or("The witness that is released is the only one, or is none of this game's.")?;
        let is_agreed = self.release.take().is_some_and(|Release { witness, consents }| {
            witness == Some(key) && senders.people().all(|person| consents.contains(&person))
        });
        ensure(is_agreed && !entry.is("dice.witness"), || {
            "A witness is released without every person's consent.".to_owned()
        })?;
        self.panel.release(key);
        self.witnesses.iter_mut().filter(|witness| witness.key == key).for_each(|it| it.released = Some(entry.seq()));
        let is_asked_again = self.panel.open.is_none() || entry.kind_at(Some(place + 1)) == "dice.requested";
        ensure(is_asked_again, || "A witness is released, but the open request is not made again.".to_owned())
    }
}

fn read_answer(command: &Value) -> Option<Answer> {
    let bytes = |field| Bytes32::deserialize(&command[field]).ok();
    let (request, signature) = (u32::deserialize(&command["request"]).ok()?, command["signature"].as_str()?.to_owned());
    Some(Answer { key: bytes("key")?, request, link: bytes("link")?, signature })
}
