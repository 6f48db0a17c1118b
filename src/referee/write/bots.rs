//! Makes the moves that the service owes: bots' and standing orders'. Each is an ordinary entry.

use std::{
    io,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::sync::mpsc::UnboundedReceiver;

use super::{
    append::{Change, Destination},
    judged::{SentOrder, due_seat, judge},
};
use crate::{
    dice::{Bytes32, Stream},
    referee::{
        error::{Error, Result, guarded},
        games::{CallToBots, Game, Referee},
        judging::{Order, Position},
    },
};

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// Bots have a thread of their own, so that thinking never holds up an HTTP worker.
pub(super) fn start(
    referee: Arc<Referee>,
    mut calls: UnboundedReceiver<CallToBots>,
    left_due: Vec<String>,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    runtime.spawn(resume(Arc::clone(&referee), left_due));
    let answer_calls = async move {
        while let Some(CallToBots::MoveDue(game)) = calls.recv().await {
            tokio::spawn(make_due_moves(Arc::clone(&referee), game));
        }
    };
    std::thread::Builder::new().name("bots".to_owned()).spawn(move || runtime.block_on(answer_calls))?;
    Ok(())
}

async fn resume(referee: Arc<Referee>, games: Vec<String>) {
    for id in games {
        match referee.game(&id).await {
            Ok(game) => referee.call_bots(&game),
            Err(error) => tracing::error!(?error, "a game with a move due cannot be opened"),
        }
    }
}

async fn make_due_moves(referee: Arc<Referee>, game: Arc<Game>) {
    loop {
        match move_once(&referee, &game).await {
            Ok(true) => {}
            Ok(false) => break,
            Err(Error::Unavailable(_)) => tokio::time::sleep(RETRY_AFTER).await,
            Err(error) => {
                tracing::error!(?error, game = game.row.number, "a bot cannot move");
                break game.is_with_bots.store(false, Ordering::SeqCst);
            }
        }
    }
}

/// False once nothing is due.
async fn move_once(referee: &Arc<Referee>, game: &Arc<Game>) -> Result<bool> {
    let held = referee.hold(game).await?;
    let position = held.latest.position()?;
    let Some(sent) = guarded(|| due_order(game, position))? else {
        // The gate is held, so no commit can slip in between finding nothing and standing down.
        game.is_with_bots.store(false, Ordering::SeqCst);
        return Ok(false);
    };
    let change = Change::of_entry(&held.latest, judge(game, position, sent)?, None, Vec::new());
    referee.append(Destination::Existing(held), change).await?;
    Ok(true)
}

fn due_order(game: &Game, position: &Position) -> Result<Option<SentOrder<'static>>> {
    let Some(seat) = due_seat(position) else { return Ok(None) };
    let mut luck = Stream::new(game.row.secret.bot_key(position.seq + 1), Bytes32::ZERO);
    let command = position.play.standing_order(seat).or_else(|| position.play.bot(seat, &mut luck));
    let command = command.expect("an awaited seat has a move");
    let order = Order::read(game.ruleset, command).map_err(Error::Malformed)?;
    Ok(Some(SentOrder::new(Some(seat), order)))
}
