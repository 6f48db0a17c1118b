//! Makes the moves that the service owes: bots' and standing orders'. Each is an ordinary entry.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::{runtime::Handle, sync::Notify};

use super::{append::Sending, games::Game};
use crate::{
    dice::{Bytes32, Stream},
    engine::Seat,
    referee::{
        Error, Referee, Result,
        error::guarded,
        judging::{Holder, Order, Position},
        limits::LIMITS,
    },
};

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// A thread of their own, so that thinking never holds up an HTTP worker.
pub struct Bots {
    runtime: Handle,
    stop: Arc<Notify>,
}

impl Bots {
    pub fn start() -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let bots = Self { runtime: runtime.handle().clone(), stop: Arc::default() };
        let stop = Arc::clone(&bots.stop);
        std::thread::Builder::new().name("bots".to_owned()).spawn(move || runtime.block_on(stop.notified()))?;
        Ok(bots)
    }

    pub fn stop(&self) {
        self.stop.notify_one();
    }
}

/// An awaited seat that the service moves for.
pub(super) fn due_seat(position: &Position) -> Option<Seat> {
    let bots = position.held_by(&Holder::Bot);
    let can_go_on = position.dice.links_left() > 0 && position.seq < LIMITS.entries;
    position
        .waiting()
        .iter()
        .find(|&seat| can_go_on && (bots.contains(seat) || position.play.standing_order(seat).is_some()))
}

impl Referee {
    pub(in crate::referee) fn resume(self: &Arc<Self>, games: Vec<String>) {
        let referee = Arc::clone(self);
        self.bots.runtime.spawn(async move {
            for id in games {
                match referee.game(&id).await {
                    Ok(game) => referee.drive(&game),
                    Err(error) => tracing::error!(?error, "a game with a move due cannot be opened"),
                }
            }
        });
    }

    pub(super) fn drive(self: &Arc<Self>, game: &Arc<Game>) {
        if game.driven.swap(true, Ordering::SeqCst) {
            return;
        }
        let (referee, game) = (Arc::clone(self), Arc::clone(game));
        self.bots.runtime.spawn(async move {
            loop {
                match referee.move_once(&game).await {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(Error::Unavailable(_)) => tokio::time::sleep(RETRY_AFTER).await,
                    Err(error) => {
                        tracing::error!(?error, game = game.row.number, "a bot cannot move");
                        break game.driven.store(false, Ordering::SeqCst);
                    }
                }
            }
        });
    }

    /// False once nothing is due.
    async fn move_once(self: &Arc<Self>, game: &Arc<Game>) -> Result<bool> {
        let (gate, now) = self.enter(game).await?;
        let position = now.position()?;
        let Some((seat, order)) =
            guarded(|| due_seat(position).map(|seat| Ok((seat, choose(game, position, seat)?))).transpose())?
        else {
            // The gate is held, so no commit can slip in between finding nothing and standing down.
            game.driven.store(false, Ordering::SeqCst);
            return Ok(false);
        };
        let judged = game.judge(position, Sending::from(Some(seat), order))?;
        self.append((game, gate, &now), Some((judged, None)), Vec::new()).await.map(|_| true)
    }
}

fn choose(game: &Game, position: &Position, seat: Seat) -> Result<Order> {
    let mut luck = Stream::new(game.row.secret.bot_key(position.seq + 1), Bytes32::ZERO);
    let command =
        position.play.standing_order(seat).or_else(|| position.play.bot(seat, &mut luck)).ok_or(Error::Failed)?;
    Order::read(game.ruleset, command).map_err(Error::Malformed)
}
