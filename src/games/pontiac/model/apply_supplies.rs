//! Which companies have supplies to bring to a besieged fort (`pontiac.help`).

use super::state::{FortStatus, State};
use crate::games::pontiac::scenario::{Force, Place, Places, Pontiac};

impl Pontiac {
    /// A garrison has only its fort's stores.
    pub(super) fn shut_in_garrison(&self, state: &mut State, fort: Place) {
        if self.revision.needs_help_from_outside() {
            for unit in (state.at(fort) & self.army.infantry).iter() {
                state.units[unit].cannot_supply = self.map.forts;
            }
        }
    }

    /// At the start of a turn, and for troops that an umpire has just put somewhere.
    pub(super) fn restock(&self, state: &mut State, force: Force) {
        if !self.revision.needs_help_from_outside() {
            return;
        }
        for unit in (force & self.army.infantry).iter() {
            let now = &mut state.units[unit];
            let Some(place) = now.at else { continue };
            match state.places[place].fort {
                Some(FortStatus::Besieged) => now.cannot_supply.set(place, true),
                Some(FortStatus::Held) => now.cannot_supply = Places::NONE,
                _ if self.map.is_eastern(place) => now.cannot_supply = Places::NONE,
                _ => {}
            }
        }
    }
}

impl State {
    /// Whether a company of the force has supplies for that fort.
    pub fn has_supplies_for(&self, force: Force, fort: Place) -> bool {
        (force & self.companies).iter().any(|unit| !self.units[unit].cannot_supply.contains(fort))
    }
}
