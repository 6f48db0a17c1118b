//! The position.

use super::{
    battle::Battle,
    force::{Force, Unit},
    map::{PlaceIx, Set},
    rules::{FORCES, PLANNING},
    terms::*,
};
use crate::engine::{Id, Seats, Violation, common::NAMES, require};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub month: Month,
    /// The position in [`STEPS`](super::calendar::STEPS).
    pub step: u8,
    pub phase: Phase,
    pub half_points: i32,
    pub ledger: Vec<LedgerEntry>,
    pub held: [Set; 2],
    /// This season.
    pub raided: Set,
    /// By rising number.
    pub forces: Vec<Force>,
    pub couriers: Vec<Courier>,
    pub commanders: Vec<Commander>,
    pub regions: Vec<Manpower>,
    /// By the season in which they finish.
    pub recruits: Vec<Recruits>,
    pub volunteer_regiments: u32,
    pub mounted_regiments: u32,
    /// For each nation, the side that it has joined this year.
    pub allies: Vec<Option<Side>>,
    pub british_used_warriors: bool,
    /// For each listed unit and then each squadron, when it comes, if it has not yet.
    pub due: Vec<Option<Date>>,
    pub navy: Navy,
    pub next_force: ForceNo,
    pub next_unit: UnitNo,
    pub next_courier: CourierNo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Steps that need no decision are under way.
    Running,
    Planning {
        stage: Stage,
        waiting: Seats,
    },
    Battle(Box<Battle>),
    Over {
        winner: Option<Side>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LedgerEntry {
    pub month: Month,
    pub reason: Reason,
    pub subject: Option<Id>,
    pub half_points: i32,
}

/// Everything about a courier is public but the order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Courier {
    pub number: CourierNo,
    pub side: Side,
    pub force: ForceNo,
    pub arrives: Day,
    pub order: Option<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Commander {
    pub number: CommanderNo,
    pub side: Side,
    pub service: Service,
    pub rank: u8,
    pub initiative: u8,
    pub appointed: u16,
    pub has_rolled: bool,
    /// His place in the list of historical commanders.
    pub listed: Option<u8>,
    pub post: Post,
    /// While he travels to his post.
    pub arrives: Option<Day>,
    pub lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    None,
    Force(ForceNo),
    Waters(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manpower {
    pub regulars: u32,
    pub militia: u32,
    pub ever_raided: bool,
    /// This year.
    pub invaded: bool,
}

/// A regiment in training.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recruits {
    pub place: PlaceIx,
    pub kind: Troops,
    pub men: u32,
    pub training: Training,
    pub ready: Date,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Navy {
    pub ships: Vec<Ship>,
    /// Britain's half squadrons, on station or not. Convoys are apart.
    pub half_squadrons: u32,
    pub convoys: u32,
    pub blockaded: Set,
    /// Coasts whose blockade is lifted for this month.
    pub opened: Set,
    /// The lakes on which each side has lost a battle this season.
    pub beaten: [Set; 2],
    /// The waters that each side cannot use. It follows from the rest.
    pub closed: [Set; 2],
    /// The actions ordered for this month.
    pub sorties: Vec<(Side, u8)>,
    /// Half points lost to warships since the last reckoning.
    pub warship_losses: i32,
    /// Whether the blockade has been incomplete in any month since the last reckoning.
    pub blockade_lapsed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub number: ShipNo,
    pub side: Side,
    pub waters: u8,
    pub guns: u32,
    pub gun_value: u32,
    /// `None` for a ship that the scenario lists.
    pub class: Option<u8>,
    pub status: ShipStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipStatus {
    Building { yard: PlaceIx, ready: Date },
    Ready,
    Raiding,
    Lost,
}

impl State {
    pub fn date(&self) -> Date {
        self.month.date()
    }

    pub fn holder(&self, place: PlaceIx) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.held[side].contains(place))
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Phase::Planning { stage, .. } = self.phase { Some(stage) } else { None }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Phase::Battle(battle) = &self.phase { Some(battle) } else { None }
    }

    /// Whether new units can be had now: at the spring and summer musters.
    pub fn is_levy(&self) -> bool {
        self.stage() == Some(Stage::Muster) && matches!(self.date().season, Season::Spring | Season::Summer)
    }

    pub fn require_stage(&self, stage: Stage) -> Result<(), Violation> {
        require!(self.stage() == Some(stage), PLANNING, "That can be done only in the `{stage}` stage.");
        Ok(())
    }

    pub fn force(&self, number: ForceNo) -> Option<&Force> {
        self.forces.binary_search_by_key(&number, |force| force.number).ok().map(|at| &self.forces[at])
    }

    pub fn force_mut(&mut self, number: ForceNo) -> Option<&mut Force> {
        self.forces.binary_search_by_key(&number, |force| force.number).ok().map(|at| &mut self.forces[at])
    }

    pub fn forces_of(&self, side: Side) -> impl Iterator<Item = &Force> + Clone {
        self.forces.iter().filter(move |force| force.side == side)
    }

    pub fn find_force(&self, number: ForceNo) -> Result<&Force, Violation> {
        self.force(number).ok_or_else(|| NAMES.refuse(format_args!("There is no force {number} on the map.")))
    }

    pub fn own_force(&self, side: Side, number: ForceNo) -> Result<&Force, Violation> {
        let force = self.find_force(number)?;
        require!(force.side == side, FORCES, "Force {number} belongs to the other side.");
        Ok(force)
    }

    pub fn units(&self) -> impl Iterator<Item = (&Force, &Unit)> {
        self.forces.iter().flat_map(|force| force.units.iter().map(move |unit| (force, unit)))
    }

    pub fn unit_mut(&mut self, number: UnitNo) -> Option<&mut Unit> {
        self.forces.iter_mut().flat_map(|force| &mut force.units).find(|unit| unit.number == number)
    }

    pub fn find_unit(&self, number: UnitNo) -> Result<(&Force, &Unit), Violation> {
        let found = self.units().find(|(_, unit)| unit.number == number);
        found.ok_or_else(|| NAMES.refuse(format_args!("There is no unit {number} on the map.")))
    }

    pub fn own_unit(&self, side: Side, number: UnitNo) -> Result<(&Force, &Unit), Violation> {
        let (force, unit) = self.find_unit(number)?;
        require!(force.side == side, FORCES, "Unit {number} belongs to the other side.");
        Ok((force, unit))
    }

    pub fn find_commander(&self, number: CommanderNo) -> Result<&Commander, Violation> {
        let found = self.commanders.iter().find(|commander| commander.number == number);
        found.ok_or_else(|| NAMES.refuse(format_args!("There is no commander {number}.")))
    }

    pub fn commander_mut(&mut self, number: CommanderNo) -> Option<&mut Commander> {
        self.commanders.iter_mut().find(|commander| commander.number == number)
    }

    pub fn find_ship(&self, number: ShipNo) -> Result<&Ship, Violation> {
        let found = self.navy.ships.get((number.0 as usize).wrapping_sub(1));
        found.ok_or_else(|| NAMES.refuse(format_args!("There is no ship {number}.")))
    }

    pub fn has_courier(&self, force: ForceNo) -> bool {
        self.couriers.iter().any(|courier| courier.force == force)
    }
}
