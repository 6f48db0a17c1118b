//! Judges creating, joining and branching.

use super::{
    command::Opening,
    draft::DraftDecision,
    event::{GameResult, ServiceEvent},
    guard::Deferred,
    holder::Holder,
    position::Status,
    seating::{SeatKind, Seating, seats_of},
};
use crate::{
    engine::{
        Seat, Seats, Violation,
        common::{KEYS, STATUS, UMPIRE},
        dynamic::Step,
        require,
    },
    record::{Commitment, DiceEvent, DiceMode},
};

impl DraftDecision<'_> {
    pub fn open(
        &mut self,
        opening: &Opening,
        commitment: Option<Commitment>,
        sender: Option<Seat>,
    ) -> Result<(), Violation> {
        match opening {
            Opening::Create { seats, name, entropy, clock, guarded, keys, .. } => {
                require!(self.position.seq == 0, STATUS, "A game is created only once.");
                require!(!guarded || clock.is_none(), KEYS, "A guarded game has no clock, which the host would keep.");
                self.position.note_terms(opening);
                self.commit(seats, commitment, sender)?;
                self.emit(&ServiceEvent::Opened {
                    seats: seats.clone(),
                    parent: None,
                    clock: *clock,
                    name: name.clone(),
                });
                self.register(self.position.held_since(1), *keys, *guarded)?;
                self.add_entropy(entropy.as_deref());
            }
            Opening::Join { name, entropy, keys } => {
                let seat = self.join(sender, name.clone())?;
                self.register(Seats::only(seat), *keys, self.position.guard.is_some())?;
                self.add_entropy(entropy.as_deref());
            }
            Opening::Branch { seats, parent, redeal_for, .. } => {
                let follows = parent.seq == self.position.seq && parent.seq > 0;
                require!(follows, STATUS, "A branch follows the entry that it names.");
                let inherited_result = self.position.result.clone();
                self.commit(seats, commitment, sender)?;
                self.emit(&ServiceEvent::Opened {
                    seats: seats.clone(),
                    parent: Some(parent.clone()),
                    clock: None,
                    name: None,
                });
                if let Some(kept) = redeal_for {
                    self.run(Step::Redeal(self.seats_named(kept)?))?;
                }
                if let Some(result) = inherited_result {
                    self.emit(&ServiceEvent::Ended { result: GameResult::clone(&result) });
                }
            }
        }
        self.start_if_seated()
    }

    pub fn start_if_seated(&mut self) -> Result<(), Violation> {
        let is_seated = self.position.held_by(&Holder::Vacant).is_empty();
        if self.position.status() != Status::Waiting || !is_seated {
            return Ok(());
        }
        let lacks_a_witness = self.position.guard.as_ref().is_some_and(|guard| guard.panel.is_empty());
        require!(!lacks_a_witness, KEYS, "A guarded game cannot start with no witness. Give one in `keys`.");
        let has_begun = self.position.begun;
        self.emit(&ServiceEvent::Started {});
        match self.position.guard {
            _ if has_begun => Ok(()),
            Some(_) => self.carry_out_or_request(Deferred::Beginning),
            None => self.run(Step::Begin),
        }
    }

    fn commit(
        &mut self,
        seats: &Seating,
        commitment: Option<Commitment>,
        sender: Option<Seat>,
    ) -> Result<(), Violation> {
        let has_both_sides = self.seats_named(seats.keys())?.includes(self.position.info().sides());
        require!(sender.is_none() && has_both_sides, STATUS, "A game opens from no seat, with both sides.");
        require!(!seats.get("umpire").copied().is_some_and(SeatKind::is_bot), UMPIRE, "A bot cannot be the umpire.");
        let commitment = commitment.expect("creating and branching come with a commitment");
        self.emit_dice(&DiceEvent::Committed(commitment));
        Ok(())
    }

    fn join(&mut self, sender: Option<Seat>, name: Option<String>) -> Result<Seat, Violation> {
        let is_over = self.position.result.is_some();
        require!(!is_over, STATUS, "The game is over, so its seats can no longer be taken.");
        let vacant = self.position.held_by(&Holder::Vacant);
        let Some(seat) = sender.filter(|&seat| vacant.contains(seat)) else {
            return Err(STATUS.refuse(format_args!("That seat is not free.")));
        };
        self.position.check_not_held_up(None)?;
        self.emit(&ServiceEvent::Joined { seat: self.id_of(seat), name });
        Ok(seat)
    }

    /// Entropy is left out once play has started, when it could steer the rolls, and in a branch
    /// with the same dice.
    fn add_entropy(&mut self, entropy: Option<&str>) {
        let is_seeded = self.position.dice.commitment.mode == DiceMode::Seeded;
        let has_same_dice = self.position.parent.is_some() && is_seeded;
        if let Some(text) = entropy.filter(|_| !self.position.started && !has_same_dice) {
            self.emit_dice(&DiceEvent::EntropyAdded { text: text.to_owned() });
        }
    }

    fn seats_named<'a>(&self, ids: impl IntoIterator<Item = &'a String>) -> Result<Seats, Violation> {
        let seats = seats_of(self.position.info(), ids);
        seats.map_err(|unknown| STATUS.refuse(format_args!("{unknown}")))
    }
}
