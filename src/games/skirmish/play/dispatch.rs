//! Hands each command to its chapter.

use super::{
    fire::Shot,
    melee::Charge,
    men::check_card_is_up,
    movement::Move,
    orders::{GivenOrders, Writing},
    section_move::March,
};
use crate::{
    engine::{Resolution, Seat, Violation, part},
    games::skirmish::{
        model::{Command, Event, Order, State},
        scenario::{Man, Side, Skirmish},
    },
};

pub enum Checked<'command> {
    WriteOrders(GivenOrders),
    Move(Move<'command>),
    MoveSection(March),
    Fire(Shot),
    Reload(Man),
    Contact(Charge),
    Pass,
}

impl part::Dispatch for Skirmish {
    type Checked<'command> = Checked<'command>;

    const PASSES: &'static [&'static str] = &["skirmish.pass"];

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        let side = Side::from(seat);
        let Some(card) = state.card() else { return self.list_orders(state, side, actions) };
        self.list_marches(state, side, actions);
        for man in self.ready(state, side, card) {
            match card {
                Order::Move => self.list_moves(state, man, card, actions),
                Order::Fire => self.list_shots(state, man, card, actions),
                Order::FireReload => {
                    self.list_shots(state, man, card, actions);
                    self.list_reload(state, man, actions);
                }
                Order::Contact => self.list_contacts(state, man, actions),
                Order::Delay => {
                    self.list_shots(state, man, card, actions);
                    self.list_reload(state, man, actions);
                    self.list_moves(state, man, card, actions);
                }
                Order::Rally => unreachable!("nobody is awaited on the RALLY card"),
            }
        }
        actions.push(Command::Pass {});
    }

    /// Changes to orders that are written but not yet committed.
    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        let side = Side::from(seat);
        if self.is_writing(state, side) {
            for man in self.on_table(state, side).filter(|&man| state.men[man].order.is_some()) {
                self.list_orders_for(state, man, extras);
            }
        }
    }

    fn check<'command>(
        &self,
        state: &State,
        seat: Seat,
        command: &'command Command,
    ) -> Result<Checked<'command>, Violation> {
        let side = Side::from(seat);
        match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                let writing = Writing { orders, sections, rest, commit };
                self.check_orders(state, side, writing).map(Checked::WriteOrders)
            }
            Command::Move { man, ref path } => self.check_move(state, side, man, path).map(Checked::Move),
            Command::MoveSection { section, toward } => {
                self.check_march(state, side, section, toward).map(Checked::MoveSection)
            }
            Command::Fire { man, target, skip_reload } => {
                self.check_shot(state, side, man, target, skip_reload).map(Checked::Fire)
            }
            Command::Reload { man } => self.check_reload(state, side, man).map(Checked::Reload),
            Command::Contact { man, target, ref via } => {
                self.check_contact(state, side, man, target, via).map(Checked::Contact)
            }
            Command::Pass {} => check_card_is_up(state).map(|_| Checked::Pass),
        }
    }

    fn resolve(&self, seat: Seat, checked: Checked<'_>, cx: &mut Resolution<Self>) {
        let side = Side::from(seat);
        match checked {
            Checked::WriteOrders(given) => self.resolve_orders(side, given, cx),
            Checked::Move(planned) => self.resolve_move(planned, cx),
            Checked::MoveSection(march) => self.resolve_march(march, cx),
            Checked::Fire(shot) => self.resolve_shot(shot, cx),
            Checked::Reload(man) => self.resolve_reload(man, cx),
            Checked::Contact(charge) => self.resolve_contact(charge, cx),
            Checked::Pass => cx.emit(Event::Passed { side }),
        }
        self.advance(cx);
    }
}
