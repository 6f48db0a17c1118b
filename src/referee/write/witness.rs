//! Takes a witness's answer. It brings no token: its signature and its link are its warrant.

use super::{
    append::{Change, Destination},
    judged::{SentOrder, judge},
    retries::request_of,
    submit::Accepted,
};
use crate::{
    engine::common::WITNESS,
    record::guard::Answer,
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::{Order, Position, Witnessing},
    },
};

impl Visit {
    pub async fn witness(mut self, answer: Answer) -> Result<Accepted> {
        self.check_is_played_here()?;
        let mut held = self.referee.hold(&self.game).await?;
        self.latest = held.latest.clone();
        let before = self.position()?;
        check_is_a_witness(before, &answer)?;
        let request = Some(request_of(answer.key, &answer.request.to_be_bytes(), &answer));
        if let Err(refusal) = before.check_awaited(&answer) {
            return match self.referee.entry_made_by(&mut held, request).await {
                Ok(Some(first)) => self.answer_again(first),
                Ok(None) | Err(Error::KeyReused) => Err(refusal.into()),
                Err(error) => Err(error),
            };
        }
        let (guard, hash) = before.guard.as_ref().zip(before.request_hash()).expect("an awaited answer has a request");
        if let Some(fault) = guard.panel.fault_in(&answer, &self.game.row.id, hash) {
            return Err(Error::Forbidden(fault.to_owned()));
        }
        let judged = judge(&self.game, before, SentOrder::new(None, Order::Witness(Witnessing::Answer(answer))))?;
        let (entry, ends_the_game) = (judged.entry.clone(), judged.head.finished);
        let change = Change::of_entry(&held.latest, judged, request, Vec::new());
        self.referee.append(Destination::Existing(held), change).await?;
        Ok(self.answer(&entry, ends_the_game, None))
    }
}

fn check_is_a_witness(position: &Position, answer: &Answer) -> Result<()> {
    let guard = position.guard.as_ref().ok_or_else(|| WITNESS.refuse(format_args!("This game is not guarded.")))?;
    let mut witnesses = guard.registrations.iter().filter_map(|registration| registration.keys.witness);
    let is_known = witnesses.any(|witness| witness.key == answer.key);
    is_known.then_some(()).ok_or_else(|| Error::Forbidden("That key is not one of this game's witnesses.".to_owned()))
}
