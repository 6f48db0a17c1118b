//! Reads an inbox from its stored rows, and loads no game.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::watch;
use utoipa::{IntoParams, ToSchema};

use super::inbox_row::InboxRow;
use crate::{
    referee::{
        error::{Error, Result},
        games::{Inbox, time_of},
        judging::timestamp,
        limits::page_size,
    },
    store::{ListedGame, Reader},
};

/// How many rows a follower that is behind reads at a time.
const CATCH_UP: usize = 32;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct InboxQuery {
    /// Only the games in which it is, or is not, your move.
    your_move: Option<bool>,
    /// The `next` of the page before.
    after: Option<u64>,
    /// The most games to give; 200 by default.
    #[param(minimum = 1, maximum = 5000)]
    limit: Option<u64>,
}

/// A page of an inbox.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::Page)]
pub struct InboxPage {
    /// In the order in which they were added.
    #[schema(value_type = Vec<InboxRow>)]
    games: Vec<Box<RawValue>>,
    /// The `after` of the next page, or null.
    #[schema(required)]
    next: Option<u64>,
    /// The inbox's latest change. Stream from the first page's, and you miss nothing.
    change: u64,
    #[schema(required)]
    webhook: Option<WebhookStatus>,
}

/// How an inbox's webhook is doing.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::WebhookStatus)]
pub struct WebhookStatus {
    /// Where it goes.
    url: String,
    status: Health,
    /// Notices that are yet to be delivered.
    pending: u64,
    /// Notices that were given up, since the webhook was last set.
    abandoned: u64,
    /// When one was last delivered, in RFC 3339.
    #[schema(required, format = DateTime)]
    last_success: Option<String>,
    /// Why the latest attempt failed, if it did.
    #[schema(required)]
    last_error: Option<String>,
}

/// One that is `failing` is being tried again. One that is `given_up` sends nothing until it is set again.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = inbox::WebhookHealth)]
enum Health {
    Working,
    Failing,
    GivenUp,
}

/// A cursor over an inbox's changes. A reader who is behind gets each game once, as it stands now.
pub struct InboxFollower {
    inbox: Inbox,
    bell: watch::Receiver<()>,
    after: u64,
    is_caught_up: bool,
    ready: VecDeque<ListedGame>,
}

impl Inbox {
    pub async fn page(&self, query: InboxQuery) -> Result<InboxPage> {
        let (size, after) = (page_size(query.limit)?, i64::try_from(query.after.unwrap_or(0)).unwrap_or(i64::MAX));
        self.read(move |inbox, reader| {
            let change = reader.last_change(inbox.hash)?;
            let mut rows = reader.inbox_page(inbox.hash, query.your_move, after, size + 1)?;
            let next = (rows.len() > size).then(|| rows[size - 1].cursor);
            rows.truncate(size);
            let games =
                rows.into_iter().map(|row| RawValue::from_string(row.summary)).collect::<serde_json::Result<_>>();
            let games = games.map_err(|_| Error::damaged("its row in this inbox cannot be read."))?;
            Ok(InboxPage { games, next, change, webhook: inbox.webhook_in(reader)? })
        })
        .await
    }

    pub async fn webhook(&self) -> Result<WebhookStatus> {
        let none = || Error::NotFound("This inbox has no webhook. PUT one here.".to_owned());
        self.read(Self::webhook_in).await?.ok_or_else(none)
    }

    /// Whether it has ever had a game in it.
    pub async fn is_in_use(&self) -> Result<bool> {
        self.read(|inbox, reader| Ok(reader.last_change(inbox.hash)? > 0)).await
    }

    /// A cursor past the last change is from before a backup was restored, and starts again.
    pub async fn follow(self, after: u64) -> Result<InboxFollower> {
        let bell = self.referee.inbox_bells.listen(self.hash);
        let last = self.read(|inbox, reader| Ok(reader.last_change(inbox.hash)?)).await?;
        let after = if after > last { 0 } else { after };
        Ok(InboxFollower { inbox: self, bell, after, is_caught_up: false, ready: VecDeque::new() })
    }

    fn webhook_in(&self, reader: &Reader) -> Result<Option<WebhookStatus>> {
        let Some(webhook) = reader.webhook(self.hash)? else { return Ok(None) };
        let status = match &webhook.last_error {
            _ if webhook.has_given_up => Health::GivenUp,
            Some(_) => Health::Failing,
            None => Health::Working,
        };
        Ok(Some(WebhookStatus {
            url: webhook.url,
            status,
            pending: reader.count_notices(self.hash)?,
            abandoned: webhook.abandoned,
            last_success: webhook.last_success.map(time_of).map(timestamp),
            last_error: webhook.last_error,
        }))
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let inbox = self.clone();
        self.referee.read_on(&self.referee.readers, move |_, reader| work(&inbox, reader)).await
    }
}

impl InboxFollower {
    /// The next change, waiting for it if need be. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<ListedGame> {
        loop {
            if let Some(row) = self.ready.pop_front() {
                self.after = row.cursor;
                return Ok(row);
            }
            if self.is_caught_up {
                self.bell.changed().await.expect("a bell is kept while anyone listens");
                self.is_caught_up = false;
            }
            let (Inbox { referee, hash }, after) = (self.inbox.clone(), self.after);
            let reading =
                referee.read_on(&referee.couriers, move |_, reader| Ok(reader.inbox_changes(hash, after, CATCH_UP)?));
            self.ready = reading.await?.into();
            self.is_caught_up = self.ready.len() < CATCH_UP;
        }
    }
}
