//! What is drawn over a board to explain it.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Id,
    point::{Point, Stop},
    wording::capitalised,
};

/// A game says what an overlay covers. The service works out its outline on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub kind: OverlayKind,
    /// A few words, since a picture prints those of an area.
    pub label: String,
    /// The side whose it is.
    pub seat: Option<&'static str>,
    /// The board's pieces and places that it belongs to.
    pub targets: Vec<Id>,
    pub extent: Extent,
}

/// What an overlay shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::OverlayKind)]
pub enum OverlayKind {
    Area,
    SupplyLine,
    Courier,
    Objective,
    Range,
    LastMove,
}

/// Points and lengths are in the game's own coordinates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A line, from its start to its end. With one stop it is a spot.
    Along(Vec<Stop>),
    /// The ground that these places stand on.
    Around(Vec<Id>),
    /// A disc on an open table.
    Circle { centre: Point, radius: i32 },
    /// A polygon on an open table.
    Within(Vec<Point>),
}

impl Extent {
    pub fn along(stops: impl IntoIterator<Item = impl Into<Stop>>) -> Self {
        Self::Along(stops.into_iter().map(Into::into).collect())
    }
}

impl Overlay {
    pub fn new(kind: OverlayKind, label: impl Display, extent: Extent) -> Self {
        Self { kind, label: capitalised(&label.to_string()), seat: None, targets: Vec::new(), extent }
    }

    pub fn of_seat(self, seat: &'static str) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub fn on(mut self, targets: impl IntoIterator<Item = Id>) -> Self {
        self.targets.extend(targets);
        self
    }
}
