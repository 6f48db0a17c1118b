//! Judges what a guarded game adds: registering keys, putting off a draw, and the witnesses' answers.

use super::{
    command::ServiceCommand, draft::DraftDecision, event::ServiceEvent, guard::Deferred, live_dice::LiveDice,
    position::Position, proposal::Proposal,
};
use crate::{
    dice::Bytes32,
    engine::{
        Seats, Violation,
        common::{KEYS, RELEASE, STATUS, WITNESS},
        dynamic::Step,
        require,
    },
    record::{
        DiceEvent,
        guard::{Answer, Keys, MOST_WITNESSES},
    },
};

const MOST_PEOPLE: usize = 256;

impl Position {
    /// Refuses what an open request does not allow. `command` is `None` for a move or a join.
    pub(super) fn check_not_held_up(&self, command: Option<&ServiceCommand>) -> Result<(), Violation> {
        let is_allowed = matches!(
            command,
            Some(
                ServiceCommand::Resign {}
                    | ServiceCommand::End { .. }
                    | ServiceCommand::Propose { proposal: Proposal::ReleaseWitness { .. }, .. }
                    | ServiceCommand::Accept {}
                    | ServiceCommand::Decline {}
            )
        );
        require!(
            is_allowed || !self.awaits_witnesses(),
            WITNESS,
            "The game is waiting for its witnesses. The summary's `request` names them."
        );
        Ok(())
    }

    /// Whether the open request awaits this answer. Its link and signature are the record's to check.
    pub fn check_awaited(&self, answer: &Answer) -> Result<(), Violation> {
        require!(self.result.is_none(), STATUS, "The game is over, and needs no more witnessing.");
        let is_awaited = self.guard.as_ref().is_some_and(|guard| guard.panel.awaits(answer));
        require!(is_awaited, WITNESS, "Request {} is not open, or does not await this witness.", answer.request);
        Ok(())
    }
}

impl DraftDecision<'_> {
    /// `is_guarded` is what the game was created as.
    pub fn register(&mut self, seats: Seats, keys: Option<Keys>, is_guarded: bool) -> Result<(), Violation> {
        require!(is_guarded || keys.is_none(), KEYS, "Only a guarded game takes `keys`.");
        require!(!is_guarded || keys.is_some(), KEYS, "A guarded game needs your `keys`.");
        let Some(keys) = keys else { return Ok(()) };
        let earlier = self.position.guard.as_ref().map_or(&[][..], |guard| &guard.registrations);
        if let Some(fault) = keys.fault(|key| earlier.iter().any(|it| it.keys.each().any(|other| other == key))) {
            return Err(KEYS.refuse(format_args!("{fault}")));
        }
        let witnesses = earlier.iter().map(|it| it.keys).chain([keys]).filter(|keys| keys.witness.is_some()).count();
        require!(witnesses <= MOST_WITNESSES, KEYS, "The game has had its {MOST_WITNESSES} witnesses. Join with none.");
        require!(earlier.len() < MOST_PEOPLE, KEYS, "The game has had its {MOST_PEOPLE} people.");
        let seats = self.position.info().seat_ids(seats).into_iter().map(str::to_owned).collect();
        self.emit(&ServiceEvent::KeysRegistered { seats, signing: keys.signing, witness: keys.witness });
        Ok(())
    }

    /// Does it now, unless the game is guarded and it would draw something. Until the first draw no die has a say, so a
    /// trial with any dice tells which.
    pub fn carry_out_or_request(&mut self, deferred: Deferred) -> Result<(), Violation> {
        let mut dice = LiveDice::throwaway(&[]);
        let mut trial = self.trial(&mut dice);
        trial.carry_out(&deferred)?;
        if trial.position.dice.rolls == self.position.dice.rolls {
            return self.carry_out(&deferred);
        }
        self.request(Some(deferred));
        Ok(())
    }

    /// With `None`, the open request is made again.
    pub fn request(&mut self, deferred: Option<Deferred>) {
        let request = self.position.guard.as_ref().expect("only a guarded game requests dice").panel.requests + 1;
        deferred.into_iter().for_each(|deferred| self.position.defer(deferred).expect("the game is guarded"));
        self.emit_dice(&DiceEvent::Requested { request });
    }

    fn carry_out(&mut self, deferred: &Deferred) -> Result<(), Violation> {
        match deferred {
            Deferred::Beginning => self.run(Step::Begin),
            Deferred::Command(seat, order) => self.obey(*seat, order),
        }
    }

    pub fn witness(&mut self, answer: &Answer) -> Result<(), Violation> {
        self.position.check_awaited(answer)?;
        self.position.take_answer(answer).expect("an awaited answer has a guard");
        let guard = self.position.guard.as_ref().expect("an awaited answer has a guard");
        if guard.panel.awaited().next().is_some() {
            return Ok(());
        }
        let deferred = guard.deferred.clone().expect("an open request has its command");
        self.emit_dice(&DiceEvent::Witnessed { request: answer.request });
        self.carry_out(&deferred)
    }

    pub fn check_release(&self, key: Bytes32) -> Result<(), Violation> {
        let can_release = self.position.guard.as_ref().is_some_and(|guard| guard.panel.can_release(key));
        require!(can_release, RELEASE, "Name one of the game's witnesses. The last cannot be released.");
        Ok(())
    }

    pub fn release(&mut self, key: Bytes32) {
        self.emit(&ServiceEvent::WitnessReleased { key });
        if self.position.awaits_witnesses() {
            self.request(None);
        }
    }
}
