//! Goes through a log an entry at a time, with the positions on both sides of each.

use std::{convert::Infallible, ops::ControlFlow};

use serde_json::Value;

use crate::{
    engine::{Seat, Seats},
    record::{Author, Damage, StoredEntry},
    referee::{
        error::Result,
        games::Referee,
        judging::{Deferred, Order, Position},
        log::History,
    },
    store::Span,
};

/// Both positions hold every secret. Only `viewer`'s may show in an answer.
pub struct Stride<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    pub viewer: Seats,
    /// The game's own command that the entry carries out, if the viewer can read it.
    pub sent: Option<(Seat, Value)>,
    /// The first of the entries that it takes back.
    pub undoes: Option<u64>,
}

/// `known` is the most that the viewer is taken to have known.
pub fn walk(
    referee: &Referee,
    history: &History<'_>,
    span: Span,
    known: Seats,
    mut visit: impl FnMut(Stride<'_>),
) -> Result<()> {
    if span.after >= span.upto {
        return Ok(());
    }
    let mut position = referee.rebuilder.position_at(history, span.after)?;
    history.scan(span, |segment, seq, text| {
        let (entry, before) = (StoredEntry::read(seq, text)?, position.clone());
        position.fold(text)?;
        referee.rebuilder.recall_for(&mut position, history)?;
        let (viewer, unreadable) = (segment.viewer().intersection(known), Damage::unreadable(seq));
        let sender = entry.seat().and_then(|id| before.info().seat(id));
        let order = match (before.deferred(), sender) {
            _ if position.awaits_witnesses() => None,
            (Some(Deferred::Command(seat, order)), _) if entry.command.author() == Author::Dice => {
                Some((*seat, order.clone()))
            }
            (_, Some(seat)) if entry.command.author() == Author::Ruleset => {
                Some((seat, before.order_in(&entry.command).map_err(unreadable)?))
            }
            _ => None,
        };
        let sent = match order {
            Some((seat, Order::Game { command, sealed })) if !sealed || viewer.contains(seat) => Some((seat, command)),
            _ => None,
        };
        let before = if before.awaits_witnesses() { before.without_request() } else { before };
        let undoes = entry.undoes()?;
        visit(Stride { before: &before, after: &position, viewer, sent, undoes });
        Ok(ControlFlow::<Infallible>::Continue(()))
    })?;
    Ok(())
}
