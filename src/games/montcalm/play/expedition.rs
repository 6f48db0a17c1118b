//! A British force at sea: a convoy, an Amphibious Assault, or the return from one.

use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, Force, State, Voyage},
        rulebook::{CONVOY, LANDING, SEA_CHAIN, WAR_PARTIES},
        scenario::{Montcalm, Side, Site},
    },
};

/// A voyage that the rules allow.
pub struct Expedition {
    force: Force,
    from: Site,
    to: Site,
    voyage: Voyage,
}

impl Montcalm {
    pub(super) fn list_expeditions(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        if self.check_putting_to_sea(state, force).is_err() {
            return;
        }
        for port in (self.map.harbours & state.standing).iter() {
            let to = self.map.place_id_of(port);
            if state.holds(state.side, port) {
                if self.check_sailing(state, force, port).is_ok() {
                    actions.push(Command::Sail { to });
                }
            } else if self.check_assault(state, force, port).is_ok() {
                actions.push(Command::Invade { to });
            }
        }
    }

    /// Gives the port that the force would leave.
    fn check_putting_to_sea(&self, state: &State, force: Force) -> Result<Site, Violation> {
        require!(
            state.side == Side::British && force.is_fresh(),
            LANDING,
            "Only a newly activated British force that has not moved can put to sea."
        );
        self.check_in_port(state, force.lead)
    }

    /// A voyage to a friendly port: back from a landing, or else in convoy.
    pub fn check_sailing(&self, state: &State, force: Force, to: Site) -> Result<Expedition, Violation> {
        let from = self.check_putting_to_sea(state, force)?;
        if let Some(landing) = state.landing_on(from) {
            require!(
                landing.from == to && self.is_secure(state, to, state.side),
                LANDING,
                "A landing can go back only to the port that it came from, \
                 while that is free of the enemy."
            );
            self.check_waters(state, state.side, from, to)?;
            return Ok(Expedition { force, from, to, voyage: Voyage::Return });
        }

        let sailings = state.sailings[state.side];
        require!(self.options.louisbourg, CONVOY, "Convoys need the Louisbourg module. Ship pieces one by one.");
        require!(self.roster.leaders.contains(force.lead), CONVOY, "A convoy needs a leader.");
        require!(
            sailings.free == 0 && !sailings.has_assault,
            CONVOY,
            "No convoy can sail in a turn with free shipping or an Amphibious Assault."
        );
        self.check_passage(state, from, to)?;
        Ok(Expedition { force, from, to, voyage: Voyage::Convoy })
    }

    pub fn check_assault(&self, state: &State, force: Force, to: Site) -> Result<Expedition, Violation> {
        let from = self.check_putting_to_sea(state, force)?;
        let sailings = state.sailings[state.side];
        let units = force.pieces & self.roster.units;
        let most_units = self.tables.movement.landing_units;
        require!(
            self.is_secure(state, from, state.side) && state.holds(state.side.enemy(), to),
            LANDING,
            "An Amphibious Assault goes from a friendly port, free of the enemy, against an enemy port."
        );
        require!(
            !sailings.has_assault && !self.is_winter(state),
            LANDING,
            "There is one Amphibious Assault a turn, and none in winter."
        );
        require!(
            self.roster.leaders.contains(force.lead) && units.any(),
            LANDING,
            "An Amphibious Assault needs a leader and units."
        );
        require!(
            units.count() <= most_units.into(),
            LANDING,
            "An Amphibious Assault carries at most {most_units} units. Detach the rest."
        );
        require!(!self.is_war_party(units), WAR_PARTIES, "Native units cannot attack a port without other units.");
        require!(!sailings.has_convoy, CONVOY, "A convoy has sailed this turn, so there is no Amphibious Assault.");
        require!(
            !self.options.louisbourg || self.map.is_one_sea_link(from, to),
            SEA_CHAIN,
            "An Amphibious Assault covers one link of the sea chain. \
             Start from the port next to its target."
        );
        self.check_waters(state, state.side, from, to)?;
        Ok(Expedition { force, from, to, voyage: Voyage::Assault })
    }

    pub fn is_in_landing_range(&self, state: &State, from: Site, to: Site) -> bool {
        match self.options.louisbourg {
            true => self.map.is_one_sea_link(from, to),
            false => !self.is_barred(state, Side::British, from, to),
        }
    }

    pub fn resolve_expedition(&self, expedition: Expedition, cx: &mut Resolution<Self>) {
        let Expedition { force, from, to, voyage } = expedition;
        self.resolve_halt(force, cx);
        cx.emit(Event::Sailed {
            pieces: self.pieces.ids([force.lead].into_iter().chain(force.followers().iter())),
            from: self.map.sites.id(from),
            to: self.map.sites.id(to),
            voyage,
        });
        self.resolve_caught_afloat(cx.state().present(self.map.place_of(to), Side::French), cx);
    }
}
