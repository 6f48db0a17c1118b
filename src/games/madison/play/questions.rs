//! What an awaited side is asked. It is here, and not in `show`, because refusals repeat it.
//! Everyone can read it, so it rests on public facts alone.

use crate::{
    engine::{Violation, wording::counted},
    games::madison::{
        model::{Command, Decision, State},
        rulebook::{CAMPAIGN, ROUNDS, SEQUENCE},
        scenario::Madison,
    },
};

impl Madison {
    pub fn question(&self, state: &State, decision: Decision) -> String {
        let field = || &self.places[state.battle().at].name;
        match decision {
            Decision::Card => card_question(state).into(),
            Decision::Operations => operations_question(state),
            Decision::Reaction => self.reaction_question(state),
            Decision::FirstForce => "Choose which force moves first.".into(),
            Decision::Movement => self.movement_question(state),
            Decision::FightOrRetreat => format!("Fight at {}, or retreat before combat.", field()),
            Decision::BattleCard => format!("Play a battle card at {}, or pass.", field()),
            Decision::LeadUnit => format!("Name your lead unit at {}. It takes any loss.", field()),
            Decision::FightOrBreakOff => format!("Fight another round at {}, or break off.", field()),
            Decision::Retreat => format!("Choose where to retreat from {}.", field()),
            Decision::Harbour => {
                let place = &self.places[self.fleet_seeking_port(state).at].name;
                format!("Your vessels must leave {place}. Choose a port for them.")
            }
        }
    }

    fn reaction_question(&self, state: &State) -> String {
        let named = state.operations().named.iter();
        let forces = named.map(|force| format!("the force at {}", self.places[force.at].name));
        format!("Play a reaction card against {}, or pass.", Vec::from_iter(forces).join(" or "))
    }

    fn movement_question(&self, state: &State) -> String {
        let force = state.force();
        let place = &self.places[force.at].name;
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

    /// The refusal of a command that answers some other decision, by the most telling rule.
    pub(super) fn untimely(&self, state: &State, decision: Decision, command: &Command) -> Violation {
        let (rule, fault) = match command {
            Command::LeadOff { .. } if state.force.is_some() && state.has_named_force() => {
                (&CAMPAIGN, "The first force must finish before the second starts.")
            }
            Command::Retreat { .. } if state.battle.is_some() => (&ROUNDS, "Nobody may break off now."),
            _ => (&SEQUENCE, "That command does not fit this moment."),
        };
        rule.refuse(format_args!("{fault} {}", self.question(state, decision)))
    }
}

fn card_question(state: &State) -> &'static str {
    if !state.at_war {
        "Spend a card on movement, or pass and keep your cards."
    } else if state.turn.is_winter() {
        "Play a winter event, or pass for the winter."
    } else {
        "Play a card for its operations or its event."
    }
}

fn operations_question(state: &State) -> String {
    let operations = state.operations();
    let points = counted(operations.points, "operations point");
    if operations.is_campaign && operations.named.is_empty() {
        "Name a land force, or finish.".into()
    } else if operations.is_campaign {
        "Name a second land force, or go on with one.".into()
    } else if operations.forces == 0 {
        format!("With {points} left, restore more troops, or finish.")
    } else if !state.at_war {
        format!("With {points}, activate a force, or finish.")
    } else {
        format!("With {points}, activate a force, build a vessel, restore troops, or finish.")
    }
}
