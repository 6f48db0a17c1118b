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
use crate::referee::{BotGame, Referee, limits::LIMITS, shares::Shares};

const LARGE_BODIES_AT_ONCE: usize = 2;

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
            large_bodies: Semaphore::new(LARGE_BODIES_AT_ONCE),
            stopping: watch::Sender::new(false),
            settings,
        }
    }

    pub fn lane_of(&self, request: &HttpRequest) -> Lane {
        let pattern = request.extensions().get::<Pattern>().expect("a route took the request").0;
        (self.throttle.address_of(request), pattern)
    }

    /// A place for a game between bots, in case the request makes one.
    pub fn bot_game_for(&self, request: &HttpRequest) -> Option<BotGame> {
        self.bot_games.take(self.throttle.address_of(request), 1)
    }
}
