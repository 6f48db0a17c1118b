use super::{
    order::Order,
    record::Status,
    state::{Phase, State},
};
use crate::{
    engine::part,
    games::skirmish::scenario::{Man, Skirmish},
};

impl part::Invariants for Skirmish {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        if state.men.len() != self.men.len() || state.turn > state.last_turn {
            return Err("The men or the turn do not fit the scenario.".into());
        }
        for man in self.men.indexes() {
            self.check_record(state, man).map_err(|fault| format!("{} {fault}.", self.name(man)))?;
        }
        Ok(())
    }
}

impl Skirmish {
    fn check_record(&self, state: &State, man: Man) -> Result<(), &'static str> {
        let (record, full) = (&state.men[man], &self.starting_record);
        if !self.table.contains(record.at) {
            return Err("is off the table");
        }
        if record.boxes > full.boxes || record.shots > full.shots {
            return Err("has more than he started with");
        }
        if (record.boxes == 0) != (record.status == Status::Dead) {
            return Err("must be dead exactly when he has no boxes");
        }
        if record.loaded && record.shots == 0 {
            return Err("is loaded but has no shot");
        }
        if let Phase::Writing { committed } = state.phase {
            if committed[self.side(man)] && record.is_on_table() && record.order.is_none() {
                return Err("is committed without an order");
            }
            if (record.status == Status::Fled) != (record.order == Some(Order::Rally)) {
                return Err("must have RALLY exactly when he has fled");
            }
        }
        Ok(())
    }
}
