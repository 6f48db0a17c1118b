//! What is written of each piece.

use super::{
    phrases::{troops_in_words, weapon_in_words},
    view::{ManView, PhaseName, View},
};
use crate::{
    engine::board::Fact,
    games::skirmish::scenario::{Inches, Skirmish},
};

impl Skirmish {
    pub(super) fn facts_of_man(&self, view: &View, seen: &ManView) -> Vec<Fact> {
        let (man, full) = (self.men.known(seen.id), &self.starting_record);
        let (section, leader) = (self.section(man), self.leaders[self.men[man].sheet]);
        let order = match seen.order {
            Some(order) if seen.done => format!("{order}, spent"),
            Some(order) if view.can_act(seen) => format!("{order}, and he may act now"),
            Some(order) => order.to_string(),
            None if view.phase == PhaseName::CarryingOutOrders => "not shown".into(),
            None => "none shown yet".into(),
        };
        let mut facts = vec![
            Fact::new("Section", format_args!("{} ({})", section.name, troops_in_words(section.troops))),
            Fact::new("Boxes", format_args!("{} of {}", seen.boxes, full.boxes)),
            Fact::new("Weapon", weapon_in_words(&seen.weapon, seen.loaded, seen.shots)),
            Fact::new("Shots", format_args!("{} of {}", seen.shots, full.shots)),
            Fact::new("Range", Inches(self.fire.range)),
            Fact::new("Order", order),
            Fact::new("Leader", if leader == man { "he leads the section" } else { self.name(leader) }),
        ];
        facts.extend(seen.at.map(|at| Fact::new("Stands", self.whereabouts(at))));
        facts
    }

    pub(super) fn facts_of_captives(&self, view: &View) -> Vec<Fact> {
        let number = Fact::new("Number", view.captives);
        if let Some(man) = view.freed_by {
            return vec![number, Fact::new("Freed by", self.name(self.men.known(man)))];
        }
        let guard = Inches(self.mission.guard);
        let rescue = format!("a colonial must end a turn there with no defender within {guard} of him");
        vec![number, Fact::new("Held in", &self.enclosure.name), Fact::new("To free them", rescue)]
    }
}
