//! What an awaited side is asked. Everyone can read it, so it rests on public facts alone.

use super::{
    Madison,
    state::{Decision, Force, Operations, State},
};
use crate::engine::wording::counted;

impl Madison {
    pub(super) fn question(&self, state: &State) -> String {
        let Some((_, decision)) = state.awaited else { return String::new() };
        let field = state.battle.map_or("", |battle| &self.map.sites[battle.at].name);
        match decision {
            Decision::Card if !state.at_war => "Spend a card on movement, or pass and keep your cards.".into(),
            Decision::Card if state.turn.is_winter() => "Play a winter event, or pass for the winter.".into(),
            Decision::Card => "Play a card for its operations or its event.".into(),
            Decision::Operations => state.operations.as_ref().map(|it| ask_operations(state, it)).unwrap_or_default(),
            Decision::Reaction => format!("Play a reaction card against {}, or pass.", self.named_forces(state)),
            Decision::FirstForce => "Choose which force moves first.".into(),
            Decision::Movement => state.force.map(|force| self.ask_movement(state, &force)).unwrap_or_default(),
            Decision::FightOrRetreat => format!("Fight at {field}, or retreat before combat."),
            Decision::BattleCard => format!("Play a battle card at {field}, or pass."),
            Decision::LeadUnit => format!("Name your lead unit at {field}. It takes any loss."),
            Decision::FightOrBreakOff => format!("Fight another round at {field}, or break off."),
            Decision::Retreat => format!("Choose where to retreat from {field}."),
            Decision::Harbour => {
                let place = self.homeless_fleet(state).map_or("", |(_, at, _)| &self.map.sites[at].name);
                format!("Your vessels must leave {place}. Choose a port for them.")
            }
        }
    }

    fn named_forces(&self, state: &State) -> String {
        let named = state.operations.iter().flat_map(|operations| &operations.named);
        Vec::from_iter(named.map(|force| format!("the force at {}", self.map.sites[force.at].name))).join(" or ")
    }

    fn ask_movement(&self, state: &State, force: &Force) -> String {
        let place = &self.map.sites[force.at].name;
        if force.members.is_empty() {
            return format!("Pick up the units at {place} that are to move, or finish.");
        }
        let points = counted(self.points_left(state, force, force.members), "movement point");
        let choices = if force.aboard.any() {
            "Sail, or land the passengers"
        } else {
            "Pick up or drop off units, move, or finish"
        };
        format!("The force is at {place} with {points} left. {choices}.")
    }
}

fn ask_operations(state: &State, operations: &Operations) -> String {
    let points = counted(operations.points, "operations point");
    match operations {
        Operations { campaign: true, named, .. } if named.is_empty() => "Name a land force, or finish.".into(),
        Operations { campaign: true, .. } => "Name a second land force, or go on with one.".into(),
        Operations { forces: 0, .. } => format!("With {points} left, restore more troops, or finish."),
        _ if !state.at_war => format!("With {points}, activate a force, or finish."),
        _ => format!("With {points}, activate a force, build a vessel, restore troops, or finish."),
    }
}
