//! Living off the country.

use super::barriers::Barriers;
use crate::games::war1812::{
    model::{Force, State},
    scenario::{Country, LinkKind, War1812},
};

impl War1812 {
    /// war1812.forage
    pub(super) fn can_forage(&self, state: &State, force: &Force, barriers: &Barriers) -> bool {
        let is_at_home = state.held[force.side].contains(force.position.place);
        let has_forage = is_at_home && !self.is_in_wilderness(force);
        let is_enough = |men| men <= self.setup.forage_men;
        force.is_all_warriors()
            || (has_forage && is_enough(force.men()) && is_enough(self.foragers_with(state, force, barriers)))
    }

    /// The men who depend on the same place's country, its own among them.
    fn foragers_with(&self, state: &State, force: &Force, barriers: &Barriers) -> u32 {
        let shares = |other: &&Force| {
            self.revision.shares_forage()
                && other.number != force.number
                && other.position.place == force.position.place
                && !other.is_all_warriors()
                && !self.has_sound_line(state, other, barriers)
        };
        force.men() + state.forces_of(force.side).filter(shares).map(Force::men).sum::<u32>()
    }

    pub(super) fn is_in_wilderness(&self, force: &Force) -> bool {
        match force.position.leg {
            Some(leg) => self.map.ways[leg.link].kind == LinkKind::Wilderness,
            None => self.places[force.position.place].country == Country::Wilderness,
        }
    }
}
