//! A checked scenario, with every id turned into a typed index.

use super::{
    document::{EscapeRow, Ground, Options, Site},
    indexes::Place,
};
use crate::{
    engine::{Catalogue, PointMap},
    games::example::revisions::Revision,
};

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
