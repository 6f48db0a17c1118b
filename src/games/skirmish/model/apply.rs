//! How each event changes the position.

use super::{
    command::{Command, ManOrder},
    event::Event,
    order::Order,
    record::{Record, Status},
    state::{ActionPhase, Phase, State},
};
use crate::{
    engine::{Id, part},
    games::skirmish::scenario::{Man, Side, Skirmish},
};

impl part::Model for Skirmish {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        State {
            turn: 0,
            last_turn: self.mission.turns,
            phase: Phase::SetUp,
            drawn: Vec::new(),
            men: self.men.map(|man| Record {
                at: man.figure.at,
                status: Status::OnTable,
                boxes: self.starting_record.boxes,
                shots: self.starting_record.shots,
                loaded: self.starting_record.shots > 0,
                order: None,
                done: false,
            }),
            past_orders: Vec::new(),
        }
    }

    fn apply(&self, state: &mut State, event: &Event) {
        match *event {
            Event::TurnBegan { turn } => begin_turn(state, turn),
            Event::OrdersWritten { side, ref orders, committed: is_final } => {
                let Phase::Writing { committed } = &mut state.phase else {
                    unreachable!("orders are written only before the cards are drawn")
                };
                committed[side] = is_final;
                self.write_orders(state, orders);
            }
            Event::OrdersRedealt { side, ref orders } => {
                self.wipe_secret_orders(state, side);
                self.write_orders(state, orders);
            }
            Event::OrdersClosed {} => state.phase = Phase::Drawing,

            Event::OrderCardDrawn { order, ref men } => {
                state.drawn.push(order);
                men.iter().for_each(|&man| self.record(state, man).order = Some(order));
            }
            Event::MovingBegan { side } => state.phase = Phase::Moving { side },
            Event::ActionPhaseBegan { first } => {
                let cards_left = self.whole_action_deck();
                let phase = ActionPhase { next: first, men_left: 0, cards_left, end_seen: false };
                state.phase = Phase::Acting(phase);
            }
            Event::ActionCardDrawn { side, number } => {
                let phase = action_phase(state);
                let card = phase.cards_left.iter().find(|&card| self.action_cards[card] == number);
                phase.cards_left.set(card.expect("a card that is drawn was in the deck"), false);
                phase.men_left = number;
                phase.next = side.enemy();
            }
            Event::EndCardDrawn { .. } => {
                let phase = action_phase(state);
                phase.cards_left = self.whole_action_deck();
                phase.men_left = 0;
                phase.end_seen = true;
            }
            Event::Passed { side } => match &mut state.phase {
                Phase::Acting(phase) => phase.men_left = 0,
                Phase::Moving { .. } => self.spend_orders(state, side, Order::Move),
                _ => unreachable!("a side passes only on its go"),
            },
            Event::PhaseEnded { order, .. } => {
                Side::BOTH.into_iter().for_each(|side| self.spend_orders(state, side, order));
                state.phase = Phase::Drawing;
            }

            Event::ManPicked { man } => {
                self.record(state, man).done = true;
                // MOVE and RALLY have no Action card to count him against.
                if let Phase::Acting(ActionPhase { men_left, .. }) = &mut state.phase {
                    *men_left = men_left.checked_sub(1).expect("the Action card allowed him");
                }
            }
            Event::Moved { man, ref path, .. } => {
                self.record(state, man).at = *path.last().expect("a move has a leg");
            }
            Event::Fired { man, .. } => {
                let record = self.record(state, man);
                record.shots = record.shots.checked_sub(1).expect("a man who fires has a shot");
                record.loaded = false;
            }
            Event::Reloaded { man } => self.record(state, man).loaded = true,
            // What comes of it has events of its own.
            Event::MeleeFought { .. } => {}
            Event::PushedBack { man, to } => self.record(state, man).at = to,
            Event::BoxesLost { man, left, .. } => self.record(state, man).boxes = left,
            Event::Died { man } => leave_table(self.record(state, man), Status::Dead),
            Event::Fled { man } => leave_table(self.record(state, man), Status::Fled),
            Event::Rallied { man, at } => {
                let record = self.record(state, man);
                record.status = Status::OnTable;
                record.at = at;
            }
            Event::CaptivesFreed { by } => {
                let rescuer = Some(self.men.known(by));
                state.phase = Phase::Over { rescuer };
            }
            Event::CampHeld {} => state.phase = Phase::Over { rescuer: None },

            Event::RecordCorrected { man, status, at, boxes, shots, loaded } => {
                let man = self.men.known(man);
                state.men[man] = Record { at, boxes, shots, loaded, ..state.men[man] };
                if state.men[man].status != status {
                    self.change_status(state, man, status);
                }
            }
            Event::OrderRestored { man } => self.record(state, man).done = false,
            Event::LastTurnChanged { turn } => state.last_turn = turn,
        }
    }
}

impl Skirmish {
    fn record<'state>(&self, state: &'state mut State, man: Id) -> &'state mut Record {
        &mut state.men[self.men.known(man)]
    }

    fn write_orders(&self, state: &mut State, orders: &[ManOrder]) {
        for &ManOrder { man, order } in orders {
            self.record(state, man).order = Some(order);
        }
    }

    fn wipe_secret_orders(&self, state: &mut State, side: Side) {
        for man in self.men_of_side[side].iter() {
            state.men[man].order = state.men[man].order.filter(|&order| state.is_open(order));
        }
    }

    fn spend_orders(&self, state: &mut State, side: Side, order: Order) {
        for man in self.men_of_side[side].iter() {
            if state.men[man].order == Some(order) {
                state.men[man].done = true;
            }
        }
    }

    /// An umpire's change. While orders are being written, a man starts the turn afresh, and one
    /// who is back on the table reopens his side's orders. Later, it costs him the rest of the turn.
    fn change_status(&self, state: &mut State, man: Man, status: Status) {
        let record = &mut state.men[man];
        record.status = status;
        if let Phase::Writing { committed } = &mut state.phase {
            start_afresh(record);
            if record.is_on_table() {
                committed[self.side(man)] = false;
            }
        } else {
            record.done = true;
        }
    }
}

fn begin_turn(state: &mut State, turn: u8) {
    if state.turn > 0 {
        state.past_orders.extend(state.men.values().map(|record| record.order));
    }
    state.men.values_mut().for_each(start_afresh);
    state.drawn.clear();
    state.turn = turn;
    state.phase = Phase::Writing { committed: [false; 2] };
}

/// `skirmish.rally_order`
fn start_afresh(record: &mut Record) {
    record.order = (record.status == Status::Fled).then_some(Order::Rally);
    record.done = record.status == Status::Dead;
}

fn leave_table(record: &mut Record, status: Status) {
    record.status = status;
    record.done = true;
}

fn action_phase(state: &mut State) -> &mut ActionPhase {
    match &mut state.phase {
        Phase::Acting(phase) => phase,
        _ => unreachable!("the Action Deck is drawn from only in a phase that it runs"),
    }
}
