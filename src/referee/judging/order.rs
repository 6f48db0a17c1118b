use serde_json::Value;

use super::{
    act::Act,
    command::{Opening, ServiceCommand, Witnessing},
    position::Ruleset,
};
use crate::{engine::Problem, record::Commitment};

/// Anything that makes an entry, read and ready to judge.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "one at a time, on the stack")]
pub enum Order {
    Opening {
        opening: Opening,
        /// Creating and branching have one, and joining has none.
        commitment: Option<Commitment>,
    },
    Service(ServiceCommand),
    Witness(Witnessing),
    Game {
        command: Value,
        sealed: bool,
    },
}

impl Order {
    /// Reads what a seat sent.
    pub fn read(ruleset: Ruleset, command: Value) -> Result<Self, Vec<Problem>> {
        if ServiceCommand::is_named_by(&command) {
            return read_service_command(ruleset, command).map(Self::Service);
        }
        if let Some(kind) = command["type"].as_str().filter(|kind| is_correction(ruleset, kind)) {
            let detail = format!("`{kind}` is a correction: an umpire sends it as the `change` of `game.correct`.");
            return Err(vec![Problem::new("/type", detail)]);
        }
        let (command, sealed) = ruleset.read_command(command)?;
        Ok(Self::Game { command, sealed })
    }

    /// Whether only an umpire may send this, however well it is written.
    pub fn is_override(ruleset: Ruleset, command: &Value) -> bool {
        const OVERRIDES: [&str; 3] = ["game.correct", "game.hand_over", "game.end"];
        let Some(kind) = command["type"].as_str() else { return false };
        OVERRIDES.iter().any(|name| name.eq_ignore_ascii_case(kind)) || is_correction(ruleset, kind)
    }

    pub(super) fn act(&self, ruleset: Ruleset) -> Act {
        match self {
            Self::Game { command, .. } => Act::of(ruleset, command["type"].as_str().expect("it has been read")),
            Self::Service(ServiceCommand::Roll { .. }) => Act::TableRoll,
            Self::Service(_) | Self::Opening { .. } | Self::Witness(_) => Act::Service,
        }
    }

    /// Whether all that it does could rest on a draw. One that starts the game is put off only in part.
    pub(super) fn may_draw(&self) -> bool {
        matches!(self, Self::Game { .. } | Self::Service(ServiceCommand::Roll { .. } | ServiceCommand::Correct { .. }))
    }

    pub fn is_sealed(&self) -> bool {
        matches!(self, Self::Game { sealed: true, .. })
    }

    pub fn into_json(self) -> Value {
        use crate::engine::dynamic::to_json;
        match self {
            Self::Opening { opening, .. } => to_json(&opening),
            Self::Service(command) => to_json(&command),
            Self::Witness(witnessing) => to_json(&witnessing),
            Self::Game { command, .. } => command,
        }
    }
}

fn is_correction(ruleset: Ruleset, kind: &str) -> bool {
    ruleset.shapes().correction.variants().any(|name| name == kind)
}

fn read_service_command(ruleset: Ruleset, mut command: Value) -> Result<ServiceCommand, Vec<Problem>> {
    let mut command = ServiceCommand::shape().read::<ServiceCommand>(&mut command)?;
    if command.override_reason().is_some_and(|reason| reason.trim().is_empty()) {
        return Err(vec![Problem::new("/reason", "An override needs a reason.")]);
    }
    if let ServiceCommand::Correct { change, .. } = &mut command {
        *change = ruleset.read_correction(change.take()).map_err(|mut problems| {
            problems.iter_mut().for_each(|problem| problem.pointer.insert_str(0, "/change"));
            problems
        })?;
    }
    Ok(command)
}

/// What is wrong with a command or document, in a sentence or two.
pub fn summarise_problems(problems: &[Problem]) -> String {
    match problems {
        [] => "The request cannot be read.".to_owned(),
        [only] => only.detail.clone(),
        [first, rest @ ..] => format!("{} `problems` lists this and {} more.", first.detail, rest.len()),
    }
}
