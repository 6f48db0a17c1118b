//! What a side may do with its card play.

use super::{
    Context, Madison, Verdict,
    command::Command,
    components::CardKind,
    event::{CardUse, Event},
    rules::{EVENTS, OPERATIONS, PRE_WAR, TREATY, WINTER_CARDS},
    sets::Card,
    side::Side,
    state::{Season, State},
};
use crate::engine::{Id, Violation, require};

impl Madison {
    pub(super) fn list_card_plays(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for card in state.hands[side].iter() {
            let id = self.card(card).id;
            if self.may_play_event(state, side, card).is_ok() {
                actions.push(Command::PlayEvent { card: id });
            }
            if self.may_play_operations(state, card).is_ok() {
                actions.push(Command::PlayOperations { card: id });
            }
        }
        actions.extend(self.may_keep_for_winter(state, side).is_ok().then_some(Command::KeepForWinter {}));
        actions.extend(may_pass_card_play(state).is_ok().then_some(Command::Pass {}));
    }

    pub(super) fn held_card(&self, state: &State, side: Side, id: Id) -> Result<Card, Violation> {
        let card = self.deck.find(id)?;
        require!(state.holds_card(side, card), OPERATIONS, "`{id}` is not in your hand. Play a card that is.");
        Ok(card)
    }

    pub(super) fn may_play_operations(&self, state: &State, card: Card) -> Verdict {
        require!(!state.turn.is_winter(), WINTER_CARDS, "There are no operations in winter. Play an event or pass.");
        require!(!self.deck.treaty.contains(card), TREATY, "The treaty can only be played as an event.");
        Ok(())
    }

    pub(super) fn may_play_event(&self, state: &State, side: Side, card: Card) -> Verdict {
        let text = self.card(card);
        require!(state.at_war, PRE_WAR, "No event is played before the war. Spend a card on movement, or pass.");
        require!(
            self.deck.usable_by(side).contains(card),
            EVENTS,
            "That is the enemy's event. You may spend it on operations."
        );
        require!(
            !matches!(text.kind, CardKind::Battle | CardKind::Reaction),
            EVENTS,
            "That card is played in a battle or as a reaction. Now it can only be spent on operations."
        );
        require!(
            (text.kind == CardKind::Winter) == state.turn.is_winter(),
            WINTER_CARDS,
            "A winter event waits for winter. Keep it through the autumn, or spend it on operations."
        );
        require!(
            text.kind != CardKind::Compulsory
                || state.hands[side].len() <= usize::from(self.tables().limits.treaty_hand),
            TREATY,
            "Your hand is still too large for the treaty. Play another card first."
        );
        require!(
            text.needs_troops_at.and_then(|at| self.map.get(at)).is_none_or(|at| state.garrisoned[side].contains(at)),
            EVENTS,
            "That event needs your troops in the space that it names."
        );
        require!(
            text.effects.iter().any(|effect| self.would_change_something(state, side, effect)),
            EVENTS,
            "That event would change nothing now."
        );
        Ok(())
    }

    pub(super) fn may_keep_for_winter(&self, state: &State, side: Side) -> Verdict {
        let hand = state.hands[side];
        require!(state.at_war && state.turn.season() == Season::Autumn, WINTER_CARDS, "Cards are kept only in autumn.");
        require!(
            hand.is_within(self.deck.winter),
            WINTER_CARDS,
            "Only winter cards can be kept. Play the others first."
        );
        require!(
            hand.len() <= usize::from(self.tables().limits.winter_cards),
            WINTER_CARDS,
            "That is too many cards to keep. Play one first."
        );
        Ok(())
    }

    pub(super) fn show_card(&self, side: Side, card: Card, used_for: CardUse, cx: &mut Context<'_>) {
        cx.emit(Event::CardPlayed { side, card: self.card(card).id, used_for });
    }

    /// Ends a card play that needs no more decisions.
    pub(super) fn pass_play(&self, side: Side, cx: &mut Context<'_>) {
        cx.emit(Event::PlayPassed { to: side.enemy() });
        self.proceed(cx);
    }
}

pub fn may_pass_card_play(state: &State) -> Verdict {
    require!(
        !state.at_war || state.turn.is_winter(),
        OPERATIONS,
        "You must play a card. Its operations may go unused."
    );
    Ok(())
}
