//! What must stay true of a position.

use super::{
    state::{Commander, Post, State},
    terms::UnitNo,
};

impl State {
    pub fn validate(&self) -> Result<(), String> {
        let mut numbers: Vec<UnitNo> = self.units().map(|(_, unit)| unit.number).collect();
        numbers.sort_unstable();
        let is_posted_to_nothing =
            |it: &Commander| matches!(it.post, Post::Force(force) if self.force(force).is_none());
        let faults = [
            (numbers.windows(2).any(|pair| pair[0] == pair[1]), "a unit is in two forces"),
            (self.units().any(|(_, unit)| unit.men == 0), "a unit has no men"),
            (self.forces.iter().any(|force| force.units.is_empty()), "a force has no units"),
            (self.held[0].meets(self.held[1]), "both sides hold one place"),
            (self.commanders.iter().any(is_posted_to_nothing), "a commander's force is gone"),
            (
                self.couriers.iter().any(|it| it.order.is_none() || self.force(it.force).is_none()),
                "a courier is astray",
            ),
            (self.navy.blockaded.count() > self.navy.half_squadrons, "the blockade has too few squadrons"),
            (self.ledger.iter().map(|it| it.half_points).sum::<i32>() != self.half_points, "the ledger is out"),
        ];
        faults.iter().find(|(is_broken, _)| *is_broken).map_or(Ok(()), |(_, fault)| Err((*fault).to_owned()))
    }
}
