//! Makes the moves that the service owes: bots' and standing orders'. Each is an ordinary entry.

use std::{io, sync::Arc, time::Duration};

use serde_json::Value;
use tokio::{
    runtime::{Builder, Handle},
    sync::{Semaphore, mpsc::UnboundedReceiver},
};

use super::{
    append::{Change, Destination},
    judged::{Due, SentOrder, due, judge},
};
use crate::{
    dice::{Bytes32, Stream},
    engine::{Seat, dynamic::to_json},
    referee::{
        error::{Error, Result, guarded},
        games::{CallToBots, Referee, give_way},
        judging::{Holder, Order, Position, Proposal, ServiceCommand},
    },
};

const RETRY_AFTER: Duration = Duration::from_millis(500);
const WAIT_FOR_A_PLACE: Duration = Duration::from_secs(5);
/// A turn is several commands, and should take about a second in all.
const EFFORT_IN_A_SERVED_GAME: u32 = 2;
/// So a person's commit is never grouped with, or queued behind, more than a few of theirs.
const MOVES_BETWEEN_BOTS_AT_ONCE: usize = 4;

/// Where games between bots take turns, on a thread that gives way to all else.
struct Backstage {
    thread: Handle,
    turns: Semaphore,
}

/// Whom a game's next move is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Person,
    Nobody,
}

/// Bots have a thread of their own, so that they never hold up an HTTP worker. The strong one thinks on a pool.
pub(super) fn start(
    referee: Arc<Referee>,
    mut calls: UnboundedReceiver<CallToBots>,
    left_due: Vec<String>,
) -> io::Result<()> {
    let runtime = Builder::new_current_thread().enable_time().build()?;
    let quiet =
        Builder::new_multi_thread().worker_threads(1).thread_name("backstage").on_thread_start(give_way).build()?;
    let turns = Semaphore::new(MOVES_BETWEEN_BOTS_AT_ONCE);
    let backstage = Arc::new(Backstage { thread: quiet.handle().clone(), turns });
    runtime.spawn(resume(Arc::clone(&referee), left_due));
    let answer_calls = async move {
        while let Some(CallToBots::MoveDue(game)) = calls.recv().await {
            tokio::spawn(make_due_moves(Arc::clone(&referee), game, Arc::clone(&backstage)));
        }
    };
    std::thread::Builder::new().name("bots".to_owned()).spawn(move || {
        runtime.block_on(answer_calls);
        drop((runtime, quiet));
    })?;
    Ok(())
}

/// Loading a game calls the bots to it. One at a time leaves the loaders free for players.
async fn resume(referee: Arc<Referee>, games: Vec<String>) {
    for id in games {
        if let Err(error) = referee.game(&id).await {
            tracing::error!(?error, "a game with a move due cannot be opened");
        }
    }
}

/// It holds only the game's id while it waits, so that any number of waiting games fit in the cache.
async fn make_due_moves(referee: Arc<Referee>, id: String, backstage: Arc<Backstage>) {
    let mut audience = Audience::Person;
    loop {
        let moving = move_once(Arc::clone(&referee), id.clone(), audience);
        let moved = match audience {
            Audience::Person => tokio::spawn(moving).await,
            Audience::Nobody if !referee.due_games.find_place_for(&id) => {
                // Leaving a seat is never refused, so the game waits. A person may take a seat meanwhile.
                tokio::time::sleep(WAIT_FOR_A_PLACE).await;
                Ok(Ok(Some(if referee.due_games.has_changed(&id) { Audience::Person } else { Audience::Nobody })))
            }
            Audience::Nobody => {
                let _turn = backstage.turns.acquire().await;
                backstage.thread.spawn(moving).await
            }
        };
        match moved.unwrap_or(Err(Error::Failed)) {
            Ok(Some(next)) => audience = next,
            Ok(None) => return,
            Err(Error::Unavailable(_) | Error::Busy(_)) => tokio::time::sleep(RETRY_AFTER).await,
            Err(Error::NotFound(_)) => break,
            Err(error) => break tracing::error!(?error, "a bot cannot move"),
        }
    }
    referee.due_games.stand_down(&id);
}

/// A person in a seat that is never awaited only watches.
pub(super) fn is_between_bots(position: &Position) -> bool {
    let mut playing = position.seats().without(Seat::UMPIRE).iter();
    !playing.any(|seat| position.is_person(seat) && !position.info().idle_seats.contains(&seat))
}

/// Moves only if the game has that audience. Gives the one that it has, or `None` once nothing is due.
async fn move_once(referee: Arc<Referee>, id: String, expected: Audience) -> Result<Option<Audience>> {
    let game = &referee.game(&id).await?;
    let mut held = referee.hold(game).await?;
    let position = held.latest.position()?.clone();
    let Some(owed @ (Due::Answer(seat) | Due::Move(seat))) = guarded(|| Ok(due(&position)))? else {
        // The gate is held, so no commit can slip in between finding nothing and standing down.
        referee.due_games.stand_down(&id);
        return Ok(None);
    };
    let audience = if is_between_bots(&position) { Audience::Nobody } else { Audience::Person };
    if audience != expected {
        referee.due_games.note_seen(&id);
        return Ok(Some(audience));
    }
    let mut luck = Stream::new(game.row.secret.bot_key(position.seq + 1), Bytes32::ZERO);
    let command = match guarded(|| Ok(position.standing_order(seat)))? {
        _ if owed == Due::Answer(seat) => to_json(&answer_to(position.proposed())),
        Some(command) => command,
        None if position.held_by(&Holder::StrongBot).contains(seat) => {
            drop(held);
            let command = think(&referee, &position, seat, luck, audience).await?;
            held = referee.hold(game).await?;
            if !is_still_to_move(held.latest.position()?, &position, seat) {
                return Ok(Some(audience));
            }
            command
        }
        None => guarded(|| Ok(position.play.bot(seat, &mut luck).expect("an awaited seat has a move")))?,
    };
    let order = guarded(|| Order::read(game.ruleset, command).map_err(Error::Malformed))?;
    let entry = judge(game, held.latest.position()?, SentOrder::new(Some(seat), order))?;
    let change = Change::of_entry(&held.latest, entry, None, Vec::new());
    referee.append(Destination::Existing(held), change).await?;
    Ok(Some(audience))
}

fn answer_to(proposal: Option<Proposal>) -> ServiceCommand {
    if matches!(proposal, Some(Proposal::TakeBack { .. } | Proposal::ReleaseWitness { .. })) {
        ServiceCommand::Accept {}
    } else {
        ServiceCommand::Decline {}
    }
}

async fn think(referee: &Referee, position: &Position, seat: Seat, luck: Stream, audience: Audience) -> Result<Value> {
    let pool = if audience == Audience::Person { &referee.thinkers } else { &referee.sparrers };
    let (play, effort) = (Arc::clone(&position.play), referee.effort.times(EFFORT_IN_A_SERVED_GAME));
    pool.run(move || Ok(play.strong_bot(seat, effort, &luck))).await
}

/// Entries that leave the game's state alone, such as table rolls, do not spoil a thought.
fn is_still_to_move(now: &Position, thought_about: &Position, seat: Seat) -> bool {
    Arc::ptr_eq(&now.play, &thought_about.play)
        && now.holders == thought_about.holders
        && due(now) == Some(Due::Move(seat))
}
