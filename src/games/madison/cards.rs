//! Dealing, hidden hands, and what a side may do with its card play.

use super::{
    Context, Madison, Verdict,
    command::Command,
    components::CardKind,
    event::{CardUse, Event},
    rules::{DEAL, DECLARATION, EVENTS, OPERATIONS, PRE_WAR, TREATY, WINTER_CARDS},
    sets::{Card, Cards},
    side::Side,
    state::{Decision, Season, StandingPass, State},
};
use crate::engine::{Id, Roll, Rule, Seats, Violation, common::REDEAL, require, text};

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
            text.kind != CardKind::Compulsory || state.hands[side].len() <= usize::from(self.tables().limits.treaty_hand),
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
        let roll = Roll::new(&DECLARATION, 1, sides, "Is the next card the declaration of war?").by(side.seat());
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
        let mut pool = unseen.iter().fold(self.draw_pile(state), |pool, &side| pool | state.hands[side]);
        // A resting side is known to hold winter cards, so it draws before the other can use them up.
        unseen.sort_by_key(|&side| !state.resting[side]);
        for side in unseen {
            let fitting = if cx.state().resting[side] { pool & self.deck.winter } else { pool };
            let mut hand = Cards::NONE;
            for _ in 0..cx.state().hands[side].len() {
                hand |= Cards::from_iter(self.pick_card(&REDEAL, side, fitting - hand, cx));
            }
            pool -= hand;
            cx.emit(Event::HandRedealt { side, cards: hand.iter().map(|card| self.card(card).id).collect() });
            cx.emit(Event::StandingPassSet { side, standing_pass: StandingPass::default() });
        }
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

pub fn list_standing_passes(state: &State, side: Side, extras: &mut Vec<Command>) {
    let StandingPass { reactions, battle_cards } = state.standing_passes[side];
    if state.awaited.is_some() {
        extras.push(Command::SetStandingPass { reactions: !reactions, battle_cards });
        extras.push(Command::SetStandingPass { reactions, battle_cards: !battle_cards });
    }
}

pub fn standing_pass_applies(state: &State, side: Side) -> bool {
    let StandingPass { reactions, battle_cards } = state.standing_passes[side];
    reactions && state.awaited == Some((side, Decision::Reaction))
        || battle_cards && state.awaited == Some((side, Decision::BattleCard))
}
