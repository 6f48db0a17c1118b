//! A line of a game's story.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Id, Seat, board::Stop, wording::capitalised};

/// How much a line matters. The `major` lines alone tell how the game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Importance)]
pub enum Importance {
    #[default]
    Detail,
    Normal,
    Major,
}

/// One thing that happened, as a sentence that can be read without those around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub importance: Importance,
    /// The board's pieces and places that it concerns.
    pub targets: Vec<Id>,
    pub group: Group,
    /// The move that it tells of, which the board shows among the last.
    pub movement: Option<Movement>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Movement {
    pub side: Seat,
    /// From the start to the end.
    pub route: Vec<Stop>,
}

/// The battle that a line belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    None,
    /// A key that no other battle of the game has. It is not for display.
    Of(String),
    /// That of the line before it in the same entry, if any.
    AsBefore,
    /// That of the line after it in the same entry, if any.
    AsNext,
}

impl Line {
    /// A new turn, a battle's result, a place or a war changing hands.
    pub fn major(text: impl Display) -> Self {
        Self::new(Importance::Major, text)
    }

    /// A move, a card, an order, a loss.
    pub fn normal(text: impl Display) -> Self {
        Self::new(Importance::Normal, text)
    }

    /// Dice, passes and upkeep.
    pub fn detail(text: impl Display) -> Self {
        Self::new(Importance::Detail, text)
    }

    pub fn new(importance: Importance, text: impl Display) -> Self {
        let text = capitalised(&text.to_string());
        Self { text, importance, targets: Vec::new(), group: Group::None, movement: None }
    }

    pub fn on(mut self, targets: impl IntoIterator<Item = Id>) -> Self {
        self.targets.extend(targets);
        self
    }

    pub fn grouped(self, group: Group) -> Self {
        Self { group, ..self }
    }

    pub fn moving(self, side: Seat, route: impl IntoIterator<Item = impl Into<Stop>>) -> Self {
        Self { movement: Some(Movement { side, route: route.into_iter().map(Into::into).collect() }), ..self }
    }
}

/// The key of each line of one entry.
pub fn group_keys<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<Option<String>> {
    let groups = Vec::from_iter(lines.into_iter().map(|line| &line.group));
    let own = |group: &Group| if let Group::Of(key) = group { Some(key.clone()) } else { None };
    let key = |at: usize| match groups[at] {
        Group::AsBefore => own(groups[..at].iter().rfind(|group| ***group != Group::AsBefore)?),
        Group::AsNext => own(groups[at..].iter().find(|group| ***group != Group::AsNext)?),
        group => own(group),
    };
    (0..groups.len()).map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::{Group::*, Line, group_keys};

    #[test]
    fn a_line_can_borrow_its_neighbours_group() {
        let groups = [AsBefore, AsNext, AsNext, Of("a".into()), AsBefore, AsBefore, None, AsBefore, AsNext];
        let keys = group_keys(&groups.map(|group| Line::detail("Dice.").grouped(group)));
        assert_eq!(String::from_iter(keys.iter().map(|key| key.as_deref().unwrap_or("-"))), "-aaaaa---");
    }
}
