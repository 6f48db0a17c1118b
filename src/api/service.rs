use std::{net::IpAddr, sync::Arc};

use actix_web::{HttpMessage, HttpRequest};
use tokio::sync::watch;

use super::{
    budgets::Budgets,
    lanes::{Lane, Lanes, Pattern},
    metrics::Metrics,
    packing::{Coding, Packed},
    settings::Settings,
    throttle::Throttle,
    unread::Unread,
};
use crate::{
    dice::Bytes32,
    referee::{
        Referee,
        byte_cache::{ByteCache, byte_cache},
        shares::Shares,
    },
};

const SHARED_ANSWER_BYTES: u64 = 16 << 20;

/// What every route shares.
pub struct Service {
    pub referee: Arc<Referee>,
    pub settings: Settings,
    pub metrics: Metrics,
    pub throttle: Throttle,
    pub lanes: Lanes,
    pub unread: Unread,
    /// By a hash of their edition and address.
    pub answers: ByteCache<(Bytes32, Coding), Packed>,
    pub streams: Shares<IpAddr>,
    pub odds: Shares<IpAddr>,
    pub budgets: Budgets,
    pub stopping: watch::Sender<bool>,
}

impl Service {
    pub fn new(referee: Arc<Referee>, settings: Settings) -> Self {
        let each = |limit| settings.for_one_address(limit);
        Self {
            referee,
            metrics: Metrics::new(),
            throttle: Throttle::new(&settings),
            lanes: Lanes::new(each(|limits| limits.waiting_reads)),
            unread: Unread::new(settings.unread_bytes(), each(|limits| limits.unread_bytes)),
            answers: byte_cache(SHARED_ANSWER_BYTES, |packed| packed.bytes.len()),
            streams: Shares::new(each(|limits| limits.streams), settings.max_streams as usize),
            odds: Shares::new(each(|limits| limits.odds), usize::MAX),
            budgets: Budgets::new(settings.address_limits().is_some()),
            stopping: watch::Sender::new(false),
            settings,
        }
    }

    pub fn lane_of(&self, request: &HttpRequest) -> Lane {
        let pattern = request.extensions().get::<Pattern>().expect("a route took the request").0;
        (self.sender_of(request), pattern)
    }

    pub fn sender_of(&self, request: &HttpRequest) -> IpAddr {
        self.throttle.address_of(request)
    }
}
