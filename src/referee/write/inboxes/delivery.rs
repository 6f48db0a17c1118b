//! One attempt to deliver a notice as Standard Webhooks 1.0 asks, and what follows a failure.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, SystemTime},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;
use reqwest::{Client, StatusCode, Url, header::CONTENT_TYPE, redirect};
use tokio::sync::Semaphore;

use crate::{
    dice::Bytes32,
    referee::games::{WebhookPolicy, millis_of},
    store::{AfterFailure, Attempted, Notice, Webhook},
};

const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const FIRST_WAIT: Duration = Duration::from_secs(1);
const WAIT_GROWTH: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(3_600);
/// Each host and port has its own, so that a dead one holds up no other.
const REQUESTS_AT_ONCE: usize = 128;

pub struct WebhookClient {
    client: Client,
    policy: WebhookPolicy,
    places: Mutex<HashMap<String, Arc<Semaphore>>>,
}

struct Failure {
    why: String,
    /// The receiver has asked for no more.
    is_gone: bool,
}

impl WebhookClient {
    pub fn new(policy: WebhookPolicy) -> reqwest::Result<Self> {
        let client = Client::builder().redirect(redirect::Policy::none()).no_proxy().timeout(TIME_TO_ANSWER);
        let client = client.user_agent(concat!("orderly/", env!("CARGO_PKG_VERSION"))).build()?;
        Ok(Self { client, policy, places: Mutex::default() })
    }

    pub async fn attempt(&self, webhook: &Webhook, notice: &Notice) -> Attempted {
        // The operator may have withdrawn the host since the webhook was set.
        let sent = match self.policy.admit(&webhook.url) {
            Ok(url) => self.send(url, webhook.secret, notice).await,
            Err(refusal) => Err(Failure { why: refusal.to_string(), is_gone: false }),
        };
        let now = millis_of(SystemTime::now());
        match sent {
            Ok(()) => Attempted::Delivered { at: now },
            Err(Failure { why, is_gone: true }) => Attempted::Failed { error: why, then: AfterFailure::DropAll },
            Err(Failure { why, .. }) => Attempted::Failed {
                error: why,
                then: after_failure(self.policy.patience, webhook.last_success, notice, now),
            },
        }
    }

    async fn send(&self, url: Url, secret: Bytes32, notice: &Notice) -> Result<(), Failure> {
        let new_places = || Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
        let places = Arc::clone(self.places.lock().entry(url.authority().to_owned()).or_insert_with(new_places));
        let _place = places.acquire().await.expect("it is never closed");
        let seconds = millis_of(SystemTime::now()) / 1_000;
        let signature = secret.hmac(format!("{}.{seconds}.{}", notice.id, notice.body).as_bytes());
        let request = self
            .client
            .post(url)
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", &notice.id)
            .header("webhook-timestamp", seconds)
            .header("webhook-signature", format!("v1,{}", BASE64_STANDARD.encode(signature.0)))
            .body(notice.body.clone());
        match request.send().await.map(|response| response.status()) {
            Ok(status) if status.is_success() => Ok(()),
            Ok(status) => {
                Err(Failure { why: format!("The receiver answered {status}."), is_gone: status == StatusCode::GONE })
            }
            Err(error) => Err(Failure { why: describe(&error), is_gone: false }),
        }
    }
}

/// The innermost cause says most, such as that the connection was refused or the certificate has expired.
fn describe(error: &reqwest::Error) -> String {
    let causes = std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
    format!("There was no answer: {:.200}.", causes.last().expect("there is the error itself").to_string())
}

/// A receiver that has taken anything since the notice was made is alive, and refuses only this one.
fn after_failure(patience: Duration, last_success: Option<i64>, notice: &Notice, now: i64) -> AfterFailure {
    let last_try = notice.made + patience.as_millis() as i64;
    if now < last_try {
        let wait = FIRST_WAIT.saturating_mul(WAIT_GROWTH.saturating_pow(notice.attempts)).min(LONGEST_WAIT);
        return AfterFailure::RetryAt(last_try.min(now + wait.as_millis() as i64));
    }
    let is_alive = last_success.is_some_and(|at| at > notice.made);
    if is_alive { AfterFailure::DropNotice } else { AfterFailure::DropAll }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_triples_up_to_an_hour_until_patience_runs_out() {
        let (day, mut now, mut waits) = (Duration::from_secs(86_400), 0, Vec::new());
        let mut notice = Notice { id: String::new(), body: String::new(), made: 0, due: 0, attempts: 0 };
        while let AfterFailure::RetryAt(due) = after_failure(day, None, &notice, now) {
            waits.push((due - now) / 1_000);
            (now, notice.attempts) = (due, notice.attempts + 1);
        }
        assert_eq!(waits[..10], [1, 3, 9, 27, 81, 243, 729, 2_187, 3_600, 3_600]);
        assert_eq!(now, 86_400_000);
        assert_eq!(after_failure(day, Some(0), &notice, now), AfterFailure::DropAll);
        assert_eq!(after_failure(day, Some(1), &notice, now), AfterFailure::DropNotice);
    }
}
