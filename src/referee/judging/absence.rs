//! Judges the ways past a player who has gone.

use super::{
    clock::timestamp,
    command::{Handover, TimeClaim},
    draft::DraftDecision,
    event::ServiceEvent,
    holder::Holder,
};
use crate::engine::{
    Outcome, Seat, Violation,
    common::{CLOCK, KEYS, LEAVE, TAKE_OVER},
    require,
};

impl DraftDecision<'_> {
    pub fn leave(&mut self, seat: Seat, to: Handover) -> Result<(), Violation> {
        require!(self.position.is_person(seat), LEAVE, "Only a person can leave a seat.");
        require!(seat != Seat::UMPIRE || to == Handover::Invite, LEAVE, "A bot cannot be the umpire.");
        self.emit(&ServiceEvent::Left { seat: self.id_of(seat), to });
        self.start_if_seated()
    }

    pub fn claim_time(&mut self, claimant: Seat, id: &str, then: TimeClaim) -> Result<(), Violation> {
        let (info, now) = (self.position.info(), self.time());
        require!(self.position.clock().is_some(), CLOCK, "This game has no clock.");
        let late = info.seat(id).filter(|&seat| seat != claimant);
        let Some((late, deadline)) = late.and_then(|seat| Some((seat, self.position.deadline(seat)?))) else {
            return Err(CLOCK.refuse(format_args!("Name another seat that has a `deadline` in the summary.")));
        };
        let (name, deadline) = (info.seat_name(late), timestamp(deadline));
        require!(self.position.is_late(late, now), CLOCK, "The seat {name} has until {deadline}.");
        if then == TimeClaim::Win {
            let is_the_enemy = info.sides().contains(claimant) && claimant != info.side_of(late);
            require!(is_the_enemy, CLOCK, "Only the other side can take the win. Give the seat to a `bot`.");
            require!(!self.position.is_late(claimant, now), CLOCK, "You are late too. Make your move first.");
        }
        self.emit(&ServiceEvent::TimeClaimed { seat: id.to_owned(), then, deadline });
        if then == TimeClaim::Win {
            self.end(Outcome {
                winner: Some(claimant),
                reason: format!("{name} ran out of time."),
                scores: Vec::new(),
            });
        }
        Ok(())
    }

    pub fn take_over(&mut self, commander: Seat, id: &str) -> Result<(), Violation> {
        let (position, info) = (&self.position, self.position.info());
        let serves_him = |&seat: &Seat| seat != commander && info.side_of(seat) == commander;
        let playing = info.seat(id).filter(|&seat| position.seats().without(Seat::UMPIRE).contains(seat));
        let Some(seat) = playing.filter(serves_him).filter(|_| position.is_person(commander)) else {
            return Err(TAKE_OVER.refuse(format_args!("A side's own player can take over only a seat that serves it.")));
        };
        require!(position.holder(seat) != position.holder(commander), TAKE_OVER, "That seat is yours already.");
        let needs_his_word = position.guard.is_some() && position.is_person(seat);
        require!(
            !needs_his_word,
            KEYS,
            "In a guarded game, only its player or the umpire can give up a person's seat."
        );
        let is_in_time = matches!(position.holder(seat), Some(Holder::Player { .. }))
            && position.clock().is_some()
            && !position.is_late(seat, self.time());
        require!(!is_in_time, TAKE_OVER, "This game has a clock, and that seat's player is not late.");
        self.emit(&ServiceEvent::TakenOver { seat: id.to_owned(), by: self.id_of(commander) });
        self.start_if_seated()
    }
}
