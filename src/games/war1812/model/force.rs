//! Units, and the forces in which they march.

use borsh::{BorshDeserialize, BorshSerialize};
use smallvec::SmallVec;

use super::{
    position::Position,
    terms::{ForceNo, Task, UnitNo},
};
use crate::engine::small_list;
use crate::games::war1812::scenario::{Arrival, Date, Day, Month, Nation, Path, Place, Quality, Region, Side, Troops};

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Force {
    pub number: ForceNo,
    pub side: Side,
    #[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]
    pub units: SmallVec<[Unit; 4]>,
    pub position: Position,
    pub aim: Aim,
    /// When its boats are, or were, gathered.
    pub boats: Option<Day>,
    /// The most men that those boats carry.
    pub berths: u32,
    /// Whether it came to its place by water.
    pub is_afloat: bool,
    /// Whether it has passed its initiative check and met nothing since.
    pub is_moving: bool,
    /// Whether it is falling back from a defeat or a raid, with no order since.
    pub is_withdrawing: bool,
    pub line: Option<Line>,
    pub new_line: Option<NewLine>,
    /// As of the latest check.
    pub is_supplied: bool,
    pub hungry_weeks: u8,
    pub last_ordered: Option<Month>,
    pub last_fought: Option<Moment>,
}

/// The order that a force is obeying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Aim {
    pub objective: Place,
    pub task: Task,
    pub may_use_boats: bool,
}

/// One step of one month.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Moment {
    pub month: Month,
    pub step: u8,
}

/// A supply line, from its source to its force's place, or to either end of the link that the force is on.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Line {
    pub source: Place,
    #[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]
    pub path: Path,
}

/// A supply line that is being laid.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct NewLine {
    pub line: Line,
    pub ready: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Unit {
    pub number: UnitNo,
    pub kind: Troops,
    pub men: u32,
    pub men_raised: u32,
    pub raised: Date,
    pub quality: Quality,
    /// Land battles fought without routing.
    pub battles: u8,
    /// Whether it takes losses from want of supply before the rest of its force.
    pub bears_losses: bool,
    pub source: Source,
}

/// Where a unit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Source {
    Listed(Arrival),
    Region(Region),
    Nation(Nation),
    /// Bought, or added by an umpire.
    Extra,
}

impl Force {
    pub(super) fn new(number: ForceNo, side: Side, place: Place) -> Self {
        Self {
            number,
            side,
            units: SmallVec::new(),
            position: Position::at(place),
            aim: Aim { objective: place, task: Task::March, may_use_boats: false },
            boats: None,
            berths: 0,
            is_afloat: false,
            is_moving: false,
            is_withdrawing: false,
            line: None,
            new_line: None,
            is_supplied: true,
            hungry_weeks: 0,
            last_ordered: None,
            last_fought: None,
        }
    }

    /// Drops its order, but keeps its leave to use boats.
    pub(super) fn march_to(&mut self, place: Place) {
        self.aim.objective = place;
        self.aim.task = Task::March;
    }

    pub fn men(&self) -> u32 {
        self.units.iter().map(|unit| unit.men).sum()
    }

    pub fn is_at(&self, place: Place) -> bool {
        self.position == Position::at(place)
    }

    /// Whether it stands at its objective.
    pub fn is_idle(&self) -> bool {
        self.is_at(self.aim.objective)
    }

    pub fn is_light(&self) -> bool {
        self.units.iter().all(|unit| unit.kind.is_light())
    }

    pub fn is_all_warriors(&self) -> bool {
        self.units.iter().all(|unit| unit.kind == Troops::Warriors)
    }
}
