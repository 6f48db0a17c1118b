//! The paths that a force could march in one command.

use smallvec::SmallVec;

use crate::games::madison::{
    model::{Command, Force, State},
    scenario::{LinkKind, Madison, Place, Places, Units},
};

/// Where a march starts, and what it has to spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub from: Place,
    pub points: u8,
    /// The spaces that this march has already left, and may not enter again.
    pub passed: Places,
}

impl Budget {
    pub fn at(from: Place, points: u8) -> Self {
        Self { from, points, passed: Places::NONE }
    }

    /// What is left after one link.
    pub fn after(self, to: Place, cost: u8) -> Self {
        Self { from: to, points: self.points - cost, passed: self.passed | Places::only(self.from) }
    }
}

/// The end of a path.
#[derive(Clone, Copy)]
pub struct Way {
    pub to: Place,
    pub cost: u8,
    pub last_link: LinkKind,
    links: u8,
    /// The place in the list of the path that is one link shorter.
    before: Option<u16>,
    is_cheapest: bool,
}

/// Paths from one place, the fewest links first.
pub struct Ways(SmallVec<[Way; 32]>);

impl Ways {
    /// One to each place in reach.
    pub fn cheapest(&self) -> impl Iterator<Item = Way> {
        self.0.iter().copied().filter(|way| way.is_cheapest)
    }

    pub fn to(&self, place: Place) -> Option<Way> {
        self.cheapest().find(|way| way.to == place)
    }

    /// Every space that a way enters, in order.
    pub fn path(&self, end: Way) -> Path {
        let back = std::iter::successors(Some(end), |way| way.before.map(|before| self.0[usize::from(before)]));
        let mut path: Path = back.map(|way| way.to).collect();
        path.reverse();
        path
    }
}

pub type Path = SmallVec<[Place; 16]>;

impl Madison {
    /// Breadth first, since a reaction card can limit the links as well as their cost.
    pub fn ways(&self, state: &State, force: &Force, units: Units, budget: Budget) -> Ways {
        let mut found: SmallVec<[Way; 32]> = SmallVec::new();
        let barred = budget.passed | Places::only(budget.from);
        let (mut from, mut cost, mut links, mut before) = (budget.from, 0, budget.passed.len() as u8, None);
        loop {
            let can_go_on = force.hindrance.can_enter(links + 1) && (links == 0 || can_pass(state, force, from));
            for exit in self.map.routes.exits(from).iter().filter(|_| can_go_on) {
                let (to, cost) = (exit.to, cost + exit.link.cost);
                if cost > budget.points || barred.contains(to) {
                    continue;
                }
                let rival = found.iter_mut().rfind(|way| way.to == to);
                if rival.as_ref().is_none_or(|rival| cost < rival.cost)
                    && self.check_entry(state, force, units, to).is_ok()
                {
                    if let Some(rival) = rival {
                        rival.is_cheapest = false;
                    }
                    found.push(Way {
                        to,
                        cost,
                        last_link: exit.link.kind,
                        links: links + 1,
                        before,
                        is_cheapest: true,
                    });
                }
            }
            let next = before.map_or(0, |done| done + 1);
            let Some(way) = found.get(usize::from(next)) else { return Ways(found) };
            (from, cost, links, before) = (way.to, way.cost, way.links, Some(next));
        }
    }

    /// For the moving force, with the units that it has.
    pub fn ways_on(&self, state: &State, force: &Force) -> Ways {
        self.ways(state, force, force.members, Budget::at(force.at, self.points_left(state, force, force.members)))
    }

    pub fn march_along(&self, path: &[Place]) -> Command {
        let (&to, via) = path.split_last().expect("a path leads somewhere");
        Command::March { to: self.places.id(to), via: via.iter().map(|&space| self.places.id(space)).collect() }
    }
}

/// Any enemy unit ends a command, since its owner may have something to decide.
pub(super) fn can_pass(state: &State, force: &Force, space: Place) -> bool {
    !state.present[force.side.enemy()].contains(space)
}
