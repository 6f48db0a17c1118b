//! Settles a dispute about one roll.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    chance::Chances,
    outcomes::{PossibleOutcome, possible_outcomes},
    roll_evidence::{Evidence, establish_soundness, seen_entry},
    rolls::SeenRoll,
    telling::tell,
};
use crate::{
    dice::Source,
    engine::{Info, Rule},
    record::{
        Check, DiceMode, Finding, Proof,
        guard::{ExpectedKey, Witnessed},
    },
    referee::{
        error::Result,
        games::{Referee, Visit},
        judging::stand_ins::{AnyLoggedCommand, AnyRoll},
        log::History,
    },
    store::Span,
};

/// All that settles a dispute about one roll.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::RollReport)]
pub struct RollReport {
    #[schema(value_type = AnyRoll)]
    roll: Value,
    /// Its line in the story, which has names where the roll may have numbers. Null if it is closed or fails.
    #[schema(required)]
    text: Option<String>,
    /// Its entry.
    seq: u64,
    #[schema(value_type = AnyLoggedCommand)]
    command: Value,
    #[schema(required, value_type = Option<Rule>)]
    rule: Option<&'static Rule>,
    #[schema(required)]
    chance: Option<Chances>,
    /// Each outcome that it could have had, from the lowest throw up. It is empty unless `modifiers_checked`.
    outcomes: Vec<PossibleOutcome>,
    proof: Proof,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    witnessed: Option<Witnessed>,
    verdict: RollVerdict,
    /// The verdict in a sentence, in the terms of the proof.
    detail: String,
    /// What the verdict means, for a player, with no cryptography.
    plain: String,
    /// Whether the rules, run again up to this roll, gave the same modifiers, total, outcome and effects.
    modifiers_checked: bool,
    /// That in a sentence, or why not.
    modifiers_detail: String,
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

impl Visit {
    /// Holding a guarded game to `keys` means checking every signature, so that always audits.
    pub async fn roll(&self, number: u64, keys: Vec<ExpectedKey>) -> Result<RollReport> {
        let game = Arc::clone(&self.game);
        let if_sound = move |referee: &Referee, history: &History<'_>| {
            let evidence = Evidence::if_sound(referee, &game, history, number)?;
            evidence.map(|evidence| report(referee, history, evidence)).transpose()
        };
        if keys.is_empty()
            && let Some(report) = self.with_history(&self.referee.readers, if_sound.clone()).await?
        {
            return Ok(report);
        }
        let game = Arc::clone(&self.game);
        self.with_history(&self.referee.auditors, move |referee, history| {
            if keys.is_empty() {
                establish_soundness(referee, &game, history)?;
                if let Some(report) = if_sound(referee, history)? {
                    return Ok(report);
                }
            }
            report(referee, history, Evidence::by_audit(history, number, keys)?)
        })
        .await
    }
}

fn report(referee: &Referee, history: &History<'_>, evidence: Evidence) -> Result<RollReport> {
    let Evidence { roll, record: rolled, proof, mode, witnessed, is_judged, table, problems } = evidence;
    let (SeenRoll { seq, number, event, .. }, source) = (roll, rolled.as_ref().map(|rolled| rolled.source));
    // A proof leads back to the commitment, so a fault on the way spoils it too.
    let spoils = |problem: &&Finding| match problem.check {
        Check::Chain | Check::Dice => problem.seq >= proof.committed_seq,
        Check::Rules => problem.seq == seq,
    };
    let (verdict, detail) = verdict_on(source, &proof, problems.iter().rfind(spoils));
    let modifiers_checked = is_judged && rolled.is_some();
    let modifiers_detail = match problems.iter().min_by_key(|problem| (problem.check != Check::Rules, problem.seq)) {
        _ if modifiers_checked => "The rules, run again, give the same modifiers, outcome and effects.".to_owned(),
        Some(fault) => format!("The rules cannot be followed past entry {}: {}", fault.seq, fault.detail),
        None => "The roll is closed. Its modifiers can be checked when its game ends.".to_owned(),
    };
    let rule = rolled.as_ref().and_then(|rolled| history.ruleset.info().rule(&rolled.rule));
    let sum = rolled.iter().flat_map(|rolled| &rolled.faces).copied().map(u64::from).sum();
    let chance = rolled.and_then(|rolled| Chances::of(rolled.faces.len() as u64, rolled.sides, sum));
    let mut text = None;
    if modifiers_checked && matches!(verdict, RollVerdict::Verified | RollVerdict::Supplied) {
        tell(referee, history, Span { after: seq - 1, upto: seq }, |entry| {
            text = entry.lines.into_iter().find(|told| told.roll == Some(number)).map(|told| told.line.text);
        })?;
    }
    let plain = match (verdict, &witnessed) {
        (RollVerdict::Verified, Some(witnessed)) => witnessed_in_words(history.ruleset.info(), witnessed),
        _ => in_plain_words(verdict, mode).to_owned(),
    };
    let command = seen_entry(history, witnessed.as_ref().map_or(seq, |witnessed| witnessed.seq))?["command"].take();
    Ok(RollReport {
        roll: event,
        text,
        seq,
        command,
        rule,
        chance,
        outcomes: table.map(|table| possible_outcomes(&table, sum)).unwrap_or_default(),
        proof,
        witnessed,
        verdict,
        detail,
        plain,
        modifiers_checked,
        modifiers_detail,
    })
}

fn verdict_on(source: Option<Source>, proof: &Proof, fault: Option<&Finding>) -> (RollVerdict, String) {
    match (fault, source) {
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
    }
}

fn in_plain_words(verdict: RollVerdict, mode: DiceMode) -> &'static str {
    match (verdict, mode) {
        (RollVerdict::Verified, DiceMode::Sealed) => {
            "These dice were fixed before they were called for, and nobody, not even the server, has changed them since."
        }
        (RollVerdict::Verified, DiceMode::Seeded) => {
            "Nobody has changed these dice, but this is a practice game, and whoever set it up could foresee them."
        }
        (RollVerdict::Failed, _) => "Do not trust this roll: the record of the game has been changed or damaged.",
        (RollVerdict::Pending, _) => "This draw is a secret while the game goes on, and can be checked when it ends.",
        (RollVerdict::Supplied, _) => "A player typed these dice in, so you have only his word for them.",
    }
}

fn witnessed_in_words(info: &Info, Witnessed { links, void, .. }: &Witnessed) -> String {
    let seats = links.iter().map(|link| link.seats.first().and_then(|id| info.seat(id)));
    let names = Vec::from_iter(seats.map(|seat| seat.map_or("the game's maker", |seat| info.seat_name(seat))));
    let (who, trust) = if names.len() == 1 { ("witness", "it") } else { ("witnesses", "one of them") };
    let release =
        if *void > 0 { " But a witness was released while they were awaited, so they are a second throw." } else { "" };
    format!(
        "These dice were fixed only after the move was made, by the server and the {who} of {}. If {trust} is honest, \
         nobody could foresee or choose them, not even the host.{release}",
        names.join(" and ")
    )
}
