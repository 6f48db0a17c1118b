use std::{net::IpAddr, sync::Arc};

use actix_web::{HttpMessage, HttpRequest};
use tokio::sync::watch;

use super::{
    bodies::Budgets,
    lanes::{Lane, Lanes},
    metrics::Metrics,
    resource::Pattern,
    settings::Settings,
    shared_answers::SharedAnswers,
    throttle::Throttle,
    unread::Unread,
};
use crate::referee::{Referee, shares::Shares};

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
            answers: SharedAnswers::new(),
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
