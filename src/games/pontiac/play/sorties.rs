//! Breaking a siege: a sortie is announced, the besiegers are rolled for, and then it goes out or
//! is called off.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::pontiac::{
        model::{Batteaux, Battle, BattleKind, BattleNumber, Command, Event, State},
        rulebook::{COMMAND, SORTIE, TRADERS},
        scenario::{Force, Place, Pontiac, Role},
    },
};

/// Troops that may go out to an announced battle.
pub struct Sortie {
    battle: BattleNumber,
    troops: Force,
}

impl Pontiac {
    /// Troops that have just arrived can go out, but not those waiting aboard a ship.
    pub fn free_to_sortie(&self, state: &State, role: Role, fort: Place) -> Force {
        let soldiers = state.at(fort) & (self.army.infantry | self.army.headquarters);
        let own = (soldiers & self.army.commanded_by(role)) - state.in_battle();
        own.filter(|unit| state.units[unit].aboard.is_none_or(|ship| state.moved.contains(ship)))
    }

    pub fn can_announce(&self, state: &State, role: Role, fort: Place) -> bool {
        state.is_besieged(fort)
            && !state.places[fort].has_sortied
            && self.has_news(state, fort)
            && self.free_to_sortie(state, role, fort).meets(state.companies)
    }

    pub(super) fn list_announcements(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        for fort in self.map.forts.iter().filter(|&fort| self.can_announce(state, role, fort)) {
            actions.push(Command::AnnounceSortie { fort: self.map.id(fort) });
        }
    }

    pub(super) fn check_announcement(&self, state: &State, role: Role, fort: Place) -> Result<Place, Violation> {
        let name = self.map.name(fort);
        require!(state.is_besieged(fort), SORTIE, "{name} is not under siege.");
        require!(!state.places[fort].has_sortied, SORTIE, "{name} has had its sortie this turn.");
        self.check_news(state, fort)?;
        let has_company = self.free_to_sortie(state, role, fort).meets(state.companies);
        require!(has_company, SORTIE, "You have no company free to sortie in {name}.");
        Ok(fort)
    }

    pub(super) fn resolve_announcement(&self, role: Role, fort: Place, cx: &mut Resolution<Self>) {
        let id = self.map.id(fort);
        cx.emit(Event::SortieAnnounced { fort: id });
        match self.roll_bands(&SORTIE, "Besiegers resist at", fort, cx) {
            0 => cx.emit(Event::SiegeLifted { fort: id }),
            bands => cx.emit(Event::BattleArose {
                battle: cx.state().next_battle_number(),
                kind: BattleKind::Relief,
                place: id,
                came_from: id,
                commander: role,
                units: Vec::new(),
                batteaux: Batteaux::NONE,
                bands,
            }),
        }
    }

    /// A seat that has announced a sortie decides it before giving any other order.
    pub(super) fn check_sortie_comes_first(
        &self,
        state: &State,
        role: Role,
        command: &Command,
    ) -> Result<(), Violation> {
        let Some(sortie) = state.undecided_sortie(role) else { return Ok(()) };
        let id = self.map.id(sortie.place);
        let is_about_it = match *command {
            Command::Sortie { fort, .. } | Command::CallOffSortie { fort } => fort == id,
            Command::Pick { .. } => true,
            _ => false,
        };
        let name = self.map.name(sortie.place);
        require!(is_about_it, SORTIE, "A sortie from {name} is announced. Send troops out or call it off first.");
        Ok(())
    }

    pub(super) fn list_sortie_decisions(&self, state: &State, role: Role, sortie: &Battle, actions: &mut Vec<Command>) {
        self.list_sorties(state, role, sortie.place, actions);
        actions.push(Command::CallOffSortie { fort: self.map.id(sortie.place) });
    }

    /// Another seat's sortie can be joined once it has gone out.
    pub(super) fn list_sorties_to_join(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        for battle in state.battles() {
            if battle.kind == BattleKind::Relief && battle.commander != role && battle.force.any() {
                self.list_sorties(state, role, battle.place, actions);
            }
        }
    }

    /// Everyone who can go, or all but a company to keep the fort.
    fn list_sorties(&self, state: &State, role: Role, fort: Place, actions: &mut Vec<Command>) {
        let everyone = self.free_to_sortie(state, role, fort);
        for troops in [everyone, state.without_weakest_company(everyone)] {
            if troops.meets(state.companies) {
                let units = self.army.ids(troops);
                actions.push(Command::Sortie { fort: self.map.id(fort), units });
            }
        }
    }

    pub(super) fn check_sortie(&self, state: &State, role: Role, fort: Id, units: &[Id]) -> Result<Sortie, Violation> {
        let troops = self.check_own_units(role, units)?;
        let fort = self.map.places.find(fort)?;
        let name = self.map.name(fort);
        let Some(sortie) = state.sortie_from(fort) else {
            return Err(SORTIE.refuse(format_args!("No sortie from {name} is pending. Announce one first.")));
        };
        require!(
            sortie.commander == role || sortie.force.any(),
            COMMAND,
            "The {} announced the sortie, and must go out before others join.",
            sortie.commander.name()
        );
        require!(!troops.meets(self.army.traders), TRADERS, "Traders do not take the field.");
        if let Some(unit) = (troops - self.free_to_sortie(state, role, fort)).first() {
            let who = self.army.name(unit);
            return Err(SORTIE.refuse(format_args!("{who} is not among the troops free to go out of {name}.")));
        }
        require!(troops.any(), SORTIE, "Name at least one unit to go out.");
        require!((sortie.force | troops).meets(state.companies), SORTIE, "A sortie needs a company.");
        Ok(Sortie { battle: sortie.number, troops })
    }

    pub(super) fn resolve_sortie(&self, sortie: Sortie, cx: &mut Resolution<Self>) {
        cx.emit(Event::SortieJoined { battle: sortie.battle, units: self.army.ids(sortie.troops) });
    }

    pub(super) fn check_calling_off(&self, state: &State, role: Role, fort: Place) -> Result<Battle, Violation> {
        match state.undecided_sortie(role) {
            Some(&sortie) if sortie.place == fort => Ok(sortie),
            _ => {
                Err(SORTIE
                    .refuse(format_args!("Only a sortie that you announced can be called off, before it goes out.")))
            }
        }
    }

    pub(super) fn resolve_calling_off(&self, sortie: Battle, cx: &mut Resolution<Self>) {
        cx.emit(Event::SortieCalledOff { battle: sortie.number, fort: self.map.id(sortie.place) });
    }
}
