//! Judges an order with the game's real dice, and writes its entry. Nothing moves until that is appended.

use std::time::SystemTime;

use crate::{
    engine::{Seat, dynamic::to_json},
    record::{DiceEvent, NewEntry, WrittenEntry},
    referee::{
        error::{Error, Result, guarded},
        games::Game,
        judging::{Decision, Holder, LiveDice, Order, Position, decide},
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
}

impl SentOrder<'_> {
    pub fn new(seat: Option<Seat>, order: Order) -> Self {
        Self { seat, by_umpire: false, order, faces: &[] }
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
        let decision = decide(before, sent.seat, &sent.order, &mut dice);
        let Decision { mut position, mut events, link } =
            decision.map_err(|violation| locate(violation.into(), &sent.order))?;
        dice.check_faces()?;
        let finished = position.result.is_some();
        if finished {
            events.push(to_json(&DiceEvent::Revealed { secret: game.row.secret.0 }));
        }
        let info = position.info();
        position.time = SystemTime::now();
        let entry = NewEntry {
            seq: position.seq,
            prev: before.hash,
            time: humantime::format_rfc3339_millis(position.time).to_string(),
            seat: sent.seat.map(|seat| info.seat_id(seat)),
            acted_by: sent.by_umpire.then_some("umpire"),
            revision: info.revision,
            command_is_sealed: sent.order.is_sealed(),
            command: sent.order.into_json(),
            events,
            link,
            waiting: info.seat_ids(position.waiting()),
        };
        let entry = entry.write()?;
        position.hash = entry.hash;
        let head = Head { seq: position.seq, finished, due: due_seat(&position).is_some() };
        Ok(JudgedEntry { entry, position, head })
    })
}

/// Points a refusal at the part of the request's `command` that it is about.
pub(super) fn locate(error: Error, order: &Order) -> Error {
    error.located("/command", &order.clone().into_json())
}

/// An awaited seat that the service moves for.
pub(super) fn due_seat(position: &Position) -> Option<Seat> {
    let is_bot = |seat| [Holder::Bot, Holder::StrongBot].iter().any(|bot| position.held_by(bot).contains(seat));
    let can_go_on = position.dice.links_left() > 0 && position.seq < LIMITS.entries;
    let is_ours = |seat| is_bot(seat) || position.play.standing_order(seat).is_some();
    position.waiting().iter().find(|&seat| can_go_on && is_ours(seat))
}
