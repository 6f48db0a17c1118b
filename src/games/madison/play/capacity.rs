//! What vessels can carry.

use std::cmp::Reverse;

use smallvec::SmallVec;

use crate::{
    engine::{Violation, require},
    games::madison::{
        model::State,
        rulebook::CAPACITY,
        scenario::{Madison, Role, Units},
    },
};

/// Strengths, from the greatest.
type Sizes = SmallVec<[i32; 32]>;

const ANY_STRENGTH: i32 = i32::MAX;

impl Madison {
    /// The strongest troops take the largest berths. Leaders take no room, but need a vessel.
    pub(super) fn check_capacity(&self, state: &State, fleet: Units, passengers: Units) -> Result<(), Violation> {
        let vessels = fleet & self.roster.vessels;
        let (berths, loads) = (self.berths(vessels), self.loads(state, passengers));
        let is_room = loads.len() <= berths.len();
        let is_each_berthed = is_room && loads.iter().zip(&berths).all(|(load, berth)| load <= berth);
        require!(
            vessels.any() && is_each_berthed,
            CAPACITY,
            "The vessels cannot carry so many units, or units so strong. Take fewer, or more vessels."
        );
        Ok(())
    }

    fn berths(&self, vessels: Units) -> Sizes {
        let mut berths = Sizes::new();
        for vessel in vessels.iter() {
            let role = self.units[vessel].role;
            let hold = self.tables.holds.iter().find(|hold| Role::Vessel(hold.rig) == role);
            let hold = hold.expect("a checked scenario has a row for each vessel");
            let largest = hold.largest.map_or(ANY_STRENGTH, i32::from);
            berths.extend((0..hold.units).map(|_| largest));
        }
        berths.sort_unstable_by_key(|&berth| Reverse(berth));
        berths
    }

    fn loads(&self, state: &State, passengers: Units) -> Sizes {
        let troops = passengers & self.roster.troops;
        let mut loads: Sizes = troops.iter().map(|unit| self.strength(state, unit)).collect();
        loads.sort_unstable_by_key(|&load| Reverse(load));
        loads
    }
}
