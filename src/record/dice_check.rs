use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{
    dice_events::{Commitment, DiceEvent, DiceMode, DiceState, RollRecord},
    findings::{Check::Dice, Findings, ensure},
    seal,
};
use crate::dice::{Bytes32, Chain, Secret, Source, Stream};

/// No ruleset needs a longer chain, and walking a forged one must stay quick.
const MOST_LINKS: u32 = 1 << 17;
/// The links walked for one record: those of 4,096 finished games, in a few seconds.
const MOST_WALKED: u32 = 1 << 26;

/// Recomputes every face from the published links and the revealed secrets.
#[derive(Default)]
pub struct DiceCheck {
    state: DiceState,
    committed_at: u64,
    has_drawn: bool,
    has_ended: bool,
    entropy: Vec<String>,
    /// Closed parts since the latest visible roll. Each may have used a roll number.
    closed: u64,
    hidden: Vec<HiddenRoll>,
    secrets: HashMap<Bytes32, Secret>,
    walked: u32,
    /// What the latest entry's open rolls were checked with.
    previous_link: Bytes32,
}

/// A roll that waits for its secret to be known.
struct HiddenRoll {
    seq: u64,
    state: DiceState,
    rolled: RollRecord,
}

/// All that is needed to work a roll out again. An open roll's key is `link`. A hidden roll's is
/// HMAC-SHA-256(`secret`, "hidden:" and the roll's number).
#[derive(Debug, serde::Serialize, utoipa::ToSchema)]
#[schema(as = dice::Proof)]
pub struct Proof {
    /// The entry that committed to these dice.
    pub committed_seq: u64,
    pub anchor: Bytes32,
    pub secret_hash: Bytes32,
    /// The players' texts that were stirred into `mix`, in order. A guarded game then stirs in its witnesses' links.
    pub entropy: Vec<String>,
    pub mix: Bytes32,
    /// Hashing `link` this many times gives `anchor`.
    pub link_number: Option<u32>,
    pub link: Option<Bytes32>,
    pub previous_link: Option<Bytes32>,
    /// The sides of each die that the entry drew from the same stream before this roll, in order.
    pub earlier_dice: Vec<u32>,
    pub secret: Option<Bytes32>,
}

impl DiceCheck {
    pub(super) fn read(&mut self, seq: u64, entry: &Value, opens_a_game: bool, findings: &mut Findings) {
        let link = entry.get("link").and_then(|link| Bytes32::deserialize(link).ok());
        let mut stream = None;
        for event in entry["events"].as_array().into_iter().flatten() {
            if seal::is_closed(event) {
                self.closed += 1;
                findings.gap(Dice, seq, "Events that are sealed until the game ends, which may be rolls.");
            } else if event["type"].as_str().is_some_and(|kind| kind.starts_with("dice.")) {
                let checked = read_event(event).and_then(|event| {
                    let is_uncommitted = self.committed_at == 0 || opens_a_game && self.committed_at != seq;
                    let checked = match &event {
                        DiceEvent::Committed(commitment) => self.commit(seq, commitment, opens_a_game),
                        _ if is_uncommitted || self.has_ended => {
                            Err("Dice are used with no commitment in force.".to_owned())
                        }
                        DiceEvent::EntropyAdded { text } => self.add_entropy(text),
                        DiceEvent::Rolled(rolled) => self.roll(seq, rolled, link, &mut stream, findings),
                        DiceEvent::Requested { .. } | DiceEvent::Witnessed { .. } => Ok(()),
                        &DiceEvent::Revealed { secret } => self.reveal(seq, Secret(secret), findings),
                    };
                    self.state.apply(&event);
                    checked
                });
                checked.unwrap_or_else(|detail| findings.problem(Dice, seq, detail));
            }
        }
        if opens_a_game && self.committed_at != seq {
            findings.problem(Dice, seq, "The first entry of a game or branch does not commit to its dice.");
        }
        if entry.get("link").is_some() && stream.is_none() {
            findings.problem(
                Dice,
                seq,
                "The entry publishes a link but draws no open dice: a roll may have been skipped.",
            );
        }
    }

    fn commit(&mut self, seq: u64, commitment: &Commitment, opens_a_game: bool) -> Result<(), String> {
        let is_first = opens_a_game && self.committed_at != seq;
        let carries_on = commitment.mode == DiceMode::Seeded
            && (commitment.anchor, commitment.mix) == (self.state.last_link, self.state.mix)
            && commitment.secret_hash == self.state.commitment.secret_hash;
        let is_reused = self.committed_at != 0 && commitment.secret_hash == self.state.commitment.secret_hash;
        if !carries_on {
            self.entropy.clear();
        }
        (self.committed_at, self.has_drawn, self.has_ended) = (seq, false, false);
        ensure(is_first, || "The dice are committed to again in the middle of a game.".to_owned())?;
        let has_a_length = (1..=MOST_LINKS).contains(&commitment.links);
        ensure(has_a_length, || format!("A chain has one link at least, and {MOST_LINKS} links at most."))?;
        ensure(!is_reused || commitment.mode == DiceMode::Seeded, || {
            "The dice are called sealed, but their secret is the parent's.".to_owned()
        })?;
        ensure(carries_on || commitment.mix == Bytes32::ZERO, || "The mix does not start at zero.".to_owned())
    }

    fn add_entropy(&mut self, text: &str) -> Result<(), String> {
        self.entropy.push(text.to_owned());
        ensure(!self.has_drawn, || "Entropy is added after dice were drawn.".to_owned())
    }

    fn roll(
        &mut self,
        seq: u64,
        rolled: &RollRecord,
        link: Option<Bytes32>,
        stream: &mut Option<Stream>,
        findings: &mut Findings,
    ) -> Result<(), String> {
        let number = rolled.roll;
        let skipped = number.checked_sub(self.state.rolls.saturating_add(1));
        let in_order = skipped.is_some_and(|skipped| skipped <= self.closed);
        (self.closed, self.has_drawn) = (0, true);
        match rolled.source {
            Source::Open => {
                let link = link.ok_or("The entry draws open dice but publishes no link.")?;
                let is_first = stream.is_none();
                let faces = compare(rolled, stream.get_or_insert_with(|| Stream::new(link, self.state.mix)));
                if is_first {
                    self.follow(link)?;
                }
                faces?;
            }
            Source::Hidden => self.hidden.push(HiddenRoll { seq, state: self.state, rolled: rolled.clone() }),
            Source::Supplied => {
                findings.gap(Dice, seq, "Rolls whose faces were supplied with the command, which nobody can check.");
                ensure(self.state.commitment.supplied_dice, || {
                    format!("Roll {number} is supplied, which this game does not allow.")
                })?;
            }
        }
        ensure(in_order, || format!("Roll {number} is out of sequence."))?;
        let possible = !rolled.faces.is_empty() && rolled.faces.iter().all(|face| (1..=rolled.sides).contains(face));
        ensure(possible, || format!("Roll {number} shows a face that a d{} does not have.", rolled.sides))?;
        let parts = rolled
            .faces
            .iter()
            .map(|&face| i64::from(face))
            .chain(rolled.modifiers.iter().map(|item| item.value.into()));
        ensure(parts.sum::<i64>() == i64::from(rolled.total), || {
            format!("The total of roll {number} is not its faces plus its modifiers.")
        })
    }

    fn follow(&mut self, link: Bytes32) -> Result<(), String> {
        let follows = self.state.links_left() > 0 && Bytes32::sha256(&[&link.0]) == self.state.last_link;
        self.previous_link = self.state.last_link;
        self.state.publish(link);
        ensure(follows, || "The entry's link does not hash to the one before it.".to_owned())
    }

    fn reveal(&mut self, seq: u64, secret: Secret, findings: &mut Findings) -> Result<(), String> {
        self.has_ended = true;
        self.walked = self.walked.saturating_add(self.state.commitment.links);
        let fits = if self.walked <= MOST_WALKED {
            self.is_committed_to(&secret)
        } else {
            findings.gap(Dice, seq, "The anchors of later chains, in a record that holds too many to walk.");
            secret.hash() == self.state.commitment.secret_hash
        };
        ensure(fits, || "The revealed secret is not the one that the game committed to.".to_owned())?;
        self.learn(secret);
        Ok(())
    }

    /// Whether this is the secret behind the commitment in force.
    pub fn is_committed_to(&self, secret: &Secret) -> bool {
        let Commitment { secret_hash, links, anchor, .. } = self.state.commitment;
        secret.hash() == secret_hash && links <= MOST_LINKS && Chain::new(secret, links).anchor() == anchor
    }

    pub fn learn(&mut self, secret: Secret) {
        self.secrets.insert(secret.hash(), secret);
    }

    /// Whether the latest game has revealed its secret.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The secret behind the commitment in force, once it is known.
    pub fn secret(&self) -> Option<Secret> {
        self.secrets.get(&self.state.commitment.secret_hash).copied()
    }

    /// Checks the hidden rolls met so far against the secrets learnt so far.
    pub fn check_hidden(&mut self, findings: &mut Findings) {
        for HiddenRoll { seq, state, rolled } in self.hidden.drain(..) {
            match self.secrets.get(&state.commitment.secret_hash) {
                None => findings.gap(Dice, seq, "Hidden rolls, whose secret is revealed when their game ends."),
                Some(secret) => compare(&rolled, &mut Stream::new(secret.hidden_key(rolled.roll), state.mix))
                    .unwrap_or_else(|detail| findings.problem(Dice, seq, detail)),
            }
        }
    }

    /// The proof of a roll in the latest entry. `source` is `None` for a closed roll.
    pub fn proof(&self, source: Option<Source>, earlier_dice: Vec<u32>) -> Proof {
        let is_open = source == Some(Source::Open);
        Proof {
            committed_seq: self.committed_at,
            anchor: self.state.commitment.anchor,
            secret_hash: self.state.commitment.secret_hash,
            entropy: self.entropy.clone(),
            mix: self.state.mix,
            link_number: is_open.then_some(self.state.links_used),
            link: is_open.then_some(self.state.last_link),
            previous_link: is_open.then_some(self.previous_link),
            earlier_dice: if is_open { earlier_dice } else { Vec::new() },
            secret: self.secret().filter(|_| source == Some(Source::Hidden)).map(|secret| secret.0),
        }
    }

    pub(super) fn mix(&mut self) -> &mut Bytes32 {
        &mut self.state.mix
    }

    /// That of the commitment in force.
    pub fn mode(&self) -> DiceMode {
        self.state.commitment.mode
    }
}

fn read_event(event: &Value) -> Result<DiceEvent, String> {
    let read = DiceEvent::deserialize(event).map_err(|error| format!("A dice event cannot be read: {error}."))?;
    // serde also takes an object for a name and a list for an object, as no other verifier does.
    let is_plain = match &read {
        DiceEvent::Committed(_) => event["mode"].is_string(),
        DiceEvent::Rolled(_) => {
            event["source"].is_string() && event["modifiers"].as_array().into_iter().flatten().all(Value::is_object)
        }
        _ => true,
    };
    ensure(is_plain, || "A dice event has a field of the wrong type.".to_owned())?;
    let is_bare =
        matches!(&read, DiceEvent::Rolled(rolled) if rolled.source == Source::Hidden && !seal::is_sealed(event));
    ensure(!is_bare, || "A hidden roll is not sealed.".to_owned())?;
    Ok(read)
}

fn compare(rolled: &RollRecord, stream: &mut Stream) -> Result<(), String> {
    let due: Vec<u32> = rolled.faces.iter().map(|_| stream.face(rolled.sides)).collect();
    let (shown, wanted) = (&rolled.faces[..due.len().min(100)], &due[..due.len().min(100)]);
    ensure(due == rolled.faces, || format!("Roll {} shows {shown:?}, but its key gives {wanted:?}.", rolled.roll))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Reads a game whose anchor is false, which only a walk down its chain can show.
    fn read_after(walked: u32, links: u32) -> Findings {
        let secret = Secret::from_seed("walks");
        let commitment = Commitment { links, secret_hash: secret.hash(), ..Commitment::default() };
        let entry = json!({"events": [DiceEvent::Committed(commitment), DiceEvent::Revealed { secret: secret.0 }]});
        let mut findings = Findings::default();
        DiceCheck { walked, ..DiceCheck::default() }.read(1, &entry, true, &mut findings);
        findings
    }

    #[test]
    fn chains_are_walked_up_to_a_budget_and_then_listed_as_unchecked() {
        let counts = |findings: Findings| (findings.problems.len(), findings.gaps.len());
        assert_eq!(counts(read_after(MOST_WALKED - 64, 64)), (1, 0));
        assert_eq!(counts(read_after(MOST_WALKED - 63, 64)), (0, 1));
    }

    #[test]
    fn a_chain_that_is_too_long_is_a_fault_of_its_commitment() {
        assert!(read_after(MOST_WALKED, MOST_LINKS).problems.is_empty());
        assert!(read_after(MOST_WALKED, MOST_LINKS + 1).problems[0].detail.contains("links at most"));
    }
}
