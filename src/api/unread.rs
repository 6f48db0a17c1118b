//! The budget for answers that have been made but not yet taken by their readers.

use std::{
    convert::Infallible,
    net::IpAddr,
    pin::Pin,
    task::{Context, Poll},
};

use actix_web::{
    body::{BodySize, BoxBody, MessageBody},
    web::Bytes,
};

use super::lanes::Lane;
use crate::referee::{
    Error, Result,
    shares::{Share, Shares},
};

/// An answer leaves in pieces of this size. One that is no larger goes straight to its socket, and is not counted.
const PIECE: usize = 32 << 10;
const SPENT: Error = Error::Busy("Too many large answers are unread. Read those that you asked for, and try again.");

pub struct Unread {
    by_address: Shares<IpAddr>,
    by_lane: Shares<Lane>,
    /// One answer counts for no more, so that no address can spend the whole budget with it.
    quarter: usize,
}

/// A body that counts against the budget until its last piece is taken.
struct Counted {
    length: u64,
    rest: Bytes,
    _shares: (Share<IpAddr>, Share<Lane>),
}

impl Unread {
    pub fn new(bytes: usize, for_one_address: usize) -> Self {
        let quarter = bytes / 4;
        Self { by_address: Shares::new(for_one_address, bytes), by_lane: Shares::new(quarter, usize::MAX), quarter }
    }

    pub fn bytes(&self) -> usize {
        self.by_address.in_all()
    }

    /// Refuses a lane that has had its share, before any work is done for it.
    pub fn check(&self, lane: Lane) -> Result<()> {
        self.by_lane.has_room_for(&lane).then_some(()).ok_or(SPENT)
    }

    pub fn count(&self, lane: Lane, answer: Bytes) -> Result<BoxBody> {
        if answer.len() <= PIECE {
            return Ok(BoxBody::new(answer));
        }
        let bytes = answer.len().min(self.quarter);
        let shares = self.by_address.take(lane.0, bytes).zip(self.by_lane.take(lane, bytes));
        Ok(BoxBody::new(Counted { length: answer.len() as u64, rest: answer, _shares: shares.ok_or(SPENT)? }))
    }
}

impl MessageBody for Counted {
    type Error = Infallible;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.length)
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<std::result::Result<Bytes, Infallible>>> {
        let length = self.rest.len().min(PIECE);
        Poll::Ready((length > 0).then(|| Ok(self.rest.split_to(length))))
    }
}
