//! How a land battle comes about.

use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Force, ForceNo, State},
        scenario::{Place, Side, War1812},
    },
};

/// Whose wish to fight counts in a step of the month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Only(Side),
    Either,
}

/// A battle that is about to begin.
pub struct Contact {
    near: Place,
    /// It is fought where the first of them stands.
    forces: Vec<ForceNo>,
    /// `None` for a meeting engagement.
    attacker: Option<Side>,
}

impl War1812 {
    /// war1812.contact: the next battle that is wanted. No force fights twice in one step.
    pub fn next_contact(&self, state: &State, chooser: Chooser) -> Option<Contact> {
        let now = Some(state.now());
        let fresh = || state.forces.iter().filter(move |force| force.last_fought != now);
        let in_reach_of = |force: &Force| {
            let position = force.position;
            fresh().filter(move |other| other.position.is_in_reach_of(position, &self.map))
        };
        let may_choose = |side| chooser == Chooser::Either || chooser == Chooser::Only(side);

        let mut eager = fresh().filter(|it| may_choose(it.side) && state.is_on_offensive(it));
        let first = eager.find(|force| in_reach_of(force).any(|other| other.side != force.side))?;
        let enemies_of = |force| in_reach_of(force).filter(|other| other.side != first.side);

        // An attack on a place from just outside it is fought at the place.
        let centre = match enemies_of(first).find(|enemy| enemy.position.is_at_a_place()) {
            Some(garrison) if !first.position.is_at_a_place() => garrison,
            _ => first,
        };
        let is_meeting = enemies_of(centre).any(|enemy| state.is_on_offensive(enemy));
        let others = in_reach_of(centre).filter(|other| other.number != centre.number);
        Some(Contact {
            near: centre.position.place,
            forces: [centre].into_iter().chain(others).map(|force| force.number).collect(),
            attacker: if is_meeting { None } else { Some(first.side) },
        })
    }

    pub fn opening_of(&self, Contact { near, forces, attacker }: Contact) -> Event {
        Event::BattleBegan { near: self.places.id(near), forces, attacker }
    }

    pub fn resolve_contact(&self, contact: Contact, cx: &mut Resolution<Self>) {
        let near = contact.near;
        cx.emit(self.opening_of(contact));
        self.resolve_turnout(near, cx);
        match self.roll_for_advantage(cx) {
            Some(side) => self.resolve_advantage(side, cx),
            None => self.resolve_fighting(cx),
        }
    }
}
