use std::{fmt, sync::Arc};

use serde_json::Value;

use crate::engine::dynamic::AnyCommand;

/// A move. Take one from [`Game::actions`](crate::Game::actions), or write your own with
/// [`Game::command`](crate::Game::command).
#[derive(Clone)]
pub struct Command(pub(super) Arc<dyn AnyCommand>);

impl Command {
    /// The command as the HTTP API takes it.
    pub fn to_json(&self) -> Value {
        self.0.to_json()
    }
}

impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Command({})", self.to_json())
    }
}
