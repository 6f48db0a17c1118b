//! Phrases that prompts, labels, refusals and the story share.

use super::{
    Montcalm,
    state::Step,
    terms::{Place, Side},
};
use crate::engine::{
    Id,
    wording::{counted, listed, series},
};

/// "2½ movement points"
pub fn points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => counted(whole, "movement point").to_string(),
        (0, _) => "half a movement point".to_owned(),
        (whole, _) => format!("{whole}½ movement points"),
    }
}

/// "French 3"
pub fn standing(track: i32) -> String {
    let ahead = Side::BOTH.into_iter().find(|side| track * side.sign() > 0);
    ahead.map_or_else(|| "0".to_owned(), |side| format!("{} {}", side.name(), track.abs()))
}

pub fn step_name(step: Step) -> &'static str {
    match step {
        Step::Setup => "set-up",
        Step::Command => "command",
        Step::Interruption => "interruption",
        Step::Supply => "supply",
        Step::Activation => "activations",
        Step::Reserve => "reserves",
        Step::Combat | Step::InterruptionCombat => "combat",
        Step::Alliance => "alliances",
        Step::Reinforcement => "reinforcements",
        Step::Interphase => "Strategic Interphase",
    }
}

impl Montcalm {
    pub(super) fn date(&self, turn: u8) -> String {
        let calendar = &self.components.calendar;
        format!(
            "{} {}",
            calendar.turns[self.month(turn)].name,
            usize::from(calendar.first_year) + self.years_past(turn)
        )
    }

    pub(super) fn piece_name(&self, id: Id) -> &str {
        self.roster.piece(id).map_or("a piece", |piece| self.name_of(piece))
    }

    /// The name of a hex, box or site.
    pub(super) fn place_name(&self, id: Id) -> &str {
        self.atlas.place(id).map_or("a place", |place| &self.atlas.get(place).name)
    }

    /// "Shirley, Johnson and 1st British Militia"
    pub(super) fn piece_names(&self, ids: &[Id]) -> String {
        let names: Vec<&str> = ids.iter().map(|&id| self.piece_name(id)).collect();
        listed(names)
    }

    /// "2615, 2614 or 2619", as a command would name them.
    pub(super) fn any_of(&self, places: impl Iterator<Item = Place>) -> String {
        let ids: Vec<&str> = places.map(|place| self.atlas.get(place).id.as_str()).collect();
        if ids.is_empty() { "no hex".to_owned() } else { series(ids, "or") }
    }
}
