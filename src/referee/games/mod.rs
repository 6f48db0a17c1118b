//! The games in memory, and a caller's visit to one.

mod bells;
mod cache;
pub mod credentials;
mod damage;
mod due_games;
mod game;
mod inbox;
mod loading;
mod pool;
mod referee;
mod request_keys;
mod snapshotting;
mod time;
mod visit;
mod webhook_policy;

pub use cache::CacheBounds;
pub use due_games::{CallToBots, Sponsor};
pub use game::{Game, HeldGame, LatestCommit};
pub use inbox::Inbox;
pub use pool::give_way;
pub use referee::{Errand, OpenError, Referee, Tuning};
pub use request_keys::RequestKeys;
pub use time::{millis_of, time_after, time_of};
pub use visit::{BAD_TOKEN, NO_TOKEN, SeenPosition, Visit};
pub use webhook_policy::{WebhookHost, WebhookPolicy};
