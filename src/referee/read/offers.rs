//! How to offer the commands that every game has.

use crate::{
    engine::{
        Label, Seat,
        dynamic::{Offer, to_json},
    },
    referee::judging::{Handover, Position, ServiceCommand, Status},
};

/// What stands in a text that has not been written yet.
pub const USUAL_PURPOSE: &str = "For the table";
pub const USUAL_REASON: &str = "The umpire's ruling";

/// What a seat may send beside its moves.
pub(super) fn other_commands(position: &Position, seat: Seat) -> Vec<Offer> {
    let (mut offers, mut commands) = (Vec::new(), Vec::new());
    if position.status() != Status::Active {
        return offers;
    }
    if position.dice.links_left() > 0 {
        if seat != Seat::UMPIRE {
            offers = position.play.extras(seat);
        }
        commands.extend(position.undoable_by(seat).map(|_| ServiceCommand::Undo {}));
        commands.push(ServiceCommand::Roll { count: 1, sides: 6, purpose: USUAL_PURPOSE.to_owned() });
    }
    if position.info().sides().contains(seat) {
        commands.push(ServiceCommand::Resign {});
    }
    offers.extend(commands.iter().map(|command| offer(position, seat, command)));
    offers
}

/// An instance of each thing that only an umpire may send.
pub(super) fn overrides(position: &Position) -> Vec<Offer> {
    if position.status() == Status::Finished {
        return Vec::new();
    }
    let reason = || USUAL_REASON.to_owned();
    let changes = if position.started { position.play.corrections() } else { Vec::new() };
    let corrections =
        changes.into_iter().map(|change| ServiceCommand::Correct { change, reason: reason(), corrects: None });
    let handovers = position.seats().without(Seat::UMPIRE).iter().map(|seat| ServiceCommand::HandOver {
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
    };
    Offer { command: to_json(command), is_composable: label.vary.is_some(), label, rolls_dice }
}
