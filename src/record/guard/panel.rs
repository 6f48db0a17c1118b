//! The witnesses in force, and how far each has got along its chain. The referee and the verifier both keep one.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::keys::WitnessKeys;
use crate::{dice::Bytes32, record::signature};

pub const WITNESS_LINKS: u32 = 65_536;
/// That one game may ever register. Each can make a verifier walk a whole chain.
pub const MOST_WITNESSES: usize = 32;

/// A witness's answer to a request for dice.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = record::Answer)]
pub struct Answer {
    pub key: Bytes32,
    /// The request's number, which is also that of the `link`.
    #[schema(minimum = 1, maximum = 65536)]
    pub request: u32,
    pub link: Bytes32,
    /// Ed25519, in hex, over `orderly/2 witness <game> <seq> <hash>` of the entry that made the request.
    #[schema(max_length = 200)]
    pub signature: String,
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Panel {
    /// With their keys in byte order.
    witnesses: Vec<Witness>,
    /// How many there have been, void ones included.
    pub requests: u32,
    /// The entry that made the request that is open.
    pub open: Option<u64>,
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
struct Witness {
    key: Bytes32,
    /// The last link that it gave, or its anchor.
    link: Bytes32,
    number: u32,
}

impl Panel {
    pub fn add(&mut self, WitnessKeys { key, anchor }: WitnessKeys) {
        let place = self.witnesses.partition_point(|witness| witness.key.0 < key.0);
        self.witnesses.insert(place, Witness { key, link: anchor, number: 0 });
    }

    pub fn release(&mut self, key: Bytes32) {
        self.witnesses.retain(|witness| witness.key != key);
    }

    pub fn keys(&self) -> impl Iterator<Item = Bytes32> {
        self.witnesses.iter().map(|witness| witness.key)
    }

    pub fn is_empty(&self) -> bool {
        self.witnesses.is_empty()
    }

    pub fn can_release(&self, key: Bytes32) -> bool {
        self.witnesses.len() > 1 && self.keys().any(|other| other == key)
    }

    /// Opens the next request, at this entry.
    pub fn request(&mut self, seq: u64) {
        (self.requests, self.open) = (self.requests.saturating_add(1), Some(seq));
    }

    /// The keys of those that have yet to answer the open request.
    pub fn awaited(&self) -> impl Iterator<Item = Bytes32> {
        let is_awaited = |witness: &&Witness| self.open.is_some() && witness.number < self.requests;
        self.witnesses.iter().filter(is_awaited).map(|witness| witness.key)
    }

    pub fn awaits(&self, answer: &Answer) -> bool {
        answer.request == self.requests && self.awaited().any(|key| key == answer.key)
    }

    /// Why an answer that is awaited is not its witness's own. `hash` is that of the entry that made the request.
    pub fn fault_in(&self, answer: &Answer, game: &str, hash: Bytes32) -> Option<&'static str> {
        let (Some(seq), Some(witness)) = (self.open, self.witnesses.iter().find(|it| it.key == answer.key)) else {
            return Some("The answer is not awaited.");
        };
        if !signature::holds(answer.key, &signature::witness_text(game, seq, hash), &answer.signature) {
            return Some("The witness did not sign for the entry that made this request.");
        }
        let walk_back = || (witness.number..answer.request).fold(answer.link, |link, _| Bytes32::sha256(&[&link.0]));
        let is_of_its_chain = answer.request <= WITNESS_LINKS && walk_back() == witness.link;
        (!is_of_its_chain).then_some("The link is not the one that the witness committed to for this request.")
    }

    pub fn take(&mut self, answer: &Answer) {
        for witness in self.witnesses.iter_mut().filter(|witness| witness.key == answer.key) {
            (witness.link, witness.number) = (answer.link, answer.request);
        }
    }

    /// Each witness's key and latest link.
    pub fn links(&self) -> impl Iterator<Item = (Bytes32, Bytes32)> {
        self.witnesses.iter().map(|witness| (witness.key, witness.link))
    }

    /// Closes the request, which all have answered, and gives the new mix. Only links go in, since a signer can make
    /// many signatures of one text.
    pub fn resolve(&mut self, mix: Bytes32) -> Bytes32 {
        self.open = None;
        let links = self.witnesses.iter().map(|witness| witness.link.0.as_slice());
        Bytes32::sha256(&Vec::from_iter([mix.0.as_slice()].into_iter().chain(links)))
    }
}
