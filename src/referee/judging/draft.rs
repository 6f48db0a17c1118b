//! A decision while its events are being gathered.

use std::time::SystemTime;

use serde_json::Value;

use super::{
    dice::Dice,
    entry_facts::EntryFacts,
    event::{GameResult, ServiceEvent},
    order::Order,
    position::Position,
};
use crate::{
    dice::Bytes32,
    engine::{
        Happening, Outcome, Rolled, Seat, Seats, Violation, Visibility,
        dynamic::{Step, to_json},
    },
    record::{DiceEvent, RollRecord},
};

/// An accepted order: its events, and the position after them. Its hash is yet to be set.
pub struct Decision {
    pub position: Position,
    pub events: Vec<Value>,
    pub link: Option<Bytes32>,
}

/// The events so far, and a copy of the position that each has been applied to.
pub(super) struct DraftDecision<'a> {
    pub position: Position,
    pub dice: &'a mut dyn Dice,
    events: Vec<Value>,
    facts: EntryFacts,
}

impl<'a> DraftDecision<'a> {
    pub fn begin(
        before: &Position,
        sender: Option<Seat>,
        time: SystemTime,
        order: &Order,
        dice: &'a mut dyn Dice,
    ) -> Self {
        let mut facts = EntryFacts::new(sender, time, order.act(before.ruleset), order.is_sealed());
        let mut position = before.clone();
        position.begin_entry(&mut facts);
        Self { position, dice, events: Vec::new(), facts }
    }

    /// A copy to try something on, with other dice.
    pub fn trial<'b>(&self, dice: &'b mut dyn Dice) -> DraftDecision<'b> {
        DraftDecision { position: self.position.clone(), dice, events: Vec::new(), facts: self.facts.clone() }
    }

    pub fn finish(self) -> Decision {
        let Self { mut position, dice, events, facts } = self;
        let link = dice.link();
        position.end_entry(facts, link);
        Decision { position, events, link }
    }

    /// When the entry is written.
    pub fn time(&self) -> SystemTime {
        self.facts.time
    }

    pub fn id_of(&self, seat: Seat) -> String {
        self.position.info().seat_id(seat).to_owned()
    }

    /// Hands a step to the game's own rules.
    pub fn run(&mut self, step: Step<'_>) -> Result<(), Violation> {
        self.dice.ready(&self.position.dice);
        for happening in self.position.change_play(|play| play.run(step, self.dice))? {
            match happening {
                Happening::Roll(rolled) => self.emit_roll(rolled),
                Happening::Event((event, visibility)) => {
                    self.facts.note_event(|| serde_json::to_string(&event).expect("it is JSON"), visibility);
                    let readers = match visibility {
                        Visibility::Sealed(readers) => Some(readers),
                        Visibility::Open | Visibility::Reveal => None,
                    };
                    self.push(event, readers);
                }
            }
        }
        Ok(())
    }

    pub fn emit_roll(&mut self, rolled: Rolled) {
        let readers = rolled.sealed_for();
        let event = DiceEvent::Rolled(RollRecord {
            roll: self.position.dice.rolls + 1,
            source: rolled.source,
            sides: rolled.sides,
            faces: rolled.faces,
            seat: rolled.seat.map(|seat| self.position.info().seat_id(seat).to_owned()),
            rule: rolled.rule.id.to_owned(),
            purpose: rolled.purpose,
            modifiers: rolled.modifiers,
            total: rolled.total,
            outcome: rolled.outcome,
        });
        self.position.dice.apply(&event);
        self.facts.note_undo_barrier(readers.is_some());
        self.push(to_json(&event), readers);
    }

    pub fn end(&mut self, outcome: Outcome) {
        let result = GameResult::of(self.position.info(), outcome);
        self.emit(&ServiceEvent::Ended { result });
    }

    pub fn emit(&mut self, event: &ServiceEvent) {
        let applied = self.position.apply(event, &mut self.facts);
        applied.expect("an event is checked before it is emitted");
        self.push(to_json(event), None);
    }

    pub fn emit_dice(&mut self, event: &DiceEvent) {
        let applied = self.position.apply_dice(event, &mut self.facts);
        applied.expect("an event is checked before it is emitted");
        self.push(to_json(event), None);
    }

    fn push(&mut self, mut event: Value, sealed_for: Option<Seats>) {
        if let Some(readers) = sealed_for {
            let fields = event.as_object_mut().expect("an event is an object");
            fields.insert("visible_to".to_owned(), self.position.info().seat_ids(readers).into());
        }
        self.events.push(event);
    }
}
