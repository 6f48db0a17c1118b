//! Units and forces in words.

use crate::{
    engine::{
        Id,
        wording::{counted, listed},
    },
    games::madison::{
        model::{Force, State},
        scenario::{Madison, Rig, Role, TroopKind, Unit, Units},
    },
};

/// A longer list is cut short in a sentence.
const MOST_NAMES: usize = 5;

impl Madison {
    pub fn unit_name(&self, id: Id) -> &str {
        &self.units[self.units.known(id)].name
    }

    pub fn unit_names(&self, ids: &[Id]) -> String {
        listed(ids.iter().map(|&id| self.unit_name(id)))
    }

    pub fn names(&self, units: impl IntoIterator<Item = Unit>) -> String {
        listed(units.into_iter().map(|unit| self.units[unit].name.as_str()))
    }

    pub fn a_few_names(&self, units: Units) -> String {
        if units.len() <= MOST_NAMES {
            return self.names(units.iter());
        }
        let first = Vec::from_iter(units.iter().take(MOST_NAMES - 1).map(|unit| self.units[unit].name.as_str()));
        format!("{} and {} others", first.join(", "), units.len() - first.len())
    }

    /// "Hull's force", or its units if it has no leader or nobody else.
    pub fn force_name(&self, force: &Force) -> String {
        match force.leader {
            Some(leader) if force.followers().any() => format!("{}'s force", self.units[leader].name),
            _ if force.members.is_empty() => "the force".into(),
            _ => self.a_few_names(force.members),
        }
    }

    /// The ids of those that are on the board.
    pub fn pieces(&self, state: &State, units: Units) -> Vec<Id> {
        self.units.ids((units & (state.on_map | state.passengers())).iter())
    }

    /// The figures on a counter as it lies.
    pub fn rating(&self, state: &State, unit: Unit) -> String {
        let counter = &self.units[unit];
        match counter.role {
            Role::Troops(_) => format!("class {:?}, strength {}", counter.class, self.strength(state, unit)),
            Role::Vessel(_) => format!("class {:?}", counter.class),
            Role::LandLeader | Role::NavalLeader => {
                let stars = counted(counter.stars, "star");
                format!("{stars}, activation {}, combat {}", counter.activation, counter.combat)
            }
        }
    }

    /// `None` for a unit that has only one side to its counter.
    pub fn condition(&self, unit: Unit, is_reduced: bool) -> Option<&'static str> {
        self.roster.two_sided.contains(unit).then(|| match (self.roster.vessels.contains(unit), is_reduced) {
            (true, true) => "unfinished or damaged",
            (true, false) => "ready to sail",
            (false, true) => "reduced",
            (false, false) => "at full strength",
        })
    }

    /// `None` for a type of vessel that the tables leave out.
    pub(super) fn hold_in_words(&self, rig: Rig) -> Option<String> {
        let hold = self.tables.holds.iter().find(|hold| hold.rig == rig)?;
        let units = counted(hold.units, "unit");
        Some(match hold.largest {
            _ if hold.units == 0 => "leaders only".into(),
            Some(largest) => format!("{units} of strength {largest} or less"),
            None => format!("{units} of any strength"),
        })
    }
}

pub fn role_in_words(role: Role) -> &'static str {
    match role {
        Role::Troops(kind) => troops_in_words(Some(kind)),
        Role::LandLeader => "land leader",
        Role::NavalLeader => "naval leader",
        Role::Vessel(Rig::Sloop) => "sloop",
        Role::Vessel(Rig::Schooner) => "schooner",
        Role::Vessel(Rig::Brig) => "brig",
        Role::Vessel(Rig::Corvette) => "corvette",
        Role::Vessel(Rig::Frigate) => "frigate",
    }
}

pub(super) fn troops_in_words(kind: Option<TroopKind>) -> &'static str {
    match kind {
        None => "troops",
        Some(TroopKind::Regular) => "regulars",
        Some(TroopKind::Militia) => "militia",
        Some(TroopKind::Native) => "Native warriors",
    }
}
