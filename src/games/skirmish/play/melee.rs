//! Closing with an enemy, and the fight that follows.

use std::cmp::Ordering;

use super::{men::Actor, terrain::Progress};
use crate::{
    engine::{Id, Resolution, Roll, Violation, board::Point, text},
    games::skirmish::{
        model::{Cause, Command, Event, Order, Path, State},
        rulebook::{CONTACT, MELEE, POST_MELEE},
        scenario::{Leg, Man, Side, Skirmish, legs, onward},
    },
};

/// A contact that the rules allow.
pub struct Charge {
    attacker: Man,
    defender: Man,
    start: Point,
    /// It ends where the defender stands.
    path: Path,
}

impl Charge {
    /// The way that the attacker is going as he arrives. It has no length if he was there already.
    fn heading(&self) -> Leg {
        let last_stride = legs(self.start, &self.path).filter(|leg| leg.from != leg.to).last();
        last_stride.unwrap_or(Leg { from: self.start, to: self.start })
    }
}

#[derive(Clone, Copy)]
enum Fight {
    AttackerWins,
    Tie,
    DefenderWins,
}

impl Skirmish {
    /// Whom a man can reach.
    pub fn opponents(&self, state: &State, man: Man) -> impl Iterator<Item = Man> {
        self.enemies_within(state, man, self.melee.reach)
    }

    pub(super) fn list_contacts(&self, state: &State, man: Man, actions: &mut Vec<Command>) {
        actions.extend(self.opponents(state, man).map(|target| Command::Contact {
            man: self.men.id(man),
            target: self.men.id(target),
            via: Path::new(),
        }));
    }

    pub(super) fn check_contact(
        &self,
        state: &State,
        side: Side,
        man: Id,
        target: Id,
        via: &[Point],
    ) -> Result<Charge, Violation> {
        let Actor { man: attacker, .. } = self.check_actor(state, side, man, &[Order::Contact])?;
        let defender = self.check_target(state, side, target, &CONTACT)?;
        let start = state.men[attacker].at;
        let path: Path = via.iter().copied().chain([state.men[defender].at]).collect();
        self.check_path(start, &path, self.melee.reach, &CONTACT)?;
        Ok(Charge { attacker, defender, start, path })
    }

    pub(super) fn resolve_contact(&self, charge: Charge, cx: &mut Resolution<Self>) {
        self.resolve_pick(charge.attacker, cx);
        if self.resolve_walk(charge.attacker, &charge.path, cx) == Progress::Arrived {
            let winner = self.resolve_melee(&charge, cx);
            for man in [charge.attacker, charge.defender] {
                self.resolve_morale(man, &POST_MELEE, if winner == Some(man) { self.winners_bonus } else { 0 }, cx);
            }
        }
    }

    /// It gives the winner.
    fn resolve_melee(&self, charge: &Charge, cx: &mut Resolution<Self>) -> Option<Man> {
        let Charge { attacker, defender, .. } = *charge;
        let fight = self.roll_fight(attacker, defender, cx);
        let winner = match fight {
            Fight::AttackerWins => Some(attacker),
            Fight::Tie => None,
            Fight::DefenderWins => Some(defender),
        };
        let id = |man| self.men.id(man);
        cx.emit(Event::MeleeFought { attacker: id(attacker), defender: id(defender), winner: winner.map(id) });
        let forward = charge.heading();
        match fight {
            Fight::AttackerWins => {
                self.resolve_damage(defender, Cause::Melee, cx);
                self.resolve_push(defender, forward, cx);
            }
            Fight::Tie => {
                self.resolve_loss(attacker, self.melee.tie_loss, Cause::Melee, cx);
                self.resolve_loss(defender, self.melee.tie_loss, Cause::Melee, cx);
                self.resolve_push(attacker, forward.reversed(), cx);
            }
            Fight::DefenderWins => {
                self.resolve_damage(attacker, Cause::Melee, cx);
                self.resolve_push(attacker, forward.reversed(), cx);
            }
        }
        winner
    }

    /// What an attacker adds (`skirmish.advantage`). The CONTACT card is up, so it shows no secret.
    pub fn advantage_over(&self, state: &State, defender: Man) -> i32 {
        if state.men[defender].order == Some(Order::Contact) { 0 } else { self.melee.advantage }
    }

    /// What the attacker adds to his die, and what the defender adds to his.
    pub fn melee_modifiers(&self, state: &State, attacker: Man, defender: Man) -> [[(i32, &'static str); 2]; 2] {
        let of = |man: Man, advantage| {
            [(state.men[man].boxes.into(), "boxes left"), (advantage, "his opponent is not on CONTACT")]
        };
        [of(attacker, self.advantage_over(state, defender)), of(defender, 0)]
    }

    fn roll_fight(&self, attacker: Man, defender: Man, cx: &mut Resolution<Self>) -> Fight {
        let roll_for = |man: Man, opponent: Man| {
            let (name, opponent) = (self.name(man), self.name(opponent));
            Roll::new(&MELEE, 1, 10, text!("{name} fights {opponent}")).by(self.side(man).seat())
        };
        let [attacking, defending] = self.melee_modifiers(cx.state(), attacker, defender);
        let attack = roll_for(attacker, defender).modifiers(attacking);
        let defence = roll_for(defender, attacker).modifiers(defending);
        let to_beat = cx.total(attack, "", " to beat");
        cx.roll(defence, |die| match die.total.cmp(&to_beat) {
            Ordering::Less => (Fight::AttackerWins, "he loses"),
            Ordering::Equal => (Fight::Tie, "a tie"),
            Ordering::Greater => (Fight::DefenderWins, "he wins"),
        })
    }

    /// A man who lives gives ground (`skirmish.falling_back`).
    fn resolve_push(&self, man: Man, heading: Leg, cx: &mut Resolution<Self>) {
        let record = cx.state().men[man];
        if !record.is_on_table() {
            return;
        }
        let to = if self.revision.men_take_up_room() {
            // At exactly the guard's reach, rounding would decide whether he still guards.
            let least = self.melee.push + i32::from(self.melee.push == self.mission.guard);
            self.free_place(cx.state(), man, record.at, heading, least).unwrap_or(record.at)
        } else {
            let push = Leg { from: record.at, to: onward(record.at, heading, self.melee.push) };
            push.last_clear_point(|part| self.is_open_ground(man, part))
        };
        cx.emit(Event::PushedBack { man: self.men.id(man), to });
    }
}
