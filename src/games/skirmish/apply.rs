//! Folding events into the position.

use super::{
    Skirmish,
    command::ManOrder,
    event::Event,
    state::{ActionPhase, Man, Order, Phase, Side, State, Status},
};
use crate::engine::Id;

impl Skirmish {
    pub(super) fn fold(&self, state: &mut State, event: &Event) {
        match *event {
            Event::TurnBegan { turn } => begin_turn(state, turn),
            Event::OrdersWritten { side, ref orders, committed: is_final } => {
                self.write(state, orders);
                if let Phase::Writing { committed } = &mut state.phase {
                    committed[side] = is_final;
                }
            }
            Event::OrdersRedealt { side, ref orders } => {
                for &man in self.men_of(side) {
                    state.men[man].order = state.men[man].order.filter(|&order| state.is_open(order));
                }
                self.write(state, orders);
            }
            Event::OrdersClosed {} => state.phase = Phase::Drawing,
            Event::OrderCardDrawn { order, ref men } => {
                state.drawn.push(order);
                men.iter().for_each(|&man| self.change(state, man, |man| man.order = Some(order)));
            }
            Event::MovingBegan { side } => state.phase = Phase::Moving { side },
            Event::ActionPhaseBegan { first } => {
                state.phase = Phase::Acting(ActionPhase { next: first, men_left: 0, discards: 0, end_seen: false });
            }
            Event::ActionCardDrawn { side, number } => change_action_phase(state, |phase| {
                let card = self.number_cards(phase.discards).find(|&(_, printed)| printed == number);
                phase.discards |= card.map_or(0, |(position, _)| 1 << position);
                (phase.next, phase.men_left) = (side.enemy(), number);
            }),
            Event::EndCardDrawn { .. } => change_action_phase(state, |phase| {
                *phase = ActionPhase { men_left: 0, discards: 0, end_seen: true, ..*phase };
            }),
            Event::Passed { side } => match &mut state.phase {
                Phase::Acting(phase) => phase.men_left = 0,
                _ => self.spend_orders(state, side, Order::Move),
            },
            Event::PhaseEnded { order, .. } => {
                Side::BOTH.into_iter().for_each(|side| self.spend_orders(state, side, order));
                state.phase = Phase::Drawing;
            }
            Event::ManPicked { man } => {
                self.change(state, man, |man| man.done = true);
                change_action_phase(state, |phase| phase.men_left = phase.men_left.saturating_sub(1));
            }
            Event::Moved { man, ref path, .. } => {
                self.change(state, man, |man| man.at = path.last().copied().unwrap_or(man.at));
            }
            Event::Fired { man, .. } => {
                self.change(state, man, |man| (man.loaded, man.shots) = (false, man.shots.saturating_sub(1)));
            }
            Event::Reloaded { man } => self.change(state, man, |man| man.loaded = true),
            Event::MeleeFought { .. } => {}
            Event::PushedBack { man, to } => self.change(state, man, |man| man.at = to),
            Event::BoxesLost { man, left, .. } => self.change(state, man, |man| man.boxes = left),
            Event::Died { man } => self.change(state, man, |man| (man.status, man.done) = (Status::Dead, true)),
            Event::Fled { man } => self.change(state, man, |man| (man.status, man.done) = (Status::Fled, true)),
            Event::Rallied { man, at } => self.change(state, man, |man| (man.status, man.at) = (Status::OnTable, at)),
            Event::CaptivesFreed { by } => state.phase = Phase::Over { rescuer: self.man_index.get(by) },
            Event::CampHeld {} => state.phase = Phase::Over { rescuer: None },
            Event::RecordCorrected { man, status, at, boxes, shots, loaded } => {
                if let Some(man) = self.man_index.get(man) {
                    state.men[man] = Man { at, boxes, shots, loaded, ..state.men[man] };
                    self.correct_status(state, man, status);
                }
            }
            Event::OrderRestored { man } => self.change(state, man, |man| man.done = false),
            Event::LastTurnChanged { turn } => state.last_turn = turn,
        }
    }

    fn change(&self, state: &mut State, man: Id, change: impl FnOnce(&mut Man)) {
        if let Some(man) = self.man_index.get(man) {
            change(&mut state.men[man]);
        }
    }

    fn write(&self, state: &mut State, orders: &[ManOrder]) {
        for &ManOrder { man, order } in orders {
            self.change(state, man, |man| man.order = Some(order));
        }
    }

    fn spend_orders(&self, state: &mut State, side: Side, order: Order) {
        for &man in self.men_of(side) {
            state.men[man].done |= state.men[man].order == Some(order);
        }
    }

    /// While orders are being written, a man starts the turn afresh, and one who is back on the table
    /// reopens his side's orders. Later, any change of status costs him the rest of the turn.
    fn correct_status(&self, state: &mut State, man: usize, status: Status) {
        let record = &mut state.men[man];
        if std::mem::replace(&mut record.status, status) == status {
            return;
        }
        if let Phase::Writing { committed } = &mut state.phase {
            clear_order(record);
            committed[self.side(man)] &= !record.is_on_table();
        } else {
            record.done = true;
        }
    }
}

fn begin_turn(state: &mut State, turn: u8) {
    if state.turn > 0 {
        state.past_orders.extend(state.men.iter().map(|man| man.order));
    }
    state.men.iter_mut().for_each(clear_order);
    state.drawn.clear();
    (state.turn, state.phase) = (turn, Phase::Writing { committed: [false; 2] });
}

/// `skirmish.rally_order`
fn clear_order(man: &mut Man) {
    man.order = (man.status == Status::Fled).then_some(Order::Rally);
    man.done = man.status == Status::Dead;
}

fn change_action_phase(state: &mut State, change: impl FnOnce(&mut ActionPhase)) {
    if let Phase::Acting(phase) = &mut state.phase {
        change(phase);
    }
}
