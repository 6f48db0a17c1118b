//! Reports the faults of the cards.

use super::{
    document_cards::{CardKind, CardText},
    document_effects::Effect,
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
        for (field, effects) in [("effects", &card.effects), ("alternative", &card.alternative)] {
            for (number, effect) in effects.iter().enumerate() {
                let pointer = format!("{pointer}/{field}/{number}");
                let is_suited = effect.is_suited_to(card.kind);
                problems.require(is_suited, &pointer, "This effect belongs on another kind of card.");
                self.check_effect(&pointer, card, effect, problems);
            }
            self.check_aims(&format!("{pointer}/{field}"), card, effects, problems);
        }
        self.check_alternative(pointer, card, problems);
        self.check_causes(pointer, card, problems);
    }

    /// Every id in an effect is looked up here, so that the rules can take it as known.
    fn check_effect(&self, pointer: &str, card: &CardText, effect: &Effect, problems: &mut Problems) {
        match *effect {
            Effect::Reinforce { ref units, at } => {
                self.check_newcomers(pointer, units, at, problems);
            }
            Effect::Remove { ref units } => {
                let _: Units = problems.find_all(text!("{pointer}/units"), &self.units, units);
            }
            Effect::Muster { ref units } => {
                let pointer = format!("{pointer}/units");
                let units: Units = problems.find_all(&pointer, &self.units, units);
                let is_own_army =
                    card.side.is_some_and(|side| units.is_within(self.roster.army & self.roster.sides[side]));
                problems.require(is_own_army, pointer, "A card musters troops and land leaders of its own side.");
            }
            Effect::Wear { at: Some(at), .. }
            | Effect::Fortify { at, .. }
            | Effect::Burn { at }
            | Effect::Depot { at } => {
                self.check_space(&format!("{pointer}/at"), at, problems);
            }
            Effect::Sink { lake, .. } | Effect::Launch { lake, .. } | Effect::AttackPort { lake: Some(lake) } => {
                self.check_lake(&format!("{pointer}/lake"), lake, problems);
            }
            Effect::Wear { at: None, .. }
            | Effect::AttackPort { lake: None }
            | Effect::Raid { .. }
            | Effect::Entrench { .. }
            | Effect::Refit { .. }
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
