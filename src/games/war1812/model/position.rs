//! Where a force is: at a place, or so many miles along a link.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::games::war1812::scenario::{Link, Map, Place, Way};

/// war1812.contact
const REACH_MILES: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Position {
    /// The place that it is at, last reached, or is falling back on.
    pub place: Place,
    pub leg: Option<Leg>,
}

/// A position along a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Leg {
    pub link: Link,
    /// From the position's place.
    pub miles: u16,
    /// Whether it is going toward that place.
    pub is_returning: bool,
}

impl Position {
    pub fn at(place: Place) -> Self {
        Self { place, leg: None }
    }

    pub fn is_at_a_place(self) -> bool {
        self.leg.is_none()
    }

    /// The place that it is at, or will reach next.
    pub fn heading(self, map: &Map) -> Place {
        match self.leg {
            Some(leg) if !leg.is_returning => map.ways[leg.link].other_end(self.place),
            _ => self.place,
        }
    }

    /// On a link, the end that is not its place.
    pub fn far_end(self, map: &Map) -> Option<Place> {
        self.leg.map(|leg| map.ways[leg.link].other_end(self.place))
    }

    /// How far it is from one end of a way, or `None` if it is not on that way.
    pub fn miles_along(self, way: &Way, end: Place) -> Option<u16> {
        let leg = self.leg.filter(|leg| leg.link == way.link)?;
        Some(if end == self.place { leg.miles } else { way.miles - leg.miles })
    }

    /// Whether the two are near enough to fight, with no terrain between.
    pub fn is_in_reach_of(self, other: Self, map: &Map) -> bool {
        match (self.leg, other.leg) {
            (None, None) => self.place == other.place,
            (Some(leg), None) => self.is_at_gates_of(other.place, &map.ways[leg.link]),
            (None, Some(leg)) => other.is_at_gates_of(self.place, &map.ways[leg.link]),
            (Some(leg), Some(_)) => {
                let way = &map.ways[leg.link];
                let is_near = |miles: u16| miles.abs_diff(leg.miles) <= REACH_MILES;
                other.miles_along(way, self.place).is_some_and(is_near) && !way.is_water()
            }
        }
    }

    fn is_at_gates_of(self, place: Place, way: &Way) -> bool {
        way.has_end(place)
            && self.miles_along(way, place).is_some_and(|miles| miles <= REACH_MILES)
            && !way.is_water()
            && !way.has_obstacle
    }
}
