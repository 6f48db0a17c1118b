//! What a player reads beside the board: his briefing, the score, his cards, and the tables.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Id, Info, Rule, Seat, Seats, part, wording::capitalised};

/// A page of facts, all in display words. It is a table if it has `columns`, and otherwise a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = game::Sheet)]
pub struct Sheet {
    /// Its name among this game's sheets. It stays the same as play goes on.
    pub id: String,
    pub kind: SheetKind,
    /// Its heading.
    pub title: String,
    /// A paragraph to go above the rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The headings of the rows' `cells`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub columns: Vec<String>,
    /// Its rows, in order.
    pub rows: Vec<Row>,
    /// The seat whose sheet it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<&'static str>,
    /// The id of the rule that it sets out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<&'static str>,
}

/// What a sheet is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::SheetKind)]
pub enum SheetKind {
    Briefing,
    Score,
    Hand,
    Orders,
    Battle,
    Roster,
    Chart,
}

/// A line of a table, or an item of a list. A card has a `title`, and its effect as `text`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = game::SheetRow)]
pub struct Row {
    /// What it stands for, as commands name it. It is not for display.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// What it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// One for each of the sheet's `columns`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub cells: Vec<String>,
    /// The board's pieces and places that it concerns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub targets: Vec<Id>,
}

/// All that a newcomer needs to begin, on one screen. Each part is a short paragraph.
pub struct Briefing {
    /// Who he is, and what wins.
    pub goal: String,
    pub how_points_come: String,
    pub order_of_play: String,
    /// The two or three things that lose a first game.
    pub bear_in_mind: String,
}

impl Sheet {
    pub fn new(kind: SheetKind, id: impl Display, title: impl Display) -> Self {
        let (id, title) = (id.to_string(), capitalised(&title.to_string()));
        Self { id, kind, title, text: None, columns: Vec::new(), rows: Vec::new(), seat: None, rule: None }
    }

    pub fn saying(self, text: impl Display) -> Self {
        Self { text: Some(text.to_string()), ..self }
    }

    pub fn columns(self, headings: impl IntoIterator<Item = impl Display>) -> Self {
        Self { columns: headings.into_iter().map(|heading| heading.to_string()).collect(), ..self }
    }

    /// Appends to the rows.
    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    pub fn of_seat(self, seat: &'static str) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub fn citing(self, rule: &'static Rule) -> Self {
        Self { rule: Some(rule.id), ..self }
    }
}

impl Row {
    /// A line of a table: `Row::of(cells![name, men, "Regulars"])`
    pub fn of(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// An item of a list, such as a card.
    pub fn titled(title: impl Display, text: impl Display) -> Self {
        Self { title: Some(capitalised(&title.to_string())), text: Some(text.to_string()), ..Self::default() }
    }

    pub fn standing_for(self, id: impl Display) -> Self {
        Self { id: Some(id.to_string()), ..self }
    }

    pub fn on(mut self, targets: impl IntoIterator<Item = Id>) -> Self {
        self.targets.extend(targets);
        self
    }
}

/// Anything that can be displayed, as the cells of a row.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => {
        vec![$($cell.to_string()),*]
    };
}

pub(crate) use cells;

/// Every sheet for a viewer, in the order of their kinds, with a briefing for each seat in `briefed`.
pub fn sheets<R: part::Sheets>(rules: &R, info: &Info, state: &R::State, viewer: Seats, briefed: Seats) -> Vec<Sheet> {
    let briefings = briefed.iter().map(|seat| briefing_sheet(info, seat, rules.briefing(seat)));
    let mut sheets: Vec<Sheet> = briefings.chain(rules.sheets(state, viewer)).chain(rules.charts()).collect();
    sheets.sort_by_key(|sheet| sheet.kind);
    sheets
}

fn briefing_sheet(info: &Info, seat: Seat, briefing: Briefing) -> Sheet {
    let (id, name) = (info.seat_id(seat), info.seat_name(seat));
    Sheet::new(SheetKind::Briefing, format_args!("briefing_{id}"), format_args!("Briefing: {name}"))
        .of_seat(id)
        .saying(briefing.goal)
        .rows([
            Row::titled("How points come", briefing.how_points_come),
            Row::titled("The order of play", briefing.order_of_play),
            Row::titled("Bear in mind", briefing.bear_in_mind),
        ])
}
