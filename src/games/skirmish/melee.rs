//! Closing with an enemy, and the fight that follows.

use std::cmp::Ordering;

use super::{
    Cx, Skirmish,
    command::{Command, Path},
    event::{Cause, Event},
    geometry::{Leg, legs, onward},
    rules::{CONTACT, MELEE, POST_MELEE},
    state::{Order, State},
};
use crate::engine::{Id, Roll, Violation, board::Point, text};

impl Skirmish {
    pub(super) fn check_contact(&self, state: &State, man: usize, target: Id, via: &[Point]) -> Result<(), Violation> {
        let target = self.enemy(state, man, target, &CONTACT)?;
        self.check_path(state.men[man].at, &path_to(state, target, via), self.components.melee.reach, &CONTACT)
    }

    /// Whom a man can reach.
    pub(super) fn opponents(&self, state: &State, man: usize) -> impl Iterator<Item = usize> {
        self.enemies_within(state, man, self.components.melee.reach)
    }

    pub(super) fn list_contacts(&self, state: &State, man: usize, actions: &mut Vec<Command>) {
        let contact = |target| Command::Contact { man: self.id(man), target: self.id(target), via: Path::new() };
        actions.extend(self.opponents(state, man).map(contact));
    }

    pub(super) fn contact(&self, attacker: usize, defender: usize, via: &[Point], cx: &mut Cx<'_>) {
        let (start, path) = (cx.state().men[attacker].at, path_to(cx.state(), defender, via));
        if !self.walk(attacker, &path, cx) {
            return;
        }
        let charge =
            legs(start, &path).filter(|leg| leg.from != leg.to).last().unwrap_or(Leg { from: start, to: start });
        let winner = self.fight(attacker, defender, cx);
        let name = |man| self.id(man);
        cx.emit(Event::MeleeFought { attacker: name(attacker), defender: name(defender), winner: winner.map(name) });
        let (loser, heading) = match winner {
            Some(winner) if winner == attacker => (defender, charge),
            _ => (attacker, Leg { from: charge.to, to: charge.from }),
        };
        if winner.is_some() {
            self.take_damage(loser, Cause::Melee, cx);
        } else {
            for man in [attacker, defender] {
                self.lose_boxes(man, self.components.melee.tie_loss, Cause::Melee, cx);
            }
        }
        self.push_back(loser, heading, cx);
        for man in [attacker, defender] {
            self.test_morale(man, &POST_MELEE, cx);
        }
    }

    /// What an attacker adds for `skirmish.advantage`. The CONTACT card is up, so it shows no secret.
    pub(super) fn advantage_over(&self, state: &State, defender: usize) -> i32 {
        if state.men[defender].order == Some(Order::Contact) { 0 } else { self.components.melee.advantage }
    }

    /// The winner, or `None` for a tie.
    fn fight(&self, attacker: usize, defender: usize, cx: &mut Cx<'_>) -> Option<usize> {
        let roll = |man: usize, opponent: usize, state: &State| {
            let (name, opponent) = (self.name(man), self.name(opponent));
            Roll::new(&MELEE, 1, 10, text!("{name} fights {opponent}"))
                .by(self.side(man).seat())
                .modifier(state.men[man].boxes.into(), "boxes left")
        };
        let advantage = self.advantage_over(cx.state(), defender);
        let attack = roll(attacker, defender, cx.state()).modifier(advantage, "his opponent is not on CONTACT");
        let defence = roll(defender, attacker, cx.state());
        let attack = cx.roll(attack, |dice| {
            let total = dice.total;
            (total, text!("{total} to beat"))
        });
        cx.roll(defence, |dice| match dice.total.cmp(&attack) {
            Ordering::Less => (Some(attacker), "he loses"),
            Ordering::Equal => (None, "a tie"),
            Ordering::Greater => (Some(defender), "he wins"),
        })
    }

    fn push_back(&self, man: usize, heading: Leg, cx: &mut Cx<'_>) {
        let record = cx.state().men[man];
        if record.is_on_table() {
            let leg = Leg { from: record.at, to: onward(record.at, heading, self.components.melee.push) };
            let is_open = |part: Leg| self.table.contains(part.to) && self.obstacles(man, part).next().is_none();
            cx.emit(Event::PushedBack { man: self.id(man), to: leg.cut(leg.last_clear_step(is_open)).to });
        }
    }
}

fn path_to(state: &State, target: usize, via: &[Point]) -> Path {
    via.iter().copied().chain([state.men[target].at]).collect()
}
