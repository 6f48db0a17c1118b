//! Stationing half squadrons on the American coasts.

use std::cmp::Reverse;

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Navy, State},
        rulebook::{BLOCKADE, SORTIE},
        scenario::{Side, War1812, Waters, WatersSet},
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

    /// The present blockade, with the free half squadrons on the coasts that open the way to the most points.
    pub(super) fn fullest_blockade(&self, state: &State) -> WatersSet {
        let (blockaded, free) = (state.navy.blockaded, state.navy.free_half_squadrons() as usize);
        let mut open = Vec::from_iter((self.sets.coasts - blockaded).iter().filter(|_| free > 0));
        open.sort_by_cached_key(|&coast| Reverse(self.points_on(state, coast)));
        blockaded | open.into_iter().take(free).collect()
    }

    /// Those of the American ports on a coast.
    pub fn points_on(&self, state: &State, coast: Waters) -> u32 {
        let is_port = |place| self.map.ways_from(place).any(|way| way.waters == Some(coast));
        state.held[Side::Us].filter(is_port).iter().map(|port| u32::from(self.places[port].points)).sum()
    }

    /// The blockaded coast with the worst commander, or none.
    pub fn weakest_coast(&self, state: &State) -> Option<Waters> {
        state.navy.blockaded.iter().min_by_key(|&coast| self.admirals_score(state, Side::British, coast))
    }

    pub(super) fn list_blockades(&self, state: &State, actions: &mut Vec<Command>) {
        if state.navy.free_half_squadrons() > 0 {
            let blockade = |coast| Command::Blockade { coast: self.waters.id(coast) };
            actions.extend((self.sets.coasts - state.navy.blockaded).iter().map(blockade));
        }
    }

    pub(super) fn list_liftings(&self, state: &State, extras: &mut Vec<Command>) {
        let lift = |coast| Command::LiftBlockade { coast: self.waters.id(coast) };
        extras
            .extend(state.navy.blockaded.filter(|coast| self.check_withdrawal(state, coast).is_ok()).iter().map(lift));
    }

    pub(super) fn check_blockade(&self, state: &State, side: Side, coast: Id) -> Result<Station, Violation> {
        let (navy, coast) = (&state.navy, self.check_coast(state, side, coast)?);
        require!(!navy.blockaded.contains(coast), BLOCKADE, "That coast is blockaded already.");
        require!(
            navy.free_half_squadrons() > 0,
            BLOCKADE,
            "No half squadron is free. Buy a squadron, or lift another coast's blockade."
        );
        Ok(Station { coast, is_blockaded: true })
    }

    pub(super) fn check_lift(&self, state: &State, side: Side, coast: Id) -> Result<Station, Violation> {
        let coast = self.check_coast(state, side, coast)?;
        require!(state.navy.blockaded.contains(coast), BLOCKADE, "That coast is not blockaded.");
        self.check_withdrawal(state, coast)?;
        Ok(Station { coast, is_blockaded: false })
    }

    /// Blockaders cannot slip away from a sortie that they have seen ordered.
    pub fn check_withdrawal(&self, state: &State, coast: Waters) -> Result<(), Violation> {
        let is_pinned = self.revision.seals_naval_plans() && state.navy.sorties.iter().any(|it| it.waters == coast);
        require!(!is_pinned, SORTIE, "The blockaders of {} must stay to meet the sortie.", self.waters[coast].name);
        Ok(())
    }

    fn check_coast(&self, state: &State, side: Side, coast: Id) -> Result<Waters, Violation> {
        state.check_navy_is_free(side)?;
        let coast = self.waters.find(coast)?;
        let may_blockade = side == Side::British && self.sets.coasts.contains(coast);
        require!(may_blockade, BLOCKADE, "Britain blockades coastal areas.");
        Ok(coast)
    }

    /// Lifts the blockade of every other coast, and shuts as many of these as it can.
    pub(super) fn resolve_stations(&self, coasts: WatersSet, cx: &mut Resolution<Self>) {
        let before = cx.state().navy.blockaded;
        for coast in (before - coasts).iter() {
            self.resolve_station(Station { coast, is_blockaded: false }, cx);
        }
        for coast in (coasts - before).take(cx.state().navy.free_half_squadrons() as usize).iter() {
            self.resolve_station(Station { coast, is_blockaded: true }, cx);
        }
    }

    pub(super) fn resolve_station(&self, station: Station, cx: &mut Resolution<Self>) {
        let coast = self.waters.id(station.coast);
        cx.emit(Event::BlockadeChanged { coast, blockaded: station.is_blockaded });
    }
}
