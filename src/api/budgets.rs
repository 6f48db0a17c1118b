//! Bounds the memory of the bodies that are arriving, or waiting to be worked on.

use std::{net::IpAddr, time::Duration};

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::referee::{
    Error, Result,
    limits::LIMITS,
    shares::{Share, Shares},
};

const WORKED_ON_AT_ONCE: usize = 2;
const SPENT: Error = Error::Busy("Other uploads are in hand. Try again in a few seconds.");

/// Each kind of body has its own, so that a flood of one refuses no other.
pub struct Budgets {
    pub ordinary: Budget,
    pub creations: Budget,
    pub imports: Budget,
}

pub struct Budget {
    pub largest_body: usize,
    /// Only bytes that have arrived count, so it is no use to promise a large body and stall.
    bytes: Shares<IpAddr>,
    turns: Semaphore,
}

/// What a body takes of its budget, until this is dropped.
pub type Room = Option<Share<IpAddr>>;

impl Budgets {
    pub fn new(limits_addresses: bool) -> Self {
        let budget = |largest_body, mib_each: usize, mib_in_all: usize| Budget {
            largest_body,
            bytes: Shares::new(if limits_addresses { mib_each << 20 } else { usize::MAX }, mib_in_all << 20),
            turns: Semaphore::new(WORKED_ON_AT_ONCE),
        };
        Self {
            ordinary: budget(LIMITS.body_bytes, 2, 16),
            creations: budget(LIMITS.create_bytes, 8, 32),
            imports: budget(LIMITS.import_bytes, 64, 128),
        }
    }
}

impl Budget {
    /// Room for so many bytes more than `earlier` had.
    pub fn widen(&self, earlier: Room, sender: IpAddr, bytes: usize) -> Result<Room> {
        let mut room = self.bytes.take(sender, bytes).ok_or(SPENT)?;
        earlier.into_iter().for_each(|earlier| room.absorb(earlier));
        Ok(Some(room))
    }

    /// A turn to work on a large body that has arrived. Few are given out, since each can take much memory.
    pub async fn turn(&self, patience: Duration) -> Result<SemaphorePermit<'_>> {
        let turn = tokio::time::timeout(patience, self.turns.acquire()).await;
        turn.ok().and_then(std::result::Result::ok).ok_or(SPENT)
    }
}
