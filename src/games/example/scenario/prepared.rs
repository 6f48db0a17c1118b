//! A checked scenario, with every id turned into a typed index.

use super::document::{EscapeRow, Ground, Options, Site};
use crate::{
    engine::{Catalogue, PointMap, Set, numbered, two_sides},
    games::example::revisions::Revision,
};

numbered! { Place(u8) }

pub type Places = Set<Place, 1>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Courier,
    Hunters,
}

two_sides!(Side: Courier, Hunters);

/// The rules are methods on this.
pub struct Example {
    pub places: Catalogue<Place, Site>,
    pub map: PointMap<Place, Ground>,
    pub start: Place,
    pub fort: Place,
    pub days: u8,
    pub detour: u8,
    pub escape: Vec<EscapeRow>,
    pub options: Options,
    pub revision: Revision,
}

impl Example {
    pub fn name(&self, place: Place) -> &str {
        &self.places[place].name
    }
}
