//! Writing orders, in secret.

use smallvec::{SmallVec, smallvec};

use crate::{
    engine::{Numbered, Resolution, Rule, Violation, require},
    games::skirmish::{
        model::{Command, Event, ManOrder, Order, Phase, Record, SectionOrder, State, Status},
        rulebook::{AMMUNITION, DEATH, FIRE, FLIGHT, ORDERS, RALLY_ORDER, SECRECY},
        scenario::{Man, Men, Side, Skirmish},
    },
};

/// The parts of a `write_orders` command.
pub(super) struct Writing<'command> {
    pub orders: &'command [ManOrder],
    pub sections: &'command [SectionOrder],
    pub rest: Option<Order>,
    pub commit: bool,
}

/// What such a command gives to whom.
pub struct GivenOrders {
    /// An array, so that checking allocates nothing.
    orders: [Option<Order>; Men::CAPACITY],
    commit: bool,
}

impl GivenOrders {
    fn order_for(&self, man: Man) -> Option<Order> {
        self.orders[man.position()]
    }

    /// The first order that a man is given stands.
    fn give(&mut self, man: Man, order: Order) {
        self.orders[man.position()].get_or_insert(order);
    }
}

/// Why a man cannot be given an order.
struct Objection {
    rule: &'static Rule,
    why: &'static str,
}

impl Skirmish {
    /// A side with nobody on the table has nothing to write, and is not awaited.
    pub fn is_writing(&self, state: &State, side: Side) -> bool {
        matches!(state.phase, Phase::Writing { committed } if !committed[side])
            && self.on_table(state, side).next().is_some()
    }

    /// Each of these commits, or orders a man who had no order, so that any choice makes progress.
    pub(super) fn list_orders(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let unordered = self.unordered(state, side);
        if unordered.is_empty() {
            return actions.push(commit_with(None));
        }
        actions.extend(orders_for_all(state, unordered).map(|order| commit_with(Some(order))));
        for (sheet, section) in self.sections.iter().filter(|(_, section)| section.side == side) {
            let men: Men = self.section_on_table(state, sheet).collect();
            if men.len() > 1 && men.is_within(unordered) {
                actions.extend(orders_for_all(state, men).map(|order| Command::WriteOrders {
                    orders: smallvec![],
                    sections: vec![SectionOrder { section: section.id, order }],
                    rest: None,
                    commit: false,
                }));
            }
        }
        for man in unordered.iter() {
            self.list_orders_for(state, man, actions);
        }
    }

    /// Every order that one man could have, but the one that he has.
    pub(super) fn list_orders_for(&self, state: &State, man: Man, commands: &mut Vec<Command>) {
        let record = &state.men[man];
        for order in legal_orders(record).filter(|&order| record.order != Some(order)) {
            commands.push(Command::WriteOrders {
                orders: SmallVec::from_buf([ManOrder { man: self.men.id(man), order }]),
                sections: Vec::new(),
                rest: None,
                commit: false,
            });
        }
    }

    /// A man's own order comes before his section's, and that before the one for the rest.
    pub(super) fn check_orders(
        &self,
        state: &State,
        side: Side,
        Writing { orders, sections, rest, commit }: Writing<'_>,
    ) -> Result<GivenOrders, Violation> {
        let is_in_time = self.is_writing(state, side);
        require!(is_in_time, SECRECY, "This turn's orders are final. Write again next turn.");
        require!(
            commit || rest.is_some() || !orders.is_empty() || !sections.is_empty(),
            ORDERS,
            "The command writes nothing. Give a man an order, or commit."
        );
        let mut given = GivenOrders { orders: [None; Men::CAPACITY], commit };
        self.check_orders_to_men(side, orders, &mut given)?;
        self.check_orders_to_sections(state, side, sections, &mut given)?;
        self.check_order_to_the_rest(state, side, rest, &mut given)?;
        require!(
            commit || self.each_given(side, &given).next().is_some() || !self.revision.refuses_orders_to_nobody(),
            ORDERS,
            "Those orders reach nobody. Give a man an order, or commit."
        );
        for (man, order) in self.each_given(side, &given) {
            if let Some(Objection { rule, why }) = objection(&state.men[man], order) {
                let name = self.name(man);
                return Err(rule.refuse(format_args!("{name} cannot be given {order}: {why}.")));
            }
        }
        Ok(given)
    }

    fn check_orders_to_men(&self, side: Side, orders: &[ManOrder], given: &mut GivenOrders) -> Result<(), Violation> {
        for &ManOrder { man, order } in orders {
            let man = self.check_own_man(side, man)?;
            let is_first = given.order_for(man).is_none();
            require!(is_first, ORDERS, "{} is named twice. Give him one order.", self.name(man));
            given.give(man, order);
        }
        Ok(())
    }

    fn check_orders_to_sections(
        &self,
        state: &State,
        side: Side,
        sections: &[SectionOrder],
        given: &mut GivenOrders,
    ) -> Result<(), Violation> {
        for (position, &SectionOrder { section: id, order }) in sections.iter().enumerate() {
            let sheet = self.check_own_section(side, id, &ORDERS)?;
            let is_first = sections[..position].iter().all(|earlier| earlier.section != id);
            require!(is_first, ORDERS, "The orders name {} twice. Give it one.", self.sections[sheet].name);
            self.section_on_table(state, sheet).for_each(|man| given.give(man, order));
        }
        Ok(())
    }

    fn check_order_to_the_rest(
        &self,
        state: &State,
        side: Side,
        rest: Option<Order>,
        given: &mut GivenOrders,
    ) -> Result<(), Violation> {
        for man in self.unordered(state, side).iter() {
            if let Some(order) = rest {
                given.give(man, order);
            }
            require!(
                given.order_for(man).is_some() || !given.commit,
                ORDERS,
                "{} has no order. \
                 Give every man on the table one before you commit.",
                self.name(man)
            );
        }
        Ok(())
    }

    /// Always one sealed event, so that the entry's shape tells nothing.
    pub(super) fn resolve_orders(&self, side: Side, given: GivenOrders, cx: &mut Resolution<Self>) {
        let written = |(man, order)| ManOrder { man: self.men.id(man), order };
        let orders = self.each_given(side, &given).map(written).collect();
        cx.emit(Event::OrdersWritten { side, orders, committed: given.commit });
    }

    /// In the order of the roster.
    fn each_given(&self, side: Side, given: &GivenOrders) -> impl Iterator<Item = (Man, Order)> {
        self.men_of_side[side].iter().filter_map(|man| Some((man, given.order_for(man)?)))
    }

    fn unordered(&self, state: &State, side: Side) -> Men {
        self.on_table(state, side).filter(|&man| state.men[man].order.is_none()).collect()
    }
}

fn commit_with(rest: Option<Order>) -> Command {
    Command::WriteOrders { orders: smallvec![], sections: Vec::new(), rest, commit: true }
}

pub fn legal_orders(record: &Record) -> impl Iterator<Item = Order> {
    Order::ALL.into_iter().filter(|&order| objection(record, order).is_none())
}

/// The orders that every one of these men could be given.
pub fn orders_for_all(state: &State, men: Men) -> impl Iterator<Item = Order> {
    let suits = |man: Man, order| objection(&state.men[man], order).is_none();
    Order::ALL.into_iter().filter(move |&order| men.iter().all(|man| suits(man, order)))
}

/// It rests on public facts alone.
fn objection(record: &Record, order: Order) -> Option<Objection> {
    let object = |rule, why| Some(Objection { rule, why });
    match (record.status, order) {
        (Status::Dead, _) => object(&DEATH, "he is dead, so leave him out"),
        (Status::Fled, Order::Rally) => None,
        (Status::Fled, _) => object(&FLIGHT, "he has fled, and RALLY is written for him"),
        (Status::OnTable, Order::Rally) => object(&RALLY_ORDER, "it is only for men who have fled"),
        (Status::OnTable, Order::Fire | Order::FireReload) if record.shots == 0 => {
            object(&AMMUNITION, "he has no shots left, so give him MOVE, CONTACT or DELAY")
        }
        (Status::OnTable, Order::Fire) if !record.loaded => {
            object(&FIRE, "his weapon is empty, and FIRE/RELOAD or DELAY would load it")
        }
        (Status::OnTable, _) => None,
    }
}
