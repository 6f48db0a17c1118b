//! The phase that the Action Deck is running. Its card is up, so its orders are open.

use super::odds::Odds;
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted_as, listed},
    },
    games::skirmish::{
        model::{ActionPhase, Order, Phase, State},
        rulebook::ACTION_DECK,
        scenario::{EndCard, Man, Men, Side, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn battle_sheet(&self, state: &State) -> Option<Sheet> {
        let Phase::Acting(phase) = state.phase else { return None };
        let (card, holder) = (state.card_in_play(), phase.holder());
        let numbers = phase.cards_left.iter().map(|card| format!("the {}", self.action_cards[card]));
        let text = format!(
            "The {holder} may pick {} on this Action card. The deck still holds {}. The chance that the next card \
             ends the phase is {}{}.",
            counted_as(phase.men_left, "more man", "more men"),
            listed(numbers.chain(["the End card".into()])),
            self.odds_of_ending(phase),
            if self.is_end_card_final(phase) { "" } else { ", since the End card may not stop it the first time" }
        );
        let ready = [holder, holder.enemy()].into_iter().flat_map(|side: Side| self.ready(state, side, card));
        let row = |man: Man| {
            let enemies: Men = match card {
                Order::Contact => self.opponents(state, man).collect(),
                _ => self.targets(state, man, card).collect(),
            };
            let enemies = if enemies.any() { self.names(enemies) } else { "nobody".into() };
            let side = capitalised(&self.side(man).to_string());
            let id = self.men.id(man);
            Row::of(cells![self.man_in_words(state, man), side, capitalised(&enemies)]).standing_for(id).on([id])
        };
        let sheet = Sheet::new(SheetKind::Battle, "phase", format_args!("The {card} phase")).citing(&ACTION_DECK);
        Some(sheet.saying(text).columns(["Still to act", "Side", "Can attack"]).rows(ready.map(row)))
    }

    /// That the next card is the End card, and stops the phase.
    pub fn odds_of_ending(&self, phase: ActionPhase) -> Odds {
        let stops = Odds::at_most(if self.is_end_card_final(phase) { 100 } else { self.end_card_chance }, 100);
        Odds::at_most(1, phase.cards_left.len() as i32 + 1) * stops
    }

    fn is_end_card_final(&self, phase: ActionPhase) -> bool {
        phase.end_seen || self.options.end_card == EndCard::Original
    }
}
