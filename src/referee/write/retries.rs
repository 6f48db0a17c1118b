//! Idempotent requests: a retry gets the first answer, and makes nothing new.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    dice::Bytes32,
    referee::{
        error::{Error, Result},
        games::{HeldGame, Referee},
        log::{History, Sight},
    },
    store::{Request, RequestedEntry},
};

/// A key belongs to one credential, its `scope`.
pub(super) fn request_of(scope: Bytes32, key: &[u8], body: &impl Serialize) -> Request {
    let half = |hash: Bytes32| std::array::from_fn(|at| hash.0[at]);
    let body = serde_json::to_vec(body).expect("a request was read from JSON");
    Request { key: half(Bytes32::sha256(&[&scope.0, key])), digest: half(Bytes32::sha256(&[&body])) }
}

impl Referee {
    /// The entry that this request has already made, if it is a retry.
    pub(super) async fn entry_made_by(
        self: &Arc<Self>,
        held: &mut HeldGame,
        request: Option<Request>,
    ) -> Result<Option<RequestedEntry>> {
        let Some(request) = request else { return Ok(None) };
        let number = held.game.row.number;
        let requests = match &mut held.gate.requests {
            Some(requests) => requests,
            unread => {
                let game = Arc::clone(&held.game);
                let reading = self.read_on(&self.loaders, move |referee, reader| {
                    referee.request_keys(&game, &History::open(reader, game.ruleset, number, Sight::SPECTATOR)?)
                });
                unread.insert(reading.await?)
            }
        };
        for seq in requests.candidates(request.key) {
            let reading = self.read_on(&self.loaders, move |_, reader| Ok(reader.requested_entry(number, seq)?));
            let first = reading.await?;
            if first.request.key == request.key {
                return if first.request == request { Ok(Some(first)) } else { Err(Error::KeyReused) };
            }
        }
        Ok(None)
    }

    /// With an idempotency key it is derived from the request, so that a retry can be given the
    /// same token though only its hash is kept.
    pub(super) fn token_key(&self, credential: Option<&str>, key: Option<&[u8]>) -> Result<Bytes32> {
        Ok(match credential.zip(key) {
            Some((credential, key)) => self.minting_key.hmac(&[credential.as_bytes(), key].concat()),
            None => Bytes32::random()?,
        })
    }

    /// Derived for the same reason, from the entry that hands the seat over.
    pub(super) fn invitation_key(&self, game: &str, seq: u64) -> Bytes32 {
        self.minting_key.hmac(format!("invitation {game} {seq}").as_bytes())
    }
}
