//! Phrases that refusals share with prompts, labels and the story.

use crate::{
    engine::wording::{counted, listed, series},
    games::montcalm::scenario::{Montcalm, Piece, Pieces, Place},
};

/// "2½ movement points"
pub fn points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => counted(whole, "movement point").to_string(),
        (0, _) => "half a movement point".into(),
        (whole, _) => format!("{whole}½ movement points"),
    }
}

impl Montcalm {
    /// "Shirley, Johnson and 1st British Militia"
    pub fn names(&self, pieces: impl IntoIterator<Item = Piece>) -> String {
        listed(pieces.into_iter().map(|piece| self.name(piece)))
    }

    /// "Shirley and Johnson with 5 units"
    pub fn force_name(&self, lead: Piece, pieces: Pieces) -> String {
        let (leaders, units) = (pieces & self.roster.leaders, pieces & self.roster.units);
        if leaders.is_empty() {
            return self.names(units.iter());
        }
        let juniors = leaders - Pieces::only(lead);
        let names = self.names([lead].into_iter().chain(juniors.iter()));
        match units.count() {
            0 => format!("{names} alone"),
            count => format!("{names} with {}", counted(count, "unit")),
        }
    }

    /// "2615, 2614 or 2619", as a command would name them.
    pub(super) fn any_of(&self, places: impl IntoIterator<Item = Place>) -> String {
        let ids = Vec::from_iter(places.into_iter().map(|place| self.map.places[place].id.as_str()));
        if ids.is_empty() { "no hex".into() } else { series(ids, "or") }
    }
}
