//! The turn: the order deck, the Action Deck, and whose go it is.

use smallvec::SmallVec;

use super::{
    Cx, Skirmish,
    components::EndCard,
    event::Event,
    rules::{ACTION_DECK, END_CARD, INITIATIVE, ORDER_DECK},
    state::{ActionPhase, Order, Phase, Side, State},
};
use crate::engine::{Roll, text};

impl Skirmish {
    /// Runs every step that needs no decision.
    pub(super) fn advance(&self, cx: &mut Cx<'_>) {
        while !Side::BOTH.into_iter().any(|side| self.is_awaited(cx.state(), side)) {
            match cx.state().phase {
                Phase::SetUp => cx.emit(Event::TurnBegan { turn: 1 }),
                Phase::Writing { .. } => cx.emit(Event::OrdersClosed {}),
                Phase::Drawing => match draw_order_card(cx) {
                    Some(order) => self.begin_phase(order, cx),
                    None => self.end_turn(cx),
                },
                // `skirmish.move_card`
                Phase::Moving { side } if self.can_act(cx.state(), side.enemy()) => {
                    cx.emit(Event::MovingBegan { side: side.enemy() });
                }
                // `skirmish.reshuffle`
                Phase::Acting(phase) if Side::BOTH.into_iter().any(|side| self.can_act(cx.state(), side)) => {
                    self.draw_action_card(phase, cx);
                }
                Phase::Moving { .. } | Phase::Acting(_) => self.end_phase(cx),
                Phase::Over { .. } => return,
            }
        }
    }

    pub(super) fn is_awaited(&self, state: &State, side: Side) -> bool {
        match state.phase {
            Phase::Writing { .. } => self.is_writing(state, side),
            Phase::Moving { side: mover } => side == mover && self.can_act(state, side),
            Phase::Acting(phase) => side != phase.next && phase.men_left > 0 && self.can_act(state, side),
            Phase::SetUp | Phase::Drawing | Phase::Over { .. } => false,
        }
    }

    /// The side's men who hold the order whose card is up, and have not used it.
    pub(super) fn ready(&self, state: &State, side: Side) -> impl Iterator<Item = usize> {
        let card = state.card();
        self.on_table(state, side)
            .filter(move |&man| card.is_some() && state.men[man].order == card && !state.men[man].done)
    }

    fn can_act(&self, state: &State, side: Side) -> bool {
        self.ready(state, side).any(|man| match state.card() {
            Some(Order::Move | Order::Delay) => true,
            Some(Order::FireReload) if state.men[man].can_reload() => true,
            Some(Order::Fire | Order::FireReload) => self.targets(state, man).next().is_some(),
            Some(Order::Contact) => self.opponents(state, man).next().is_some(),
            Some(Order::Rally) | None => false,
        })
    }

    fn begin_phase(&self, order: Order, cx: &mut Cx<'_>) {
        let holders = (0..self.roster.len()).filter(|&man| cx.state().men[man].order == Some(order));
        let men = holders.map(|man| self.id(man)).collect();
        cx.emit(Event::OrderCardDrawn { order, men });
        let event = match (order, Side::BOTH.map(|side| self.can_act(cx.state(), side))) {
            (Order::Rally, _) => {
                self.rally(cx);
                return self.end_phase(cx);
            }
            (_, [false, false]) => return self.end_phase(cx),
            (Order::Move, [true, false]) => Event::MovingBegan { side: Side::Colonial },
            (Order::Move, [false, true]) => Event::MovingBegan { side: Side::Native },
            (Order::Move, _) => Event::MovingBegan { side: dice_off(order, cx) },
            _ => Event::ActionPhaseBegan { first: dice_off(order, cx) },
        };
        cx.emit(event);
    }

    fn end_phase(&self, cx: &mut Cx<'_>) {
        let state = cx.state();
        let unused = Side::BOTH.into_iter().flat_map(|side| self.ready(state, side)).map(|man| self.id(man)).collect();
        cx.emit(Event::PhaseEnded { order: state.card().unwrap_or(Order::Delay), unused });
    }

    /// The position and number of each number card still in the Action Deck (`skirmish.action_cards`).
    pub(super) fn number_cards(&self, discards: u16) -> impl Iterator<Item = (usize, u8)> {
        let cards = self.components.action_deck.numbers.iter().map(|&number| number as u8).enumerate();
        cards.filter(move |(position, _)| discards & 1 << position == 0)
    }

    /// The faces stand for the number cards that are left, in the scenario's order, and then End.
    fn draw_action_card(&self, phase: ActionPhase, cx: &mut Cx<'_>) {
        let side = phase.next;
        let cards = self.number_cards(phase.discards).count() as u32 + 1;
        let roll = Roll::new(&ACTION_DECK, 1, cards, text!("The {side} draw from the Action Deck")).by(side.seat());
        let number = cx.roll(roll, |dice| {
            let number = self.number_cards(phase.discards).nth(dice.total as usize - 1).map(|(_, number)| number);
            let words = std::fmt::from_fn(move |f| match number {
                Some(number) => write!(f, "the {number}"),
                None => f.write_str("the End card"),
            });
            (number, words)
        });
        if let Some(number) = number {
            return cx.emit(Event::ActionCardDrawn { side, number });
        }
        let stopped = phase.end_seen || self.options.end_card == EndCard::Original || self.first_end_stops(cx);
        cx.emit(Event::EndCardDrawn { stopped });
        if stopped {
            self.end_phase(cx);
        }
    }

    fn first_end_stops(&self, cx: &mut Cx<'_>) -> bool {
        let chance = self.components.action_deck.end_chance;
        let roll = Roll::new(&END_CARD, 1, 100, text!("The first End card stops the phase on {chance} or less"));
        cx.roll(roll, |dice| if dice.total <= chance { (true, "the phase ends") } else { (false, "the phase goes on") })
    }
}

/// The faces stand for the cards that are left, in the order of [`Order::ALL`]. `None` once all are drawn.
fn draw_order_card(cx: &mut Cx<'_>) -> Option<Order> {
    let left: SmallVec<[Order; 6]> = Order::ALL.into_iter().filter(|order| !cx.state().drawn.contains(order)).collect();
    // `skirmish.delay_last`
    let (&bottom, shuffled) = left.split_last()?;
    Some(match shuffled {
        [] => bottom,
        [only] => *only,
        _ => cx.roll(Roll::new(&ORDER_DECK, 1, shuffled.len() as u32, "The next order card is drawn"), |dice| {
            let order = shuffled[dice.total as usize - 1];
            (order, order)
        }),
    })
}

fn dice_off(order: Order, cx: &mut Cx<'_>) -> Side {
    loop {
        let roll =
            |side: Side| Roll::new(&INITIATIVE, 1, 10, text!("The {side} dice to go first on {order}")).by(side.seat());
        let colonial = cx.roll(roll(Side::Colonial), |dice| {
            let total = dice.total;
            (total, text!("{total} to beat"))
        });
        let winner = cx.roll(roll(Side::Native), |dice| match dice.total.cmp(&colonial) {
            std::cmp::Ordering::Less => (Some(Side::Colonial), "the colonials go first"),
            std::cmp::Ordering::Equal => (None, "a tie, thrown again"),
            std::cmp::Ordering::Greater => (Some(Side::Native), "the defenders go first"),
        });
        if let Some(winner) = winner {
            return winner;
        }
    }
}
