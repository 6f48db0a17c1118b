//! Puts games in inboxes, keeps their rows current, and tells their webhooks.

mod delivery;
mod listing;
pub(super) mod postman;
pub(super) mod rows;
mod webhook;

pub use listing::Labelling;
pub use webhook::{NewWebhook, WebhookSecret};
