//! The labels of the umpire's corrections.

use super::phrases::{figure, men, piece_id, points};
use crate::{
    engine::{Label, wording::counted},
    games::war1812::{
        model::{Correction, State},
        scenario::War1812,
    },
};

impl War1812 {
    pub(super) fn correction_label(&self, state: &State, correction: &Correction) -> Label {
        match *correction {
            Correction::RuleBattle { ref report } => {
                Label::new(format!("Rule it {}.", self.report_words(state, report)))
            }
            Correction::SetPoints { half_points } => {
                Label::new(format!("Set Britain's victory points to {}.", points(half_points)))
            }
            Correction::MoveForce { force, place } => {
                Label::new(format!("Put {} at {}.", self.the_force(state, force), self.name(place)))
                    .on([piece_id(force), place])
            }
            Correction::SetUnit { unit, men: strength, quality } => {
                let (name, quality) = (self.the_unit(state, unit), quality.map(|quality| format!(", {quality}")));
                let text = match strength {
                    0 => format!("Remove {name}."),
                    _ => format!("Set {name} to {}{}.", men(strength), quality.unwrap_or_default()),
                };
                Label::new(text).on([piece_id(state.unit(unit).0.number)])
            }
            Correction::AddUnit { side, kind, men, quality, place } => Label::new(format!(
                "Add {} {} {kind}, {quality}, at {}.",
                figure(men),
                side.adjective(),
                self.name(place)
            ))
            .on([place]),
            Correction::SetControl { place, side } => {
                Label::new(format!("Give {} to {side}.", self.name(place))).on([place])
            }
            Correction::SetCommander { commander, initiative, lost } => {
                let fate = match (state.commander(commander).is_lost, lost) {
                    (false, true) => ", and take him out of the war",
                    (true, false) => ", and bring him back",
                    _ => "",
                };
                Label::new(format!("Give {} initiative {initiative}{fate}.", self.the_commander(state, commander)))
            }
            Correction::SetShip { ship, afloat: true } => {
                Label::new(format!("Put {} with its fleet.", self.the_ship(state, ship)))
            }
            Correction::SetShip { ship, afloat: false } => Label::new(format!("Sink {}.", self.the_ship(state, ship))),
            Correction::SetSquadrons { half_squadrons, convoys } => {
                let (blockade, convoys) =
                    (counted(half_squadrons, "half squadron"), counted(convoys, "convoy squadron"));
                Label::new(format!("Give Britain {blockade} for the blockade, and {convoys}."))
            }
            Correction::SetManpower { region, regulars, militia } => {
                let region = &self.regions[self.regions.known(region)].name;
                Label::new(format!(
                    "Give {region} {} recruits and {} militia to form.",
                    figure(regulars),
                    figure(militia)
                ))
            }
        }
    }
}
