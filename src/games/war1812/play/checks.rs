//! Checks that many commands share: the stage, and the numbers that they name.

use crate::{
    engine::{
        Violation,
        common::{BATTLE_REPORT, NAMES},
        require,
        tabletop::Review,
    },
    games::war1812::{
        model::{Battle, Commander, CommanderNo, Force, ForceNo, Report, Ship, ShipNo, Stage, State, Unit, UnitNo},
        rulebook::{COMMANDERS, FORCES, PLANNING},
        scenario::Side,
    },
};

impl State {
    pub(super) fn check_stage(&self, stage: Stage) -> Result<(), Violation> {
        let is_now = self.stage() == Some(stage);
        require!(is_now, PLANNING, "That can be done only in the `{stage}` stage.");
        Ok(())
    }

    pub(super) fn find_force(&self, number: ForceNo) -> Result<&Force, Violation> {
        let unknown = || NAMES.refuse(format_args!("There is no force {number} on the map."));
        self.get_force(number).ok_or_else(unknown)
    }

    pub(super) fn find_own_force(&self, side: Side, number: ForceNo) -> Result<&Force, Violation> {
        let force = self.find_force(number)?;
        require!(force.side == side, FORCES, "That force belongs to the other side.");
        Ok(force)
    }

    pub(super) fn find_unit(&self, number: UnitNo) -> Result<(&Force, &Unit), Violation> {
        let unknown = || NAMES.refuse(format_args!("There is no unit {number} on the map."));
        self.get_unit(number).ok_or_else(unknown)
    }

    pub(super) fn find_own_unit(&self, side: Side, number: UnitNo) -> Result<(&Force, &Unit), Violation> {
        let (force, unit) = self.find_unit(number)?;
        require!(force.side == side, FORCES, "That unit belongs to the other side.");
        Ok((force, unit))
    }

    pub(super) fn find_commander(&self, number: CommanderNo) -> Result<&Commander, Violation> {
        let unknown = || NAMES.refuse(format_args!("There is no commander {number}."));
        self.get_commander(number).ok_or_else(unknown)
    }

    pub(super) fn find_own_commander(&self, side: Side, number: CommanderNo) -> Result<&Commander, Violation> {
        let commander = self.find_commander(number)?;
        let is_serving = commander.side == side && !commander.is_lost;
        require!(is_serving, COMMANDERS, "Name a serving commander of your own side.");
        Ok(commander)
    }

    pub(super) fn find_ship(&self, number: ShipNo) -> Result<&Ship, Violation> {
        let unknown = || NAMES.refuse(format_args!("There is no ship {number}."));
        self.get_ship(number).ok_or_else(unknown)
    }

    pub(super) fn find_review(&self) -> Result<&Review<Report>, Violation> {
        let none = || BATTLE_REPORT.refuse(format_args!("No battle is waiting for a report."));
        self.get_battle().and_then(Battle::review).ok_or_else(none)
    }
}
