//! The British units, indexed, and who commands them.

use std::ops::{BitAnd, BitOr, Sub};

use super::{
    command::Roster,
    components::{Regiment, Ship, Unit, UnitKind},
    rules,
    seats::{self, BRITISH, Role},
};
use crate::engine::{Id, Index, Seat, Seats, Violation, require};

pub type UnitIndex = usize;

pub struct Army {
    pub regiments: Vec<Regiment>,
    pub units: Vec<Unit>,
    pub index: Index,
    /// Raised as companies, whatever their strength now.
    pub infantry: Force,
    pub headquarters: Force,
    pub traders: Force,
    pub ships: Force,
    /// The units of each regiment.
    pub members: Vec<Force>,
    /// The units that each seat commands.
    commands: Vec<Force>,
}

impl Army {
    pub fn new(regiments: Vec<Regiment>, units: Vec<Unit>, index: Index, seated: Seats) -> Self {
        let those = |test: &dyn Fn(&Unit) -> bool| (0..units.len()).filter(|&unit| test(&units[unit])).collect();
        let commander = |unit: &Unit| {
            let leads = |seat: &Seat| unit.regiment.is_some_and(|id| id.as_str() == Role::of(*seat).id());
            seated.iter().filter(|&seat| seat != seats::NATIVE).find(leads).unwrap_or(BRITISH)
        };
        Self {
            infantry: those(&|unit| unit.kind.is_company()),
            headquarters: those(&|unit| unit.kind == UnitKind::Headquarters),
            traders: those(&|unit| unit.kind == UnitKind::Traders),
            ships: those(&|unit| unit.kind == UnitKind::Ship),
            members: regiments.iter().map(|regiment| those(&|unit| unit.regiment == Some(regiment.id))).collect(),
            commands: (0..).zip(seats::ALL).map(|(seat, _)| those(&|unit| commander(unit) == Seat(seat))).collect(),
            regiments,
            units,
            index,
        }
    }

    pub fn id(&self, unit: UnitIndex) -> Id {
        self.units[unit].id
    }

    pub fn name(&self, unit: UnitIndex) -> &str {
        &self.units[unit].name
    }

    pub fn ship(&self, unit: UnitIndex) -> Ship {
        self.units[unit].ship.unwrap_or_default()
    }

    pub fn ids(&self, force: Force) -> Vec<Id> {
        let mut ids = Vec::with_capacity(force.len());
        ids.extend(force.iter().map(|unit| self.id(unit)));
        ids
    }

    pub fn roster(&self, force: Force) -> Roster {
        // Collecting from a range, whose length is known, takes one allocation instead of two.
        let mut units = force.iter();
        (0..force.len()).map(|_| self.id(units.next().unwrap_or_default())).collect()
    }

    /// The units that an event or a listed action names.
    pub fn force(&self, ids: &[Id]) -> Force {
        ids.iter().filter_map(|&id| self.index.get(id)).collect()
    }

    pub fn commanded_by(&self, seat: Seat) -> Force {
        self.commands.get(usize::from(seat.0)).copied().unwrap_or_default()
    }

    /// The one seat that commands the whole force, or else `british`.
    pub fn commander(&self, force: Force) -> Seat {
        let commands_all = |(_, command): &(u8, &Force)| (force - **command).is_empty();
        (0..).zip(&self.commands).find(commands_all).map_or(BRITISH, |(seat, _)| Seat(seat))
    }

    /// The units that a command names, if each is named once and is the seat's to command.
    pub fn own_force(&self, seat: Seat, ids: &[Id]) -> Result<Force, Violation> {
        let mut force = Force::NONE;
        for &id in ids {
            let unit = self.index.find(id)?;
            require!(!force.contains(unit), rules::FORCES, "`{id}` is listed twice. Name each unit once.");
            require!(
                self.commanded_by(seat).contains(unit),
                rules::COMMAND,
                "`{id}` takes its orders from the `{}` seat.",
                Role::of(self.commander(Force::only(unit))).id()
            );
            force = force | Force::only(unit);
        }
        Ok(force)
    }

    /// The room that troops take afloat, in half companies.
    pub fn load(&self, force: Force) -> usize {
        2 * (force - self.ships).len() - (force & self.headquarters).len()
    }
}

/// A set of units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Force(u128);

impl Force {
    pub const NONE: Self = Self(0);

    pub fn only(unit: UnitIndex) -> Self {
        Self(1 << unit)
    }

    pub fn contains(self, unit: UnitIndex) -> bool {
        self.0 >> unit & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<UnitIndex> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    /// The first `count` units.
    pub fn take(self, count: usize) -> Self {
        let mut rest = self.0;
        for _ in 0..count {
            if rest == 0 {
                break;
            }
            rest &= rest - 1;
        }
        Self(self.0 ^ rest)
    }

    pub fn iter(mut self) -> impl Iterator<Item = UnitIndex> {
        std::iter::from_fn(move || {
            let first = self.first();
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl FromIterator<UnitIndex> for Force {
    fn from_iter<I: IntoIterator<Item = UnitIndex>>(units: I) -> Self {
        units.into_iter().fold(Self::NONE, |force, unit| force | Self::only(unit))
    }
}

impl BitOr for Force {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Force {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Force {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
