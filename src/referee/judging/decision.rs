use std::time::SystemTime;

use super::{
    allowance::Urgency,
    command::ServiceCommand,
    dice::Dice,
    draft::{Decision, DraftDecision},
    order::Order,
    position::{Position, Status},
};
use crate::engine::{
    Seat, Violation,
    common::{CLOCK, LINKS, STATUS, TURN, UMPIRE},
    dynamic::Step,
    require,
};

/// Judges an order that `sender` sends at a time, on a copy of the position.
pub fn decide(
    before: &Position,
    sender: Option<Seat>,
    time: SystemTime,
    order: &Order,
    dice: &mut dyn Dice,
) -> Result<Decision, Violation> {
    // The first release's times could go backwards, but none of its games has a clock.
    require!(
        before.clock().is_none() || time >= before.time,
        CLOCK,
        "The entry is dated before the one that it follows."
    );
    let mut draft = DraftDecision::begin(before, sender, time, order, dice);
    match (order, sender) {
        (Order::Opening { opening, commitment }, _) => draft.open(opening, *commitment, sender)?,
        (_, None) => return Err(TURN.refuse(format_args!("The command comes from no seat of this game."))),
        (Order::Service(command), Some(seat)) => {
            admit(before, seat, Some(command))?;
            draft.serve(seat, command)?;
        }
        (Order::Game { command, .. }, Some(seat)) => {
            admit(before, seat, None)?;
            require!(
                seat != Seat::UMPIRE,
                TURN,
                "The umpire has no moves. To act for an absent player, name that seat."
            );
            draft.run(Step::Command(seat, command))?;
        }
    }
    if draft.position.status() == Status::Active
        && let Some(outcome) = draft.position.play.outcome()
    {
        draft.end(outcome);
    }
    Ok(draft.finish())
}

/// Whether the game takes this kind of command at all just now.
fn admit(position: &Position, seat: Seat, command: Option<&ServiceCommand>) -> Result<(), Violation> {
    // A game that never filled can still be seated, or given up.
    let needs_no_play = matches!(
        command,
        Some(
            ServiceCommand::HandOver { .. }
                | ServiceCommand::End { .. }
                | ServiceCommand::Leave { .. }
                | ServiceCommand::TakeOver { .. }
        )
    );
    require!(
        position.status() != Status::Finished,
        STATUS,
        "The game is over. Branch it at an earlier entry to play on."
    );
    require!(position.started || needs_no_play, STATUS, "The game starts when every invited player has joined.");
    require!(position.seats().contains(seat), TURN, "This game has no seat `{}`.", position.info().seat_id(seat));
    require!(
        position.dice.links_left() > 0 || command.is_some_and(|command| command.urgency(position) != Urgency::Ordinary),
        LINKS,
        "The game has used its last link of dice, and can only be ended or change hands. A branch will carry it on."
    );
    let is_override = command.is_some_and(|command| command.override_reason().is_some());
    require!(!is_override || seat == Seat::UMPIRE, UMPIRE, "Only the seat `umpire` can send this.");
    Ok(())
}
