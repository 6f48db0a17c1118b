//! Troops, leaders and vessels in one list, and the sets of them that the rules name.

use super::{
    document_roster::{Class, Leader, Rig, TroopKind, Troops, Vessel},
    indexes::{Unit, Units},
    side::Side,
};
use crate::engine::{Catalogue, Id, Origin};

/// What is printed on a counter. A rating that its role lacks is zero, or the lowest class.
pub struct Counter {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub role: Role,
    pub class: Class,
    pub strength: u8,
    pub reduced_strength: Option<u8>,
    pub activation: u8,
    pub combat: u8,
    pub stars: u8,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Troops(TroopKind),
    LandLeader,
    NavalLeader,
    Vessel(Rig),
}

pub struct Roster {
    pub sides: [Units; 2],
    pub troops: Units,
    pub regulars: Units,
    pub militia: Units,
    pub natives: Units,
    pub leaders: Units,
    pub land_leaders: Units,
    pub naval_leaders: Units,
    pub vessels: Units,
    /// Sloops and schooners.
    pub small_craft: Units,
    pub frigates: Units,
    /// Troops and land leaders.
    pub army: Units,
    /// Vessels and naval leaders.
    pub navy: Units,
    /// Units with a reduced side: troops of two steps, and every vessel.
    pub two_sided: Units,
    pub alliance: Option<Alliance>,
}

/// The Native confederacy.
#[derive(Clone, Copy)]
pub struct Alliance {
    pub side: Side,
    pub value: i32,
    pub heart: Unit,
    pub members: Units,
    pub breaking_losses: usize,
}

impl Alliance {
    pub fn units(&self) -> Units {
        self.members | Units::only(self.heart)
    }

    pub fn is_broken_by(&self, lost: Units) -> bool {
        lost.contains(self.heart) || (lost & self.members).len() >= self.breaking_losses
    }
}

impl Roster {
    pub(super) fn new(units: &Catalogue<Unit, Counter>, alliance: Option<Alliance>) -> Self {
        let with = |role: Role| -> Units { units.those(|counter| counter.role == role) };
        let troops: Units = units.those(|counter| matches!(counter.role, Role::Troops(_)));
        let vessels: Units = units.those(|counter| matches!(counter.role, Role::Vessel(_)));
        let two_steps: Units = units.those(|counter| counter.reduced_strength.is_some());
        Self {
            sides: Side::BOTH.map(|side| units.those(|counter| counter.side == side)),
            troops,
            regulars: with(Role::Troops(TroopKind::Regular)),
            militia: with(Role::Troops(TroopKind::Militia)),
            natives: with(Role::Troops(TroopKind::Native)),
            leaders: with(Role::LandLeader) | with(Role::NavalLeader),
            land_leaders: with(Role::LandLeader),
            naval_leaders: with(Role::NavalLeader),
            vessels,
            small_craft: with(Role::Vessel(Rig::Sloop)) | with(Role::Vessel(Rig::Schooner)),
            frigates: with(Role::Vessel(Rig::Frigate)),
            army: troops | with(Role::LandLeader),
            navy: vessels | with(Role::NavalLeader),
            two_sided: two_steps | vessels,
            alliance,
        }
    }

    pub fn of_kind(&self, kind: TroopKind) -> Units {
        match kind {
            TroopKind::Regular => self.regulars,
            TroopKind::Militia => self.militia,
            TroopKind::Native => self.natives,
        }
    }
}

impl Counter {
    pub(super) fn of_troops(troops: &Troops) -> Self {
        Self {
            class: troops.class,
            strength: troops.strength,
            reduced_strength: troops.reduced,
            ..Self::unrated(troops.id, &troops.name, troops.side, Role::Troops(troops.kind), troops.origin)
        }
    }

    pub(super) fn of_leader(leader: &Leader) -> Self {
        let role = if leader.naval { Role::NavalLeader } else { Role::LandLeader };
        Self {
            activation: leader.activation,
            combat: leader.combat,
            stars: leader.stars,
            ..Self::unrated(leader.id, &leader.name, leader.side, role, leader.origin)
        }
    }

    pub(super) fn of_vessel(vessel: &Vessel) -> Self {
        let role = Role::Vessel(vessel.rig);
        Self { class: vessel.class, ..Self::unrated(vessel.id, &vessel.name, vessel.side, role, vessel.origin) }
    }

    fn unrated(id: Id, name: &str, side: Side, role: Role, origin: Origin) -> Self {
        Self {
            id,
            name: name.to_owned(),
            side,
            role,
            class: Class::C,
            strength: 0,
            reduced_strength: None,
            activation: 0,
            combat: 0,
            stars: 0,
            origin,
        }
    }
}
