//! Everything that stores. Each use case judges first, and then goes through the one `append`, unless it deletes a game
//! or is only about a webhook.
//! Dry runs and `compose` are here too, since they take the same path as far as the dice.

mod admission;
mod append;
mod bots;
mod branch;
mod compose;
mod create;
mod delete;
mod errands;
mod import;
mod inboxes;
mod join;
mod judged;
mod opening;
mod reseating;
mod retries;
mod signing;
mod startup;
mod submit;
#[cfg(test)]
mod tests;
mod tokens;
mod witness;

pub use admission::Submission;
pub use branch::NewBranch;
pub use compose::{Composition, Draft};
pub use create::NewGame;
pub use inboxes::{Labelling, NewWebhook, WebhookSecret};
pub use join::{JoinRequest, Joined};
pub use opening::Created;
pub use submit::{Acceptable, Accepted};
pub use tokens::{InvitationRequest, NewInvitation, NewToken, TokenRequest};
