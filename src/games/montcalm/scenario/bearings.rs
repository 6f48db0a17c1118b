//! Where a hex with no name lies, in words that a player can follow on the board.

use super::{
    indexes::Place,
    map::{Ground, Map},
};
use crate::engine::Each;

impl Map {
    /// "2 hexes north-east of Albany (hex 1815)"
    pub fn bearing(&self, place: Place) -> &str {
        let all = || Each::from_fn(self.places.len(), |place| self.take_bearing(place));
        &self.bearings.get_or_init(all)[place]
    }

    /// "at Albany" or "2 hexes north-east of Albany", for words that are stored.
    pub fn locality(&self, place: Place) -> String {
        if self.site_in(place).is_some() || self.places[place].is_box {
            return format!("at {}", self.name(place));
        }
        self.bearing(place).rsplit_once(" (hex ").map_or("in the wilderness", |(bearing, _)| bearing).into()
    }

    /// The nearest of eight points of the compass, with north at the top of the board.
    pub fn heading(&self, from: Place, to: Place) -> &'static str {
        let (from, to) = (&self.places[from], &self.places[to]);
        let (east, north) = (to.across - from.across, to.row - from.row);
        // A row is about 1¾ half hexes high, and each point takes in 22½ degrees on either side.
        let (is_level, is_upright) = (4 * north.abs() < east.abs(), 7 * east.abs() < 5 * north.abs());
        match (north > 0, east > 0) {
            (_, true) if is_level => "east",
            (_, false) if is_level => "west",
            (true, _) if is_upright => "north",
            (false, _) if is_upright => "south",
            (true, true) => "north-east",
            (true, false) => "north-west",
            (false, true) => "south-east",
            (false, false) => "south-west",
        }
    }

    /// A landmark is a site that is on the map from the outset.
    fn take_bearing(&self, place: Place) -> String {
        let ground = &self.places[place];
        let landmarks = self.sites_in_play.iter().filter(|&site| self.sites[site].built.is_none());
        let landmarks = landmarks.map(|site| self.place_of(site)).filter(|&at| at != place && !self.places[at].is_box);
        match landmarks.map(|at| (hexes_between(&self.places[at], ground), at)).min() {
            Some((1, at)) => format!("{} of {} (hex {})", self.heading(at, place), self.name(at), ground.id),
            Some((hexes, at)) => {
                format!("{hexes} hexes {} of {} (hex {})", self.heading(at, place), self.name(at), ground.id)
            }
            None => format!("at hex {}", ground.id),
        }
    }
}

fn hexes_between(one: &Ground, other: &Ground) -> i32 {
    let (rows, half_hexes) = ((one.row - other.row).abs(), (one.across - other.across).abs());
    rows + (half_hexes - rows).max(0) / 2
}
