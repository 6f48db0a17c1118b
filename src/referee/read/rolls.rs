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

/// An entry before which no roll has this number or a higher one, and that is not far before the first that does.
pub(super) fn entry_before_roll(history: &History<'_>, number: u64) -> Result<u64> {
    const NEAR: u64 = 8;
    let (mut low, mut high) = (0, history.last_seq());
    while high - low > NEAR && number > 1 {
        let middle = low.midpoint(high);
        match first_roll(history, Span { after: middle, upto: high })? {
            Some((seq, first)) if first <= number => low = seq - 1,
            _ => high = middle,
        }
    }
    Ok(low)
}

/// Its entry and its number.
fn first_roll(history: &History<'_>, span: Span) -> Result<Option<(u64, u64)>> {
    history.scan(span, |_, seq, text| {
        let entry = StoredEntry::read(seq, text)?;
        let first = entry.events.iter().find_map(|event| event.roll_number().transpose()).transpose();
        let first = first.map_err(Damage::unreadable(seq))?;
        Ok(first.map_or(ControlFlow::Continue(()), |number| ControlFlow::Break((seq, number))))
    })
}

impl Rolls {
    /// Roughly, as JSON.
    pub fn bytes(&self) -> usize {
        self.rolls.len() * 400
    }
}

impl RollFilter {
    fn admits(&self, roll: &SeenRoll) -> bool {
        let matches = |field: &str, wanted: Option<&str>| wanted.is_none_or(|wanted| roll.event[field] == wanted);
        roll.number > self.after.unwrap_or(0)
            && matches("seat", self.for_seat.as_deref())
            && matches("rule", self.rule.as_deref())
    }

    fn span(&self, history: &History<'_>) -> Result<Span> {
        let before_first = entry_before_roll(history, self.after.unwrap_or(0).saturating_add(1))?;
        let after = self.from_seq.unwrap_or(0).saturating_sub(1).max(before_first);
        Ok(Span { after, upto: self.to_seq.unwrap_or(u64::MAX) })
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
        let may_pass_many = filter.rule.is_some() || filter.for_seat.is_some();
        let pool = self.pool_for_page(0, if may_pass_many { usize::MAX } else { size });
        self.with_history(pool, move |_, history| {
            let (mut rolls, mut last) = (Vec::new(), 0);
            let next = scan_rolls(history, filter.span(history)?, |roll| {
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
