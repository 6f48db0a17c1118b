//! What all commands share: who may act, and which subject of the rules judges and resolves each.

use super::{
    Cx, Skirmish,
    command::Command,
    event::Event,
    orders::Writing,
    rules::{DEATH, FLIGHT, ONE_ACT, ORDER_DECK, ORDERS},
    state::{Order, Side, State, Status},
};
use crate::engine::{Id, Rule, Violation, require};

impl Skirmish {
    pub(super) fn check_command(&self, state: &State, side: Side, command: &Command) -> Result<(), Violation> {
        let actor = |man, orders| self.actor(state, side, man, orders);
        match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.read_orders(state, side, Writing { orders, sections, rest, commit }).map(drop)
            }
            Command::Move { man, ref path } => self.check_move(state, actor(man, &[Order::Move, Order::Delay])?, path),
            Command::Fire { man, target, skip_reload } => {
                let man = actor(man, &[Order::Fire, Order::FireReload, Order::Delay])?;
                self.check_fire(state, man, target, skip_reload)
            }
            Command::Reload { man } => self.check_reload(state, actor(man, &[Order::FireReload, Order::Delay])?),
            Command::Contact { man, target, ref via } => {
                self.check_contact(state, actor(man, &[Order::Contact])?, target, via)
            }
            Command::Pass {} => card_up(state).map(drop),
        }
    }

    pub(super) fn carry_out(&self, side: Side, command: &Command, cx: &mut Cx<'_>) -> Option<()> {
        let pick = |man: Id, cx: &mut Cx<'_>| {
            cx.emit(Event::ManPicked { man });
            self.man_index.get(man)
        };
        match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.write_orders(side, Writing { orders, sections, rest, commit }, cx);
            }
            Command::Move { man, ref path } => {
                self.walk(pick(man, cx)?, path, cx);
            }
            Command::Fire { man, target, skip_reload } => {
                self.fire(pick(man, cx)?, self.man_index.get(target)?, skip_reload, cx)
            }
            Command::Reload { man } => {
                pick(man, cx);
                cx.emit(Event::Reloaded { man });
            }
            Command::Contact { man, target, ref via } => {
                self.contact(pick(man, cx)?, self.man_index.get(target)?, via, cx)
            }
            Command::Pass {} => cx.emit(Event::Passed { side }),
        }
        Some(())
    }

    pub(super) fn list_actions(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let Some(card) = state.card() else { return self.list_orders(state, side, actions) };
        for man in self.ready(state, side) {
            if card == Order::Contact {
                self.list_contacts(state, man, actions);
            }
            if matches!(card, Order::Fire | Order::FireReload | Order::Delay) {
                self.list_shots(state, man, actions);
            }
            if matches!(card, Order::Move | Order::Delay) {
                self.list_moves(state, man, actions);
            }
        }
        actions.push(Command::Pass {});
    }

    /// The man, if he may act now and one of these `orders` is up.
    fn actor(&self, state: &State, side: Side, id: Id, orders: &[Order]) -> Result<usize, Violation> {
        let card = card_up(state)?;
        let man = self.own_man(side, id)?;
        let (record, name) = (&state.men[man], self.name(man));
        require!(record.status != Status::Dead, DEATH, "{name} is dead. Pick a man on the table.");
        require!(record.status != Status::Fled, FLIGHT, "{name} has fled. Pick a man on the table.");
        require!(
            record.order == Some(card),
            ORDER_DECK,
            "The {card} card is up, and that is not {name}'s order. Pick a man who has it."
        );
        require!(!record.done, ONE_ACT, "{name} has had his turn. Pick a man who has not.");
        require!(orders.contains(&card), ORDERS, "{card} does not allow that. {}", what_it_allows(card));
        Ok(man)
    }

    pub(super) fn own_man(&self, side: Side, id: Id) -> Result<usize, Violation> {
        let man = self.man_index.find(id)?;
        require!(self.side(man) == side, ONE_ACT, "{} is an enemy. Name one of your own men.", self.name(man));
        Ok(man)
    }

    /// The target of a shot or a contact, which `rule` governs.
    pub(super) fn enemy(&self, state: &State, man: usize, id: Id, rule: &'static Rule) -> Result<usize, Violation> {
        let target = self.man_index.find(id)?;
        let is_fair = self.side(target) != self.side(man) && state.men[target].is_on_table();
        require!(is_fair, rule, "{} cannot be attacked. Name an enemy who is on the table.", self.name(target));
        Ok(target)
    }
}

fn card_up(state: &State) -> Result<Order, Violation> {
    state
        .card()
        .ok_or_else(|| ORDER_DECK.refuse(format_args!("No order card is up. Write and commit your orders first.")))
}

pub fn what_it_allows(order: Order) -> &'static str {
    match order {
        Order::Move => "A man may move.",
        Order::Fire => "A man may take an aimed shot.",
        Order::FireReload => "A man may take a hasty shot, load, or do both.",
        Order::Contact => "A man may close with an enemy.",
        Order::Rally => "A man tests to rally by himself.",
        Order::Delay => "A man may take a hasty shot, load or make a short move.",
    }
}
