//! One list of men, made from the sheets of both sides.

use super::{
    document_roster::Section,
    indexes::{Man, Sheet},
    prepared::{Enlisted, Skirmish},
    side::Side,
};
use crate::engine::{Catalogue, Each, Numbered};

pub(super) fn enlist(sections: &Each<Sheet, Section>) -> Catalogue<Man, Enlisted> {
    let mut men = Vec::new();
    for (sheet, section) in sections.iter() {
        for (line, figure) in section.men.iter().enumerate() {
            let pointer = format!("/sections/{}/men/{line}", sheet.position());
            men.push(Enlisted { figure: figure.clone(), side: section.side, sheet, pointer });
        }
    }
    Catalogue::new("man", men, |man| man.figure.id)
}

impl Skirmish {
    pub fn name(&self, man: Man) -> &str {
        &self.men[man].figure.name
    }

    pub fn side(&self, man: Man) -> Side {
        self.men[man].side
    }

    pub fn section(&self, man: Man) -> &Section {
        &self.sections[self.men[man].sheet]
    }

    pub fn is_leader(&self, man: Man) -> bool {
        self.leaders.values().chain(self.commanders.values().flatten()).any(|&leader| leader == man)
    }
}
