//! Each address's requests to one route go a few at a time. So a flood waits behind itself, and never in a queue
//! that other addresses or other routes share.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroUsize,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::referee::{Error, Result};

/// An address, and the pattern of a route.
pub type Lane = (IpAddr, &'static str);

/// The pattern of the route that took a request.
pub struct Pattern(pub &'static str);

pub struct Lanes {
    open: Mutex<HashMap<Lane, Weak<Semaphore>>>,
    width: usize,
    most_waiting: usize,
}

impl Lanes {
    pub fn new(most_waiting: usize) -> Self {
        let width = std::thread::available_parallelism().map_or(1, NonZeroUsize::get).div_ceil(2);
        Self { open: Mutex::default(), width, most_waiting }
    }

    pub async fn turn(&self, lane: Lane) -> Result<OwnedSemaphorePermit> {
        let queue = self.queue_of(lane);
        if Arc::strong_count(&queue) > self.most_waiting {
            return Err(Error::Busy(
                "Too many requests to this route from this address are waiting. Send fewer at once.",
            ));
        }
        let turn = queue.acquire_owned().await.expect("a lane is never closed");
        // Work that never waits would otherwise run request after request, before this thread read anyone else's.
        tokio::task::yield_now().await;
        Ok(turn)
    }

    fn queue_of(&self, lane: Lane) -> Arc<Semaphore> {
        let mut open = self.open.lock();
        // Sweeping only before the map grows costs each request a constant share.
        if open.len() == open.capacity() {
            open.retain(|_, queue| queue.strong_count() > 0);
        }
        let known = open.entry(lane).or_default();
        let queue = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.width)));
        *known = Arc::downgrade(&queue);
        queue
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_refuses_only_its_own_address_and_route() {
        let (lanes, address) =
            (Lanes { width: 1, ..Lanes::new(2) }, |host| IpAddr::from(Ipv4Addr::new(192, 0, 2, host)));
        let lane = (address(1), "/log");
        let (first, mut second) = (lanes.turn(lane).await.unwrap(), Box::pin(lanes.turn(lane)));
        assert!((&mut second).now_or_never().is_none());
        assert!(matches!(lanes.turn(lane).await, Err(Error::Busy(_))));
        assert!(lanes.turn((address(2), "/log")).await.is_ok() && lanes.turn((address(1), "/story")).await.is_ok());
        drop(first);
        assert!(second.await.is_ok());
    }
}
