//! Reports the faults of what a card needs, and of the choices that it gives.

use super::{
    document_cards::{CardKind, CardText, Cause},
    document_effects::Effect,
    prepared::Madison,
};
use crate::engine::{Problems, text};

impl Madison {
    pub(super) fn check_causes(&self, card_pointer: &str, card: &CardText, problems: &mut Problems) {
        if card.causes.is_empty() {
            return;
        }
        let pointer = &format!("{card_pointer}/causes");
        problems.require(self.revision.has_causes_and_choices(), pointer, "This revision's cards have no causes.");
        problems.require(card.kind != CardKind::Compulsory, pointer, "A compulsory card needs no cause.");
        for (number, cause) in card.causes.iter().enumerate() {
            match *cause {
                Cause::Season { .. } => {}
                Cause::InPlay { unit } => {
                    problems.find(text!("{pointer}/{number}/unit"), &self.units, unit);
                }
                Cause::TroopsNear { at, .. } => {
                    self.check_space(&format!("{pointer}/{number}/at"), at, problems);
                }
                Cause::VesselOn { lake } => {
                    self.check_lake(&format!("{pointer}/{number}/lake"), lake, problems);
                }
            }
        }
    }

    pub(super) fn check_alternative(&self, card_pointer: &str, card: &CardText, problems: &mut Problems) {
        if card.alternative.is_empty() {
            return;
        }
        let pointer = &format!("{card_pointer}/alternative");
        problems.require(self.revision.has_causes_and_choices(), pointer, "This revision's cards give no choices.");
        problems.require(
            matches!(card.kind, CardKind::Event | CardKind::Winter) && !card.after_treaty,
            pointer,
            "Only an event or winter card has an alternative, and not one that follows the treaty.",
        );
        let scores = card.alternative.iter().any(|effect| matches!(effect, Effect::Score { .. }));
        problems.require(!scores, pointer, "A card's points belong among its own effects.");
    }

    /// A command names one place, and it is judged before anything has happened.
    pub(super) fn check_aims(&self, pointer: &str, card: &CardText, effects: &[Effect], problems: &mut Problems) {
        if !effects.iter().any(Effect::is_aimed) {
            return;
        }
        problems.require(self.revision.has_causes_and_choices(), pointer, "This revision's cards give no choices.");
        problems.require(!card.after_treaty, pointer, "A card that follows the treaty gives no choice.");
        let (_, earlier) = effects.split_last().expect("one of them is aimed");
        problems.require(
            earlier.iter().all(|effect| matches!(effect, Effect::Score { .. })),
            pointer,
            "An effect whose place is chosen comes last, and after nothing but points.",
        );
    }
}
