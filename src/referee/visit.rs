use std::sync::Arc;

use super::{
    Error, Referee, Result,
    history::{History, Sight},
    judging::{Position, seats_of},
    live::{Game, Now, find_token},
    pool::Pool,
};
use crate::{
    engine::{Seat, Seats},
    store::{Credential, Reader},
};

/// One caller's look at one game. Every route about a game starts by making one.
#[derive(Clone)]
pub struct Visit {
    pub(super) referee: Arc<Referee>,
    pub(super) game: Arc<Game>,
    pub(super) now: Arc<Now>,
    /// `None` for a spectator.
    pub(super) token: Option<Credential>,
    /// The one seat that the caller asked to see as.
    pub(super) narrowed: Option<Seat>,
}

impl Referee {
    pub async fn visit(self: &Arc<Self>, id: &str, token: Option<&str>, seat: Option<&String>) -> Result<Visit> {
        let game = self.game(id).await?;
        let now = self.now(&game).await?;
        let credential = token.and_then(|token| find_token(&now.credentials, token));
        if credential.is_none() && game.is_private() {
            return Err(no_such_game());
        }
        // An imported game has no tokens of its own, so the one that it was played with is simply ignored.
        if credential.is_none() && token.is_some() && game.row.imported.is_none() {
            return Err(BAD_TOKEN);
        }
        let mut visit = Visit { referee: Arc::clone(self), game, now, token: credential, narrowed: None };
        visit.narrowed = seat.map(|seat| visit.own_seat(seat, "")).transpose()?;
        Ok(visit)
    }
}

pub(super) const BAD_TOKEN: Error = Error::Unauthorized(
    "That token is not one of this game's, or was replaced. Send the game's own, or none to spectate.",
);
pub(super) const NO_TOKEN: Error =
    Error::Unauthorized("This needs a token. Send the one from creating or joining as `Authorization: Bearer …`.");

pub(super) fn no_such_game() -> Error {
    Error::NotFound("There is no such game. Check its id; a private branch also needs its token.".to_owned())
}

impl Visit {
    /// The seats of the caller's token.
    pub(super) fn seats(&self) -> Seats {
        self.token.map_or(Seats::NONE, |token| Seats::from_bits(token.seats))
    }

    pub(super) fn is_umpire(&self) -> bool {
        self.seats().contains(Seat::UMPIRE)
    }

    /// The seat with this id, if the caller holds it or is the umpire. The id was at `pointer`.
    pub(super) fn own_seat(&self, id: &String, pointer: &str) -> Result<Seat> {
        let named = seats_of(self.game.ruleset.info(), [id]).map_err(|unknown| Error::malformed(pointer, unknown))?;
        self.token.ok_or(NO_TOKEN)?;
        let within_reach = match &self.now.position {
            Ok(position) if self.is_umpire() => position.seats(),
            _ => self.seats(),
        };
        named.intersection(within_reach).iter().next().ok_or_else(|| {
            let own = self.game.ruleset.info().seat_ids(self.seats()).join(", ");
            Error::Forbidden(format!(
                "The seat `{id}` is not yours. Your token holds: {}.",
                if own.is_empty() { "no seat" } else { &own }
            ))
        })
    }

    pub(super) fn sight(&self) -> Sight {
        let widened = |seats: Seats| if seats.contains(Seat::UMPIRE) { Seats::ALL } else { seats };
        let narrowed = self.narrowed.map(|seat| widened(Seats::only(seat)));
        let is_maker = self.token.is_some_and(|token| token.number == 0);
        Sight {
            held: narrowed.unwrap_or_else(|| widened(self.seats())),
            inherited: if is_maker { narrowed.unwrap_or(Seats::ALL) } else { Seats::NONE },
        }
    }

    /// What the caller sees of the game's own entries.
    pub(super) fn viewer(&self) -> Seats {
        if self.now.head.finished { Seats::ALL } else { self.sight().held }
    }

    pub(super) fn position(&self) -> Result<&Position> {
        self.now.position()
    }

    /// Works on the stored log, on a pool's thread.
    pub(super) async fn with_history<T: Send + 'static>(
        &self,
        pool: &Pool,
        work: impl FnOnce(&Referee, &History<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let visit = self.clone();
        self.referee.on(pool, move |referee, reader| work(referee, &visit.history(reader)?)).await
    }

    pub(super) fn history<'a>(&self, reader: &'a Reader) -> Result<History<'a>> {
        let number = self.game.row.number;
        let history = History::open(reader, self.game.ruleset, number, self.sight())?;
        // While this request waited, its seat may have gone to someone who has since sealed orders.
        if let Some(token) = self.token.filter(|_| history.last_seq() > self.now.head.seq)
            && !reader.credentials(number)?.contains(&token)
        {
            return Err(BAD_TOKEN);
        }
        Ok(history)
    }

    /// The position after an entry, the last by default, and what the caller may see of it.
    pub(super) async fn position_at(&self, at: Option<u64>) -> Result<(Position, Seats)> {
        if at.is_none_or(|seq| seq == self.now.head.seq) {
            return Ok((self.position()?.clone(), self.viewer()));
        }
        self.with_history(&self.referee.readers, move |referee, history| {
            let seq = history.seq_at(at)?;
            Ok((referee.rebuilder.position_at(history, seq)?, history.segment_at(seq).viewer()))
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use serde_json::{from_value, json};

    use super::*;

    #[tokio::test]
    async fn a_read_that_waited_while_its_seat_was_handed_over_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let referee = Referee::open(&folder.path().join("orderly.db"), NonZeroUsize::MIN).unwrap();
        let request = json!({"ruleset": "pontiac", "seats": {"umpire": "me"}});
        let game = serde_json::to_value(referee.create(from_value(request).unwrap()).await.unwrap()).unwrap();
        let visit = async || referee.visit(game["id"].as_str().unwrap(), game["token"].as_str(), None).await.unwrap();
        let send = async |command| {
            let submission = from_value(json!({"seat": "umpire", "command": command})).unwrap();
            visit().await.submit(submission, None).await.unwrap();
        };

        let waiting = visit().await;
        send(json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": "Weather"})).await;
        assert!(waiting.export().await.is_ok());
        send(json!({"type": "game.hand_over", "seat": "british", "to": "invite", "reason": "Moved away"})).await;
        assert!(matches!(waiting.export().await, Err(Error::Unauthorized(_))));
        referee.close();
    }
}
