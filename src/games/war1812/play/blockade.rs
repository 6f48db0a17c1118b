//! Stationing half squadrons on the American coasts.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Navy, State},
        rulebook::BLOCKADE,
        scenario::{Side, War1812, Waters},
    },
};

/// A change of station that the rules allow.
pub struct Station {
    coast: Waters,
    is_blockaded: bool,
}

impl War1812 {
    /// One open coast ends the blockade.
    pub fn is_blockade_whole(&self, navy: &Navy) -> bool {
        self.sets.coasts.is_within(navy.shut_coasts())
    }

    pub(super) fn list_blockades(&self, state: &State, actions: &mut Vec<Command>) {
        if state.navy.free_half_squadrons() > 0 {
            let blockade = |coast| Command::Blockade { coast: self.waters.id(coast) };
            actions.extend((self.sets.coasts - state.navy.blockaded).iter().map(blockade));
        }
    }

    pub(super) fn list_liftings(&self, state: &State, extras: &mut Vec<Command>) {
        let lift = |coast| Command::LiftBlockade { coast: self.waters.id(coast) };
        extras.extend(state.navy.blockaded.iter().map(lift));
    }

    pub(super) fn check_blockade(&self, state: &State, side: Side, coast: Id) -> Result<Station, Violation> {
        let (navy, coast) = (&state.navy, self.check_coast(side, coast)?);
        require!(!navy.blockaded.contains(coast), BLOCKADE, "That coast is blockaded already.");
        require!(
            navy.free_half_squadrons() > 0,
            BLOCKADE,
            "No half squadron is free. Buy a squadron, or lift another coast's blockade."
        );
        Ok(Station { coast, is_blockaded: true })
    }

    pub(super) fn check_lift(&self, state: &State, side: Side, coast: Id) -> Result<Station, Violation> {
        let coast = self.check_coast(side, coast)?;
        require!(state.navy.blockaded.contains(coast), BLOCKADE, "That coast is not blockaded.");
        Ok(Station { coast, is_blockaded: false })
    }

    fn check_coast(&self, side: Side, coast: Id) -> Result<Waters, Violation> {
        let coast = self.waters.find(coast)?;
        let may_blockade = side == Side::British && self.sets.coasts.contains(coast);
        require!(may_blockade, BLOCKADE, "Britain blockades coastal areas.");
        Ok(coast)
    }

    pub(super) fn resolve_station(&self, station: Station, cx: &mut Resolution<Self>) {
        let coast = self.waters.id(station.coast);
        cx.emit(Event::BlockadeChanged { coast, blockaded: station.is_blockaded });
    }
}
