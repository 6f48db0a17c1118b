//! Troops, leaders and vessels in one list, checked and indexed.

use super::{
    command::Ids,
    components::{Class, Components, Confederacy, Leader, Rig, TroopKind, Troops, Vessel},
    sets::{Unit, Units},
    side::Side,
};
use crate::engine::{Id, Index, Numbered, Problems, Violation};

pub struct Roster {
    pub index: Index,
    pub counters: Vec<Counter>,
    pub sides: [Units; 2],
    pub troops: Units,
    pub land_leaders: Units,
    pub naval_leaders: Units,
    pub vessels: Units,
    /// Sloops and schooners.
    pub small_craft: Units,
    pub frigates: Units,
    /// Units with a reduced side: two-step troops, and every vessel.
    pub two_sided: Units,
    pub alliance: Option<Alliance>,
    kinds: [Units; 3],
}

/// The Native confederacy.
#[derive(Clone, Copy)]
pub struct Alliance {
    pub heart: Unit,
    pub members: Units,
    pub value: i32,
    breaking_losses: usize,
}

impl Alliance {
    fn new(confederacy: &Confederacy, index: &Index, problems: &mut Problems) -> Option<Self> {
        let find = |(at, &id)| problems.find_in_index(format_args!("/confederacy/members/{at}"), index, id);
        let members = confederacy.members.iter().enumerate().filter_map(find).map(Unit::numbered).collect();
        Some(Self {
            members,
            heart: Unit::numbered(problems.find_in_index("/confederacy/heart", index, confederacy.heart)?),
            breaking_losses: confederacy.breaking_losses.into(),
            value: confederacy.value.into(),
        })
    }

    pub fn is_broken_by(&self, lost: Units) -> bool {
        lost.contains(self.heart) || (lost & self.members).len() >= self.breaking_losses
    }
}

/// What is printed on a counter. A rating that its role lacks is zero, or the lowest class.
pub struct Counter {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub role: Role,
    pub class: Class,
    pub strength: u8,
    pub reduced: Option<u8>,
    pub activation: u8,
    pub combat: u8,
    pub stars: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Troops(TroopKind),
    LandLeader,
    NavalLeader,
    Vessel(Rig),
}

impl Roster {
    pub fn new(components: &Components, problems: &mut Problems) -> Self {
        let Components { troops, leaders, vessels, .. } = components;
        let counters = troops.iter().map(Counter::of_troops).chain(leaders.iter().map(Counter::of_leader));
        let counters: Vec<Counter> = counters.chain(vessels.iter().map(Counter::of_vessel)).collect();
        let index = Index::new("unit", counters.iter().map(|counter| counter.id));
        check_counters(components, &counters, &index, problems);
        let all = Units::first_few(counters.len());
        let with = |role: Role| all.filter(|unit| counters[unit].role == role);
        let kinds = [TroopKind::Regular, TroopKind::Militia, TroopKind::Native].map(|kind| with(Role::Troops(kind)));
        let vessels = all.filter(|unit| matches!(counters[unit].role, Role::Vessel(_)));
        let alliance = components.confederacy.as_ref().and_then(|it| Alliance::new(it, &index, problems));
        Self {
            index,
            alliance,
            sides: Side::BOTH.map(|side| all.filter(|unit| counters[unit].side == side)),
            troops: Units::first_few(troops.len()),
            land_leaders: with(Role::LandLeader),
            naval_leaders: with(Role::NavalLeader),
            vessels,
            small_craft: with(Role::Vessel(Rig::Sloop)) | with(Role::Vessel(Rig::Schooner)),
            frigates: with(Role::Vessel(Rig::Frigate)),
            two_sided: vessels | all.filter(|unit| counters[unit].reduced.is_some()),
            kinds,
            counters,
        }
    }

    pub fn all(&self) -> Units {
        self.sides[Side::Us] | self.sides[Side::British]
    }

    pub fn leaders(&self) -> Units {
        self.land_leaders | self.naval_leaders
    }

    pub fn of_kind(&self, kind: TroopKind) -> Units {
        self.kinds[kind as usize]
    }

    pub fn get(&self, id: Id) -> Option<Unit> {
        self.index.get(id).map(Unit::numbered)
    }

    pub fn get_all(&self, ids: &[Id]) -> Units {
        ids.iter().filter_map(|&id| self.get(id)).collect()
    }

    pub fn find(&self, id: Id) -> Result<Unit, Violation> {
        self.index.find(id).map(Unit::numbered)
    }

    pub fn find_all(&self, ids: &[Id]) -> Result<Units, Violation> {
        ids.iter().map(|&id| self.find(id)).collect()
    }

    pub fn id(&self, unit: Unit) -> Id {
        self.counters[unit].id
    }

    pub fn ids(&self, units: Units) -> Ids {
        units.iter().map(|unit| self.id(unit)).collect()
    }
}

fn check_counters(components: &Components, counters: &[Counter], index: &Index, problems: &mut Problems) {
    let Components { troops, leaders, vessels, .. } = components;
    let lists = [("troops", troops.len()), ("leaders", leaders.len()), ("vessels", vessels.len())];
    let pointers =
        Vec::from_iter(lists.iter().flat_map(|&(list, count)| (0..count).map(move |at| format!("/{list}/{at}"))));
    for (position, (counter, pointer)) in counters.iter().zip(&pointers).enumerate() {
        if let Some(first) = index.get(counter.id).filter(|&first| first != position) {
            let detail = format!("The unit id `{}` is already used at {}.", counter.id, pointers[first]);
            problems.add(format_args!("{pointer}/id"), detail);
        }
        if counter.reduced.is_some_and(|reduced| reduced >= counter.strength) {
            problems.add(format_args!("{pointer}/reduced"), "The reduced strength must be below the full strength.");
        }
    }
}

impl Counter {
    fn blank(id: Id, name: &str, side: Side, role: Role) -> Self {
        let name = name.to_owned();
        Self { id, name, side, role, class: Class::C, strength: 0, reduced: None, activation: 0, combat: 0, stars: 0 }
    }

    fn of_troops(troops: &Troops) -> Self {
        let &Troops { id, ref name, side, kind, strength, reduced, class, .. } = troops;
        Self { strength, reduced, class, ..Self::blank(id, name, side, Role::Troops(kind)) }
    }

    fn of_leader(leader: &Leader) -> Self {
        let &Leader { id, ref name, side, naval, activation, combat, stars, .. } = leader;
        let role = if naval { Role::NavalLeader } else { Role::LandLeader };
        Self { activation, combat, stars, ..Self::blank(id, name, side, role) }
    }

    fn of_vessel(vessel: &Vessel) -> Self {
        Self { class: vessel.class, ..Self::blank(vessel.id, &vessel.name, vessel.side, Role::Vessel(vessel.rig)) }
    }
}
