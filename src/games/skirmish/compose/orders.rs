//! The order sheet.
//!
//! Orders to sections and to the rest are spelt out man by man, so that each can be changed. A sheet that is to be
//! committed has a row for every man on the table. A row must hold an order, so any other sheet is a run of rows that
//! can be cut or added to.

use std::fmt::Display;

use crate::{
    engine::{Choice, Form, text},
    games::skirmish::{
        model::{Command, ManOrder, Order, SectionOrder, State},
        play::{legal_orders, orders_for_all},
        scenario::{Inches, Man, Men, Side, Skirmish, distance_rounded_up},
    },
};

/// The parts of a `write_orders` command.
#[derive(Clone, Copy)]
pub(super) struct Draft<'command> {
    pub orders: &'command [ManOrder],
    pub sections: &'command [SectionOrder],
    pub rest: Option<Order>,
    pub commit: bool,
}

type Line = (Man, Order);

/// For a man whom the draft leaves out. Anyone on the table can be given it, and he need not use it.
const FALLBACK: Order = Order::Move;

impl Skirmish {
    pub(super) fn compose_orders(&self, state: &State, side: Side, draft: Draft, form: &mut Form) -> Option<Command> {
        let men: Men = self.on_table(state, side).collect();
        let lines = if draft.commit {
            let order = |man| self.order_after(state, draft, man).unwrap_or(FALLBACK);
            men.iter().map(|man| (man, order(man))).collect()
        } else {
            self.part_sheet(state, side, draft, form.is_legal())
        };
        self.ask_for_many(state, side, &lines, form);
        if draft.commit {
            self.ask_each_man(state, &lines, form);
        } else {
            self.ask_line_by_line(state, men, &lines, form);
        }
        let commit = form.ask("/commit", "Commit the orders, which makes them final").flag(draft.commit);
        // Orders to a section with nobody on the table are legal in revision 1, and have no other spelling.
        let sections = if lines.is_empty() { draft.sections.to_vec() } else { Vec::new() };
        Some(Command::WriteOrders { orders: self.spelt(&lines).into(), sections, rest: None, commit })
    }

    /// The order that a man would hold once the draft is written, leaving out any that he cannot be given.
    pub(super) fn order_after(&self, state: &State, draft: Draft, man: Man) -> Option<Order> {
        self.drafted_order(state, draft, man).or(state.men[man].order)
    }

    fn drafted_order(&self, state: &State, draft: Draft, man: Man) -> Option<Order> {
        let record = &state.men[man];
        let own = draft.orders.iter().filter(|given| given.man == self.men.id(man)).map(|given| given.order);
        let shared = draft.sections.iter().filter(|given| given.section == self.section(man).id);
        let rest = draft.rest.filter(|_| record.order.is_none());
        let mut orders = own.chain(shared.map(|given| given.order)).chain(rest);
        orders.find(|&order| record.is_on_table() && legal_orders(record).any(|legal| legal == order))
    }

    /// The men whom the draft names keep their places.
    fn part_sheet(&self, state: &State, side: Side, draft: Draft, is_legal: bool) -> Vec<Line> {
        let named = draft.orders.iter().filter_map(|given| self.men.get(given.man));
        let mut lines: Vec<Line> = Vec::new();
        for man in named.filter(|&man| self.side(man) == side).chain(self.on_table(state, side)) {
            if lines.iter().all(|&(earlier, _)| earlier != man) {
                lines.extend(self.drafted_order(state, draft, man).map(|order| (man, order)));
            }
        }
        if lines.is_empty() {
            // A command must write something, if only what stands already.
            let standing = self.men_of_side[side].iter().find_map(|man| Some((man, state.men[man].order?)));
            let first = self.on_table(state, side).next().filter(|_| !is_legal);
            lines.extend(standing.or(first.map(|man| (man, FALLBACK))));
        }
        lines
    }

    /// A man's own order comes before his section's, so each of these options is the whole list, written over.
    fn ask_for_many(&self, state: &State, side: Side, lines: &[Line], form: &mut Form) {
        let sections = self.sections.iter().filter(|(_, section)| section.side == side);
        let sections = sections.map(|(sheet, section)| (self.section_on_table(state, sheet).collect(), &*section.name));
        let groups = [(self.on_table(state, side).collect::<Men>(), "everyone")].into_iter().chain(sections);
        let mut sheets = vec![(lines.to_vec(), "As written man by man".to_owned())];
        for (men, name) in groups.filter(|(men, _)| men.len() > 1) {
            for order in orders_for_all(state, men) {
                let sheet = written_over(lines, men, order);
                if sheets.iter().all(|(other, _)| *other != sheet) {
                    sheets.push((sheet, format!("{order} for {name}")));
                }
            }
        }
        if !lines.is_empty() && sheets.len() > 1 {
            let describe = |at: usize| Choice::new(self.spelt(&sheets[at].0), &sheets[at].1);
            form.ask("/orders", "One order for a whole section or side").one(Some(0), 0..sheets.len(), describe);
        }
    }

    fn ask_each_man(&self, state: &State, lines: &[Line], form: &mut Form) {
        let choices = Order::ALL.map(|order| Choice::new(order, text!("{order}: {}", self.order_in_words(order))));
        for (at, &(man, order)) in lines.iter().enumerate() {
            let question = form.ask(format_args!("/orders/{at}/order"), self.situation(state, man));
            question.one(Some(order), legal_orders(&state.men[man]), |order| choices[order as usize].clone());
        }
    }

    /// Each line offers its man's orders, and then those of the men who have no line.
    fn ask_line_by_line(&self, state: &State, men: Men, lines: &[Line], form: &mut Form) {
        let others = men - lines.iter().map(|&(man, _)| man).collect();
        let lines_for = |man: Man| legal_orders(&state.men[man]).map(move |order| (man, order));
        let describe = |(man, order): Line| {
            let value = ManOrder { man: self.men.id(man), order };
            Choice::new(value, text!("{order} for {}", self.name(man))).at(self.piece(state, man))
        };
        for (at, &line @ (man, _)) in lines.iter().enumerate() {
            let question = form.ask(format_args!("/orders/{at}"), self.situation(state, man));
            let options = [man].into_iter().chain(others.iter()).flat_map(lines_for);
            match at {
                0 => question.one(Some(line), options, describe),
                _ => question.one_or_none("Leave out this man and those after him", Some(line), options, describe),
            };
        }
        let question = form.ask(format_args!("/orders/{}", lines.len()), "Another man");
        question.one_or_none("Nobody else", None, others.iter().flat_map(lines_for), describe);
    }

    /// "Pte Finch (5 boxes, loaded), 12 inches from the enemy"
    fn situation(&self, state: &State, man: Man) -> impl Display {
        let enemy = self.nearest_enemy(state, man).filter(|_| state.men[man].is_on_table());
        let gap = enemy.map(|enemy| Inches(distance_rounded_up(state.men[man].at, state.men[enemy].at)));
        let gap = gap.map(|gap| format!(", {gap} from the enemy")).unwrap_or_default();
        text!("{}{gap}", self.man_in_words(state, man))
    }

    fn spelt(&self, lines: &[Line]) -> Vec<ManOrder> {
        lines.iter().map(|&(man, order)| ManOrder { man: self.men.id(man), order }).collect()
    }
}

/// Those of the men who have no line yet come last.
fn written_over(lines: &[Line], men: Men, order: Order) -> Vec<Line> {
    let newcomers = men - lines.iter().map(|&(man, _)| man).collect();
    let changed = lines.iter().map(|&(man, own)| (man, if men.contains(man) { order } else { own }));
    changed.chain(newcomers.iter().map(|man| (man, order))).collect()
}
