//! Judges an order with the game's real dice, and writes its entry. Nothing moves until that is appended.

use serde_json::Value;

use crate::{
    engine::{Seat, dynamic::to_json},
    record::{DiceEvent, NewEntry, WrittenEntry},
    referee::{
        error::{Error, Result, guarded},
        games::{Game, time_after},
        judging::{Decision, LiveDice, Order, Position, decide, timestamp},
        limits::LIMITS,
    },
    store::Head,
};

/// An order, and who sends it.
pub(super) struct SentOrder<'a> {
    pub seat: Option<Seat>,
    pub by_umpire: bool,
    pub order: Order,
    pub faces: &'a [u32],
    /// In a guarded game: a person's command as he sent it, with its signature.
    pub signed: Option<Value>,
}

impl SentOrder<'_> {
    pub fn new(seat: Option<Seat>, order: Order) -> Self {
        Self { seat, by_umpire: false, order, faces: &[], signed: None }
    }
}

/// An entry that is ready to append, and where the game will then stand.
pub(super) struct JudgedEntry {
    pub entry: WrittenEntry,
    pub position: Position,
    pub head: Head,
}

pub(super) fn judge(game: &Game, before: &Position, sent: SentOrder<'_>) -> Result<JudgedEntry> {
    guarded(|| {
        let link_at = |number| {
            let link = game.chain(before.dice.commitment.links).link(number);
            link.expect("a game with no link left takes no command that can roll")
        };
        let mut dice = LiveDice::new(game.row.secret, &link_at, sent.faces);
        let decision = decide(before, sent.seat, time_after(before), &sent.order, &mut dice);
        let Decision { mut position, mut events, link } =
            decision.map_err(|violation| locate(violation.into(), &sent.order))?;
        dice.check_faces()?;
        let finished = position.result.is_some();
        if finished {
            events.push(to_json(&DiceEvent::Revealed { secret: game.row.secret.0 }));
        }
        let info = position.info();
        let is_unsigned = before.guard.is_some() && sent.signed.is_none() && matches!(sent.order, Order::Game { .. });
        let entry = NewEntry {
            seq: position.seq,
            prev: before.hash,
            time: timestamp(position.time),
            seat: sent.seat.map(|seat| info.seat_id(seat)),
            acted_by: sent.by_umpire.then_some("umpire"),
            is_a_standing_order: is_unsigned && sent.seat.is_some_and(|seat| before.is_person(seat)),
            revision: info.revision,
            command_is_sealed: sent.order.is_sealed(),
            command: sent.signed.unwrap_or_else(|| sent.order.into_json()),
            events,
            link,
            waiting: info.seat_ids(position.waiting()),
        };
        let entry = entry.write()?;
        position.hash = entry.hash;
        let head = Head { seq: position.seq, finished, due: due(&position).is_some() };
        Ok(JudgedEntry { entry, position, head })
    })
}

/// Points a refusal at the part of the request's `command` that it is about.
pub(super) fn locate(error: Error, order: &Order) -> Error {
    error.located("/command", &order.clone().into_json())
}

/// What the service owes a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Due {
    /// A bot's, to the open proposal. It comes first, since a move would make the proposal lapse.
    Answer(Seat),
    /// A bot's, or a standing order.
    Move(Seat),
}

pub(super) fn due(position: &Position) -> Option<Due> {
    let can_go_on = position.dice.links_left() > 0 && position.seq < LIMITS.entries;
    let is_ours = |seat| position.is_bot(seat) || position.standing_order(seat).is_some();
    let answer = position.unanswered().iter().find(|&seat| position.is_bot(seat)).map(Due::Answer);
    answer.or_else(|| position.waiting().iter().find(|&seat| can_go_on && is_ours(seat)).map(Due::Move))
}
