//! What an umpire's correction does, for its label and for the story.

use crate::{
    engine::{
        Id,
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::{Correction, FortStatus, Pending, State},
        scenario::{Force, Pontiac},
    },
};

impl Pontiac {
    /// A verb that takes an "s" in the story, and what follows it.
    pub(super) fn deed(&self, state: &State, correction: &Correction) -> (&'static str, String) {
        let unit = |id| self.force_name(Force::only(self.army.units.known(id)));
        let place = |id| self.place_name(id);
        match *correction {
            Correction::MoveUnit { unit: id, to } => ("move", format!("{} to {}", unit(id), place(to))),
            Correction::SetStrength { unit: id, figures: 0, .. } => ("remove", unit(id)),
            Correction::SetStrength { unit: id, figures, officer_lost, at } => {
                let is_leaderless = officer_lost && self.army.infantry.contains(self.army.units.known(id));
                let officer = if is_leaderless { " and no officer" } else { "" };
                let strength = format!("{}{officer}", counted(figures, "figure"));
                match at {
                    Some(at) => ("bring", format!("{} back at {}, with {strength}", unit(id), place(at))),
                    None => ("set", format!("{} to {strength}", unit(id))),
                }
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                let speed = match (slowed, needs_repairs) {
                    (_, true) => "half speed until she is repaired",
                    (true, false) => "half speed for this turn",
                    (false, false) => "full speed",
                };
                ("put", format!("{} at {speed}", unit(ship)))
            }
            Correction::SetFort { fort, status, supply } => {
                let condition = match status {
                    FortStatus::Held => "held and not besieged".to_owned(),
                    FortStatus::Besieged => format!("besieged, with supplies for {}", counted(supply, "turn")),
                    FortStatus::Lost => "lost".to_owned(),
                };
                ("rule", format!("that {} is {condition}", place(fort)))
            }
            Correction::SetBatteaux { place: id, count } => {
                ("leave", format!("{} ready at {}", counted_as(count, "batteau", "batteaux"), place(id)))
            }
            Correction::SetArea { area, index, stance } => {
                ("declare", format!("the {} {}, with an index of {index}", self.area_name(area), stance.words()))
            }
            Correction::SetScore { side, points } => {
                ("set", format!("the {} score to {}", side.adjective(), counted(points, "point")))
            }
            Correction::RuleOnBattle { battle, ref report } => {
                let Pending { battle, review } = state.known_battle(battle);
                let report = report.as_ref().or(review.latest().map(|(_, latest)| latest));
                let summary = self.report_summary(state, battle, report.expect("an accepted ruling has a report"));
                ("rule", format!("that {} was {summary}", self.battle_name(state, battle)))
            }
            Correction::CancelBattle { battle } => {
                ("cancel", self.battle_name(state, &state.known_battle(battle).battle))
            }
        }
    }

    /// The pieces and places that are on the board before it.
    pub(super) fn concerned_in(&self, state: &State, correction: &Correction) -> Vec<Id> {
        match *correction {
            Correction::MoveUnit { unit, to } => vec![unit, to],
            Correction::SetStrength { unit, at, .. } => {
                Vec::from_iter(state.units[self.army.units.known(unit)].at.map(|_| unit).or(at))
            }
            Correction::SetShip { ship: id, .. }
            | Correction::SetFort { fort: id, .. }
            | Correction::SetBatteaux { place: id, .. } => vec![id],
            Correction::SetArea { .. } | Correction::SetScore { .. } => Vec::new(),
            Correction::RuleOnBattle { battle, .. } | Correction::CancelBattle { battle } => {
                vec![self.map.id(state.known_battle(battle).battle.place)]
            }
        }
    }
}
