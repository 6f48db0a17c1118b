//! What a guarded game asks of a request before it is judged: usable keys, and a good signature.

use serde_json::{Value, json};

use super::admission::Admitted;
use crate::{
    engine::Seat,
    record::{
        canonical,
        guard::{Keys, is_usable},
        signature,
    },
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::{Order, Position},
    },
};

/// A command of a guarded game as it was sent, which is what its signature covers.
pub(super) struct AsSent {
    pub command: Value,
    pub signature: Option<String>,
}

impl AsSent {
    /// A verifier knows no game, and so none of the other spellings of a `type` that a server forgives.
    pub fn new(mut command: Value, signature: Option<String>, order: &Order) -> Result<Self> {
        let plain = order.clone().into_json();
        for pointer in ["/type", "/proposal/type"] {
            if let Some(kind) = plain.pointer(pointer).filter(|&kind| command.pointer(pointer) != Some(kind)) {
                let detail = format_args!("In a guarded game, write exactly {kind}.");
                return Err(Error::malformed(format_args!("/command{pointer}"), detail));
            }
        }
        if !canonical::make_numbers_whole(&mut command) || signature::as_sent(&command) != command {
            return Err(Error::malformed("/command", "A command holds only whole numbers, and no `signed` or `seal`."));
        }
        Ok(Self { command, signature })
    }
}

impl Visit {
    /// The command for the log, with its signature in it. `None` in an ordinary game.
    pub(super) async fn check_signature(&self, position: &Position, admitted: &Admitted) -> Result<Option<Value>> {
        let Some(AsSent { command, signature }) = &admitted.as_sent else { return Ok(None) };
        let Some((after, signature)) = admitted.expected_seq.zip(signature.as_deref()) else {
            return Err(Error::Forbidden(
                "A command in a guarded game needs `expected_seq` and `signature`.".to_owned(),
            ));
        };
        let hash = if after == position.seq {
            position.hash
        } else {
            self.with_history(&self.referee.loaders, move |_, history| history.inspect(after, |entry| entry.hash))
                .await?
        };
        let signer = if self.seats().contains(admitted.seat) { admitted.seat } else { Seat::UMPIRE };
        let key = position.key_of(signer).expect("whoever has a token for a guarded game has registered a key");
        let text = signature::command_text(&self.game.row.id, position.info().seat_id(admitted.seat), hash, command);
        if !signature::holds(key, &text, signature) {
            return Err(Error::Forbidden(format!("The `signature` is not that of the key {key} over `{text}`.")));
        }
        let mut command = command.clone();
        command["signed"] = json!({"after": after, "signature": signature});
        Ok(Some(command))
    }
}

/// Whether a request to create or join brings the keys that its game needs.
pub(super) fn check_keys(keys: Option<Keys>, is_guarded: bool) -> Result<()> {
    match keys {
        None if is_guarded => Err(Error::malformed("/keys", "A guarded game needs your `keys`.")),
        Some(_) if !is_guarded => Err(Error::malformed("/keys", "Only a `guarded` game takes `keys`.")),
        _ => {
            let mut places = keys.into_iter().flat_map(Keys::each).zip(["/keys/signing", "/keys/witness/key"]);
            let detail = "That is not an Ed25519 public key, or is one that anyone could sign for.";
            places.find(|&(key, _)| !is_usable(key)).map_or(Ok(()), |(_, place)| Err(Error::malformed(place, detail)))
        }
    }
}
