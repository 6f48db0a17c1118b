//! The British units, indexed, and who commands them.

use super::{
    command::Roster,
    components::{Regiment, Ship, Unit, UnitKind},
    rules,
    seats::{self, BRITISH, Role},
};
use crate::engine::{Id, Index, Seat, Seats, Set, Violation, require};

pub type UnitIndex = usize;
pub type Force = Set<UnitIndex, 2>;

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
            force |= Force::only(unit);
        }
        Ok(force)
    }

    /// The room that troops take afloat, in half companies.
    pub fn load(&self, force: Force) -> usize {
        2 * (force - self.ships).len() - (force & self.headquarters).len()
    }
}
