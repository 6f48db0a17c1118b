//! The words for the events that every game has.

use crate::{
    engine::story::Line,
    referee::judging::{Position, ServiceEvent, TimeClaim},
};

pub(super) const NOBODY: &str = "nobody";

pub(super) fn tell_service(before: &Position, event: ServiceEvent, sender: &str) -> Option<Line> {
    let line = match event {
        ServiceEvent::Opened { parent: None, .. } => {
            Line::major(format!("A game of {} is opened.", before.info().name))
        }
        ServiceEvent::Opened { parent: Some(parent), .. } => {
            Line::major(format!("A branch begins after entry {}.", parent.seq))
        }
        ServiceEvent::Joined { name, .. } => {
            // A name keeps its own first letter.
            let text = format!("{} takes the seat {sender}.", name.as_deref().unwrap_or("A player"));
            Line { text, ..Line::normal("") }
        }
        ServiceEvent::KeysRegistered { witness: None, .. } => {
            Line::detail("A key is registered, to sign commands with.")
        }
        ServiceEvent::KeysRegistered { .. } => Line::detail("A key is registered, and a witness for the dice."),
        ServiceEvent::WitnessReleased { key } => {
            Line::major(format!("By everyone's consent, {} is released.", before.witness_in_words(key)))
        }
        ServiceEvent::Started {} => return None,
        // Whatever it takes back may have been major.
        ServiceEvent::Undone { seq } => Line::major(format!("Entry {seq} is taken back by {sender}.")),
        ServiceEvent::Corrected { reason, corrects } => {
            let what = corrects.map_or("the position".to_owned(), |seq| format!("entry {seq}"));
            Line::major(format!("The umpire corrects {what}: {reason}"))
        }
        ServiceEvent::HandedOver { seat, to, reason } => {
            Line::normal(format!("The umpire hands the seat {} to {}: {reason}", name_of(before, &seat), to.holder()))
        }
        ServiceEvent::Proposed { proposal, reason, .. } => {
            let why = reason.map_or(".".to_owned(), |reason| format!(": {reason}"));
            Line::major(format!("There is a proposal of {} from {sender}{why}", before.proposal_in_words(proposal)))
        }
        ServiceEvent::ProposalAccepted { .. } => Line::normal(format!("The proposal is accepted by {sender}.")),
        ServiceEvent::ProposalDeclined { seat } => {
            let is_his_own = before.proposal.as_ref().is_some_and(|open| before.info().seat_id(open.seat) == seat);
            Line::major(format!("The proposal is {} by {sender}.", if is_his_own { "withdrawn" } else { "declined" }))
        }
        ServiceEvent::TakenBack { to } => {
            Line::major(format!("By agreement, the position is as it was at entry {to}."))
        }
        ServiceEvent::Left { to, .. } => {
            Line::major(format!("The player of {sender} leaves the seat to {}.", to.holder()))
        }
        ServiceEvent::TimeClaimed { seat, then, .. } => {
            let claim = if then == TimeClaim::Win { "takes the win" } else { "gives it to a bot" };
            Line::major(format!("The seat {} is out of time, and a claim by {sender} {claim}.", name_of(before, &seat)))
        }
        ServiceEvent::TakenOver { seat, .. } => {
            Line::major(format!("The seat {} is taken over by {sender}.", name_of(before, &seat)))
        }
        ServiceEvent::Ended { result } => Line::major(match result.winner {
            Some(winner) => format!("The game is over. Winner: {}. {}", name_of(before, &winner), result.reason),
            None => format!("The game is drawn. {}", result.reason),
        }),
    };
    Some(line)
}

pub(super) fn name_of(position: &Position, id: &str) -> &'static str {
    position.info().seat(id).map_or(NOBODY, |seat| position.info().seat_name(seat))
}
