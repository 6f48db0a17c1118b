//! Who has each seat.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    command::Handover,
    position::Position,
    seating::{SeatKind, Seating},
};
use crate::{
    engine::{Seat, Seats},
    record::Damage,
};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Holder {
    /// Seats with the same `number` share a token.
    Player {
        number: u64,
        name: Option<String>,
    },
    Bot,
    StrongBot,
    Vacant,
}

impl Holder {
    pub fn is_bot(&self) -> bool {
        matches!(self, Self::Bot | Self::StrongBot)
    }
}

impl From<Handover> for Holder {
    fn from(to: Handover) -> Self {
        match to {
            Handover::Invite => Self::Vacant,
            Handover::Bot => Self::Bot,
            Handover::StrongBot => Self::StrongBot,
        }
    }
}

impl Position {
    pub fn seats(&self) -> Seats {
        self.holders.iter().map(|&(seat, _)| seat).collect()
    }

    pub fn held_by(&self, holder: &Holder) -> Seats {
        self.holders.iter().filter(|(_, other)| other == holder).map(|&(seat, _)| seat).collect()
    }

    /// The seats of the person whom an entry seated.
    pub fn held_since(&self, seq: u64) -> Seats {
        let is_his = |holder: &Holder| matches!(holder, Holder::Player { number, .. } if *number == seq);
        self.holders.iter().filter(|(_, holder)| is_his(holder)).map(|&(seat, _)| seat).collect()
    }

    /// `None` if the game has no such seat.
    pub fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.holders.iter().find(|(held, _)| *held == seat).map(|(_, holder)| holder)
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.holder(seat).is_some_and(Holder::is_bot)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.holder(seat), Some(Holder::Player { .. }))
    }

    /// A seat that the entry in hand names.
    pub(super) fn seat_in_entry(&self, id: &str) -> Result<Seat, Damage> {
        self.info().seat(id).ok_or(Damage::UnknownSeat { seq: self.seq + 1 })
    }

    /// A token's number is the entry that issued it.
    pub(super) fn new_player(&self, name: Option<String>) -> Holder {
        Holder::Player { number: self.seq + 1, name }
    }

    pub(super) fn first_holders(&self, seats: &Seating, maker: Option<&str>) -> Result<Vec<(Seat, Holder)>, Damage> {
        let mut holders = Vec::new();
        for (id, kind) in seats {
            let holder = match kind {
                SeatKind::Me => self.new_player(maker.map(str::to_owned)),
                SeatKind::Invite => Holder::Vacant,
                SeatKind::Bot => Holder::Bot,
                SeatKind::StrongBot => Holder::StrongBot,
            };
            holders.push((self.seat_in_entry(id)?, holder));
        }
        holders.sort_by_key(|&(seat, _)| seat);
        Ok(holders)
    }

    /// A proposal lapses, since its new holder has not had a say.
    pub(super) fn give(&mut self, id: &str, to: Holder) -> Result<Seat, Damage> {
        let given = self.seat_in_entry(id)?;
        let held = Arc::make_mut(&mut self.holders).iter_mut().find(|(seat, _)| *seat == given);
        let (_, holder) = held.ok_or(Damage::UnknownSeat { seq: self.seq + 1 })?;
        if std::mem::replace(holder, to) != Holder::Vacant {
            self.proposal = None;
        }
        self.reseated = self.reseated.with(given);
        self.note_signed_orders(given, false);
        Ok(given)
    }
}
