//! The card that the enemy may play against one named force.

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{CardUse, Command, Event, Hindrance, State},
        rulebook::REACTION,
        scenario::{Card, Cards, Effect, Madison, Place, Side},
    },
};

/// A reaction that the rules allow.
pub struct Reaction {
    card: Card,
    at: Place,
}

impl Madison {
    /// As far as anyone else can tell.
    pub(super) fn can_react(&self, state: &State, side: Side) -> bool {
        let possible = self.possible_cards(state, side) & self.deck.reaction;
        state.at_war && possible.iter().any(|card| self.has_causes(state, side, card))
    }

    fn reaction_cards(&self, side: Side) -> Cards {
        self.deck.reaction & self.deck.usable[side]
    }

    pub(super) fn list_reactions(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for card in
            (state.hands[side] & self.reaction_cards(side)).iter().filter(|&card| self.has_causes(state, side, card))
        {
            for force in &state.operations().named {
                let (card, at) = (self.cards.id(card), self.places.id(force.at));
                actions.push(Command::React { card, at });
            }
        }
        actions.push(Command::Pass {});
    }

    pub(super) fn check_reaction(
        &self,
        state: &State,
        side: Side,
        card: Card,
        at: Place,
    ) -> Result<Reaction, Violation> {
        let is_usable = self.reaction_cards(side).contains(card);
        require!(is_usable, REACTION, "Play a reaction card that your side may use, or pass.");
        self.check_card_causes(state, side, card)?;
        let is_named = state.operations().has_named(at);
        require!(is_named, REACTION, "No force was named there. Choose one that was.");
        Ok(Reaction { card, at })
    }

    pub(super) fn resolve_reaction(&self, side: Side, reaction: Reaction, cx: &mut Resolution<Self>) -> Next {
        self.resolve_discard(side, reaction.card, CardUse::Reaction, cx);
        let mut hindrance = Hindrance::default();
        for effect in &self.cards[reaction.card].effects {
            match *effect {
                Effect::Delay { spaces } => hindrance.spaces = Some(spaces),
                Effect::MilitiaBalk {} => hindrance.militia_balk = true,
                Effect::Becalm {} => hindrance.becalmed = true,
                _ => unreachable!("a checked scenario has no other effect on a reaction card"),
            }
        }
        cx.emit(Event::ForceHindered { at: self.places.id(reaction.at), hindrance });
        Next::Advance
    }
}
