use super::{
    commander::Commander,
    state::{Courier, State},
    terms::UnitNo,
};
use crate::{
    engine::part,
    games::war1812::scenario::{Side, War1812},
};

impl part::Invariants for War1812 {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        let mut numbers: Vec<UnitNo> = state.units().map(|(_, unit)| unit.number).collect();
        numbers.sort_unstable();
        let is_gone = |force| state.get_force(force).is_none();
        let has_lost_his_force = |it: &Commander| it.post.force().is_some_and(is_gone);
        let is_astray = |it: &Courier| it.order.is_none() || is_gone(it.force);
        let booked: i32 = state.ledger.iter().map(|entry| entry.half_points).sum();

        let fault = if numbers.windows(2).any(|pair| pair[0] == pair[1]) {
            "a unit is in two forces"
        } else if state.units().any(|(_, unit)| unit.men == 0) {
            "a unit has no men"
        } else if state.forces.iter().any(|force| force.units.is_empty()) {
            "a force has no units"
        } else if state.held[Side::Us].meets(state.held[Side::British]) {
            "both sides hold one place"
        } else if state.commanders.iter().any(has_lost_his_force) {
            "a commander's force is gone"
        } else if state.couriers.iter().any(is_astray) {
            "a courier is astray"
        } else if state.navy.blockaded.count() > state.navy.half_squadrons {
            "the blockade has too few squadrons"
        } else if booked != state.half_points {
            "the ledger is out"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
