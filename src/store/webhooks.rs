//! Each inbox's webhook, and the notices that wait for it. Times are in milliseconds since 1970.

use rusqlite::{OptionalExtension, Transaction, params};

use super::{
    error::Error,
    reader::{Reader, number},
};
use crate::dice::Bytes32;

pub struct Webhook {
    pub url: String,
    pub secret: Bytes32,
    pub has_given_up: bool,
    /// How many notices were dropped undelivered.
    pub abandoned: u64,
    pub last_success: Option<i64>,
    /// Since the last success.
    pub last_error: Option<String>,
}

pub struct NewNotice {
    pub id: String,
    pub body: String,
    pub made: i64,
}

pub struct Notice {
    pub id: String,
    pub body: String,
    pub made: i64,
    pub due: i64,
    pub attempts: u32,
}

pub enum WebhookWrite {
    /// What waits is kept, and is due at once.
    Set {
        url: String,
        secret: Bytes32,
    },
    Remove,
    /// It counts only if the webhook still has the `secret` that it was sent with.
    Attempt {
        notice: String,
        secret: Bytes32,
        result: Attempted,
    },
}

pub enum Attempted {
    Delivered { at: i64 },
    Failed { error: String, then: AfterFailure },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterFailure {
    RetryAt(i64),
    DropNotice,
    DropAll,
}

pub(super) fn queue(transaction: &Transaction<'_>, inbox: Bytes32, notice: &NewNotice) -> rusqlite::Result<()> {
    let query = "INSERT INTO notices (id, inbox, body, made, due)
                 SELECT ?2, inbox, ?3, ?4, ?4 FROM webhooks WHERE inbox = ?1 AND NOT given_up";
    transaction.prepare_cached(query)?.execute(params![inbox.0, notice.id, notice.body, notice.made]).map(drop)
}

pub(super) fn write(transaction: &Transaction<'_>, inbox: Bytes32, write: &WebhookWrite) -> rusqlite::Result<()> {
    let run = |query, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(query)?.execute(values);
    match write {
        WebhookWrite::Set { url, secret } => {
            let query = "INSERT INTO webhooks (inbox, url, secret) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE
                         SET url = ?2, secret = ?3, given_up = 0, abandoned = 0, last_error = NULL";
            run(query, params![inbox.0, url, secret.0])?;
            run("UPDATE notices SET due = made, attempts = 0 WHERE inbox = ?", params![inbox.0])?;
        }
        WebhookWrite::Remove => drop(run("DELETE FROM webhooks WHERE inbox = ?", params![inbox.0])?),
        WebhookWrite::Attempt { notice, secret, result: Attempted::Delivered { at } } => {
            let query = "UPDATE webhooks SET last_success = ?3, last_error = NULL WHERE inbox = ?1 AND secret = ?2";
            if run(query, params![inbox.0, secret.0, at])? > 0 {
                run("DELETE FROM notices WHERE id = ?", params![notice])?;
            }
        }
        WebhookWrite::Attempt { notice, secret, result: Attempted::Failed { error, then } } => {
            let query = "UPDATE webhooks SET last_error = ?3, given_up = ?4 WHERE inbox = ?1 AND secret = ?2";
            if run(query, params![inbox.0, secret.0, error, *then == AfterFailure::DropAll])? == 0 {
                return Ok(());
            }
            let dropped = match then {
                AfterFailure::RetryAt(due) => {
                    let query = "UPDATE notices SET due = ?, attempts = attempts + 1 WHERE id = ?";
                    return run(query, params![due, notice]).map(drop);
                }
                AfterFailure::DropNotice => run("DELETE FROM notices WHERE id = ?", params![notice])?,
                AfterFailure::DropAll => run("DELETE FROM notices WHERE inbox = ?", params![inbox.0])?,
            };
            run("UPDATE webhooks SET abandoned = abandoned + ? WHERE inbox = ?", params![dropped as i64, inbox.0])?;
        }
    }
    Ok(())
}

impl Reader {
    pub fn webhook(&self, inbox: Bytes32) -> Result<Option<Webhook>, Error> {
        let query = "SELECT url, secret, given_up, abandoned, last_success, last_error FROM webhooks WHERE inbox = ?";
        let found = self.0.prepare_cached(query)?.query_row([inbox.0], |row| {
            Ok(Webhook {
                url: row.get(0)?,
                secret: Bytes32(row.get(1)?),
                has_given_up: row.get(2)?,
                abandoned: number(row, 3)?,
                last_success: row.get(4)?,
                last_error: row.get(5)?,
            })
        });
        Ok(found.optional()?)
    }

    /// The one that is due soonest.
    pub fn next_notice(&self, inbox: Bytes32) -> Result<Option<Notice>, Error> {
        let query = "SELECT id, body, made, due, attempts FROM notices WHERE inbox = ? ORDER BY due, rowid LIMIT 1";
        let found = self.0.prepare_cached(query)?.query_row([inbox.0], |row| {
            let (id, body, made, due, attempts) = row.try_into()?;
            Ok(Notice { id, body, made, due, attempts })
        });
        Ok(found.optional()?)
    }

    pub fn count_notices(&self, inbox: Bytes32) -> Result<u64, Error> {
        let query = "SELECT count(*) FROM notices WHERE inbox = ?";
        Ok(self.0.prepare_cached(query)?.query_row([inbox.0], |row| number(row, 0))?)
    }

    pub fn inboxes_with_notices(&self) -> Result<Vec<Bytes32>, Error> {
        self.all("SELECT DISTINCT inbox FROM notices", [], |row| row.get(0).map(Bytes32))
    }
}
