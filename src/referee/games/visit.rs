use std::sync::Arc;

use super::{
    credentials::find_token,
    game::{Game, HeldGame, LatestCommit},
    pool::Pool,
    referee::Referee,
};
use crate::{
    dice::Bytes32,
    engine::{Seat, Seats},
    referee::{
        error::{Error, Result},
        judging::{Position, seat_named},
        log::{History, Sight},
    },
    store::{Credential, CredentialKind, Head, Reader, SightColumns},
};

/// One caller's look at one game. Every route about a game starts by making one.
#[derive(Clone)]
pub struct Visit {
    pub(in crate::referee) referee: Arc<Referee>,
    pub(in crate::referee) game: Arc<Game>,
    pub(in crate::referee) latest: Arc<LatestCommit>,
    /// `None` for a spectator.
    pub(in crate::referee) token: Option<Credential>,
    /// The one seat that the caller asked to see as.
    pub(in crate::referee) narrowed: Option<Seat>,
}

/// A position, and the seats whose secrets the caller may see in it.
pub struct SeenPosition {
    pub position: Position,
    pub viewer: Seats,
}

impl Referee {
    pub async fn visit(self: &Arc<Self>, id: &str, token: Option<&str>, seat: Option<&str>) -> Result<Visit> {
        let game = self.game(id).await?;
        let latest = self.latest_commit(&game).await?;
        let credential = token.and_then(|token| find_token(&latest.credentials, token));
        if credential.is_none() && game.row.is_private() {
            return Err(Error::no_such_game());
        }
        // An imported game has no tokens of its own, so the one that it was played with is simply ignored.
        if credential.is_none() && token.is_some() && game.row.imported.is_none() {
            return Err(BAD_TOKEN);
        }
        let mut visit = Visit { referee: Arc::clone(self), game, latest, token: credential, narrowed: None };
        visit.narrowed = seat.map(|seat| visit.own_seat(seat, "")).transpose()?;
        Ok(visit)
    }
}

pub const BAD_TOKEN: Error = Error::Unauthorized(
    "That token is not one of this game's, or was replaced. Send the game's own, or none to spectate.",
);
pub const NO_TOKEN: Error =
    Error::Unauthorized("This needs a token. Send the one from creating or joining as `Authorization: Bearer …`.");

impl Visit {
    /// The caller's token, if it may change things.
    pub(in crate::referee) fn may_write(&self) -> Result<Credential> {
        let only_reads = || Error::Forbidden("That token can only read. Use a `full` one.".to_owned());
        Some(self.token.ok_or(NO_TOKEN)?).filter(|token| token.kind == CredentialKind::Token).ok_or_else(only_reads)
    }

    /// Waits for the gate, and gives the caller's token as it then stands: it may have lost a seat meanwhile.
    pub(in crate::referee) async fn hold(&mut self) -> Result<(HeldGame, Credential)> {
        let hash = self.token.ok_or(NO_TOKEN)?.hash;
        let held = self.referee.hold(&self.game).await?;
        let token = held.latest.token_with_hash(hash).ok_or(BAD_TOKEN)?;
        (self.latest, self.token) = (Arc::clone(&held.latest), Some(token));
        Ok((held, token))
    }

    /// The seats of the caller's token.
    pub(in crate::referee) fn seats(&self) -> Seats {
        self.token.map_or(Seats::NONE, |token| Seats::from_bits(token.seats))
    }

    /// The one seat that the caller asked to see as, or else all his own.
    pub(in crate::referee) fn chosen_seats(&self) -> Seats {
        self.narrowed.map_or_else(|| self.seats(), Seats::only)
    }

    fn is_umpire(&self) -> bool {
        self.seats().contains(Seat::UMPIRE)
    }

    /// The seat with this id, if the caller holds it or is the umpire. The id was at `pointer`.
    pub(in crate::referee) fn own_seat(&self, id: &str, pointer: &str) -> Result<Seat> {
        let info = self.game.ruleset.info();
        let seat = seat_named(info, id).map_err(|unknown| Error::malformed(pointer, unknown))?;
        self.token.ok_or(NO_TOKEN)?;
        let within_reach = match &self.latest.position {
            Ok(position) if self.is_umpire() => position.seats(),
            _ => self.seats(),
        };
        if within_reach.contains(seat) {
            return Ok(seat);
        }
        let own = info.seat_ids(self.seats()).join(", ");
        let own = if own.is_empty() { "no seat" } else { &own };
        Err(Error::Forbidden(format!("The seat `{id}` is not yours. Your token holds: {own}.")))
    }

    pub(in crate::referee) fn sight(&self) -> Sight {
        self.token.map_or(Sight::SPECTATOR, |token| Sight::of_token(token, self.narrowed))
    }

    /// What the caller sees of the game's own entries.
    pub(in crate::referee) fn viewer(&self) -> Seats {
        self.sight().viewer(self.latest.head.finished)
    }

    pub(in crate::referee) fn position(&self) -> Result<&Position> {
        self.latest.position()
    }

    /// The pool for a page of entries.
    pub(in crate::referee) fn pool_for_page(&self, after: u64, size: usize) -> &Pool {
        self.referee.pool_for(self.latest.head.seq.saturating_sub(after).min(size as u64))
    }

    /// Two visits with the same edition get the same answer to the same read. A damaged game has none.
    pub async fn edition(&self) -> Result<Option<Bytes32>> {
        let Ok(position) = self.position() else { return Ok(None) };
        // A parent's end opens the seals of the entries that a branch has from it.
        let parents_ended = match self.game.row.fork {
            None => 0,
            Some(_) => {
                let count = |history: &History<'_>| history.inherited().iter().filter(|part| part.finished).count();
                self.with_history(&self.referee.readers, move |_, history| Ok(count(history))).await?
            }
        };
        let SightColumns { knew, knew_before } = self.sight().into();
        let (build, id, chosen) = (&self.referee.rebuilder.snapshots.build, &self.game.row.id, self.chosen_seats());
        let facts =
            format!("edition {build} {id} {} {knew} {knew_before} {} {parents_ended}", position.hash, chosen.bits());
        Ok(Some(self.referee.minting_key.hmac(facts.as_bytes())))
    }

    /// Works on the stored log, on a pool's thread.
    pub(in crate::referee) async fn with_history<T: Send + 'static>(
        &self,
        pool: &Pool,
        work: impl FnOnce(&Referee, &History<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let visit = self.clone();
        let reading = self.referee.read_on(pool, move |referee, reader| {
            let done = visit.history(reader).and_then(|history| work(referee, &history));
            // A log that is deleted while it is being read looks cut off.
            if reader.game(&visit.game.row.id)?.is_none() { Err(Error::no_such_game()) } else { done }
        });
        let done = reading.await;
        if let Err(Error::Damaged(_)) = done {
            self.stop_if_damaged(pool).await?;
        }
        done
    }

    pub(in crate::referee) fn history<'a>(&self, reader: &'a Reader) -> Result<History<'a>> {
        let number = self.game.row.number;
        let history = History::open(reader, self.game.ruleset, number, self.sight())?;
        // While this request waited, its seat may have gone to someone who has since sealed orders.
        if let Some(token) = self.token.filter(|_| history.last_seq() > self.latest.head.seq)
            && !reader.credentials(number)?.contains(&token)
        {
            return Err(BAD_TOKEN);
        }
        Ok(history)
    }

    /// The same visit, as if the game still stood at an entry, for trying moves there. Never write through it.
    /// The token keeps only the seats whose secrets it may see there.
    pub async fn looking_back(self, at: Option<u64>) -> Result<Self> {
        if at.is_none() {
            return Ok(self);
        }
        let SeenPosition { position, viewer } = self.position_at(at).await?;
        let kept =
            |seats: Seats| if viewer == Seats::ALL { seats } else { seats.intersection(viewer).without(Seat::UMPIRE) };
        if self.narrowed.is_some_and(|seat| kept(Seats::only(seat)).is_empty()) {
            return Err(Error::Forbidden("That seat is not yours at that entry.".to_owned()));
        }
        let token = self.token.map(|token| Credential { seats: kept(self.seats()).bits(), ..token });
        let latest = Arc::new(LatestCommit {
            head: Head { seq: position.seq, finished: false, due: false },
            credentials: Arc::default(),
            listings: Arc::default(),
            position: Ok(position.without_request()),
            entry: None,
        });
        Ok(Self { latest, token, ..self })
    }

    /// The position after an entry, the last by default.
    pub(in crate::referee) async fn position_at(&self, at: Option<u64>) -> Result<SeenPosition> {
        if at.is_none_or(|seq| seq == self.latest.head.seq) {
            return Ok(SeenPosition { position: self.position()?.clone(), viewer: self.viewer() });
        }
        self.with_history(&self.referee.readers, move |referee, history| {
            let seq = history.seq_at(at)?;
            let position = referee.rebuilder.position_at(history, seq)?;
            Ok(SeenPosition { position, viewer: history.segment_at(seq).viewer() })
        })
        .await
    }
}
