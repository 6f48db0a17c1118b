use std::{any::Any, fmt::Debug};

use serde::Serialize;
use serde_json::Value;

/// Some game's command, still in its own type. Play in memory uses it to skip JSON.
pub trait AnyCommand: Any + Debug + Send + Sync {
    fn to_json(&self) -> Value;
}

impl<Command: Any + Debug + Send + Sync + Serialize> AnyCommand for Command {
    fn to_json(&self) -> Value {
        to_json(self)
    }
}

pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only text keys and integers")
}
