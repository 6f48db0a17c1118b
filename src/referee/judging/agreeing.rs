//! Judges proposals, and the answers to them.

use super::{
    draft::DraftDecision,
    event::ServiceEvent,
    proposal::{MOST_TAKE_BACKS, Proposal},
};
use crate::engine::{
    Outcome, Seat, Violation,
    common::{AGREEMENT, TAKE_BACK},
    require,
};

impl DraftDecision<'_> {
    pub fn propose(&mut self, seat: Seat, proposal: Proposal, reason: Option<&str>) -> Result<(), Violation> {
        require!(seat != Seat::UMPIRE, AGREEMENT, "The umpire needs no agreement. He can correct or end the game.");
        if let Some(open) = self.position.proposed() {
            let open = open.in_words();
            return Err(AGREEMENT.refuse(format_args!("There is a proposal of {open}. Accept or decline it first.")));
        }
        if let Proposal::TakeBack { to } = proposal {
            self.check_take_back(seat, to)?;
        }
        let (seat, reason) = (self.id_of(seat), reason.map(str::to_owned));
        self.emit(&ServiceEvent::Proposed { seat, proposal, reason });
        Ok(())
    }

    fn check_take_back(&self, seat: Seat, to: u64) -> Result<(), Violation> {
        let (first, last) = (self.position.start, self.position.seq);
        require!(first < last, TAKE_BACK, "Nothing has happened yet that could be taken back.");
        require!((first..last).contains(&to), TAKE_BACK, "`to` is an entry from {first} to {}.", last - 1);
        require!(
            self.position.has_take_backs_left(seat),
            TAKE_BACK,
            "This seat has proposed its {MOST_TAKE_BACKS} take-backs. A branch can still go back."
        );
        Ok(())
    }

    pub fn accept(&mut self, seat: Seat) -> Result<(), Violation> {
        let proposal = self.open_proposal()?;
        require!(
            self.position.unanswered().contains(seat),
            AGREEMENT,
            "Only a side that has not yet agreed can accept."
        );
        self.emit(&ServiceEvent::ProposalAccepted { seat: self.id_of(seat) });
        match proposal {
            _ if !self.position.unanswered().is_empty() => {}
            Proposal::Draw {} => {
                self.end(Outcome { winner: None, reason: "The sides agreed to it.".to_owned(), scores: Vec::new() });
            }
            Proposal::TakeBack { to } => self.emit(&ServiceEvent::TakenBack { to }),
        }
        Ok(())
    }

    pub fn decline(&mut self, seat: Seat) -> Result<(), Violation> {
        self.open_proposal()?;
        let is_its_maker = self.position.proposal.as_ref().is_some_and(|open| open.seat == seat);
        let has_a_say = is_its_maker || self.position.info().sides().contains(seat);
        require!(has_a_say, AGREEMENT, "Only a side can decline, and only its maker can withdraw a proposal.");
        self.emit(&ServiceEvent::ProposalDeclined { seat: self.id_of(seat) });
        Ok(())
    }

    fn open_proposal(&self) -> Result<Proposal, Violation> {
        let none = || AGREEMENT.refuse(format_args!("There is no proposal. One lapses when play moves on."));
        self.position.proposed().ok_or_else(none)
    }
}
