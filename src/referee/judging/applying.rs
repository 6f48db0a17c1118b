//! How an entry changes a position, whether it is being judged or folded.

use std::sync::Arc;

use super::{
    act::Act,
    clock::Timing,
    command::{Opening, TimeClaim},
    entry_facts::EntryFacts,
    event::ServiceEvent,
    holder::Holder,
    position::{Position, Terms},
    proposal::{OpenProposal, Proposal},
    undo::Undoable,
};
use crate::{
    dice::Bytes32,
    engine::{Seats, dynamic::Play},
    record::{Damage, DiceEvent, guard::Keys},
};

impl Position {
    /// Keeps the state for an undo, unless earlier commands have kept it already.
    pub(super) fn begin_entry(&mut self, facts: &mut EntryFacts) {
        self.keep_request_hash();
        let Some(sender) = facts.sender else { return };
        facts.is_a_bots_pass = facts.act == Act::Pass && self.is_bot(sender);
        if facts.act.is_the_games_own() && self.are_orders_paused && self.waiting().contains(sender) {
            self.are_orders_paused = false;
        }
        let is_kept = self.undoable_by(sender).is_some() || facts.is_a_bots_pass && self.undoable.is_some();
        if facts.undoable_events.is_some() && !is_kept {
            self.undoable = Some(Undoable::starting(Arc::clone(&self.play)));
        }
    }

    /// Changes the game's state, copying it first if another position shares it.
    pub(super) fn change_play<T>(&mut self, change: impl FnOnce(&mut dyn Play) -> T) -> T {
        if let Some(play) = Arc::get_mut(&mut self.play) {
            return change(play);
        }
        self.play = self.play.fork();
        change(Arc::get_mut(&mut self.play).expect("a new copy is not shared"))
    }

    pub(super) fn note_terms(&mut self, opening: &Opening) {
        if let Opening::Create { scenario, options, .. } = opening {
            self.terms = Arc::new(Terms { scenario: scenario.clone(), options: options.clone() });
        }
    }

    pub(super) fn apply_dice(&mut self, event: &DiceEvent, facts: &mut EntryFacts) -> Result<(), Damage> {
        self.dice.apply(event);
        match event {
            DiceEvent::Committed(commitment) => {
                let origin = Arc::make_mut(&mut self.dice_origin);
                origin.seq = self.seq + 1;
                // Only a branch with its parent's dice starts with a mix.
                if commitment.mix == Bytes32::ZERO {
                    origin.entropy.clear();
                }
            }
            DiceEvent::EntropyAdded { text } => Arc::make_mut(&mut self.dice_origin).entropy.push(text.clone()),
            _ => {}
        }
        facts.note_undo_barrier(false);
        self.apply_to_guard(event, facts.sender)
    }

    pub(super) fn apply(&mut self, event: &ServiceEvent, facts: &mut EntryFacts) -> Result<(), Damage> {
        facts.note_undo_barrier(false);
        let seq = self.seq + 1;
        match event {
            ServiceEvent::Opened { seats, parent, clock, name } => {
                self.holders = Arc::new(self.first_holders(seats, name.as_deref())?);
                self.parent = parent.clone().map(Arc::new);
                self.timing = clock.map(|clock| Arc::new(Timing::new(clock)));
                (self.start, self.started, self.result, self.proposal) = (seq, false, None, None);
                (self.reseated, self.has_had_guests, self.guard) = (Seats::NONE, false, None);
                (self.usage, self.take_backs) = Default::default();
            }
            ServiceEvent::Joined { seat, name } => {
                self.give(seat, self.new_player(name.clone()))?;
                self.has_had_guests = true;
            }
            ServiceEvent::KeysRegistered { seats, signing, witness } => {
                let seats = seats.iter().map(|id| self.seat_in_entry(id)).collect::<Result<_, _>>()?;
                self.register(seats, Keys { signing: *signing, witness: *witness });
            }
            ServiceEvent::WitnessReleased { key } => {
                self.change_guard()?.panel.release(*key);
                self.proposal = None;
            }
            ServiceEvent::Started {} => {
                self.start = if self.begun { self.start } else { seq };
                (self.started, self.begun) = (true, true);
            }
            ServiceEvent::HandedOver { seat, to, .. } => {
                let given = self.give(seat, (*to).into())?;
                self.usage[usize::from(given.0)].renew_share();
                facts.given_new_time = Seats::only(given);
            }
            ServiceEvent::Left { seat, to } => drop(self.give(seat, (*to).into())?),
            ServiceEvent::TimeClaimed { seat, then: TimeClaim::Bot, .. } => drop(self.give(seat, Holder::Bot)?),
            ServiceEvent::TimeClaimed { then: TimeClaim::Win, .. } => {}
            ServiceEvent::TakenOver { seat, by } => {
                let commander = self.holder(self.seat_in_entry(by)?).ok_or(Damage::UnknownSeat { seq })?;
                facts.taken_over = Some(self.give(seat, commander.clone())?);
            }
            ServiceEvent::Undone { seq: first } => {
                facts.is_undo = true;
                facts.undoes_an_open_move = self.undoable.as_ref().is_some_and(|kept| kept.is_an_open_move(*first));
                let before = self.undoable.as_mut().and_then(|undoable| undoable.take_back(*first));
                self.go_back_to(before)?;
            }
            ServiceEvent::Proposed { seat, proposal, reason } => {
                facts.is_for_a_proposal = true;
                self.open_proposal(seat, *proposal, reason.clone())?;
            }
            ServiceEvent::ProposalAccepted { seat } => {
                let seat = self.seat_in_entry(seat)?;
                let open = Arc::make_mut(self.proposal.as_mut().ok_or(Damage::NothingToAnswer { seq })?);
                (open.accepted, facts.is_for_a_proposal) = (open.accepted.with(seat), true);
            }
            ServiceEvent::ProposalDeclined { .. } => self.proposal = None,
            ServiceEvent::TakenBack { .. } => {
                self.go_back_to(self.proposal.as_ref().and_then(|open| open.recalled.clone()))?;
                (self.last_taken_back, facts.given_new_time) = (seq, Seats::ALL);
            }
            ServiceEvent::Corrected { .. } => (self.proposal, facts.given_new_time) = (None, Seats::ALL),
            ServiceEvent::Ended { result } => (self.result, self.proposal) = (Some(Arc::new(result.clone())), None),
        }
        Ok(())
    }

    fn go_back_to(&mut self, play: Option<Arc<dyn Play>>) -> Result<(), Damage> {
        self.play = play.ok_or(Damage::NothingToUndo { seq: self.seq + 1 })?;
        (self.proposal, self.are_orders_paused) = (None, true);
        Ok(())
    }

    fn open_proposal(&mut self, id: &str, proposal: Proposal, reason: Option<String>) -> Result<(), Damage> {
        let (seq, seat) = (self.seq + 1, self.seat_in_entry(id)?);
        if let Proposal::TakeBack { to } = proposal {
            (self.start..self.seq).contains(&to).then_some(()).ok_or(Damage::NothingToUndo { seq })?;
            let count = &mut self.take_backs[usize::from(seat.0)];
            *count = count.saturating_add(1);
        }
        let (accepted, awaited) = (Seats::only(seat), self.waiting());
        self.proposal = Some(Arc::new(OpenProposal { proposal, seq, seat, reason, accepted, awaited, recalled: None }));
        Ok(())
    }

    /// `link` is the one that the entry publishes, if it drew open dice.
    pub(super) fn end_entry(&mut self, mut facts: EntryFacts, link: Option<Bytes32>) {
        if let Some(sender) = facts.sender {
            self.count_usage(sender, facts.act);
            if facts.act == Act::Aside && self.is_person(sender) {
                self.note_signed_orders(sender, true);
            }
            self.last_from[usize::from(sender.0)] = self.seq + 1;
            if matches!(facts.act, Act::Move | Act::Pass) {
                self.last_move[usize::from(sender.0)] = u32::try_from(self.seq + 1).unwrap_or(u32::MAX);
            }
        }
        (self.seq, self.time) = (self.seq + 1, facts.time);
        if let Some(link) = link {
            self.dice.publish(link);
        }
        if facts.has_open_part {
            self.last_open = self.seq;
        }
        if facts.has_sealed_part {
            self.last_sealed = self.seq;
        }
        // Consent to a release is consent to one re-roll, so it cannot be saved up for a worse one.
        let outlives_a_release = facts.sender.is_some() && !facts.is_for_a_proposal;
        let lapses = |open: &Arc<OpenProposal>| match open.proposal {
            Proposal::ReleaseWitness { .. } => outlives_a_release,
            _ => facts.is_an_open_move() || open.awaited != self.waiting(),
        };
        if self.proposal.as_ref().is_some_and(lapses) {
            self.proposal = None;
        }
        if let Some(mut timing) = self.timing.take() {
            Arc::make_mut(&mut timing).note_entry(&facts, self.waiting());
            self.timing = Some(timing);
        }
        match (self.undoable.as_mut(), facts.sender, facts.undoable_events.take()) {
            (Some(undoable), Some(sender), Some(events)) => undoable.add(self.seq, sender, &facts, events),
            _ if facts.is_undo => {}
            _ => self.undoable = None,
        }
    }
}
