//! The names and phrases that the board, the labels and the story share.

use crate::{
    engine::{
        Id,
        wording::{counted, listed},
    },
    games::madison::scenario::{Effect, Madison, TroopKind},
};

impl Madison {
    pub(super) fn place_name(&self, id: Id) -> &str {
        &self.places[self.places.known(id)].name
    }

    pub(super) fn unit_name(&self, id: Id) -> &str {
        &self.units[self.units.known(id)].name
    }

    pub(super) fn card_name(&self, id: Id) -> &str {
        &self.cards[self.cards.known(id)].name
    }

    pub(super) fn unit_names(&self, ids: &[Id]) -> String {
        listed(ids.iter().map(|&id| self.unit_name(id)))
    }

    /// Its title, and what it does.
    pub(super) fn card_in_words(&self, id: Id) -> String {
        let card = &self.cards[self.cards.known(id)];
        let effects = card.effects.iter().map(|effect| self.effect_in_words(effect));
        format!("{}: {}", card.name, Vec::from_iter(effects).join("; "))
    }

    fn effect_in_words(&self, effect: &Effect) -> String {
        let place = |id| self.place_name(id);
        match *effect {
            Effect::Score { points } => format!("score {}", counted(points, "point")),
            Effect::Reinforce { ref units, at } => {
                format!("bring {} to {}", self.unit_names(units), place(at))
            }
            Effect::Remove { ref units } => format!("remove {}", self.unit_names(units)),
            Effect::Wear { steps, troops, at } => {
                let troops = match troops {
                    None => "troops",
                    Some(TroopKind::Regular) => "regulars",
                    Some(TroopKind::Militia) => "militia",
                    Some(TroopKind::Native) => "Native warriors",
                };
                let at = at.map_or(String::new(), |at| format!(" at {}", place(at)));
                format!("enemy {troops}{at} lose {}", counted(steps, "step"))
            }
            Effect::Recover { steps } => format!("restore {}", counted(steps, "step")),
            Effect::Sink { lake, vessels } => {
                format!("destroy {} on {}", counted(vessels, "small enemy vessel"), place(lake))
            }
            Effect::Launch { lake, vessels } => {
                format!("finish {} on {}", counted(vessels, "vessel"), place(lake))
            }
            Effect::Fortify { at, fort } => format!("fortify {} to strength {fort}", place(at)),
            Effect::Burn { at } => format!("destroy {}", place(at)),
            Effect::Depot { at } => format!("set up a depot at {}", place(at)),
            Effect::Activate { forces, extra_movement: 0 } => {
                format!("activate {}", counted(forces, "land force"))
            }
            Effect::Activate { forces, extra_movement } => {
                let extra = counted(extra_movement, "extra movement point");
                format!("activate {} with {extra}", counted(forces, "land force"))
            }
            Effect::Combat { modifier, lasting, .. } => {
                let which = if lasting { "every" } else { "this" };
                format!("shift the roll {modifier} in your favour for {which} round")
            }
            Effect::Delay { spaces } => format!("it moves {} at most", counted(spaces, "space")),
            Effect::MilitiaBalk {} => "its militia will not enter enemy territory".into(),
            Effect::Becalm {} => "it cannot sail".into(),
            Effect::DeclareWar {} => "the war begins".into(),
            Effect::Treaty {} => "the war ends".into(),
        }
    }
}

pub(super) fn score_in_words(score: i32) -> String {
    match score {
        0 => "level".into(),
        1.. => format!("US +{score}"),
        ..0 => format!("British +{}", score.unsigned_abs()),
    }
}
