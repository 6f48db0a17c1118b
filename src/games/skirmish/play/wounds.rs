//! Losing boxes, and death.

use std::fmt::Display;

use crate::{
    engine::{Resolution, Roll, Rule, bands, text, wording::counted_as},
    games::skirmish::{
        model::{Cause, Event},
        rulebook::DAMAGE,
        scenario::{LossTable, Man, Skirmish},
    },
};

impl Skirmish {
    /// What a hit or a lost melee costs.
    pub(super) fn resolve_damage(&self, man: Man, cause: Cause, cx: &mut Resolution<Self>) {
        let boxes = self.roll_loss(man, &self.damage, &DAMAGE, cx);
        self.resolve_loss(man, boxes, cause, cx);
    }

    pub(super) fn roll_loss(&self, man: Man, table: &LossTable, rule: &'static Rule, cx: &mut Resolution<Self>) -> u8 {
        let name = self.name(man);
        let roll = Roll::new(rule, 1, 10, text!("{name} throws for boxes lost"));
        cx.roll(roll.by(self.side(man).seat()), |die| {
            let boxes = table.boxes_for(die.total);
            (boxes, counted_boxes(boxes))
        })
    }

    /// Crosses off boxes, up to the last (`skirmish.death`).
    pub(super) fn resolve_loss(&self, man: Man, boxes: u8, cause: Cause, cx: &mut Resolution<Self>) {
        let had = cx.state().men[man].boxes;
        let lost = boxes.min(had);
        if lost == 0 {
            return;
        }
        let (man, left) = (self.men.id(man), had - lost);
        cx.emit(Event::BoxesLost { man, cause, lost, left });
        if left == 0 {
            cx.emit(Event::Died { man });
        }
    }
}

impl LossTable {
    pub fn boxes_for(&self, face: i32) -> u8 {
        bands::within(&self.rows, face, |row| row.from..=row.to).boxes
    }
}

pub fn counted_boxes(boxes: u8) -> impl Display {
    counted_as(boxes, "box", "boxes")
}
