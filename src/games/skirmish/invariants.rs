//! What must hold between any two commands.

use super::{
    Skirmish,
    state::{Order, Phase, State, Status},
};

impl Skirmish {
    pub(super) fn check_position(&self, state: &State) -> Result<(), String> {
        if state.men.len() != self.roster.len() || state.turn > state.last_turn {
            return Err("The men or the turn do not fit the scenario.".to_owned());
        }
        let full = &self.components.record;
        for (man, record) in state.men.iter().enumerate() {
            let side = self.side(man);
            let is_committed = matches!(state.phase, Phase::Writing { committed } if committed[side]);
            let must_rally = matches!(state.phase, Phase::Writing { .. }).then_some(record.status == Status::Fled);
            let faults = [
                (!self.table.contains(record.at), "is off the table"),
                (record.boxes > full.boxes || record.shots > full.shots, "has more than he started with"),
                ((record.boxes == 0) != (record.status == Status::Dead), "must be dead exactly when he has no boxes"),
                (record.loaded && record.shots == 0, "is loaded but has no shot"),
                (is_committed && record.is_on_table() && record.order.is_none(), "is committed without an order"),
                (
                    must_rally.is_some_and(|must| must != (record.order == Some(Order::Rally))),
                    "must have RALLY exactly when he has fled",
                ),
            ];
            if let Some((_, fault)) = faults.into_iter().find(|&(is_so, _)| is_so) {
                return Err(format!("{} {fault}.", self.name(man)));
            }
        }
        Ok(())
    }
}
