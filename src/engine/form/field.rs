//! What a frontend is told that it can change.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{Id, board::Point, wording::capitalised};

/// One choice in a command.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = game::Field)]
pub struct Field {
    /// A JSON pointer into the command. Its parent is always there, but the member itself may not be yet.
    pub pointer: String,
    /// What is chosen, in display words.
    pub label: String,
    /// What is chosen now, or null if it is left out.
    pub value: Value,
    /// Whether `null` may be set, which removes the member or cuts a path there.
    pub optional: bool,
    #[serde(flatten)]
    pub input: Input,
}

/// The kind of choice, and its limits.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = game::FieldInput)]
pub enum Input {
    /// The value is one option's.
    One {
        /// All that can be chosen. An optional field's first has the value `null`.
        options: Vec<Choice>,
    },
    /// The value is a list of options' values. The limits are outer bounds: not every list within them is legal.
    Many {
        /// All that can be in the list.
        options: Vec<Choice>,
        /// The fewest.
        min: usize,
        /// The most.
        max: usize,
    },
    /// The value is a whole number.
    Number {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
        /// What is counted, in the plural. It may be empty.
        unit: String,
    },
    /// The value is true or false.
    Flag {},
    /// The value is a string.
    Text {
        /// The most characters.
        max: usize,
    },
    /// The value is a point, in the units of `/board`.
    Point {
        /// Polygons that hold every legal point, and perhaps some that are not.
        area: Vec<Vec<Point>>,
    },
}

/// Something that can be chosen.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = game::FieldOption)]
pub struct Choice {
    /// What goes into the command. It may be an object.
    pub value: Value,
    /// Its display name.
    pub label: String,
    /// The piece or place to click for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Id>,
}

impl Choice {
    pub fn new(value: impl Serialize, label: impl Display) -> Self {
        let value = serde_json::to_value(value).expect("our types have only text keys and integers");
        Self { value, label: capitalised(&label.to_string()), target: None }
    }

    /// A piece or place that is on the board, and that the command names by its id.
    pub fn on_board(id: Id, label: impl Display) -> Self {
        Self::new(id, label).at(id)
    }

    pub fn at(self, target: impl Into<Option<Id>>) -> Self {
        Self { target: target.into(), ..self }
    }
}
