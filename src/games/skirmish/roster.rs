//! Finding men: by their place in the roster, their side, their section or their distance.

use super::{
    Skirmish,
    components::{Figure, Section},
    geometry::within,
    state::{Side, State},
};
use crate::engine::Id;

/// Where a man is found among the components.
pub struct Enlisted {
    pub id: Id,
    pub side: Side,
    pub section: usize,
    pub line: usize,
}

impl Skirmish {
    pub(super) fn id(&self, man: usize) -> Id {
        self.roster[man].id
    }

    pub(super) fn side(&self, man: usize) -> Side {
        self.roster[man].side
    }

    pub(super) fn section(&self, man: usize) -> &Section {
        &self.components.sections[self.roster[man].section]
    }

    pub(super) fn figure(&self, man: usize) -> &Figure {
        &self.section(man).men[self.roster[man].line]
    }

    pub(super) fn name(&self, man: usize) -> &str {
        &self.figure(man).name
    }

    pub(super) fn men_of(&self, side: Side) -> &[usize] {
        &self.sides[side]
    }

    pub(super) fn on_table(&self, state: &State, side: Side) -> impl Iterator<Item = usize> {
        self.men_of(side).iter().copied().filter(|&man| state.men[man].is_on_table())
    }

    pub(super) fn section_on_table(&self, state: &State, section: usize) -> impl Iterator<Item = usize> {
        self.on_table(state, self.components.sections[section].side)
            .filter(move |&man| self.roster[man].section == section)
    }

    pub(super) fn enemies(&self, state: &State, man: usize) -> impl Iterator<Item = usize> {
        self.on_table(state, self.side(man).enemy())
    }

    pub(super) fn enemies_within(&self, state: &State, man: usize, distance: i32) -> impl Iterator<Item = usize> {
        self.enemies(state, man).filter(move |&enemy| within(state.men[man].at, state.men[enemy].at, distance))
    }
}
