use super::{model::Model, scenario::Document};
use crate::engine::{Problems, Resolution, Seat, Seats, Violation};

pub trait Sequence: Model {
    /// Reports what only the rules can see in a scenario: a set-up that they forbid. It runs after
    /// [`prepare`](super::Scenario::prepare), even if that found problems.
    fn check_opening(&self, _problems: &mut Problems) {}

    /// Runs once every seat is taken, up to the first decision.
    fn begin(&self, cx: &mut Resolution<Self>);

    /// Who is awaited: someone, unless the game is over.
    fn waiting(&self, state: &Self::State) -> Seats;
}

pub trait Dispatch: Model {
    /// A command that the rules allow, with all that checking it found out: ids looked up, routes
    /// found, costs added up. It may borrow from the command.
    type Checked<'command>;

    /// The types of the commands that only decline to act. A bot's does not bar an undo.
    const PASSES: &'static [&'static str] = &[];
    /// The types of those that move nothing on, or that a seat could send back and forth for ever. They win no time on the clock.
    const ASIDES: &'static [&'static str] = &[];

    /// Appends what an awaited seat may do. Every one passes `check`, and a game played by always
    /// taking the first, or the last, or any at random, ends.
    fn list_actions(&self, state: &Self::State, seat: Seat, actions: &mut Vec<Self::Command>);

    /// Appends what a seat may also send, awaited or not, without moving the game on.
    fn list_extras(&self, _state: &Self::State, _seat: Seat, _extras: &mut Vec<Self::Command>) {}

    /// Whether `check` should be asked about this command from a seat that is not awaited.
    fn is_allowed_out_of_turn(_command: &Self::Command) -> bool {
        false
    }

    /// What an awaited seat has privately asked to have sent for it. It becomes an ordinary entry.
    fn standing_order(&self, _state: &Self::State, _seat: Seat) -> Option<Self::Command> {
        None
    }

    /// Judges a command from an awaited seat. It sees no dice, so a refusal cannot preview a roll.
    fn check<'command>(
        &self,
        state: &Self::State,
        seat: Seat,
        command: &'command Self::Command,
    ) -> Result<Self::Checked<'command>, Violation>;

    /// Carries out a checked command, and every following step that needs no decision. It cannot
    /// refuse, and it emits at least one event.
    fn resolve(&self, seat: Seat, checked: Self::Checked<'_>, cx: &mut Resolution<Self>);
}

pub trait Victory: Model {
    /// `None` until the game is over.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winning side, or `None` for a draw.
    pub winner: Option<Seat>,
    /// A sentence, with the level of victory if the game has them.
    pub reason: String,
    /// Final points, for the sides that keep any.
    pub scores: Vec<(Seat, i32)>,
}

pub trait Corrections: Model {
    /// An enum tagged by `type`: what an umpire can change.
    type Correction: Document;
    /// As [`Dispatch::Checked`] is to a command.
    type CheckedCorrection<'correction>;

    /// Appends an acceptable instance of each correction that an umpire could make now.
    fn list_corrections(&self, state: &Self::State, corrections: &mut Vec<Self::Correction>);

    fn check_correction<'correction>(
        &self,
        state: &Self::State,
        correction: &'correction Self::Correction,
    ) -> Result<Self::CheckedCorrection<'correction>, Violation>;

    /// Leaves the game over, or someone able to act.
    fn resolve_correction(&self, checked: Self::CheckedCorrection<'_>, cx: &mut Resolution<Self>);
}

/// A game implements this, or else [`NoSecrets`]. The conformance suite holds it to its choice.
pub trait Secrets: Model {
    const HAS_SECRETS: bool = true;

    /// Whether only its sender may read the command. That must follow from its type alone.
    fn is_sealed(command: &Self::Command) -> bool;

    /// Who may read the event. Seals and the undo barrier follow from this.
    fn visibility(event: &Self::Event) -> Visibility;

    /// Replaces all that `viewer` cannot see with a random version that fits what they have seen,
    /// using hidden rolls. No trace of the old secrets may stay in the state.
    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>);

    /// Lets someone who cannot read every seal judge an entry. In his `state`, the secrets of
    /// `clues.unseen` are only guesses. This gives sealed events that make them fit the entry.
    ///
    /// If the entry is honest, running it again must then give the same open events and rolls.
    fn guess_secrets(&self, state: &Self::State, clues: &Clues<Self::Event>) -> Vec<Self::Event>;

    /// After that, a sealed command from `seat` that would give the entry's open events.
    fn guess_command(&self, state: &Self::State, seat: Seat, clues: &Clues<Self::Event>) -> Option<Self::Command>;
}

/// What someone outside the seals can read of one entry. Nobody vouches for it.
pub struct Clues<Event> {
    /// The seats whose sealed parts he cannot read.
    pub unseen: Seats,
    /// The events that he can.
    pub events: Vec<Event>,
    /// Who is awaited after it.
    pub waiting: Seats,
}

/// Marks a game in which everyone sees everything.
pub trait NoSecrets: Model {}

impl<Game: NoSecrets> Secrets for Game {
    const HAS_SECRETS: bool = false;

    fn is_sealed(_command: &Self::Command) -> bool {
        false
    }

    fn visibility(_event: &Self::Event) -> Visibility {
        Visibility::Open
    }

    fn redeal(&self, _viewer: Seats, _cx: &mut Resolution<Self>) {}

    fn guess_secrets(&self, _state: &Self::State, _clues: &Clues<Self::Event>) -> Vec<Self::Event> {
        Vec::new()
    }

    fn guess_command(&self, _state: &Self::State, _seat: Seat, _clues: &Clues<Self::Event>) -> Option<Self::Command> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Open,
    /// Open, and shows something that was sealed, so it cannot be undone.
    Reveal,
    /// Only for these seats. How many there are, and where, must not depend on anything sealed.
    Sealed(Seats),
}
