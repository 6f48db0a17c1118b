//! Playing a card for its event: when it may be done, and the campaign and treaty cards.

use super::{choices::EventPlay, next::Next, victory::resolve_end_on_points};
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{CardUse, Ending, Event, State},
        rulebook::{EVENTS, PRE_WAR, TREATY, WINTER_CARDS},
        scenario::{Card, CardKind, Effect, Madison, Side},
    },
};

/// A campaign card activates as the best card for operations would.
pub const CAMPAIGN_POINTS: u8 = 3;

impl Madison {
    pub fn check_event(&self, state: &State, side: Side, play: EventPlay) -> Result<EventPlay, Violation> {
        self.check_occasion(state, side, play.card)?;
        self.check_choices(state, side, play)
    }

    /// Whether the time and the position allow the card's event, in any of its ways.
    pub fn check_occasion(&self, state: &State, side: Side, card: Card) -> Result<(), Violation> {
        let printed = &self.cards[card];
        require!(state.at_war, PRE_WAR, "No event is played before the war. Spend a card on movement, or pass.");
        require!(
            self.deck.usable[side].contains(card),
            EVENTS,
            "That is the enemy's event. You may spend it on operations."
        );
        require!(
            !matches!(printed.kind, CardKind::Battle | CardKind::Reaction),
            EVENTS,
            "That card is played in a battle or as a reaction. Now it can only be spent on operations."
        );
        require!(
            self.deck.winter.contains(card) == state.turn.is_winter(),
            WINTER_CARDS,
            "A winter event waits for winter. Keep it through the autumn, or spend it on operations."
        );
        if self.deck.treaty.contains(card) {
            require!(
                state.hands[side].len() <= usize::from(self.tables.limits.treaty_hand),
                TREATY,
                "Your hand is still too large for the treaty. Play another card first."
            );
        }
        if let Some(space) = printed.needs_troops_at {
            require!(
                state.garrisoned[side].contains(self.places.known(space)),
                EVENTS,
                "That event needs your troops in the space that it names."
            );
        }
        self.check_card_causes(state, side, card)
    }

    pub(super) fn resolve_event(&self, side: Side, play: EventPlay, cx: &mut Resolution<Self>) -> Next {
        self.resolve_discard(
            side,
            play.card,
            if play.is_alternative { CardUse::Alternative } else { CardUse::Event },
            cx,
        );
        let effects = self.cards[play.card].course(play.is_alternative);
        // A campaign card and the treaty each have just the one effect.
        match *effects {
            [Effect::Activate { forces, extra_movement }] => {
                let (points, campaign) = (CAMPAIGN_POINTS, true);
                cx.emit(Event::OperationsBegan { side, points, forces, extra_movement, campaign });
                return self.after_paying(cx.state(), side);
            }
            [Effect::Treaty {}] => self.resolve_treaty(cx),
            _ => {
                self.resolve_effects(side, play, cx);
                cx.emit(Event::PlayPassed { to: side.enemy() });
                if let ([.., Effect::AttackPort { .. }], Some(port)) = (effects, play.at) {
                    return self.resolve_port_attack(side, port, cx);
                }
            }
        }
        Next::Advance
    }

    /// Events that outlast the peace happen from the hands, and then the game ends.
    fn resolve_treaty(&self, cx: &mut Resolution<Self>) {
        for side in Side::BOTH {
            for card in cx.state().hands[side].iter() {
                if self.cards[card].after_treaty && self.check_event(cx.state(), side, EventPlay::plain(card)).is_ok() {
                    self.resolve_discard(side, card, CardUse::Event, cx);
                    self.resolve_effects(side, EventPlay::plain(card), cx);
                }
            }
        }
        if self.revision.settles_control_at_the_peace() {
            self.resolve_control(cx);
        }
        resolve_end_on_points(Ending::Treaty, cx);
    }
}
