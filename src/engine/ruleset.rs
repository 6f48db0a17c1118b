use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use super::{
    Id, Problems, Resolution, Rule, Seat, SeatInfo, Seats, Violation,
    board::{Board, Point},
    common, require,
};
use crate::dice::Stream;

/// One game's rules, as pure functions. A value of the type is a scenario's components and options,
/// validated and indexed; it never changes, and games with the same set-up share it.
///
/// No function may do I/O, read a clock or depend on hash order, and only `bot` may use floats.
/// Whatever is given to a seat (`check`, `actions`, `describe`, `bot`, `view`, `redeal`) must depend
/// only on what that seat can see, and `waiting` and `prompt` only on public facts.
pub trait Ruleset: Sized + Send + Sync + 'static {
    const INFO: &'static Info;

    /// Every field has a default.
    type Options: Document + Default;
    /// A scenario document: map, units, cards, tables and set-up.
    type Components: Document;
    /// An enum tagged by `type`.
    type Command: Document;
    /// An enum tagged by `type`. It states an outcome, so that folding needs no judgement.
    type Event: Document;
    /// An enum tagged by `type`: what an umpire can change.
    type Correction: Document;
    type View: Serialize + ToSchema;
    /// Copied for each command, so keep it flat.
    type State: Clone + PartialEq + Debug + Send + Sync;

    /// Validates a scenario, reporting every problem, for a game with these `seats`. The result is
    /// used only if there was no problem. Nothing accepted may make the rules panic or loop.
    fn prepare(
        components: Self::Components,
        options: Self::Options,
        seats: Seats,
        problems: &mut Problems,
    ) -> Option<Self>;

    /// The position before anything is rolled or dealt.
    fn initial(&self) -> Self::State;

    /// Runs once every seat is taken, up to the first decision.
    fn begin(&self, cx: &mut Resolution<'_, Self>);

    /// Who is awaited: someone, unless the game is over.
    fn waiting(&self, state: &Self::State) -> Seats;

    /// What an awaited seat is asked to do.
    fn prompt(&self, state: &Self::State, seat: Seat) -> String;

    /// Appends what an awaited seat may do. Every one passes `check`, and a game played by always
    /// taking the first, or the last, or any at random, ends.
    fn actions(&self, state: &Self::State, seat: Seat, actions: &mut Vec<Self::Command>);

    /// Appends what a seat may also send, awaited or not, without moving the game on.
    fn extras(&self, _state: &Self::State, _seat: Seat, _extras: &mut Vec<Self::Command>) {}

    /// Whether `check` should be asked about this command from a seat that is not awaited.
    fn allowed_out_of_turn(_command: &Self::Command) -> bool {
        false
    }

    /// What an awaited seat has privately asked to have sent for it. It becomes an ordinary entry.
    fn standing_order(&self, _state: &Self::State, _seat: Seat) -> Option<Self::Command> {
        None
    }

    /// Describes a listed command.
    fn describe(&self, state: &Self::State, seat: Seat, command: &Self::Command) -> Label;

    /// Judges a command from an awaited seat. It sees no dice, so a refusal cannot preview a roll.
    fn check(&self, state: &Self::State, seat: Seat, command: &Self::Command) -> Result<(), Violation>;

    /// Carries out a checked command, and every following step that needs no decision.
    fn resolve(&self, seat: Seat, command: &Self::Command, cx: &mut Resolution<'_, Self>);

    /// The only code that changes the state. It has no dice and no judgement.
    fn apply(&self, state: &mut Self::State, event: &Self::Event);

    /// Whether only its sender may read the command. That must follow from its type alone.
    fn is_sealed(_command: &Self::Command) -> bool {
        false
    }

    /// Who may read the event. Seals and the undo barrier follow from this.
    fn visibility(event: &Self::Event) -> Visibility;

    /// The position as `viewer` may see it. Items of a list carry an `id`, which diffs match on.
    fn view(&self, state: &Self::State, viewer: Seats) -> Self::View;

    /// Replaces all that `viewer` cannot see with a random version that fits what they have seen,
    /// using hidden rolls. No trace of the old secrets may stay in the state.
    fn redeal(&self, _viewer: Seats, _cx: &mut Resolution<'_, Self>) {}

    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// The event as a plain sentence, or `None` for book-keeping.
    fn narrate(&self, event: &Self::Event) -> Option<String>;

    /// Built from a view, so it cannot show more than one.
    fn board(&self, view: &Self::View) -> Board;

    /// A sensible command for an awaited seat, usually one of its `actions`.
    fn bot(
        &self,
        state: &Self::State,
        seat: Seat,
        actions: &[Self::Command],
        luck: &mut Stream,
    ) -> Option<Self::Command>;

    /// Appends an acceptable instance of each correction that an umpire could make now.
    fn corrections(&self, state: &Self::State, corrections: &mut Vec<Self::Correction>);

    fn check_correction(&self, state: &Self::State, correction: &Self::Correction) -> Result<(), Violation>;

    /// Carries out a checked correction, leaving the game over or someone able to act.
    fn correct(&self, correction: &Self::Correction, cx: &mut Resolution<'_, Self>);

    /// What must hold between any two commands, conservation of units above all. A correction that
    /// breaks it is refused.
    fn validate(&self, state: &Self::State) -> Result<(), String>;

    /// Options beside the default that the conformance suite should cover.
    #[cfg(test)]
    fn option_samples() -> Vec<Self::Options>;
}

/// Judges a command as the referee does: whose turn it is, then the game's own rules.
pub fn judge<R: Ruleset>(rules: &R, state: &R::State, seat: Seat, command: &R::Command) -> Result<(), Violation> {
    require!(
        rules.waiting(state).contains(seat) || R::allowed_out_of_turn(command),
        common::TURN,
        "The game is not waiting for `{}`. Its summary says who is awaited.",
        R::INFO.seat_id(seat)
    );
    rules.check(state, seat, command)
}

/// A type that crosses the API as JSON.
pub trait Document: Serialize + DeserializeOwned + ToSchema + Clone + Debug + Send + Sync {}

impl<T: Serialize + DeserializeOwned + ToSchema + Clone + Debug + Send + Sync> Document for T {}

#[derive(Debug)]
pub struct Info {
    pub id: &'static str,
    pub name: &'static str,
    /// The designer and the publication.
    pub credit: &'static str,
    /// Raised by any change that makes an old command resolve differently.
    pub revision: u32,
    /// The length of the dice chain: [`Info::USUAL_LINKS`] unless a game can need more.
    pub links: u32,
    /// The two sides, then any subordinates. At most 15.
    pub seats: &'static [SeatInfo],
    /// The first is the default.
    pub scenarios: &'static [Scenario],
    pub rules: &'static [&'static Rule],
}

impl Info {
    pub const USUAL_LINKS: u32 = 16_384;

    pub fn seat(&self, id: &str) -> Option<Seat> {
        self.all_seats().with(Seat::UMPIRE).iter().find(|&seat| self.seat_id(seat) == id)
    }

    pub fn seat_id(&self, seat: Seat) -> &'static str {
        self.seats.get(usize::from(seat.0)).map_or("umpire", |info| info.id)
    }

    pub fn seat_ids(&self, seats: Seats) -> Vec<&'static str> {
        seats.iter().map(|seat| self.seat_id(seat)).collect()
    }

    pub fn seat_name(&self, seat: Seat) -> &'static str {
        self.seats.get(usize::from(seat.0)).map_or("Umpire", |info| info.name)
    }

    /// Every playing seat that a game could have.
    pub fn all_seats(&self) -> Seats {
        (0..).zip(self.seats).map(|(index, _)| Seat(index)).collect()
    }

    /// The seats that every game needs.
    pub fn sides(&self) -> Seats {
        (0..).zip(self.seats).filter(|(_, info)| info.serves.is_none()).map(|(index, _)| Seat(index)).collect()
    }

    /// The game's own rules, then those that every game has.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.rules.iter().chain(common::ALL).copied()
    }
}

/// A built-in scenario. It loads through the same path as a user's own.
#[derive(Debug)]
pub struct Scenario {
    pub id: &'static str,
    pub name: &'static str,
    /// JSON objects whose top-level fields, joined, are the document. A later part's field wins,
    /// so scenarios can share a map.
    pub parts: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Open,
    /// Open, and shows something that was sealed, so it cannot be undone.
    Reveal,
    /// Only for these seats. How many there are, and where, must not depend on anything sealed.
    Sealed(Seats),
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

/// How a frontend can offer an action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// The board's pieces and places that it concerns: the actor first, the destination last.
    pub targets: Vec<Id>,
    /// Where it leads on an open table.
    pub point: Option<Point>,
    /// What it costs, where moves have costs.
    pub cost: Option<i32>,
    /// For an open-ended choice: which fields may be varied, and how far.
    pub vary: Option<String>,
}

impl Label {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn on(mut self, targets: impl IntoIterator<Item = Id>) -> Self {
        self.targets.extend(targets);
        self
    }

    pub fn varying(self, range: impl Into<String>) -> Self {
        Self { vary: Some(range.into()), ..self }
    }
}
