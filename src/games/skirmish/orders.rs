//! Writing orders in secret, and dealing them again for a branch.

use smallvec::{SmallVec, smallvec};

use super::{
    Cx, Skirmish,
    command::{Command, ManOrder, SectionOrder},
    event::Event,
    rules::{AMMUNITION, DEATH, FIRE, FLIGHT, ORDERS, RALLY_ORDER, SECRECY},
    state::{Man, Order, Phase, Side, State, Status},
};
use crate::engine::{Roll, Rule, Seats, Violation, common, require, text};

/// The parts of a `write_orders` command.
#[derive(Clone, Copy)]
pub struct Writing<'a> {
    pub orders: &'a [ManOrder],
    pub sections: &'a [SectionOrder],
    pub rest: Option<Order>,
    pub commit: bool,
}

/// The order that a command gives to each man of the roster, if any.
type Given = SmallVec<[Option<Order>; 64]>;

impl Skirmish {
    /// A side with nobody on the table has nothing to write, and is not awaited.
    pub(super) fn is_writing(&self, state: &State, side: Side) -> bool {
        matches!(state.phase, Phase::Writing { committed } if !committed[side])
            && self.on_table(state, side).next().is_some()
    }

    /// Judges a command, and works out what it gives to whom.
    pub(super) fn read_orders(&self, state: &State, side: Side, writing: Writing<'_>) -> Result<Given, Violation> {
        require!(self.is_writing(state, side), SECRECY, "This turn's orders are final. Write again next turn.");
        require!(
            writing.commit || writing.rest.is_some() || !writing.orders.is_empty() || !writing.sections.is_empty(),
            ORDERS,
            "The command writes nothing. Give `orders`, `sections` or `rest`, or set `commit`."
        );
        let mut given: Given = smallvec![None; state.men.len()];
        for &ManOrder { man, order } in writing.orders {
            let man = self.own_man(side, man)?;
            require!(
                given[man].replace(order).is_none(),
                ORDERS,
                "{} is named twice. Give him one order.",
                self.name(man)
            );
        }
        for (position, &SectionOrder { section: id, order }) in writing.sections.iter().enumerate() {
            let section = self.section_index.find(id)?;
            let is_repeated = writing.sections[..position].iter().any(|earlier| earlier.section == id);
            require!(
                self.components.sections[section].side == side,
                ORDERS,
                "`{id}` is the enemy's. Name your own sections."
            );
            require!(!is_repeated, ORDERS, "`{id}` is named twice. Give it one order.");
            for man in self.section_on_table(state, section) {
                given[man].get_or_insert(order);
            }
        }
        for man in self.unordered(state, side) {
            given[man] = given[man].or(writing.rest);
            require!(
                given[man].is_some() || !writing.commit,
                ORDERS,
                "{} has no order. Give every man on the table one before you commit, by name or with `rest`.",
                self.name(man)
            );
        }
        for (man, order) in given.iter().enumerate().filter_map(|(man, order)| Some((man, (*order)?))) {
            if let Some((rule, why)) = objection(&state.men[man], order) {
                return Err(rule.refuse(format_args!("{} cannot be given {order}: {why}.", self.name(man))));
            }
        }
        Ok(given)
    }

    /// Always one sealed event, so that the entry's shape tells nothing.
    pub(super) fn write_orders(&self, side: Side, writing: Writing<'_>, cx: &mut Cx<'_>) {
        let given = self.read_orders(cx.state(), side, writing).unwrap_or_default();
        let name = |(man, order): (usize, Option<Order>)| Some(ManOrder { man: self.id(man), order: order? });
        let orders = given.into_iter().enumerate().filter_map(name).collect();
        cx.emit(Event::OrdersWritten { side, orders, committed: writing.commit });
    }

    /// Each of these commits or orders a man who had no order, so that any choice makes progress.
    pub(super) fn list_orders(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let commit = |rest| Command::WriteOrders { orders: smallvec![], sections: vec![], rest, commit: true };
        if self.unordered(state, side).next().is_none() {
            return actions.push(commit(None));
        }
        actions.extend(fit_for_all(state, self.unordered(state, side)).map(|order| commit(Some(order))));
        for (position, section) in
            self.components.sections.iter().enumerate().filter(|(_, section)| section.side == side)
        {
            let men = || self.section_on_table(state, position);
            if men().nth(1).is_some() && men().all(|man| state.men[man].order.is_none()) {
                actions.extend(fit_for_all(state, men()).map(|order| Command::WriteOrders {
                    orders: smallvec![],
                    sections: vec![SectionOrder { section: section.id, order }],
                    rest: None,
                    commit: false,
                }));
            }
        }
        self.unordered(state, side).for_each(|man| self.list_orders_for(state, man, actions));
    }

    /// Changes to what is already written.
    pub(super) fn list_rewrites(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        if self.is_writing(state, side) {
            let ordered = self.on_table(state, side).filter(|&man| state.men[man].order.is_some());
            ordered.for_each(|man| self.list_orders_for(state, man, extras));
        }
    }

    fn list_orders_for(&self, state: &State, man: usize, list: &mut Vec<Command>) {
        let record = &state.men[man];
        for order in legal_orders(record).filter(|&order| record.order != Some(order)) {
            let orders = SmallVec::from_buf([ManOrder { man: self.id(man), order }]);
            list.push(Command::WriteOrders { orders, sections: Vec::new(), rest: None, commit: false });
        }
    }

    fn unordered(&self, state: &State, side: Side) -> impl Iterator<Item = usize> {
        self.on_table(state, side).filter(|&man| state.men[man].order.is_none())
    }

    /// A draft is wiped. Once orders are final everyone knows who has one, and each that is still
    /// secret becomes any that the man could hold and whose card is still to come.
    pub(super) fn redeal_orders(&self, viewer: Seats, cx: &mut Cx<'_>) {
        if matches!(cx.state().phase, Phase::SetUp | Phase::Over { .. }) {
            return;
        }
        for side in Side::BOTH.into_iter().filter(|side| !viewer.contains(side.seat())) {
            let is_draft = self.is_writing(cx.state(), side);
            let secret =
                |&man: &usize| !is_draft && cx.state().men[man].order.is_some_and(|order| !cx.state().is_open(order));
            let men: Vec<usize> = self.men_of(side).iter().copied().filter(secret).collect();
            let orders =
                men.into_iter().map(|man| ManOrder { man: self.id(man), order: self.deal_order(man, cx) }).collect();
            cx.emit(Event::OrdersRedealt { side, orders });
        }
    }

    fn deal_order(&self, man: usize, cx: &mut Cx<'_>) -> Order {
        let as_ordered = Man { status: Status::OnTable, ..cx.state().men[man] };
        let possible: SmallVec<[Order; 6]> =
            legal_orders(&as_ordered).filter(|&order| !cx.state().is_open(order)).collect();
        let name = self.name(man);
        let roll = Roll::new(&common::REDEAL, 1, possible.len() as u32, text!("{name}'s order is dealt again"));
        cx.roll(roll.hidden(), |dice| {
            let order = possible.get(dice.total as usize - 1).copied().unwrap_or(Order::Delay);
            (order, order)
        })
    }
}

pub fn legal_orders(man: &Man) -> impl Iterator<Item = Order> {
    Order::ALL.into_iter().filter(|&order| objection(man, order).is_none())
}

fn fit_for_all(state: &State, men: impl Iterator<Item = usize>) -> impl Iterator<Item = Order> {
    let mut fit = [true; Order::ALL.len()];
    for man in men {
        Order::ALL.into_iter().for_each(|order| fit[order as usize] &= objection(&state.men[man], order).is_none());
    }
    Order::ALL.into_iter().filter(move |&order| fit[order as usize])
}

/// Why a man cannot be given an order. It rests on public facts alone.
fn objection(man: &Man, order: Order) -> Option<(&'static Rule, &'static str)> {
    match (man.status, order) {
        (Status::Dead, _) => Some((&DEATH, "he is dead, so leave him out")),
        (Status::Fled, Order::Rally) => None,
        (Status::Fled, _) => Some((&FLIGHT, "he has fled, and RALLY is written for him")),
        (_, Order::Rally) => Some((&RALLY_ORDER, "it is only for men who have fled")),
        (_, Order::Fire | Order::FireReload) if man.shots == 0 => {
            Some((&AMMUNITION, "he has no shots left, so give him MOVE, CONTACT or DELAY"))
        }
        (_, Order::Fire) if !man.loaded => Some((&FIRE, "his weapon is empty, and FIRE/RELOAD or DELAY would load it")),
        _ => None,
    }
}
