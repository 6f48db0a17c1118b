use std::{net::IpAddr, sync::Arc};

use actix_web::{HttpMessage, HttpRequest};
use tokio::sync::{Semaphore, watch};

use super::{
    lanes::{Lane, Lanes},
    metrics::Metrics,
    resource::Pattern,
    settings::{AddressLimits, Settings},
    sharing::SharedAnswers,
    throttle::Throttle,
    unread::Unread,
};
use crate::referee::{Referee, Sponsor, limits::LIMITS, shares::Shares};

const LARGE_BODIES_AT_ONCE: usize = 2;
const UPLOAD_BYTES: usize = 32 << 20;

/// What every route shares.
pub struct Service {
    pub referee: Arc<Referee>,
    pub settings: Settings,
    pub metrics: Metrics,
    pub throttle: Throttle,
    pub lanes: Lanes,
    pub unread: Unread,
    pub answers: SharedAnswers,
    pub streams: Shares<IpAddr>,
    pub odds: Shares<IpAddr>,
    bot_games: Shares<IpAddr>,
    /// Bytes of large requests to create a game, from their first byte until they are answered.
    pub uploads: Shares<IpAddr>,
    pub large_bodies: Semaphore,
    pub stopping: watch::Sender<bool>,
}

impl Service {
    pub fn new(referee: Arc<Referee>, settings: Settings) -> Self {
        let each = |limit: fn(AddressLimits) -> usize| settings.address_limits().map_or(usize::MAX, limit);
        Self {
            referee,
            metrics: Metrics::new(),
            throttle: Throttle::new(&settings),
            lanes: Lanes::new(each(|limits| limits.waiting_reads)),
            unread: Unread::new(settings.unread_bytes(), each(|limits| limits.unread_bytes)),
            answers: SharedAnswers::new(),
            streams: Shares::new(each(|limits| limits.streams), settings.max_streams as usize),
            odds: Shares::new(each(|limits| limits.odds), usize::MAX),
            bot_games: Shares::new(each(|limits| limits.bot_games), LIMITS.bot_games),
            uploads: Shares::new(each(|_| UPLOAD_BYTES / 4), UPLOAD_BYTES),
            large_bodies: Semaphore::new(LARGE_BODIES_AT_ONCE),
            stopping: watch::Sender::new(false),
            settings,
        }
    }

    pub fn lane_of(&self, request: &HttpRequest) -> Lane {
        let pattern = request.extensions().get::<Pattern>().expect("a route took the request").0;
        (self.throttle.address_of(request), pattern)
    }

    pub fn sponsor_of(&self, request: &HttpRequest) -> Option<Sponsor> {
        Some(Sponsor::new(&self.bot_games, self.throttle.address_of(request)))
    }
}
