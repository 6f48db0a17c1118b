//! What a report on one roll rests on. It comes from auditing the log up to the roll, unless this build has already
//! judged or audited all of that, when the roll's own entry is enough.

use std::{ops::ControlFlow, sync::atomic::Ordering};

use serde::Deserialize;
use serde_json::Value;

use super::rolls::{SeenRoll, entry_before_roll, scan_rolls};
use crate::{
    dice::{Bytes32, Secret, Source},
    engine::Seat,
    record::{
        Damage, DiceMode, Finding, Proof, RollRecord,
        guard::{ExpectedKey, WitnessLink, Witnessed},
    },
    referee::{
        catalogue,
        error::{Error, Result},
        games::{Game, Referee},
        judging::{Auditor, OutcomeTable, Position, outcome_table},
        log::{AsOf, History, Sight, inherited_secrets},
    },
    store::Span,
};

pub(super) struct Evidence {
    pub roll: SeenRoll,
    /// It has none if it is closed, or if it is forged, which is then among the `problems`.
    pub record: Option<RollRecord>,
    pub proof: Proof,
    pub mode: DiceMode,
    pub witnessed: Option<Witnessed>,
    /// Whether the rules bear out every entry up to the roll's.
    pub is_judged: bool,
    pub table: Option<OutcomeTable>,
    pub problems: Vec<Finding>,
}

impl Evidence {
    pub fn by_audit(history: &History<'_>, number: u64, keys: Vec<ExpectedKey>) -> Result<Self> {
        let roll = find_roll(history, 0, number)?;
        let components = components_of(history)?;
        let mut auditor = Auditor::new(catalogue::find, &components, known_secrets(history)?).expecting(keys);
        auditor.study(number);
        history.submit_to(&mut auditor, Span { after: 0, upto: roll.seq })?;
        let (is_judged, table) = (auditor.is_following(), auditor.take_outcome_table());
        let mut verifier = auditor.verifier;
        verifier.finish();
        let record = RollRecord::deserialize(&roll.event).ok();
        let source = record.as_ref().map(|record| record.source);
        Ok(Self {
            proof: verifier.dice.proof(source, open_dice_before(&seen_entry(history, roll.seq)?, roll.place)),
            mode: verifier.dice.mode(),
            witnessed: verifier.guard.witnessed_at(roll.seq).cloned(),
            problems: verifier.findings.problems,
            roll,
            record,
            is_judged,
            table,
        })
    }

    /// `None` unless the log is known to be sound as far as the roll.
    pub fn if_sound(referee: &Referee, game: &Game, history: &History<'_>, number: u64) -> Result<Option<Self>> {
        if !referee.rebuilder.snapshots.are_trusted(history.reader) {
            return Ok(None);
        }
        match Self::from_own_entry(referee, history, number, game.sound_upto.load(Ordering::SeqCst)) {
            // Only an audit can say what damage means for the roll.
            Err(Error::Damaged(_)) => Ok(None),
            evidence => evidence,
        }
    }

    fn from_own_entry(referee: &Referee, history: &History<'_>, number: u64, sound_upto: u64) -> Result<Option<Self>> {
        let roll = match find_roll(history, entry_before_roll(history, number)?, number) {
            Ok(roll) if roll.seq <= sound_upto => roll,
            Err(Error::NotFound(_)) if sound_upto < history.last_seq() => return Ok(None),
            found => return found.map(|_| None),
        };
        let seq = roll.seq;
        let before = referee.rebuilder.position_at(history, seq - 1)?;
        let own_text = |_: &_, _, text: &str| Ok(ControlFlow::Break(text.to_owned()));
        let text = history.scan(Span { after: seq - 1, upto: seq }, own_text)?.ok_or(Damage::Missing { seq })?;
        let mut after = before.clone();
        after.fold(&text)?;
        let witnessed = match &before.guard {
            Some(_) if before.awaits_witnesses() => match witnessing(history, &before, &after)? {
                None => return Ok(None),
                witnessed => witnessed,
            },
            _ => None,
        };
        let entry = serde_json::from_str(&text).map_err(Damage::unreadable(seq))?;
        let table = outcome_table(before, entry, number).map_err(Error::Damaged)?;
        let record = RollRecord::deserialize(&roll.event).ok();
        let proof = proof_from(history, &after, &roll, record.as_ref().map(|record| record.source))?;
        let (mode, table) = (after.dice.commitment.mode, table.filter(|_| record.is_some()));
        Ok(Some(Self { roll, record, proof, mode, witnessed, is_judged: true, table, problems: Vec::new() }))
    }
}

/// Audits all that is not yet known to be sound, with every seal open, so that no later report need do so.
pub(super) fn establish_soundness(referee: &Referee, game: &Game, seen: &History<'_>) -> Result<()> {
    let history = History::open(seen.reader, game.ruleset, game.row.number, Sight::OPERATOR)?;
    let seq = history.last_seq();
    if game.sound_upto.load(Ordering::SeqCst) >= seq || !referee.rebuilder.snapshots.are_trusted(history.reader) {
        return Ok(());
    }
    let components = components_of(&history)?;
    let secrets = known_secrets(&history)?.into_iter().chain([game.row.secret]);
    let mut auditor = Auditor::new(catalogue::find, &components, secrets);
    history.submit_to(&mut auditor, history.everything())?;
    auditor.verifier.finish();
    let is_sound = auditor.is_following() && auditor.verifier.findings.problems.is_empty();
    if let Some(hash) = auditor.verifier.hash_of(seq).filter(|_| is_sound) {
        referee.keep_audited(game, AsOf { seq, hash });
    }
    Ok(())
}

/// As the viewer may see it.
pub(super) fn seen_entry(history: &History<'_>, seq: u64) -> Result<Value> {
    let entry = history.read(Span { after: seq - 1, upto: seq })?.pop().ok_or(Damage::Missing { seq })?;
    Ok(serde_json::from_str(entry.json.get()).map_err(Damage::unreadable(seq))?)
}

fn find_roll(history: &History<'_>, after: u64, number: u64) -> Result<SeenRoll> {
    let found = scan_rolls(history, Span { after, upto: history.last_seq() }, |roll| {
        Ok(if roll.number == number { ControlFlow::Break(roll) } else { ControlFlow::Continue(()) })
    })?;
    found.ok_or_else(|| Error::NotFound(format!("There is no roll {number}. /rolls lists them.")))
}

/// Missing components match no hash, so the rules check reports them as altered.
fn components_of(history: &History<'_>) -> Result<String> {
    Ok(history.reader.components(history.own.writer.components)?.unwrap_or_default())
}

fn known_secrets(history: &History<'_>) -> Result<Vec<Secret>> {
    let revealed = history.own.finished.then_some(history.own.writer.secret);
    Ok(inherited_secrets(history)?.into_iter().chain(revealed).collect())
}

/// `after` is the position after the roll's entry.
fn proof_from(history: &History<'_>, after: &Position, roll: &SeenRoll, source: Option<Source>) -> Result<Proof> {
    let (dice, is_open) = (after.dice, source == Some(Source::Open));
    let secret = known_secrets(history)?.into_iter().find(|secret| secret.hash() == dice.commitment.secret_hash);
    Ok(Proof {
        committed_seq: after.dice_origin.seq,
        anchor: dice.commitment.anchor,
        secret_hash: dice.commitment.secret_hash,
        entropy: after.dice_origin.entropy.clone(),
        mix: dice.mix,
        link_number: is_open.then_some(dice.links_used),
        link: is_open.then_some(dice.last_link),
        previous_link: is_open.then(|| Bytes32::sha256(&[&dice.last_link.0])),
        earlier_dice: if is_open { open_dice_before(&seen_entry(history, roll.seq)?, roll.place) } else { Vec::new() },
        secret: secret.filter(|_| source == Some(Source::Hidden)).map(|secret| secret.0),
    })
}

/// How the entry between two positions resolved a request. `None` if a release had made it again, which is rare
/// enough to leave to an audit.
fn witnessing(history: &History<'_>, before: &Position, after: &Position) -> Result<Option<Witnessed>> {
    let (Some(guard), Some(seq)) = (&after.guard, before.guard.as_ref().and_then(|guard| guard.panel.open)) else {
        return Ok(None);
    };
    let request = seen_entry(history, seq)?;
    if request["events"].as_array().into_iter().flatten().any(|event| event["type"] == "game.witness_released") {
        return Ok(None);
    }
    let seat = request["seat"].as_str().and_then(|id| before.info().seat(id));
    let signer = if request.get("acted_by").is_some() { Some(Seat::UMPIRE) } else { seat };
    let signed_by = signer.filter(|_| request["command"].get("signed").is_some()).and_then(|seat| before.key_of(seat));
    let link_of = |(key, link)| {
        let brought = guard.registrations.iter().find(|it| it.keys.witness.is_some_and(|witness| witness.key == key));
        let seats = before.info().seat_ids(brought.expect("a witness in force was registered").seats);
        WitnessLink { key, link, seats: seats.into_iter().map(str::to_owned).collect() }
    };
    let (request, links) = (guard.panel.requests, guard.panel.links().map(link_of).collect());
    Ok(Some(Witnessed { request, seq, signed_by, void: 0, mix_before: before.dice.mix, links }))
}

/// The sides of each open die that the entry drew before its event at `place`.
fn open_dice_before(entry: &Value, place: usize) -> Vec<u32> {
    let events = entry["events"].as_array().into_iter().flatten().take(place);
    let rolls = events.filter_map(|event| RollRecord::deserialize(event).ok());
    let open = rolls.filter(|roll| roll.source == Source::Open);
    open.flat_map(|roll| vec![roll.sides; roll.faces.len()]).collect()
}
