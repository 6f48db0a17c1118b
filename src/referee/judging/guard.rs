//! What a position of a guarded game adds: its keys, and any command that waits for the witnesses.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{holder::Holder, order::Order, position::Position};
use crate::{
    dice::Bytes32,
    engine::{Seat, Seats},
    record::{
        Damage, DiceEvent,
        guard::{Answer, Keys, Panel},
    },
};

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Guard {
    pub registrations: Arc<Vec<Registration>>,
    pub panel: Panel,
    /// That of the entry that made the open request, once another entry has followed it.
    request_hash: Bytes32,
    #[borsh(skip)]
    pub(super) deferred: Option<Arc<Deferred>>,
    /// The latest entry that resolved a request, or 0.
    settled: u64,
    /// The seats whose present holders have signed a standing order.
    with_signed_orders: Seats,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub struct Registration {
    /// Its entry, which is also the number of its [`Holder::Player`].
    pub seq: u64,
    pub seats: Seats,
    pub keys: Keys,
}

/// What the rules will do once the witnesses have answered.
#[expect(clippy::large_enum_variant, reason = "it lives in an `Arc`")]
pub enum Deferred {
    Beginning,
    Command(Seat, Order),
}

impl Position {
    pub fn awaits_witnesses(&self) -> bool {
        self.result.is_none() && self.guard.as_ref().is_some_and(|guard| guard.panel.open.is_some())
    }

    pub fn deferred(&self) -> Option<&Deferred> {
        self.guard.as_ref()?.deferred.as_deref()
    }

    /// The position before the command that waits for the witnesses, if one does.
    pub fn without_request(&self) -> Self {
        let mut position = self.clone();
        if self.awaits_witnesses() {
            (position.guard, position.proposal, position.started) = (None, None, self.begun);
        }
        position
    }

    /// The hash that a witness signs for the open request.
    pub fn request_hash(&self) -> Option<Bytes32> {
        let guard = self.guard.as_ref()?;
        guard.panel.open.map(|seq| if seq == self.seq { self.hash } else { guard.request_hash })
    }

    /// The signing key of the person who holds a seat.
    pub fn key_of(&self, seat: Seat) -> Option<Bytes32> {
        let Holder::Player { number, .. } = self.holder(seat)? else { return None };
        let registration = self.guard.as_ref()?.registrations.iter().find(|registration| registration.seq == *number);
        registration.map(|registration| registration.keys.signing)
    }

    /// Such as "the witness of British". The key must have been registered.
    pub fn witness_in_words(&self, key: Bytes32) -> String {
        let registrations = self.guard.iter().flat_map(|guard| guard.registrations.iter());
        let mut brought = registrations.filter(|it| it.keys.witness.is_some_and(|witness| witness.key == key));
        let seat = brought.next().and_then(|registration| registration.seats.iter().next());
        format!("the witness of {}", seat.map_or("the game's maker", |seat| self.info().seat_name(seat)))
    }

    /// The earliest entry that a take-back can go to.
    pub fn earliest_take_back(&self) -> u64 {
        self.start.max(self.guard.as_ref().map_or(0, |guard| guard.settled))
    }

    /// Orders that a bot or an earlier player left in a seat do not move for a person who never signed any.
    pub(super) fn heeds_orders_of(&self, seat: Seat) -> bool {
        self.guard.as_ref().is_none_or(|guard| self.is_bot(seat) || guard.with_signed_orders.contains(seat))
    }

    pub(super) fn note_signed_orders(&mut self, seat: Seat, has_any: bool) {
        if let Some(Guard { with_signed_orders: seats, .. }) = self.guard.as_mut().map(Arc::make_mut) {
            *seats = if has_any { seats.with(seat) } else { seats.without(seat) };
        }
    }

    pub(super) fn change_guard(&mut self) -> Result<&mut Guard, Damage> {
        self.guard.as_mut().map(Arc::make_mut).ok_or(Damage::NothingToAnswer { seq: self.seq + 1 })
    }

    /// An entry's hash is not known until it is written, so the next one keeps it.
    pub(super) fn keep_request_hash(&mut self) {
        if let Some(guard) = self.guard.as_mut().filter(|guard| guard.panel.open == Some(self.seq)) {
            Arc::make_mut(guard).request_hash = self.hash;
        }
    }

    pub(super) fn register(&mut self, seats: Seats, keys: Keys) {
        let guard = Arc::make_mut(self.guard.get_or_insert_default());
        Arc::make_mut(&mut guard.registrations).push(Registration { seq: self.seq + 1, seats, keys });
        keys.witness.into_iter().for_each(|witness| guard.panel.add(witness));
    }

    pub(super) fn take_answer(&mut self, answer: &Answer) -> Result<(), Damage> {
        self.change_guard().map(|guard| guard.panel.take(answer))
    }

    pub(super) fn defer(&mut self, deferred: Deferred) -> Result<(), Damage> {
        self.begun &= !matches!(deferred, Deferred::Beginning);
        self.change_guard().map(|guard| guard.deferred = Some(Arc::new(deferred)))
    }

    pub(super) fn apply_to_guard(&mut self, event: &DiceEvent, sender: Option<Seat>) -> Result<(), Damage> {
        let (seq, mix) = (self.seq + 1, self.dice.mix);
        match event {
            DiceEvent::Requested { .. } => {
                let panel = &mut self.change_guard()?.panel;
                panel.request(seq);
                let answers = panel.awaited().count() as u16;
                sender.into_iter().for_each(|sender| self.usage[usize::from(sender.0)].add_entries(answers));
                self.proposal = None;
            }
            DiceEvent::Witnessed { .. } => {
                let guard = self.change_guard()?;
                (guard.deferred, guard.settled) = (None, seq);
                self.dice.mix = guard.panel.resolve(mix);
                (self.proposal, self.begun) = (None, true);
            }
            _ => {}
        }
        Ok(())
    }
}
