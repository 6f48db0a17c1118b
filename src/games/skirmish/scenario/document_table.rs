//! The document's table and terrain. Every distance is in tenths of an inch.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, Origin, board::Point};

/// The playing surface.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::TableSize)]
pub struct TableSize {
    pub origin: Origin,
    /// From west to east.
    #[schema(minimum = 100, maximum = 5000)]
    pub width: i32,
    /// From south to north.
    #[schema(minimum = 100, maximum = 5000)]
    pub depth: i32,
}

/// A piece of terrain.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Feature)]
pub struct Feature {
    pub id: Id,
    /// Its name, as it reads inside a sentence.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub kind: FeatureKind,
    pub shape: Outline,
    pub origin: Origin,
}

/// What a feature is. Colonials test to enter all but a camp and an enclosure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::FeatureKind)]
pub enum FeatureKind {
    Woods,
    Hill,
    Rough,
    River,
    Camp,
    Enclosure,
}

/// The ground that a feature covers, its edge included. Every point given lies on the table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = skirmish::Outline)]
pub enum Outline {
    /// A disc.
    Circle {
        centre: Point,
        /// Its radius.
        #[schema(minimum = 1, maximum = 5000)]
        radius: i32,
    },
    /// A line of some width, such as a river.
    Band {
        /// Its middle line.
        #[schema(min_items = 2, max_items = 64)]
        points: Vec<Point>,
        /// From bank to bank.
        #[schema(minimum = 1, maximum = 5000)]
        width: i32,
    },
    /// A closed outline.
    Polygon {
        /// Its corners, in order.
        #[schema(min_items = 3, max_items = 64)]
        points: Vec<Point>,
    },
}
