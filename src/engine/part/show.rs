use serde::Serialize;
use utoipa::ToSchema;

use super::model::Model;
use crate::engine::{
    Id, Seat, Seats,
    board::{self, Point},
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

pub trait Labels: Model {
    /// What an awaited seat is asked to do.
    fn prompt(&self, state: &Self::State, seat: Seat) -> String;

    /// Describes a command that the rules accept from this seat.
    fn label(&self, state: &Self::State, seat: Seat, command: &Self::Command) -> Label;
}

pub trait Story: Model {
    /// The event as a plain sentence, or `None` for book-keeping.
    fn narrate(&self, event: &Self::Event) -> Option<String>;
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
