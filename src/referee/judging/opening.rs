//! Judges creating, joining and branching.

use super::{
    clock::Clock,
    command::{Opening, Parent},
    draft::DraftDecision,
    event::{GameResult, ServiceEvent},
    holder::Holder,
    position::Status,
    seating::{SeatKind, Seating, seats_of},
};
use crate::{
    engine::{
        Seat, Seats, Violation,
        common::{STATUS, UMPIRE},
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
            Opening::Create { seats, entropy, clock, .. } => {
                require!(self.position.seq == 0, STATUS, "A game is created only once.");
                self.position.note_terms(opening);
                self.commit_and_seat(seats, None, *clock, commitment, sender)?;
                self.add_entropy(entropy.as_deref());
            }
            Opening::Join { name, entropy } => {
                self.join(sender, name.clone())?;
                self.add_entropy(entropy.as_deref());
            }
            Opening::Branch { seats, parent, redeal_for, .. } => {
                let follows = parent.seq == self.position.seq && parent.seq > 0;
                require!(follows, STATUS, "A branch follows the entry that it names.");
                let inherited_result = self.position.result.clone();
                self.commit_and_seat(seats, Some(parent.clone()), None, commitment, sender)?;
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
        let has_begun = self.position.begun;
        self.emit(&ServiceEvent::Started {});
        if has_begun { Ok(()) } else { self.run(Step::Begin) }
    }

    fn commit_and_seat(
        &mut self,
        seats: &Seating,
        parent: Option<Parent>,
        clock: Option<Clock>,
        commitment: Option<Commitment>,
        sender: Option<Seat>,
    ) -> Result<(), Violation> {
        let has_both_sides = self.seats_named(seats.keys())?.includes(self.position.info().sides());
        require!(sender.is_none() && has_both_sides, STATUS, "A game opens from no seat, with both sides.");
        require!(!seats.get("umpire").copied().is_some_and(SeatKind::is_bot), UMPIRE, "A bot cannot be the umpire.");
        let commitment = commitment.expect("creating and branching come with a commitment");
        self.emit_dice(&DiceEvent::Committed(commitment));
        self.emit(&ServiceEvent::Opened { seats: seats.clone(), parent, clock });
        Ok(())
    }

    fn join(&mut self, sender: Option<Seat>, name: Option<String>) -> Result<(), Violation> {
        let is_over = self.position.result.is_some();
        require!(!is_over, STATUS, "The game is over, so its seats can no longer be taken.");
        let vacant = self.position.held_by(&Holder::Vacant);
        let Some(seat) = sender.filter(|&seat| vacant.contains(seat)) else {
            return Err(STATUS.refuse(format_args!("That seat is not free.")));
        };
        let seat = self.position.info().seat_id(seat).to_owned();
        self.emit(&ServiceEvent::Joined { seat, name });
        Ok(())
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
