use std::sync::Arc;

use tokio::sync::{Semaphore, watch};

use super::{metrics::Metrics, settings::Settings, throttle::Throttle};
use crate::referee::Referee;

const LARGE_BODIES_AT_ONCE: usize = 2;

/// What every route shares.
pub struct Service {
    pub referee: Arc<Referee>,
    pub settings: Settings,
    pub metrics: Metrics,
    pub throttle: Throttle,
    pub streams: Arc<Semaphore>,
    pub large_bodies: Semaphore,
    pub stopping: watch::Sender<bool>,
}

impl Service {
    pub fn new(referee: Arc<Referee>, settings: Settings) -> Self {
        Self {
            referee,
            metrics: Metrics::new(),
            throttle: Throttle::new(&settings),
            streams: Arc::new(Semaphore::new(settings.max_streams as usize)),
            large_bodies: Semaphore::new(LARGE_BODIES_AT_ONCE),
            stopping: watch::Sender::new(false),
            settings,
        }
    }
}
