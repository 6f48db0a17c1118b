//! Hidden hands: the deal, and the draws before the war.

use super::next::Next;
use crate::{
    engine::{Resolution, Roll, Rule, text},
    games::madison::{
        model::{CardUse, Decision, Event, State},
        rulebook::{DEAL, DECLARATION},
        scenario::{Card, Cards, Madison, Side},
    },
};

/// The die has a face for each card that could still be the declaration, and this is the top one.
const DECLARATION_FACE: i32 = 1;

impl Madison {
    pub fn unplayed(&self, state: &State) -> Cards {
        self.deck.dealable(state.turn) - state.played
    }

    pub fn draw_pile(&self, state: &State) -> Cards {
        self.unplayed(state) - state.hands[Side::Us] - state.hands[Side::British]
    }

    /// The cards that a side could use, for all that its opponent and a spectator know. Whether it
    /// is asked for one rests on this, so that being asked gives nothing away.
    pub(super) fn possible_cards(&self, state: &State, side: Side) -> Cards {
        if state.can_play(side) { self.unplayed(state) & self.deck.usable[side] } else { Cards::NONE }
    }

    /// The scenario may give the hands, and it says who plays first.
    pub(super) fn resolve_first_deal(&self, cx: &mut Resolution<Self>) {
        let Some(hands) = &self.opening.hands else { return self.resolve_full_hands(cx) };
        for side in Side::BOTH {
            for &card in &hands[side] {
                cx.emit(Event::CardDrawn { side, card: self.cards.id(card) });
            }
            let count = hands[side].len().try_into().expect("a given hand is small");
            cx.emit(Event::CardsDealt { side, count });
        }
    }

    pub(super) fn resolve_deal(&self, cx: &mut Resolution<Self>) {
        self.resolve_full_hands(cx);
        cx.emit(Event::PlayPassed { to: self.year_row(cx.state().turn).first });
    }

    /// Each side receives what it is still due in a campaigning turn of the war.
    fn resolve_full_hands(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        if !state.at_war || state.turn.is_winter() {
            return;
        }
        let hand_size = self.year_row(state.turn).hand;
        let mut due = state.received.map(|received| hand_size.saturating_sub(received));
        // A short deck is shared evenly, and an odd card goes to the Americans.
        while usize::from(due[Side::Us] + due[Side::British]) > self.draw_pile(state).len() {
            let goes_short = if due[Side::Us] > due[Side::British] { Side::Us } else { Side::British };
            due[goes_short] -= 1;
        }
        for side in Side::BOTH {
            self.resolve_draw(side, due[side], cx);
        }
    }

    fn resolve_draw(&self, side: Side, count: u8, cx: &mut Resolution<Self>) {
        for _ in 0..count {
            let card = self.roll_for_card(&DEAL, side, self.draw_pile(cx.state()), cx);
            cx.emit(Event::CardDrawn { side, card: self.cards.id(card) });
        }
        cx.emit(Event::CardsDealt { side, count });
    }

    pub(super) fn roll_for_card(
        &self,
        rule: &'static Rule,
        side: Side,
        pool: Cards,
        cx: &mut Resolution<Self>,
    ) -> Card {
        let roll = Roll::among(rule, pool.len(), text!("{side} draw a card"));
        cx.roll(roll.by(side.seat()).hidden(), |die| {
            let card = die.pick(pool.iter());
            (card, &self.cards[card].name)
        })
    }

    /// The side to play draws one card, which may be the declaration of war.
    pub(super) fn resolve_pre_war_draw(&self, cx: &mut Resolution<Self>) -> Next {
        let side = cx.state().to_play;
        if !self.roll_for_declaration(side, cx) {
            self.resolve_draw(side, 1, cx);
            return Next::Ask(side, Decision::Card);
        }
        let declaration = self.deck.declaration.sole().expect("a pre-war scenario has one declaration");
        self.resolve_discard(side, declaration, CardUse::Event, cx);
        cx.emit(Event::WarDeclared {});
        self.resolve_deal(cx);
        Next::Advance
    }

    fn roll_for_declaration(&self, side: Side, cx: &mut Resolution<Self>) -> bool {
        let state = cx.state();
        let given = self.opening.hands.iter().flatten().filter(|_| self.revision.counts_only_drawn_cards());
        let drawn = state.received[Side::Us] + state.received[Side::British] - given.flatten().count() as u8;
        // Where given hands count, they can use up all the draws, and then the war comes at once.
        let draws_left = self.tables.limits.declaration_within.saturating_sub(drawn).max(1);
        let pile_with_declaration = self.draw_pile(state).len() + 1;
        let candidates = pile_with_declaration.min(draws_left.into());
        let roll = Roll::among(&DECLARATION, candidates, "Draw for the declaration of war");
        cx.passes(roll.by(side.seat()), ..=DECLARATION_FACE, "war", "not yet")
    }
}
