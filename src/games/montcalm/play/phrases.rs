//! Phrases that refusals share with prompts, labels and the story.

use crate::{
    engine::wording::{counted, listed, series},
    games::montcalm::{
        model::State,
        scenario::{Montcalm, Piece, Pieces, Place, Terrain},
    },
};

/// "2½ movement points"
pub fn points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => counted(whole, "movement point").to_string(),
        (0, _) => "half a movement point".into(),
        (whole, _) => format!("{whole}½ movement points"),
    }
}

/// "2½"
pub fn in_points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

impl Montcalm {
    /// "Albany", "the site of Fort Carillon" or "the woods east of Albany (hex 1615)"
    pub fn place_name(&self, state: &State, place: Place) -> String {
        let (ground, name) = (&self.map.places[place], self.map.name(place));
        let country = match (self.map.site_in(place), ground.terrain) {
            (Some(site), _) if !state.standing.contains(site) => return format!("the site of {name}"),
            (site, _) if site.is_some() || ground.is_box => return name.into(),
            (_, Terrain::Clear) => "open country",
            (_, Terrain::Woods) => "woods",
            (_, Terrain::Mountain) => "mountains",
            (_, Terrain::Lake) => "lake",
            (_, Terrain::Sea) => "sea",
        };
        format!("the {country} {}", self.map.bearing(place))
    }

    /// The same after "at" or "in".
    pub fn at_place(&self, state: &State, place: Place) -> String {
        let preposition = if self.map.site_in(place).is_some() { "at" } else { "in" };
        format!("{preposition} {}", self.place_name(state, place))
    }

    /// "Shirley, Johnson and 1st & 2nd British Militia"
    pub fn names(&self, pieces: impl IntoIterator<Item = Piece>) -> String {
        let names = Vec::from_iter(pieces.into_iter().map(|piece| self.name(piece)));
        let is_same_corps = |one: &&str, other: &&str| {
            numbered(one).zip(numbered(other)).is_some_and(|((_, corps), (_, other))| corps == other)
        };
        listed(names.chunk_by(is_same_corps).map(|alike| match numbered(alike[0]) {
            Some((_, corps)) => {
                let numbers = alike.iter().filter_map(|name| numbered(name)).map(|(number, _)| number);
                format!("{} {corps}", series(numbers, "&"))
            }
            None => alike[0].to_owned(),
        }))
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

/// The parts of a name such as "1st British Militia".
fn numbered(name: &str) -> Option<(&str, &str)> {
    name.split_once(' ').filter(|_| name.starts_with(|letter: char| letter.is_ascii_digit()))
}
