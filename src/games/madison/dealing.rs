//! Hidden hands: the deal, the draws before the war, and dealing again for a what-if.

use super::{
    Context, Madison,
    event::{CardUse, Event},
    rules::{DEAL, DECLARATION},
    sets::{Card, Cards},
    side::Side,
    state::{StandingPass, State},
};
use crate::engine::{Roll, Rule, Seats, common::REDEAL, text};

impl Madison {
    /// madison.standing_pass: the cards that, for all its opponent and a spectator know, a side could use.
    pub(super) fn could_hold(&self, state: &State, side: Side) -> Cards {
        if state.can_play(side) { self.unplayed(state) & self.deck.usable_by(side) } else { Cards::NONE }
    }

    fn unplayed(&self, state: &State) -> Cards {
        self.deck.dealable(state.turn) - state.played
    }

    pub(super) fn draw_pile(&self, state: &State) -> Cards {
        self.unplayed(state) - state.hands[Side::Us] - state.hands[Side::British]
    }

    pub(super) fn deal_first_hands(&self, cx: &mut Context<'_>) {
        self.place_lake_markers(cx);
        let Some(hands) = &self.components.start.hands else { return self.deal(cx) };
        for side in Side::BOTH {
            hands.of(side).iter().for_each(|&card| cx.emit(Event::CardDrawn { side, card }));
            cx.emit(Event::CardsDealt { side, count: hands.of(side).len() as u8 });
        }
    }

    pub(super) fn deal_turn(&self, cx: &mut Context<'_>) {
        self.deal(cx);
        cx.emit(Event::PlayPassed { to: self.year(cx.state()).first });
    }

    fn deal(&self, cx: &mut Context<'_>) {
        let state = cx.state();
        if !state.at_war || state.turn.is_winter() {
            return;
        }
        let mut due = state.received.map(|received| self.year(state).hand.saturating_sub(received));
        // A short deck is shared evenly.
        while usize::from(due[0] + due[1]) > self.draw_pile(state).len() {
            due[usize::from(due[1] >= due[0])] -= 1;
        }
        Side::BOTH.into_iter().for_each(|side| self.draw(side, due[side], cx));
    }

    fn draw(&self, side: Side, count: u8, cx: &mut Context<'_>) {
        for _ in 0..count {
            if let Some(card) = self.pick_card(&DEAL, side, self.draw_pile(cx.state()), cx) {
                cx.emit(Event::CardDrawn { side, card: self.card(card).id });
            }
        }
        cx.emit(Event::CardsDealt { side, count });
    }

    fn pick_card(&self, rule: &'static Rule, side: Side, pool: Cards, cx: &mut Context<'_>) -> Option<Card> {
        let roll = Roll::new(rule, 1, pool.len() as u32, text!("{side} draw a card")).by(side.seat()).hidden();
        cx.roll(roll, |die| {
            let card = pool.iter().nth(die.total as usize - 1);
            (card, card.map_or("no card", |card| &self.card(card).name))
        })
    }

    /// The side that has drawn a card, or `None` if it was the declaration.
    pub(super) fn draw_before_the_war(&self, cx: &mut Context<'_>) -> Option<Side> {
        let state = cx.state();
        let (side, drawn) = (state.to_play, state.received[Side::Us] + state.received[Side::British]);
        let left = usize::from(self.tables().limits.declaration_within.saturating_sub(drawn));
        let sides = left.min(self.draw_pile(state).len() + 1) as u32;
        let roll = Roll::new(&DECLARATION, 1, sides, "Draw for the declaration of war").by(side.seat());
        if cx.roll(roll, |die| if die.total == 1 { (false, "war") } else { (true, "not yet") }) {
            self.draw(side, 1, cx);
            return Some(side);
        }
        self.deck.declaration.iter().for_each(|card| self.show_card(side, card, CardUse::Event, cx));
        cx.emit(Event::WarDeclared {});
        self.deal_turn(cx);
        None
    }

    pub(super) fn redeal_unseen(&self, viewer: Seats, cx: &mut Context<'_>) {
        let state = cx.state();
        let mut unseen: Vec<Side> = Side::BOTH.into_iter().filter(|side| !viewer.contains(side.seat())).collect();
        let secret = |side: Side| state.hands[side] - self.given_cards(side);
        let mut pool = unseen.iter().fold(self.draw_pile(state), |pool, &side| pool | secret(side));
        // A resting side is known to hold winter cards, so it draws before the other can use them up.
        unseen.sort_by_key(|&side| !state.resting[side]);
        for side in unseen {
            let fitting = if cx.state().resting[side] { pool & self.deck.winter } else { pool };
            let old_hand = cx.state().hands[side];
            let mut hand = old_hand & self.given_cards(side);
            for _ in hand.len()..old_hand.len() {
                hand |= Cards::from_iter(self.pick_card(&REDEAL, side, fitting - hand, cx));
            }
            pool -= hand;
            cx.emit(Event::HandRedealt { side, cards: hand.iter().map(|card| self.card(card).id).collect() });
            cx.emit(Event::StandingPassSet { side, standing_pass: StandingPass::default() });
        }
    }

    /// Everyone can read these in the scenario, so they are no secret.
    fn given_cards(&self, side: Side) -> Cards {
        self.components.start.hands.as_ref().map_or(Cards::NONE, |hands| self.deck.get_all(hands.of(side)))
    }
}
