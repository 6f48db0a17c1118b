//! Finds the rolls in a log.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::{
    engine::nearest,
    record::{Damage, StoredEntry, seal},
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::{seats_of, stand_ins::AnyRoll},
        limits::page_size,
        log::{History, project_as_value},
    },
    store::Span,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RollFilter {
    /// List the rolls after this roll number.
    after: Option<u64>,
    /// The most rolls to list.
    #[param(minimum = 1, maximum = 5000)]
    limit: Option<u64>,
    /// Only the rolls for this seat. Closed rolls match no seat.
    for_seat: Option<String>,
    /// Only the rolls under this rule. Closed rolls match no rule.
    rule: Option<String>,
    /// Only the rolls from this entry on.
    from_seq: Option<u64>,
    /// Only the rolls up to this entry.
    to_seq: Option<u64>,
}

/// A page of rolls.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Rolls)]
pub struct Rolls {
    /// Each event with its entry's `seq`. A closed one also has its `roll` number, and the `verdict` `pending`.
    #[schema(value_type = Vec<AnyRoll>)]
    rolls: Vec<Value>,
    /// The `after` of the next page, or null.
    #[schema(required)]
    next: Option<u64>,
}

/// A roll as the viewer may see it. That a closed part is a roll, and its number, are public.
pub(super) struct SeenRoll {
    pub seq: u64,
    pub number: u64,
    /// Its place among the entry's events.
    pub place: usize,
    pub event: Value,
}

pub(super) fn scan_rolls<Stop>(
    history: &History<'_>,
    span: Span,
    mut visit: impl FnMut(SeenRoll) -> Result<ControlFlow<Stop>>,
) -> Result<Option<Stop>> {
    history.scan(span, |segment, seq, text| {
        let unreadable = Damage::unreadable(seq);
        let mut seen = None;
        for (place, event) in StoredEntry::read(seq, text)?.events.iter().enumerate() {
            let Some(number) = event.roll_number().map_err(unreadable)? else { continue };
            let entry = match &mut seen {
                Some(entry) => entry,
                None => {
                    let entry = project_as_value(history.ruleset.info(), text, segment.viewer());
                    seen.insert(entry.map_err(unreadable)?)
                }
            };
            let flow = visit(SeenRoll { seq, number, place, event: entry["events"][place].take() })?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    })
}

impl RollFilter {
    fn admits(&self, roll: &SeenRoll) -> bool {
        let matches = |field: &str, wanted: Option<&str>| wanted.is_none_or(|wanted| roll.event[field] == wanted);
        roll.number > self.after.unwrap_or(0)
            && matches("seat", self.for_seat.as_deref())
            && matches("rule", self.rule.as_deref())
    }

    fn span(&self) -> Span {
        let after = self.from_seq.unwrap_or(0).saturating_sub(1);
        Span { after, upto: self.to_seq.unwrap_or(u64::MAX) }
    }
}

impl Visit {
    pub async fn rolls(&self, filter: RollFilter) -> Result<Rolls> {
        let (info, size) = (self.game.ruleset.info(), page_size(filter.limit)?);
        seats_of(info, &filter.for_seat).map_err(|unknown| Error::malformed("", unknown))?;
        if let Some(rule) = filter.rule.as_deref().filter(|&rule| info.rule(rule).is_none()) {
            let suggestion = nearest(rule, info.all_rules().map(|known| known.id));
            return Err(Error::malformed("", format_args!("There is no rule `{rule:.64}`.{suggestion}")));
        }
        self.with_history(&self.referee.readers, move |_, history| {
            let (mut rolls, mut last) = (Vec::new(), 0);
            let next = scan_rolls(history, filter.span(), |roll| {
                if !filter.admits(&roll) {
                    return Ok(ControlFlow::Continue(()));
                }
                if rolls.len() == size {
                    return Ok(ControlFlow::Break(last));
                }
                let SeenRoll { seq, number, mut event, .. } = roll;
                if seal::is_closed(&event) {
                    (event["roll"], event["verdict"]) = (number.into(), "pending".into());
                }
                (event["seq"], last) = (seq.into(), number);
                rolls.push(event);
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(Rolls { rolls, next })
        })
        .await
    }
}
