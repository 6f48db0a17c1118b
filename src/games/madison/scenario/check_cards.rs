//! Reports the faults of the cards.

use super::{
    document_cards::{CardKind, CardText, Effect},
    indexes::Units,
    prepared::Madison,
};
use crate::engine::{Numbered, Problems, text};

impl Madison {
    pub(super) fn check_cards(&self, problems: &mut Problems) {
        for (card, printed) in self.cards.iter() {
            let pointer = &format!("/cards/{}", card.position());
            self.check_card(pointer, printed, problems);
            let mut earlier = self.cards.values().take(card.position());
            problems.require(
                earlier.all(|other| other.number != printed.number),
                text!("{pointer}/number"),
                text!("Another card has the number {}.", printed.number),
            );
        }
        for compulsory in [self.deck.declaration, self.deck.treaty] {
            for extra in compulsory.iter().skip(1) {
                let pointer = text!("/cards/{}", extra.position());
                problems.add(pointer, "There is one declaration of war and one treaty at most.");
            }
        }
    }

    fn check_card(&self, pointer: &str, card: &CardText, problems: &mut Problems) {
        let is_event = matches!(card.kind, CardKind::Event | CardKind::Winter);
        problems.require(
            is_event || card.kind == CardKind::Reaction || card.effects.len() <= 1,
            text!("{pointer}/effects"),
            "A campaign, battle or compulsory card has one effect.",
        );
        if card.kind == CardKind::Compulsory && card.side.is_some() {
            problems.add(text!("{pointer}/side"), "A compulsory card binds either side.");
        }
        if card.after_treaty && card.kind != CardKind::Event {
            problems.add(text!("{pointer}/after_treaty"), "Only an event can follow the treaty.");
        }
        if let Some(space) = card.needs_troops_at {
            let pointer = format!("{pointer}/needs_troops_at");
            self.check_space(&pointer, space, problems);
            problems.require(is_event, pointer, "Only an event or winter card has a condition.");
        }
        for (number, effect) in card.effects.iter().enumerate() {
            let pointer = format!("{pointer}/effects/{number}");
            let is_suited = effect.is_suited_to(card.kind);
            problems.require(is_suited, &pointer, "This effect belongs on another kind of card.");
            self.check_effect(&pointer, effect, problems);
        }
    }

    /// Every id in an effect is looked up here, so that the rules can take it as known.
    fn check_effect(&self, pointer: &str, effect: &Effect, problems: &mut Problems) {
        match *effect {
            Effect::Reinforce { ref units, at } => {
                self.check_newcomers(pointer, units, at, problems);
            }
            Effect::Remove { ref units } => {
                let _: Units = problems.find_all(text!("{pointer}/units"), &self.units, units);
            }
            Effect::Wear { at: Some(at), .. }
            | Effect::Fortify { at, .. }
            | Effect::Burn { at }
            | Effect::Depot { at } => {
                self.check_space(&format!("{pointer}/at"), at, problems);
            }
            Effect::Sink { lake, .. } | Effect::Launch { lake, .. } => {
                self.check_lake(&format!("{pointer}/lake"), lake, problems);
            }
            Effect::Wear { at: None, .. }
            | Effect::Score { .. }
            | Effect::Recover { .. }
            | Effect::Activate { .. }
            | Effect::Combat { .. }
            | Effect::Delay { .. }
            | Effect::MilitiaBalk {}
            | Effect::Becalm {}
            | Effect::DeclareWar {}
            | Effect::Treaty {} => {}
        }
    }
}
