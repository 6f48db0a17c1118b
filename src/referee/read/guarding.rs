//! What a summary says of a guarded game, and the receipts that its witnesses ask for.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    dice::Bytes32,
    record::{Receipt, guard::WitnessKeys},
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::Position,
    },
};

/// A person's keys. Before you sign anything, check your own in the log and not here.
#[derive(Serialize, ToSchema)]
#[schema(as = game::RegisteredKeys)]
pub(super) struct RegisteredKeys {
    /// The entry that registered them, which is also their `player` among the seats.
    seq: u64,
    /// The seats that he took then.
    seats: Vec<&'static str>,
    signing: Bytes32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    witness: Option<WitnessKeys>,
    /// Whether that witness has been released.
    released: bool,
}

/// A command that waits for the witnesses.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::OpenRequest)]
pub(super) struct OpenRequest {
    /// The request's number.
    number: u32,
    /// The entry that made it.
    seq: u64,
    /// The keys of the witnesses that have yet to answer.
    awaited: Vec<Bytes32>,
}

impl RegisteredKeys {
    pub fn of(position: &Position) -> Vec<Self> {
        let Some(guard) = &position.guard else { return Vec::new() };
        let is_released = |witness: WitnessKeys| guard.panel.keys().all(|key| key != witness.key);
        let listed = guard.registrations.iter().map(|it| Self {
            seq: it.seq,
            seats: position.info().seat_ids(it.seats),
            signing: it.keys.signing,
            witness: it.keys.witness,
            released: it.keys.witness.is_some_and(is_released),
        });
        listed.collect()
    }
}

impl OpenRequest {
    pub fn of(position: &Position) -> Option<Self> {
        let panel = &position.guard.as_ref().filter(|_| position.awaits_witnesses())?.panel;
        Some(Self { number: panel.requests, seq: panel.open?, awaited: panel.awaited().collect() })
    }
}

impl Visit {
    /// For the last entry by default. It names the game that wrote the entry.
    pub async fn receipt(&self, at: Option<u64>) -> Result<Receipt> {
        let (row, position) = (&self.game.row, self.position()?);
        if row.imported.is_none() && at.is_none_or(|seq| seq == position.seq) {
            return Ok(self.referee.signer.sign(&row.id, position.seq, position.hash));
        }
        self.with_history(&self.referee.readers, move |referee, history| {
            let seq = history.seq_at(at)?;
            let writer = &history.segment_at(seq).writer;
            if writer.imported.is_some() {
                let advice = "Its export holds the receipt that it came with.";
                return Err(Error::NotFound(format!("This server did not write entry {seq}. {advice}")));
            }
            Ok(referee.signer.sign(&writer.id, seq, history.inspect(seq, |entry| entry.hash)?))
        })
        .await
    }
}
