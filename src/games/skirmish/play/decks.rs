//! The order deck, dicing to go first, and the Action Deck.

use std::{cmp::Ordering, fmt};

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Roll, text},
    games::skirmish::{
        model::{ActionPhase, Event, Order},
        rulebook::{ACTION_DECK, END_CARD, INITIATIVE, ORDER_DECK},
        scenario::{EndCard, Side, Skirmish},
    },
};

/// The faces stand for the cards that are left, in the order of [`Order::ALL`].
/// It gives `None` once all are drawn.
pub(super) fn roll_order_card(cx: &mut Resolution<Skirmish>) -> Option<Order> {
    let is_left = |order: &Order| !cx.state().drawn.contains(order);
    let left: SmallVec<[Order; 6]> = Order::ALL.into_iter().filter(is_left).collect();
    // `skirmish.delay_last`
    let (&bottom, shuffled) = left.split_last()?;
    Some(match shuffled {
        [] => bottom,
        [only] => *only,
        _ => {
            let roll = Roll::among(&ORDER_DECK, shuffled.len(), "The next order card is drawn");
            cx.roll(roll, |die| {
                let order = *die.pick(shuffled);
                (order, order)
            })
        }
    })
}

/// The side that goes first on an order card.
pub(super) fn roll_initiative(order: Order, cx: &mut Resolution<Skirmish>) -> Side {
    let roll_for = |side: Side| {
        let purpose = text!("The {side} dice to go first on {order}");
        Roll::new(&INITIATIVE, 1, 10, purpose).by(side.seat())
    };
    loop {
        let to_beat = cx.total(roll_for(Side::Colonial), "", " to beat");
        let winner = cx.roll(roll_for(Side::Native), |die| match die.total.cmp(&to_beat) {
            Ordering::Less => (Some(Side::Colonial), "the colonials go first"),
            Ordering::Equal => (None, "a tie, thrown again"),
            Ordering::Greater => (Some(Side::Native), "the defenders go first"),
        });
        if let Some(winner) = winner {
            return winner;
        }
    }
}

/// What comes off the Action Deck.
#[derive(Clone, Copy)]
enum Drawn {
    Number(u8),
    End,
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "the {number}"),
            Self::End => f.write_str("the End card"),
        }
    }
}

impl Skirmish {
    pub(super) fn resolve_action_card(&self, phase: ActionPhase, cx: &mut Resolution<Self>) {
        match self.roll_action_card(phase, cx) {
            Drawn::Number(number) => cx.emit(Event::ActionCardDrawn { side: phase.next, number }),
            Drawn::End => self.resolve_end_card(phase, cx),
        }
    }

    /// The faces stand for the number cards that are left, in the scenario's order, and then End.
    fn roll_action_card(&self, phase: ActionPhase, cx: &mut Resolution<Self>) -> Drawn {
        let ActionPhase { next: side, cards_left, .. } = phase;
        let numbers = || cards_left.iter().map(|card| Drawn::Number(self.action_cards[card]));
        let purpose = text!("The {side} draw from the Action Deck");
        let roll = Roll::among(&ACTION_DECK, cards_left.len() + 1, purpose).by(side.seat());
        cx.roll(roll, |die| {
            let drawn = die.pick(numbers().chain([Drawn::End]));
            (drawn, drawn)
        })
    }

    fn resolve_end_card(&self, phase: ActionPhase, cx: &mut Resolution<Self>) {
        let stopped = match self.options.end_card {
            EndCard::Original => true,
            EndCard::Amended => phase.end_seen || self.roll_to_stop(cx),
        };
        cx.emit(Event::EndCardDrawn { stopped });
        if stopped {
            self.resolve_end_of_phase(cx);
        }
    }

    fn roll_to_stop(&self, cx: &mut Resolution<Self>) -> bool {
        let chance = self.end_card_chance;
        let purpose = text!("The first End card stops the phase on {chance} or less");
        let roll = Roll::new(&END_CARD, 1, 100, purpose);
        cx.passes(roll, ..=chance, "the phase ends", "the phase goes on")
    }

    /// Men who were not picked lose their order.
    pub(super) fn resolve_end_of_phase(&self, cx: &mut Resolution<Self>) {
        let (state, order) = (cx.state(), cx.state().card_in_play());
        let unused = Side::BOTH.into_iter().flat_map(|side| self.ready(state, side, order));
        cx.emit(Event::PhaseEnded { order, unused: self.men.ids(unused) });
    }
}
