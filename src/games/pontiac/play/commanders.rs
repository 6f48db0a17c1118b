//! Who may give orders to a unit (`pontiac.command`).

use crate::{
    engine::{Id, Violation, require},
    games::pontiac::{
        rulebook::{COMMAND, FORCES},
        scenario::{Force, Pontiac, Role, Unit},
    },
};

impl Pontiac {
    /// The units that a command names, if each is named once and is the seat's to command.
    pub(super) fn check_own_units(&self, role: Role, ids: &[Id]) -> Result<Force, Violation> {
        let mut force = Force::NONE;
        for &id in ids {
            let unit = self.check_own_unit(role, id)?;
            require!(!force.contains(unit), FORCES, "{} is listed twice. Name each unit once.", self.army.name(unit));
            force.set(unit, true);
        }
        Ok(force)
    }

    pub(super) fn check_own_unit(&self, role: Role, id: Id) -> Result<Unit, Violation> {
        let unit = self.army.units.find(id)?;
        require!(
            self.army.commanded_by(role).contains(unit),
            COMMAND,
            "{} takes its orders from the {}.",
            self.army.name(unit),
            self.army.commander(Force::only(unit)).name()
        );
        Ok(unit)
    }
}
