//! Judges the commands that every game has.

use serde_json::Value;

use super::{
    command::{Handover, ServiceCommand},
    draft::DraftDecision,
    event::ServiceEvent,
};
use crate::engine::{
    Outcome, Rolled, Seat, Violation,
    common::{RESIGN, TABLE_ROLL, UMPIRE, UNDO},
    dynamic::Step,
    require,
};

impl DraftDecision<'_> {
    pub fn serve(&mut self, seat: Seat, command: &ServiceCommand) -> Result<(), Violation> {
        match command {
            ServiceCommand::Resign {} => self.resign(seat),
            ServiceCommand::Undo {} => self.undo(seat),
            ServiceCommand::Roll { count, sides, purpose } => {
                self.roll_for_the_table(seat, *count, *sides, purpose);
                Ok(())
            }
            ServiceCommand::Correct { change, reason, corrects } => self.correct(change, reason, *corrects),
            ServiceCommand::HandOver { seat, to, reason } => self.hand_over(seat, *to, reason),
            ServiceCommand::End { winner, reason } => self.end_by_ruling(winner.as_deref(), reason),
            ServiceCommand::Propose { proposal, reason } => self.propose(seat, *proposal, reason.as_deref()),
            ServiceCommand::Accept {} => self.accept(seat),
            ServiceCommand::Decline {} => self.decline(seat),
            ServiceCommand::Leave { to } => self.leave(seat, *to),
            ServiceCommand::ClaimTime { seat: late, then } => self.claim_time(seat, late, *then),
            ServiceCommand::TakeOver { seat: taken } => self.take_over(seat, taken),
        }
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Violation> {
        let info = self.position.info();
        require!(
            info.sides().contains(seat),
            RESIGN,
            "Only a side can resign. An umpire can hand a seat over, or send `game.end`."
        );
        let winner = info.sides().without(seat).iter().next();
        let reason = format!("{} resigned.", info.seat_name(seat));
        self.end(Outcome { winner, reason, scores: Vec::new() });
        Ok(())
    }

    fn undo(&mut self, seat: Seat) -> Result<(), Violation> {
        let Some(seq) = self.position.undoable_by(seat) else {
            return Err(UNDO.refuse(format_args!(
                "There is nothing to take back: a roll, a reveal or another seat's command \
                 stands in the way. You can propose a take-back."
            )));
        };
        self.emit(&ServiceEvent::Undone { seq });
        Ok(())
    }

    fn roll_for_the_table(&mut self, seat: Seat, count: u32, sides: u32, purpose: &str) {
        let mut faces = vec![0; count as usize];
        self.dice.ready(&self.position.dice);
        let source = self.dice.draw(sides, false, &mut faces);
        let total_of = |faces: &[u32]| faces.iter().sum::<u32>() as i32;
        let outcome_of = |faces: &[u32]| format!("{} on {count}d{sides}", total_of(faces));
        self.dice.study(&outcome_of);
        let (purpose, total, outcome) = (purpose.to_owned(), total_of(&faces), outcome_of(&faces));
        self.emit_roll(Rolled {
            source,
            sides,
            faces,
            seat: Some(seat),
            rule: &TABLE_ROLL,
            purpose,
            modifiers: Vec::new(),
            total,
            outcome,
        });
    }

    fn correct(&mut self, change: &Value, reason: &str, corrects: Option<u64>) -> Result<(), Violation> {
        let exists = corrects.is_none_or(|seq| seq <= self.position.seq);
        require!(exists, UMPIRE, "`corrects` names an entry that does not exist.");
        self.emit(&ServiceEvent::Corrected { reason: reason.to_owned(), corrects });
        self.run(Step::Correction(change))
    }

    fn hand_over(&mut self, id: &str, to: Handover, reason: &str) -> Result<(), Violation> {
        let seat = self.position.info().seat(id);
        let exists = seat.is_some_and(|seat| self.position.seats().contains(seat));
        require!(exists, UMPIRE, "This game has no seat `{id:.64}`.");
        let makes_a_bot_umpire = seat == Some(Seat::UMPIRE) && to != Handover::Invite;
        require!(!makes_a_bot_umpire, UMPIRE, "A bot cannot be the umpire.");
        self.emit(&ServiceEvent::HandedOver { seat: id.to_owned(), to, reason: reason.to_owned() });
        self.start_if_seated()
    }

    fn end_by_ruling(&mut self, winner: Option<&str>, reason: &str) -> Result<(), Violation> {
        let info = self.position.info();
        let side = winner.and_then(|id| info.seat(id)).filter(|&seat| info.sides().contains(seat));
        let is_a_side_or_nobody = side.is_some() == winner.is_some();
        require!(is_a_side_or_nobody, UMPIRE, "The winner is one of the two sides, or nobody.");
        let reason = format!("The umpire ended the game: {reason}");
        self.end(Outcome { winner: side, reason, scores: Vec::new() });
        Ok(())
    }
}
