//! The British units, indexed, and who commands them.

use super::{
    document_roster::{RegimentEntry, Ship, UnitEntry, UnitKind},
    indexes::{Force, Regiment, Unit},
    seats::{ROLES, Role},
};
use crate::engine::{Catalogue, Each, Id, Seat, Seats};

/// An officer and three privates.
pub const SMALLEST_COMPANY: u8 = 4;

/// Room afloat is counted in half companies. Traders take as much as a company.
pub const COMPANY_LOAD: usize = 2;
const HEADQUARTERS_LOAD: usize = 1;

pub struct Army {
    pub regiments: Catalogue<Regiment, RegimentEntry>,
    pub units: Catalogue<Unit, UnitEntry>,
    pub members: Each<Regiment, Force>,
    /// Raised as companies, whatever their strength now.
    pub infantry: Force,
    pub headquarters: Force,
    pub battalion_headquarters: Force,
    pub traders: Force,
    pub ships: Force,
    /// The seats in this game that can have units: all but the Native side's and the umpire's.
    pub commanders: Seats,
    /// The units that each role commands.
    commands: [Force; ROLES.len()],
}

impl Army {
    pub(super) fn new(
        regiments: Catalogue<Regiment, RegimentEntry>,
        units: Catalogue<Unit, UnitEntry>,
        seats: Seats,
    ) -> Self {
        let commanders = seats.without(Role::Native.seat()).without(Seat::UMPIRE);
        let commander_of = |unit: &UnitEntry| {
            let leads_it = |role: &Role| unit.regiment == Some(Id::new(role.id()));
            commanders.iter().map(Role::from).find(leads_it).unwrap_or(Role::British)
        };
        let command_of = |role: Role| units.those(|unit| commander_of(unit) == role);
        let is_in_a_battalion =
            |unit: &UnitEntry| regiments.values().any(|entry| entry.battalion && unit.regiment == Some(entry.id));
        Self {
            members: regiments.map(|entry| units.those(|unit| unit.regiment == Some(entry.id))),
            infantry: units.those(|unit| unit.kind.is_company()),
            headquarters: units.those(|unit| unit.kind == UnitKind::Headquarters),
            battalion_headquarters: units.those(|unit| unit.kind == UnitKind::Headquarters && is_in_a_battalion(unit)),
            traders: units.those(|unit| unit.kind == UnitKind::Traders),
            ships: units.those(|unit| unit.kind == UnitKind::Ship),
            commands: std::array::from_fn(|position| command_of(ROLES[position])),
            commanders,
            regiments,
            units,
        }
    }

    pub fn id(&self, unit: Unit) -> Id {
        self.units.id(unit)
    }

    pub fn name(&self, unit: Unit) -> &str {
        &self.units[unit].name
    }

    pub fn ship(&self, ship: Unit) -> Ship {
        self.units[ship].ship.expect("a checked ship has her holds and guns")
    }

    /// As a `Vec` for an event, or a shared list for a command.
    pub fn ids<List: FromIterator<Id>>(&self, force: Force) -> List {
        // Collecting from a range, whose length is known, takes a single allocation.
        let mut units = force.iter();
        let next_id = |_| self.id(units.next().expect("a force is as long as it says"));
        (0..force.len()).map(next_id).collect()
    }

    /// The units that an event or an accepted command names.
    pub fn known(&self, ids: &[Id]) -> Force {
        self.units.all_known(ids)
    }

    pub fn commanded_by(&self, role: Role) -> Force {
        self.commands[role as usize]
    }

    /// The one seat that commands the whole force, or else `british`.
    pub fn commander(&self, force: Force) -> Role {
        let commands_all = |&role: &Role| force.is_within(self.commanded_by(role));
        ROLES.iter().copied().find(commands_all).unwrap_or(Role::British)
    }

    /// The room that troops take afloat.
    pub fn load(&self, force: Force) -> usize {
        let headquarters = force & self.headquarters;
        let others = force - headquarters - self.ships;
        COMPANY_LOAD * others.len() + HEADQUARTERS_LOAD * headquarters.len()
    }

    /// The room in an empty ship.
    pub fn capacity(&self, ship: Unit) -> usize {
        COMPANY_LOAD * usize::from(self.ship(ship).holds)
    }
}
