//! Seats by their ids, and who takes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Info, Seat, Seats, nearest};

pub type Seating = BTreeMap<String, SeatKind>;

/// Who takes a seat: the caller, whoever is given an invitation, the quick `bot`, or the `strong_bot`, which searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::SeatKind)]
pub enum SeatKind {
    Me,
    Invite,
    Bot,
    StrongBot,
}

impl SeatKind {
    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot | Self::StrongBot)
    }
}

/// The seat with this id, or a message that suggests one.
pub fn seat_named(info: &Info, id: &str) -> Result<Seat, String> {
    info.seat(id).ok_or_else(|| {
        let known = info.seats.iter().map(|seat| seat.id).chain(["umpire"]);
        format!("`{}` has no seat `{id:.64}`.{}", info.id, nearest(id, known))
    })
}

/// The seats with these ids, or a message about the first that is unknown.
pub fn seats_of<'a>(info: &Info, ids: impl IntoIterator<Item = &'a String>) -> Result<Seats, String> {
    ids.into_iter().map(|id| seat_named(info, id)).collect()
}
