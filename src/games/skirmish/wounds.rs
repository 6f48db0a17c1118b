//! Losing boxes, and death.

use std::fmt;

use super::{
    Cx, Skirmish,
    components::LossTable,
    event::{Cause, Event},
    rules::DAMAGE,
};
use crate::engine::{Roll, Rule, text};

impl Skirmish {
    pub(super) fn take_damage(&self, man: usize, cause: Cause, cx: &mut Cx<'_>) {
        let boxes = self.roll_loss(man, &self.components.damage, &DAMAGE, cx);
        self.lose_boxes(man, boxes, cause, cx);
    }

    pub(super) fn roll_loss(&self, man: usize, table: &LossTable, rule: &'static Rule, cx: &mut Cx<'_>) -> u8 {
        let name = self.name(man);
        cx.roll(Roll::new(rule, 1, 10, text!("{name} throws for boxes lost")).by(self.side(man).seat()), |dice| {
            let boxes =
                table.rows.iter().find(|row| (row.from..=row.to).contains(&dice.total)).map_or(0, |row| row.boxes);
            (boxes, Boxes(boxes))
        })
    }

    /// `skirmish.death`
    pub(super) fn lose_boxes(&self, man: usize, boxes: u8, cause: Cause, cx: &mut Cx<'_>) {
        let had = cx.state().men[man].boxes;
        let (man, lost) = (self.id(man), boxes.min(had));
        if lost > 0 {
            cx.emit(Event::BoxesLost { man, cause, lost, left: had - lost });
            if lost == had {
                cx.emit(Event::Died { man });
            }
        }
    }
}

/// A number of boxes, in words.
pub struct Boxes(pub u8);

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.0 == 1 { "box" } else { "boxes" })
    }
}
