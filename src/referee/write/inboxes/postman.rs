//! Delivers stored notices. Each inbox has a round of its own, so that one receiver never waits for another.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::delivery::WebhookClient;
use crate::{
    dice::Bytes32,
    referee::{
        error::Result,
        games::{Referee, time_of},
    },
    store::{AfterFailure, Attempted, WebhookWrite, Write},
};

const WAIT_FOR_STORAGE: Duration = Duration::from_secs(1);

pub struct Postman {
    referee: Arc<Referee>,
    client: WebhookClient,
    /// The rounds under way, each with a bell for when it has more to look at.
    rounds: Mutex<HashMap<Bytes32, Arc<Notify>>>,
}

enum Progress {
    Attempted,
    NothingDueFor(Duration),
    Done,
}

impl Postman {
    /// `None` if webhooks can go nowhere. Any notices then wait for a start with hosts.
    pub fn hire(referee: &Arc<Referee>) -> reqwest::Result<Option<Arc<Self>>> {
        if referee.webhooks.hosts.is_empty() {
            return Ok(None);
        }
        let client = WebhookClient::new(referee.webhooks.clone())?;
        Ok(Some(Arc::new(Self { referee: Arc::clone(referee), client, rounds: Mutex::default() })))
    }

    /// Call it on the one thread that runs the rounds.
    pub fn call(self: &Arc<Self>, inbox: Bytes32) {
        let mut rounds = self.rounds.lock();
        if let Some(bell) = rounds.get(&inbox) {
            return bell.notify_one();
        }
        let bell = Arc::clone(rounds.entry(inbox).or_default());
        tokio::spawn(Arc::clone(self).make_round(inbox, bell));
    }

    async fn make_round(self: Arc<Self>, inbox: Bytes32, bell: Arc<Notify>) {
        loop {
            let (wait, is_done) = match self.attempt_next(inbox).await {
                Ok(Progress::Attempted) => continue,
                Ok(Progress::NothingDueFor(wait)) => (wait, false),
                Ok(Progress::Done) => (Duration::ZERO, true),
                Err(_) => (WAIT_FOR_STORAGE, false),
            };
            // Nothing else runs on this thread between finding the bell silent and standing down.
            if tokio::time::timeout(wait, bell.notified()).await.is_err() && is_done {
                self.rounds.lock().remove(&inbox);
                return;
            }
        }
    }

    async fn attempt_next(&self, inbox: Bytes32) -> Result<Progress> {
        let referee = &self.referee;
        let next = referee
            .read_on(&referee.couriers, move |_, reader| Ok(reader.webhook(inbox)?.zip(reader.next_notice(inbox)?)));
        let Some((webhook, notice)) = next.await? else { return Ok(Progress::Done) };
        if let Ok(wait) = time_of(notice.due).duration_since(SystemTime::now()) {
            return Ok(Progress::NothingDueFor(wait));
        }
        let result = self.client.attempt(&webhook, &notice).await;
        if let Attempted::Failed { error, then: then @ (AfterFailure::DropNotice | AfterFailure::DropAll) } = &result {
            tracing::warn!(error, ?then, "a webhook was given up");
        }
        let attempt = WebhookWrite::Attempt { notice: notice.id, secret: webhook.secret, result };
        referee.store.commit(Write::Webhook(inbox, attempt)).await?;
        Ok(Progress::Attempted)
    }
}
