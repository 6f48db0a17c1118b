use std::time::SystemTime;

use super::{
    allowance::Urgency,
    command::{ServiceCommand, Witnessing},
    dice::Dice,
    draft::{Decision, DraftDecision},
    guard::Deferred,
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
        (Order::Witness(Witnessing::Answer(answer)), None) => draft.witness(answer)?,
        (_, None) => return Err(TURN.refuse(format_args!("The command comes from no seat of this game."))),
        (_, Some(seat)) => {
            admit(before, seat, order)?;
            if before.guard.is_some() && order.may_draw() {
                draft.carry_out_or_request(Deferred::Command(seat, order.clone()))?;
            } else {
                draft.obey(seat, order)?;
            }
        }
    }
    if draft.position.status() == Status::Active
        && !draft.position.awaits_witnesses()
        && let Some(outcome) = draft.position.play.outcome()
    {
        draft.end(outcome);
    }
    Ok(draft.finish())
}

/// Takes it on trust that an order would draw something. A reader who must guess at secrets can judge it only once he
/// sees what came of it.
pub(super) fn request_on_trust(
    before: &Position,
    seat: Seat,
    time: SystemTime,
    order: &Order,
    dice: &mut dyn Dice,
) -> Result<Decision, Violation> {
    admit(before, seat, order)?;
    let mut draft = DraftDecision::begin(before, Some(seat), time, order, dice);
    draft.request(Some(Deferred::Command(seat, order.clone())));
    Ok(draft.finish())
}

impl DraftDecision<'_> {
    pub(super) fn obey(&mut self, seat: Seat, order: &Order) -> Result<(), Violation> {
        match order {
            Order::Service(command) => self.serve(seat, command),
            Order::Game { .. } if seat == Seat::UMPIRE => {
                Err(TURN.refuse(format_args!("The umpire has no moves. To act for an absent player, name that seat.")))
            }
            Order::Game { command, .. } => self.run(Step::Command(seat, command)),
            Order::Opening { .. } | Order::Witness(_) => Err(TURN.refuse(format_args!("No seat can send this."))),
        }
    }
}

/// Whether the game takes this kind of command at all just now.
fn admit(position: &Position, seat: Seat, order: &Order) -> Result<(), Violation> {
    let command = if let Order::Service(command) = order { Some(command) } else { None };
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
    position.check_not_held_up(command)
}
