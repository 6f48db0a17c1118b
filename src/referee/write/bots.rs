//! Makes the moves that the service owes: bots' and standing orders'. Each is an ordinary entry.

use std::{
    io,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use serde_json::Value;
use tokio::sync::{Mutex, mpsc::UnboundedReceiver};

use super::{
    append::{Change, Destination},
    judged::{Due, SentOrder, due, judge},
};
use crate::{
    dice::{Bytes32, Stream},
    engine::{Seat, dynamic::to_json},
    referee::{
        error::{Error, Result, guarded},
        games::{CallToBots, Game, Referee},
        judging::{Holder, Order, Position, Proposal, ServiceCommand},
    },
};

const RETRY_AFTER: Duration = Duration::from_millis(500);
/// A turn is several commands, and should take about a second in all.
const EFFORT_IN_A_SERVED_GAME: u32 = 2;

/// Bots have a thread of their own, so that they never hold up an HTTP worker. The strong one thinks on a pool.
pub(super) fn start(
    referee: Arc<Referee>,
    mut calls: UnboundedReceiver<CallToBots>,
    left_due: Vec<String>,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    runtime.spawn(resume(Arc::clone(&referee), left_due));
    let answer_calls = async move {
        let unwatched = Arc::new(Mutex::new(()));
        while let Some(CallToBots::MoveDue(game)) = calls.recv().await {
            tokio::spawn(make_due_moves(Arc::clone(&referee), game, Arc::clone(&unwatched)));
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

async fn make_due_moves(referee: Arc<Referee>, game: Arc<Game>, unwatched: Arc<Mutex<()>>) {
    loop {
        match move_once(&referee, &game, &unwatched).await {
            Ok(true) => {}
            Ok(false) | Err(Error::NotFound(_)) => break,
            Err(Error::Unavailable(_) | Error::Busy(_)) => tokio::time::sleep(RETRY_AFTER).await,
            Err(error) => {
                tracing::error!(?error, game = game.row.number, "a bot cannot move");
                break game.is_with_bots.store(false, Ordering::SeqCst);
            }
        }
    }
}

/// False once nothing is due.
async fn move_once(referee: &Arc<Referee>, game: &Arc<Game>, unwatched: &Mutex<()>) -> Result<bool> {
    let mut held = referee.hold(game).await?;
    let position = held.latest.position()?.clone();
    let Some(owed @ (Due::Answer(seat) | Due::Move(seat))) = guarded(|| Ok(due(&position)))? else {
        // The gate is held, so no commit can slip in between finding nothing and standing down.
        game.is_with_bots.store(false, Ordering::SeqCst);
        return Ok(false);
    };
    let mut luck = Stream::new(game.row.secret.bot_key(position.seq + 1), Bytes32::ZERO);
    let command = match guarded(|| Ok(position.standing_order(seat)))? {
        _ if owed == Due::Answer(seat) => to_json(&answer_to(position.proposed())),
        Some(command) => command,
        None if position.held_by(&Holder::StrongBot).contains(seat) => {
            drop(held);
            let command = think(referee, &position, seat, luck, unwatched).await?;
            held = referee.hold(game).await?;
            if !is_still_to_move(held.latest.position()?, &position, seat) {
                return Ok(true);
            }
            command
        }
        None => guarded(|| Ok(position.play.bot(seat, &mut luck).expect("an awaited seat has a move")))?,
    };
    let order = guarded(|| Order::read(game.ruleset, command).map_err(Error::Malformed))?;
    let entry = judge(game, held.latest.position()?, SentOrder::new(Some(seat), order))?;
    let change = Change::of_entry(&held.latest, entry, None, Vec::new());
    referee.append(Destination::Existing(held), change).await?;
    Ok(true)
}

fn answer_to(proposal: Option<Proposal>) -> ServiceCommand {
    if matches!(proposal, Some(Proposal::TakeBack { .. } | Proposal::ReleaseWitness { .. })) {
        ServiceCommand::Accept {}
    } else {
        ServiceCommand::Decline {}
    }
}

/// Games in which no person plays queue one at a time, so that a person's opponent never waits behind many.
async fn think(
    referee: &Referee,
    position: &Position,
    seat: Seat,
    luck: Stream,
    unwatched: &Mutex<()>,
) -> Result<Value> {
    let is_person = |(seat, holder): &(Seat, Holder)| *seat != Seat::UMPIRE && matches!(holder, Holder::Player { .. });
    let _turn = if position.holders.iter().any(is_person) { None } else { Some(unwatched.lock().await) };
    let (play, effort) = (Arc::clone(&position.play), referee.effort.times(EFFORT_IN_A_SERVED_GAME));
    referee.thinkers.run(move || Ok(play.strong_bot(seat, effort, &luck))).await
}

/// Entries that leave the game's state alone, such as table rolls, do not spoil a thought.
fn is_still_to_move(now: &Position, thought_about: &Position, seat: Seat) -> bool {
    Arc::ptr_eq(&now.play, &thought_about.play)
        && now.holders == thought_about.holders
        && due(now) == Some(Due::Move(seat))
}
