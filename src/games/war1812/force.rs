//! Units, and the forces in which they march.

use smallvec::SmallVec;

use super::{
    map::{LinkIx, Map, Path, PlaceIx},
    terms::*,
};

const REACH_MILES: u16 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    pub number: ForceNo,
    pub side: Side,
    pub units: SmallVec<[Unit; 4]>,
    pub position: Position,
    pub objective: PlaceIx,
    pub task: Task,
    pub may_use_boats: bool,
    /// When its boats are, or were, gathered.
    pub boats: Option<Day>,
    /// Whether it came to its place by water.
    pub afloat: bool,
    /// Whether it has passed its initiative check and met nothing since.
    pub moving: bool,
    pub line: Option<Line>,
    /// The line being laid, and when it will be ready.
    pub new_line: Option<(Line, Day)>,
    pub supplied: bool,
    pub hungry_weeks: u8,
    pub last_ordered: Option<Month>,
    /// The month and step of its latest battle.
    pub last_fought: Option<(Month, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub number: UnitNo,
    pub kind: Troops,
    pub men: u32,
    pub men_raised: u32,
    pub raised: Date,
    pub quality: Quality,
    /// Land battles fought without routing.
    pub battles: u8,
    pub bears_losses: bool,
    pub source: Source,
}

/// Where a unit came from, as a position in the scenario's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Listed(u16),
    Region(u8),
    Nation(u8),
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The place that it is at, last reached, or is falling back on.
    pub place: PlaceIx,
    pub leg: Option<Leg>,
}

/// A position along a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub link: LinkIx,
    /// From the position's place.
    pub miles: u16,
    /// Whether it is going toward that place.
    pub returning: bool,
}

/// A supply line, from its source to the place that its force last reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub source: PlaceIx,
    pub path: Path,
}

impl Force {
    pub fn new(number: ForceNo, side: Side, place: PlaceIx) -> Self {
        Self {
            number,
            side,
            units: SmallVec::new(),
            position: Position { place, leg: None },
            objective: place,
            task: Task::March,
            may_use_boats: false,
            boats: None,
            afloat: false,
            moving: false,
            line: None,
            new_line: None,
            supplied: true,
            hungry_weeks: 0,
            last_ordered: None,
            last_fought: None,
        }
    }

    pub fn men(&self) -> u32 {
        self.units.iter().map(|unit| unit.men).sum()
    }

    pub fn stands_at(&self, place: PlaceIx) -> bool {
        self.position == Position { place, leg: None }
    }

    /// Whether it stands at its objective.
    pub fn is_idle(&self) -> bool {
        self.stands_at(self.objective)
    }

    /// war1812.march
    pub fn is_light(&self) -> bool {
        let is_light =
            |kind| matches!(kind, Troops::Light | Troops::Dragoons | Troops::MountedVolunteers | Troops::Warriors);
        self.units.iter().all(|unit| is_light(unit.kind))
    }

    pub fn is_all_warriors(&self) -> bool {
        self.units.iter().all(|unit| unit.kind == Troops::Warriors)
    }
}

impl Position {
    /// How far along its link it is, from the link's first end.
    pub fn milepost(self, map: &Map) -> Option<(LinkIx, u16)> {
        let leg = self.leg?;
        let way = map.way(leg.link);
        Some((leg.link, if way.ends[0] == self.place { leg.miles } else { way.miles.saturating_sub(leg.miles) }))
    }

    /// war1812.contact
    pub fn is_in_reach_of(self, other: Self, map: &Map) -> bool {
        match (self.milepost(map), other.milepost(map)) {
            (None, None) => self.place == other.place,
            (Some((link, here)), Some((same, there))) => {
                link == same && here.abs_diff(there) <= REACH_MILES && !map.way(link).is_water()
            }
            (None, Some(post)) => is_at_gates(self.place, post, map),
            (Some(post), None) => is_at_gates(other.place, post, map),
        }
    }
}

/// Whether a point on a link is in reach of the place, with no water or obstacle between.
fn is_at_gates(place: PlaceIx, (link, post): (LinkIx, u16), map: &Map) -> bool {
    let way = map.way(link);
    let miles = if way.ends[0] == place { post } else { way.miles.saturating_sub(post) };
    way.ends.contains(&place) && miles <= REACH_MILES && !way.is_water() && !way.obstacle
}

impl Line {
    pub fn at(source: PlaceIx) -> Self {
        Self { source, path: Path::new() }
    }

    /// Follows its force over a link. Coming back to a place on the line shortens it.
    pub fn follow(&mut self, link: LinkIx, to: PlaceIx, map: &Map) {
        let passed = map.stops(self.source, &self.path).position(|stop| stop == to);
        match passed {
            Some(links) => self.path.truncate(links),
            None => self.path.push(link),
        }
    }
}
