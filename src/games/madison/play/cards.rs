//! What a side may do with its card play, and the ways of playing no card.

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Command, Event, State},
        rulebook::{OPERATIONS, WINTER_CARDS},
        scenario::{Madison, Season, Side},
    },
};

/// How long a side that plays no card sits out.
pub enum CardPass {
    ThisPlay,
    RestOfTurn,
}

impl Madison {
    pub(super) fn list_card_plays(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for card in state.hands[side].iter() {
            let id = self.cards.id(card);
            // The causes are tested first, to spare writing out their refusal.
            if self.has_causes(state, side, card) && self.check_occasion(state, side, card).is_ok() {
                actions.extend(self.event_plays(state, side, card).map(|play| self.event_command(play)));
            }
            if self.check_operations(state, card).is_ok() {
                actions.push(Command::PlayOperations { card: id });
            }
        }
        if self.check_keeping(state, side).is_ok() {
            actions.push(Command::KeepForWinter {});
        }
        if check_card_pass(state).is_ok() {
            actions.push(Command::Pass {});
        }
    }

    /// Keeping the rest of the hand for winter.
    pub(super) fn check_keeping(&self, state: &State, side: Side) -> Result<CardPass, Violation> {
        let hand = state.hands[side];
        require!(state.at_war && state.turn.season() == Season::Autumn, WINTER_CARDS, "Cards are kept only in autumn.");
        require!(
            hand.is_within(self.deck.winter),
            WINTER_CARDS,
            "Only winter cards can be kept. Play the others first."
        );
        require!(
            hand.len() <= usize::from(self.tables.limits.winter_cards),
            WINTER_CARDS,
            "That is too many cards to keep. Play one first."
        );
        Ok(CardPass::RestOfTurn)
    }
}

pub(super) fn check_card_pass(state: &State) -> Result<CardPass, Violation> {
    if !state.at_war {
        return Ok(CardPass::ThisPlay);
    }
    require!(state.turn.is_winter(), OPERATIONS, "You must play a card. Its operations may go unused.");
    Ok(CardPass::RestOfTurn)
}

pub(super) fn resolve_card_pass(side: Side, pass: CardPass, cx: &mut Resolution<Madison>) -> Next {
    cx.emit(match pass {
        CardPass::ThisPlay => Event::PlayPassed { to: side.enemy() },
        CardPass::RestOfTurn => Event::SideRested { side },
    });
    Next::Advance
}
