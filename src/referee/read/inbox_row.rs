//! One game, as an inbox shows it. It holds nothing that a spectator could not see, but for its label and seats.

use serde::Serialize;
use utoipa::ToSchema;

use super::{guarding::OpenRequest, summary::ProposalSummary};
use crate::{
    engine::Seats,
    referee::judging::{GameResult, Position, Status, timestamp},
    store::GameRow,
};

/// A game in an inbox.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::Row)]
pub struct InboxRow {
    /// The game's id.
    id: String,
    /// The ruleset's id.
    ruleset: &'static str,
    /// The game's title.
    #[schema(required)]
    title: Option<String>,
    /// The inbox's own name for it.
    #[schema(required)]
    label: Option<String>,
    status: Status,
    /// The last entry.
    seq: u64,
    /// When that was written, in RFC 3339.
    #[schema(format = DateTime)]
    updated: String,
    /// The seats of the tokens that put it here.
    seats: Vec<&'static str>,
    /// Whether one of them is awaited.
    pub your_move: bool,
    /// With a clock: the earliest deadline of those seats if it is your move, and otherwise of any.
    #[schema(required, format = DateTime)]
    deadline: Option<String>,
    /// Every seat that is awaited.
    waiting: Vec<Expected>,
    #[schema(required)]
    proposal: Option<ProposalSummary>,
    #[schema(required)]
    request: Option<OpenRequest>,
    #[schema(required)]
    result: Option<GameResult>,
}

/// A seat that must act.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::Awaited)]
struct Expected {
    /// The seat's id.
    seat: &'static str,
    /// By when, if there is a clock.
    #[schema(required, format = DateTime)]
    deadline: Option<String>,
}

/// What a stream gives for a game that has left the inbox.
#[derive(Serialize)]
pub struct Departure<'a> {
    id: &'a str,
    removed: bool,
}

impl<'a> Departure<'a> {
    pub fn of(row: &'a GameRow) -> Self {
        Self { id: &row.id, removed: true }
    }
}

impl InboxRow {
    pub(in crate::referee) fn of(row: &GameRow, position: &Position, seats: Seats, label: Option<String>) -> Self {
        let (info, waiting) = (position.info(), position.waiting());
        let own = waiting.intersection(seats);
        let pressed = if own.is_empty() { waiting } else { own };
        let expected = |seat| Expected { seat: info.seat_id(seat), deadline: position.deadline(seat).map(timestamp) };
        Self {
            id: row.id.clone(),
            ruleset: info.id,
            title: row.title.clone(),
            label,
            status: position.status(),
            seq: position.seq,
            updated: timestamp(position.time),
            seats: info.seat_ids(seats),
            your_move: !own.is_empty(),
            deadline: pressed.iter().filter_map(|seat| position.deadline(seat)).min().map(timestamp),
            waiting: waiting.iter().map(expected).collect(),
            proposal: ProposalSummary::of(position),
            request: OpenRequest::of(position),
            result: position.result.as_deref().cloned(),
        }
    }
}
