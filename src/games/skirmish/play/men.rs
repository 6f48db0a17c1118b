//! Who is on the table, who may act on the card that is up, and against whom.

use crate::{
    engine::{Id, Resolution, Rule, Violation, require},
    games::skirmish::{
        model::{Event, Order, State, Status},
        rulebook::{DEATH, FLIGHT, ONE_ACT, ORDER_DECK, ORDERS},
        scenario::{Man, Sheet, Side, Skirmish, is_within},
    },
};

/// A man who may act now, and the card that lets him.
pub(super) struct Actor {
    pub man: Man,
    pub card: Order,
}

impl Skirmish {
    pub fn on_table(&self, state: &State, side: Side) -> impl Iterator<Item = Man> {
        self.men_of_side[side].iter().filter(|&man| state.men[man].is_on_table())
    }

    pub fn section_on_table(&self, state: &State, sheet: Sheet) -> impl Iterator<Item = Man> {
        self.men_of_section[sheet].iter().filter(|&man| state.men[man].is_on_table())
    }

    /// The others of a man's side who are on the table.
    pub fn friends(&self, state: &State, man: Man) -> impl Iterator<Item = Man> {
        self.on_table(state, self.side(man)).filter(move |&friend| friend != man)
    }

    /// Everyone else on the table.
    pub(super) fn others(&self, state: &State, man: Man) -> impl Iterator<Item = Man> {
        state.men.iter().filter(move |&(other, record)| other != man && record.is_on_table()).map(|(other, _)| other)
    }

    pub(super) fn enemies(&self, state: &State, man: Man) -> impl Iterator<Item = Man> {
        self.on_table(state, self.side(man).enemy())
    }

    pub fn enemies_within(&self, state: &State, man: Man, limit: i32) -> impl Iterator<Item = Man> {
        let at = state.men[man].at;
        self.enemies(state, man).filter(move |&enemy| is_within(at, state.men[enemy].at, limit))
    }

    pub(super) fn is_wiped_out(&self, state: &State, side: Side) -> bool {
        self.men_of_side[side].iter().all(|man| state.men[man].status == Status::Dead)
    }

    /// The side's men on the table who hold this card's order, and have not used it.
    pub fn ready(&self, state: &State, side: Side, card: Order) -> impl Iterator<Item = Man> {
        self.on_table(state, side).filter(move |&man| state.men[man].has_unused(card))
    }

    /// That the man may act now, and that the card which is up is one of these `orders`.
    pub(super) fn check_actor(&self, state: &State, side: Side, man: Id, orders: &[Order]) -> Result<Actor, Violation> {
        let card = check_card_is_up(state)?;
        let man = self.check_own_man(side, man)?;
        let (record, name) = (&state.men[man], self.name(man));
        require!(record.status != Status::Dead, DEATH, "{name} is dead. Pick a man on the table.");
        require!(record.is_on_table(), FLIGHT, "{name} has fled. Pick a man on the table.");
        require!(
            record.order == Some(card),
            ORDER_DECK,
            "The {card} card is up, and that is not {name}'s order. Pick a man who has it."
        );
        require!(!record.done, ONE_ACT, "{name} has had his turn. Pick a man who has not.");
        let is_allowed = orders.contains(&card);
        require!(is_allowed, ORDERS, "{card} does not allow that. {}", what_it_allows(card));
        Ok(Actor { man, card })
    }

    pub(super) fn check_own_man(&self, side: Side, man: Id) -> Result<Man, Violation> {
        let man = self.men.find(man)?;
        let name = self.name(man);
        require!(self.side(man) == side, ONE_ACT, "{name} is an enemy. Name one of your own men.");
        Ok(man)
    }

    /// One of the side's sections, or a refusal by `rule`.
    pub(super) fn check_own_section(&self, side: Side, section: Id, rule: &'static Rule) -> Result<Sheet, Violation> {
        let sheet = self.sections.find(section)?;
        let section = &self.sections[sheet];
        require!(section.side == side, rule, "The enemy commands {}. Name a section of your own.", section.name);
        Ok(sheet)
    }

    /// The target of a shot or a contact, which `rule` governs.
    pub(super) fn check_target(
        &self,
        state: &State,
        side: Side,
        target: Id,
        rule: &'static Rule,
    ) -> Result<Man, Violation> {
        let target = self.men.find(target)?;
        let name = self.name(target);
        let is_fair = self.side(target) != side && state.men[target].is_on_table();
        require!(is_fair, rule, "{name} cannot be attacked. Name an enemy who is on the table.");
        Ok(target)
    }

    /// The man uses up his order, and a place on the Action card if there is one.
    pub(super) fn resolve_pick(&self, man: Man, cx: &mut Resolution<Self>) {
        cx.emit(Event::ManPicked { man: self.men.id(man) });
    }
}

pub(super) fn check_card_is_up(state: &State) -> Result<Order, Violation> {
    let detail = format_args!("No order card is up. Write and commit your orders first.");
    state.card().ok_or_else(|| ORDER_DECK.refuse(detail))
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
