use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::{chance::Chances, export::inherited_secrets};
use crate::{
    dice::Source,
    engine::{Rule, nearest},
    record::{Proof, RollRecord, Verifier, seal},
    referee::{
        Error, Result, Visit,
        documents::{AnyLoggedCommand, AnyRoll},
        history::{History, project},
        judging::seats_of,
        limits::page_size,
    },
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

/// All that settles a dispute about one roll.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::RollReport)]
pub struct RollReport {
    #[schema(value_type = AnyRoll)]
    roll: Value,
    /// Its entry.
    seq: u64,
    #[schema(value_type = AnyLoggedCommand)]
    command: Value,
    #[schema(required, value_type = Option<Rule>)]
    rule: Option<&'static Rule>,
    #[schema(required)]
    chance: Option<Chances>,
    proof: Proof,
    verdict: RollVerdict,
    /// The verdict in a sentence.
    detail: String,
}

/// `pending` can be checked when the game ends. `supplied` never can.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = dice::Verdict)]
enum RollVerdict {
    Verified,
    Failed,
    Pending,
    Supplied,
}

/// A roll as the viewer may see it. That a closed part is a roll, and its number, are public.
pub(super) struct Sighting {
    pub seq: u64,
    pub number: u64,
    /// Its place among the entry's events.
    place: usize,
    pub event: Value,
}

pub(super) fn scan_rolls<Stop>(
    history: &History<'_>,
    range: (u64, u64),
    mut visit: impl FnMut(Sighting) -> ControlFlow<Stop>,
) -> Result<Option<Stop>> {
    history.scan(range, |segment, seq, text| {
        if !text.contains("\"dice.rolled\"") {
            return ControlFlow::Continue(());
        }
        let stored: Value = serde_json::from_str(text).unwrap_or_default();
        let seen = seal::may_be_in(text).then(|| project(history.ruleset, seq, text, segment.viewer()));
        let seen: Option<Value> = seen.map(|entry| serde_json::from_str(entry.get()).unwrap_or_default());
        for (place, event) in stored["events"].as_array().into_iter().flatten().enumerate() {
            if let Some(number) = event["roll"].as_u64().filter(|_| event["type"] == "dice.rolled") {
                visit(Sighting {
                    seq,
                    number,
                    place,
                    event: seen.as_ref().unwrap_or(&stored)["events"][place].clone(),
                })?;
            }
        }
        ControlFlow::Continue(())
    })
}

impl Visit {
    pub async fn rolls(&self, filter: RollFilter) -> Result<Rolls> {
        let (info, size) = (self.game.ruleset.info(), page_size(filter.limit)?);
        seats_of(info, &filter.for_seat).map_err(|unknown| Error::malformed("", unknown))?;
        if let Some(rule) = filter.rule.as_deref().filter(|&rule| info.all_rules().all(|known| known.id != rule)) {
            let suggestion = nearest(rule, info.all_rules().map(|known| known.id));
            return Err(Error::malformed("", format_args!("There is no rule `{rule:.64}`.{suggestion}")));
        }
        self.with_history(&self.referee.readers, move |_, history| {
            let range = (filter.from_seq.unwrap_or(0).saturating_sub(1), filter.to_seq.unwrap_or(u64::MAX));
            let (mut rolls, mut last) = (Vec::new(), 0);
            let next = scan_rolls(history, range, |Sighting { seq, number, mut event, .. }| {
                let matches = |field: &str, wanted: &Option<String>| {
                    wanted.as_ref().is_none_or(|wanted| event[field] == **wanted)
                };
                if number <= filter.after.unwrap_or(0)
                    || !matches("seat", &filter.for_seat)
                    || !matches("rule", &filter.rule)
                {
                    return ControlFlow::Continue(());
                }
                if rolls.len() == size {
                    return ControlFlow::Break(last);
                }
                if seal::is_closed(&event) {
                    (event["roll"], event["verdict"]) = (number.into(), "pending".into());
                }
                (event["seq"], last) = (seq.into(), number);
                rolls.push(event);
                ControlFlow::Continue(())
            })?;
            Ok(Rolls { rolls, next })
        })
        .await
    }

    pub async fn roll(&self, number: u64) -> Result<RollReport> {
        self.with_history(&self.referee.auditors, move |_, history| report(history, number)).await
    }
}

fn report(history: &History<'_>, number: u64) -> Result<RollReport> {
    let found = scan_rolls(history, history.everything(), |roll| {
        if roll.number == number { ControlFlow::Break(roll) } else { ControlFlow::Continue(()) }
    })?;
    let Sighting { seq, place, event, .. } =
        found.ok_or_else(|| Error::NotFound(format!("There is no roll {number}. /rolls lists them.")))?;

    let mut verifier = Verifier::default();
    let revealed = history.own.finished.then_some(history.own.writer.secret);
    inherited_secrets(history).into_iter().chain(revealed).for_each(|secret| verifier.dice.learn(secret));
    let mut entry = Value::Null;
    history.read((0, seq), |_, text| entry = verifier.read(text.get()).unwrap_or_default())?;
    verifier.dice.check_hidden(&mut verifier.findings);

    let rolled = RollRecord::deserialize(&event).ok();
    let earlier = entry["events"]
        .as_array()
        .into_iter()
        .flatten()
        .take(place)
        .filter_map(|event| RollRecord::deserialize(event).ok());
    let earlier_dice =
        earlier.filter(|roll| roll.source == Source::Open).flat_map(|roll| vec![roll.sides; roll.faces.len()]);
    let source = rolled.as_ref().map(|rolled| rolled.source);
    let proof = verifier.dice.proof(source, earlier_dice.collect());
    // A proof leads back to the commitment, so a fault on the way spoils it too.
    let fault = verifier.findings.problems.iter().rfind(|problem| problem.seq >= proof.committed_seq);
    let (verdict, detail) = match (fault, source) {
        (Some(fault), _) => (RollVerdict::Failed, format!("Entry {}: {}", fault.seq, fault.detail)),
        (None, Some(Source::Supplied)) => {
            (RollVerdict::Supplied, "The faces came with the command, so nobody can check them.".to_owned())
        }
        (None, Some(Source::Open)) => (
            RollVerdict::Verified,
            format!("The faces follow from a link that was fixed by the anchor in entry {}.", proof.committed_seq),
        ),
        (None, _) if proof.secret.is_some() => {
            (RollVerdict::Verified, "The faces follow from the revealed secret.".to_owned())
        }
        (None, _) => (RollVerdict::Pending, "This roll is hidden. It can be checked when its game ends.".to_owned()),
    };
    let rule =
        rolled.as_ref().and_then(|rolled| history.ruleset.info().all_rules().find(|rule| rule.id == rolled.rule));
    let chance = rolled.and_then(|rolled| {
        Chances::of(rolled.faces.len() as u64, rolled.sides, rolled.faces.iter().copied().map(u64::from).sum())
    });
    Ok(RollReport { roll: event, seq, command: entry["command"].clone(), rule, chance, proof, verdict, detail })
}
