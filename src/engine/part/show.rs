use serde::Serialize;
use utoipa::ToSchema;

use super::{model::Model, play::Corrections};
use crate::engine::{
    Id, Rolled, Seat, Seats,
    board::{self, Point},
    sheet::{Briefing, Sheet},
    story::Line,
};

pub trait View: Model {
    type View: Serialize + ToSchema;

    /// The position as `viewer` may see it. Items of a list carry an `id`, which diffs match on.
    fn view(&self, state: &Self::State, viewer: Seats) -> Self::View;
}

pub trait Board: View {
    /// Built from a view, so it cannot show more than one.
    fn board(&self, view: &Self::View) -> board::Board;
}

pub trait Labels: Corrections {
    /// What an awaited seat is asked to do.
    fn prompt(&self, state: &Self::State, seat: Seat) -> String;

    /// Describes a command that the rules accept from this seat.
    fn label(&self, state: &Self::State, seat: Seat, command: &Self::Command) -> Label;

    /// Describes a correction that the rules accept, as an order: "Give Detroit to the British".
    fn label_correction(&self, state: &Self::State, correction: &Self::Correction) -> Label;
}

pub trait Sheets: Model {
    /// Made from the scenario and its options, so that it is true of an uploaded one.
    fn briefing(&self, seat: Seat) -> Briefing;

    /// The score with its working, and whichever of hands, orders, the battle and rosters the game has.
    fn sheets(&self, state: &Self::State, viewer: Seats) -> Vec<Sheet>;

    /// Every table in use.
    fn charts(&self) -> Vec<Sheet>;
}

/// Each line is told from the state just `before` it. That holds every secret, but a line may use only what all its
/// readers know.
pub trait Story: Model {
    /// The game's own time, such as "June 1812" or "Turn 3".
    fn date(&self, state: &Self::State) -> String;

    /// The event as a plain sentence, or `None` for book-keeping.
    fn narrate(&self, before: &Self::State, event: &Self::Event) -> Option<Line>;

    /// A line for a command that its events do not tell of, such as a pass. Every command needs one or the other.
    fn narrate_command(&self, before: &Self::State, seat: Seat, command: &Self::Command) -> Option<Line>;

    /// A game may put a roll in its battle's group, or mend the words that were stored with it.
    fn narrate_roll(&self, _before: &Self::State, roll: &Rolled) -> Line {
        Line::detail(roll.sentence())
    }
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
