//! The hands, and the cards that everyone knows of.

use std::cmp::Reverse;

use super::phrases::{people, standing_pass_in_words};
use crate::{
    engine::{
        Origin, Seats,
        sheet::{Row, Sheet, SheetKind},
        text,
        wording::{counted, listed},
    },
    games::madison::{
        model::{StandingPass, State},
        play::EventPlay,
        rulebook::{BATTLE_CARDS, DEAL, OPERATIONS},
        scenario::{Card, CardKind, Cards, Madison, Side},
    },
};

impl Madison {
    /// The viewer's own hand comes first.
    pub(super) fn card_sheets(&self, state: &State, viewer: Seats) -> Vec<Sheet> {
        let mut sides = Side::BOTH;
        sides.sort_by_key(|side| !viewer.contains(side.seat()));
        let hands = sides.map(|side| self.hand_sheet(state, side, viewer.contains(side.seat())));
        let public = [self.in_force_sheet(state), self.played_sheet(state), self.unplayed_sheet(state)];
        hands.into_iter().chain(public.into_iter().flatten()).collect()
    }

    fn hand_sheet(&self, state: &State, side: Side, is_visible: bool) -> Sheet {
        let hand = state.hands[side];
        let size = if hand.any() { counted(hand.len(), "card").to_string() } else { "no cards".into() };
        let mut text = match state.resting[side] {
            false => format!("{side} hold {size}."),
            true if state.turn.is_winter() => format!("{side} hold {size}, and have passed for the winter."),
            true => format!("{side} are keeping {size} for winter, and play no more this turn."),
        };
        let (id, adjective) = (side.id(), side.adjective());
        let sheet = Sheet::new(SheetKind::Hand, text!("hand_{id}"), text!("The {adjective} hand"));
        let sheet = sheet.of_seat(id).citing(&OPERATIONS);
        if !is_visible {
            return sheet.saying(text);
        }
        if state.standing_passes[side] != StandingPass::default() {
            text += &format!(" They {}.", standing_pass_in_words(state.standing_passes[side]));
        }
        let rows = hand.iter().map(|card| {
            let hitch =
                self.hitch(state, side, card).map_or(String::new(), |hitch| format!(" Not playable yet. {hitch}"));
            self.card_row(card, self.card_text(card, Some(side)) + &hitch)
        });
        sheet.saying(text + &self.reconstruction_note(hand)).rows(rows)
    }

    /// Why an event whose time has come cannot be played, in the words of its refusal.
    fn hitch(&self, state: &State, side: Side, card: Card) -> Option<String> {
        let is_in_season = match self.cards[card].kind {
            CardKind::Event | CardKind::Compulsory | CardKind::Campaign => !state.turn.is_winter(),
            CardKind::Winter => state.turn.is_winter(),
            CardKind::Battle | CardKind::Reaction => false,
        };
        if self.check_occasion(state, side, card).is_ok() && self.event_plays(state, side, card).next().is_some() {
            return None;
        }
        let refusal = self.check_event(state, side, EventPlay::plain(card)).err()?;
        (is_in_season && state.at_war && self.deck.usable[side].contains(card)).then(|| refusal.detail.into_owned())
    }

    fn in_force_sheet(&self, state: &State) -> Option<Sheet> {
        let battle = state.battle?;
        let cards = battle.cards[Side::Us] | battle.cards[Side::British];
        let rows = Side::BOTH.into_iter().flat_map(|side| {
            battle.cards[side].iter().map(move |card| {
                self.card_row(card, format!("Played by {}: {}.", people(side), self.effects_in_words(card, Some(side))))
            })
        });
        let text = format!("In the battle at {}.{}", self.places[battle.at].name, self.reconstruction_note(cards));
        let sheet = Sheet::new(SheetKind::Hand, "cards_in_force", "Cards in force").citing(&BATTLE_CARDS);
        cards.any().then(|| sheet.saying(text).rows(rows))
    }

    fn played_sheet(&self, state: &State) -> Option<Sheet> {
        let mut cards = Vec::from_iter(state.played.iter());
        cards.sort_by_key(|&card| Reverse(self.cards[card].year));
        let rows = cards.into_iter().map(|card| {
            let player = Side::BOTH.into_iter().find(|&side| state.events_played[side].contains(card));
            let event = player.map_or(String::new(), |side| format!(" {side} played it as an event."));
            self.card_row(card, self.card_summary(card, player) + &event)
        });
        let text = format!("These have left the game.{}", self.reconstruction_note(state.played));
        let sheet = Sheet::new(SheetKind::Hand, "cards_played", "Cards played").citing(&DEAL);
        state.played.any().then(|| sheet.saying(text).rows(rows))
    }

    /// It takes no account of any hand, so that it is the same for everyone.
    fn unplayed_sheet(&self, state: &State) -> Option<Sheet> {
        let year = state.turn.year();
        let cards = self.cards.those::<Cards>(|card| card.year == year) - state.played;
        let rows = cards.iter().map(|card| self.card_row(card, self.card_text(card, None)));
        let text = format!("Each is in the deck or in a hand.{}", self.reconstruction_note(cards));
        let sheet = Sheet::new(SheetKind::Hand, "cards_unplayed", text!("Cards of {year} not yet played"));
        cards.any().then(|| sheet.citing(&DEAL).saying(text).rows(rows))
    }

    fn card_row(&self, card: Card, text: String) -> Row {
        Row::titled(&self.cards[card].name, text).standing_for(self.cards.id(card))
    }

    /// A sentence to append, or nothing.
    fn reconstruction_note(&self, cards: Cards) -> String {
        let ours = cards.filter(|card| self.cards[card].origin == Origin::Reconstructed);
        let others = listed((cards - ours).iter().map(|card| self.cards[card].name.as_str()));
        match (ours.any(), others.is_empty()) {
            (false, _) => String::new(),
            (true, true) => " Every card here is reconstructed, and is not the designer's.".into(),
            (true, false) => format!(" Every card here but {others} is reconstructed, and is not the designer's."),
        }
    }
}
