//! Which chapters list their commands in each stage.

use crate::games::war1812::{
    model::{Command, Stage, State},
    scenario::{Side, War1812},
};

impl War1812 {
    pub(super) fn list_plans(&self, state: &State, side: Side, stage: Stage, actions: &mut Vec<Command>) {
        actions.push(Command::Pass {});
        match stage {
            Stage::Commanders => return self.list_appointments(state, side, actions),
            Stage::Muster => self.list_builds(state, side, actions),
            Stage::Orders => self.list_army_orders(state, side, actions),
        }
        match (self.revision.seals_naval_plans(), stage) {
            (true, Stage::Orders) => self.list_naval_plans(state, side, actions),
            (true, _) => {}
            (false, _) => self.list_stations(state, side, stage, actions),
        }
        match (side, stage) {
            (Side::Us, _) => self.list_regiments(state, actions),
            (Side::British, Stage::Muster) => self.list_purchases(state, actions),
            (Side::British, _) => {}
        }
    }

    /// The likely open orders to the navy, where it has no sealed ones.
    fn list_stations(&self, state: &State, side: Side, stage: Stage, actions: &mut Vec<Command>) {
        if stage == Stage::Orders {
            self.list_sorties(state, side, actions);
        }
        match side {
            Side::Us => self.list_raiding(state, actions),
            Side::British => self.list_blockades(state, actions),
        }
    }

    pub(super) fn list_open_naval_orders(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        if state.navy.has_plan(side) {
            return;
        }
        if self.revision.seals_naval_plans() {
            self.list_sorties(state, side, extras);
        }
        match side {
            Side::Us => self.list_recall(state, extras),
            Side::British => self.list_liftings(state, extras),
        }
    }
}
