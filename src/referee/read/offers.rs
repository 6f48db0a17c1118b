//! How to offer the commands that every game has.

use crate::{
    engine::{
        Label, Seat,
        dynamic::{Offer, to_json},
    },
    referee::{
        games::time_after,
        judging::{Handover, LiveDice, Order, Position, Proposal, ServiceCommand, Status, TimeClaim, decide},
    },
};

/// What stands in a text that has not been written yet.
pub const USUAL_PURPOSE: &str = "For the table";
pub const USUAL_REASON: &str = "The umpire's ruling";

/// What a seat may send beside its moves.
pub(super) fn other_commands(position: &Position, seat: Seat) -> Vec<Offer> {
    let can_go_on = position.can_go_on();
    let mut offers = if can_go_on && seat != Seat::UMPIRE { position.play.extras(seat) } else { Vec::new() };
    let is_allowed =
        |command: &ServiceCommand| position.check_allowance(seat, &Order::Service(command.clone())).is_ok();
    let commands = plain_commands(position, seat, can_go_on).chain(remedies(position, seat));
    offers.extend(commands.filter(is_allowed).map(|command| offer(position, seat, &command)));
    offers
}

/// Those that are nearly always allowed. Every list of actions has them, so they are not tried out first.
fn plain_commands(position: &Position, seat: Seat, can_go_on: bool) -> impl Iterator<Item = ServiceCommand> {
    let is_active = position.status() == Status::Active;
    let is_held_up = position.awaits_witnesses();
    let may_propose = is_active && seat != Seat::UMPIRE && position.proposal.is_none() && !is_held_up;
    let propose = |proposal| ServiceCommand::Propose { proposal, reason: None };
    let take_back =
        position.before_last_move_of(seat).filter(|_| may_propose && can_go_on && position.has_take_backs_left(seat));
    let may_leave =
        position.status() != Status::Finished && seat != Seat::UMPIRE && position.is_person(seat) && !is_held_up;
    let commands = [
        position.undoable_by(seat).filter(|_| can_go_on).map(|_| ServiceCommand::Undo {}),
        can_go_on.then(|| ServiceCommand::Roll { count: 1, sides: 6, purpose: USUAL_PURPOSE.to_owned() }),
        (is_active && position.info().sides().contains(seat)).then_some(ServiceCommand::Resign {}),
        may_propose.then(|| propose(Proposal::Draw {})),
        take_back.map(|to| propose(Proposal::TakeBack { to })),
        may_leave.then_some(ServiceCommand::Leave { to: Handover::Bot }),
    ];
    commands.into_iter().flatten()
}

/// Answers, releases, claims and taking over, where the rules would accept them now.
fn remedies(position: &Position, seat: Seat) -> impl Iterator<Item = ServiceCommand> {
    let (info, now, mut candidates) = (position.info(), time_after(position), Vec::new());
    if position.proposal.is_some() {
        candidates.extend([ServiceCommand::Accept {}, ServiceCommand::Decline {}]);
    }
    let witnesses = position.guard.iter().flat_map(|guard| guard.panel.keys());
    candidates.extend(
        witnesses.map(|key| ServiceCommand::Propose { proposal: Proposal::ReleaseWitness { key }, reason: None }),
    );
    for other in position.seats().without(Seat::UMPIRE).without(seat).iter() {
        let id = || info.seat_id(other).to_owned();
        if position.is_late(other, now) {
            candidates
                .extend([TimeClaim::Win, TimeClaim::Bot].map(|then| ServiceCommand::ClaimTime { seat: id(), then }));
        }
        if info.side_of(other) == seat {
            candidates.push(ServiceCommand::TakeOver { seat: id() });
        }
    }
    candidates.into_iter().filter(move |command| {
        decide(position, Some(seat), now, &Order::Service(command.clone()), &mut LiveDice::throwaway(&[])).is_ok()
    })
}

/// An instance of each thing that only an umpire may send.
pub(super) fn overrides(position: &Position) -> Vec<Offer> {
    if position.status() == Status::Finished {
        return Vec::new();
    }
    let reason = || USUAL_REASON.to_owned();
    let changes = if position.can_go_on() { position.play.corrections() } else { Vec::new() };
    let corrections =
        changes.into_iter().map(|change| ServiceCommand::Correct { change, reason: reason(), corrects: None });
    let seats = position.seats().without(Seat::UMPIRE).iter().filter(|_| !position.awaits_witnesses());
    let handovers = seats.map(|seat| ServiceCommand::HandOver {
        seat: position.info().seat_id(seat).to_owned(),
        to: Handover::Bot,
        reason: reason(),
    });
    let commands = corrections.chain(handovers).chain([ServiceCommand::End { winner: None, reason: reason() }]);
    commands.map(|command| offer(position, Seat::UMPIRE, &command)).collect()
}

/// Describes a command that would be accepted from this seat.
pub fn offer(position: &Position, seat: Seat, command: &ServiceCommand) -> Offer {
    let info = position.info();
    let name_of = |id: &str| info.seat_name(info.seat(id).expect("an accepted command names a real seat"));
    let overriding = |label: Label, range: &str| label.varying(format!("`reason`, and {range}."));
    let (label, rolls_dice) = match command {
        ServiceCommand::Resign {} => (Label::new("Resign"), false),
        ServiceCommand::Undo {} => {
            let seq = position.undoable_by(seat).expect("an accepted undo has something to take back");
            (Label::new(format!("Take back entry {seq}")), false)
        }
        ServiceCommand::Roll { count, sides, .. } => {
            let label = Label::new(format!("Roll {count}d{sides} for the table"));
            (label.varying("`count` 1 to 100, `sides` 2 to 1000, and any `purpose`."), true)
        }
        ServiceCommand::Correct { change, .. } => {
            let Offer { label, rolls_dice, .. } = position.play.preview_correction(change);
            (overriding(label, "`corrects` and every field of `change`"), rolls_dice)
        }
        ServiceCommand::HandOver { seat, to, .. } => {
            let label = Label::new(format!("Hand over the seat {} to {}", name_of(seat), to.holder()));
            // Filling the last seat begins the game.
            (overriding(label, "`to`: `bot` or `invite`"), !position.begun && *to != Handover::Invite)
        }
        ServiceCommand::End { winner, .. } => {
            let result = winner.as_deref().map_or("as a draw".to_owned(), |id| format!("as a win for {}", name_of(id)));
            (overriding(Label::new(format!("End the game {result}")), "`winner`: a side, or none for a draw"), false)
        }
        ServiceCommand::Propose { proposal, .. } => {
            let label = Label::new(format!("Propose {}", position.proposal_in_words(*proposal)));
            let to =
                if let Proposal::TakeBack { .. } = proposal { "`proposal.to`: an earlier entry, and " } else { "" };
            (label.varying(format!("{to}`reason`, which may be left out.")), false)
        }
        ServiceCommand::Accept {} | ServiceCommand::Decline {} => {
            let open = position.proposal.as_ref().expect("an accepted answer has a proposal");
            let verb = match command {
                ServiceCommand::Accept {} => "Accept",
                _ if open.seat == seat => "Withdraw the proposal of",
                _ => "Decline",
            };
            (Label::new(format!("{verb} {}", position.proposal_in_words(open.proposal))), false)
        }
        ServiceCommand::Leave { to } => {
            let label = Label::new(format!("Leave your seat to {}", to.holder()));
            (label.varying("`to`: `bot`, `strong_bot` or `invite`."), !position.begun && *to != Handover::Invite)
        }
        ServiceCommand::ClaimTime { seat, then } => {
            let claim = if *then == TimeClaim::Win { "take the win" } else { "give it to a bot" };
            (Label::new(format!("The seat {} is late: {claim}", name_of(seat))), false)
        }
        ServiceCommand::TakeOver { seat } => {
            (Label::new(format!("Take over the seat {}", name_of(seat))), !position.begun)
        }
    };
    Offer { command: to_json(command), is_composable: label.vary.is_some(), label, rolls_dice }
}
