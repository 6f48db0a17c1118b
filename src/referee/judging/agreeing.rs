//! Judges proposals, and the answers to them.

use super::{
    draft::DraftDecision,
    event::ServiceEvent,
    proposal::{MOST_TAKE_BACKS, Proposal},
};
use crate::engine::{
    Outcome, Seat, Violation,
    common::{AGREEMENT, TAKE_BACK, WITNESS},
    require,
};

impl DraftDecision<'_> {
    pub fn propose(&mut self, seat: Seat, proposal: Proposal, reason: Option<&str>) -> Result<(), Violation> {
        let needs_it = seat != Seat::UMPIRE || matches!(proposal, Proposal::ReleaseWitness { .. });
        require!(needs_it, AGREEMENT, "The umpire needs no agreement. He can correct or end the game.");
        if let Some(open) = self.position.proposed() {
            let open = open.in_words();
            return Err(AGREEMENT.refuse(format_args!("There is a proposal of {open}. Accept or decline it first.")));
        }
        match proposal {
            Proposal::Draw {} => {}
            Proposal::TakeBack { to } => self.check_take_back(seat, to)?,
            Proposal::ReleaseWitness { key } => self.check_release(key)?,
        }
        let (seat, reason) = (self.id_of(seat), reason.map(str::to_owned));
        self.emit(&ServiceEvent::Proposed { seat, proposal, reason });
        self.enact_if_agreed(proposal);
        Ok(())
    }

    fn check_take_back(&self, seat: Seat, to: u64) -> Result<(), Violation> {
        let (first, last) = (self.position.earliest_take_back(), self.position.seq);
        let crosses_a_request = (self.position.start..first).contains(&to);
        require!(!crosses_a_request, WITNESS, "Witnessed dice stand. A take-back goes no further than entry {first}.");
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
        self.enact_if_agreed(proposal);
        Ok(())
    }

    fn enact_if_agreed(&mut self, proposal: Proposal) {
        match proposal {
            _ if !self.position.unanswered().is_empty() => {}
            Proposal::Draw {} => {
                self.end(Outcome { winner: None, reason: "The sides agreed to it.".to_owned(), scores: Vec::new() });
            }
            Proposal::TakeBack { to } => self.emit(&ServiceEvent::TakenBack { to }),
            Proposal::ReleaseWitness { key } => self.release(key),
        }
    }

    pub fn decline(&mut self, seat: Seat) -> Result<(), Violation> {
        self.open_proposal()?;
        let is_its_maker = self.position.proposal.as_ref().is_some_and(|open| open.seat == seat);
        let has_a_say = is_its_maker || self.position.electorate().contains(seat);
        require!(has_a_say, AGREEMENT, "Only a side can decline, and only its maker can withdraw a proposal.");
        self.emit(&ServiceEvent::ProposalDeclined { seat: self.id_of(seat) });
        Ok(())
    }

    fn open_proposal(&self) -> Result<Proposal, Violation> {
        let none = || AGREEMENT.refuse(format_args!("There is no proposal. One lapses when play moves on."));
        self.position.proposed().ok_or_else(none)
    }
}
