//! Follows one game, and answers its requests for as long as it is the history that was signed for.

use std::{fs, io, time::Duration};

use reqwest::Client;
use serde_json::json;

use super::{
    oath::{Assignment, Oath},
    remote::{Outage, Remote},
};
use crate::{
    dice::{Bytes32, Chain},
    record::{Receipt, Signer, Verifier, guard::Answer, signature, text::printable},
};

const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// No game has more, so a dishonest server cannot fill the memory.
const MOST_ENTRIES: u64 = 100_000;

pub struct Vigil {
    oath: Oath,
    assignment: Assignment,
    remote: Remote,
    signer: Signer,
    chain: Chain,
    /// Whether the last thing said was that all is well.
    is_following: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The game is over, or has released this witness.
    Done,
    Stopped,
}

enum Interruption {
    Outage(Outage),
    /// The witness must give no more links, and why.
    Refusal(String),
}

impl From<Outage> for Interruption {
    fn from(outage: Outage) -> Self {
        Self::Outage(outage)
    }
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Refusal(format!("Its file cannot be written: {error}."))
    }
}

impl Vigil {
    pub fn new(oath: Oath, assignment: Assignment, client: Client) -> Self {
        let remote = Remote { client, url: assignment.url.clone() };
        Self { signer: oath.signer(), chain: oath.chain(), oath, assignment, remote, is_following: false }
    }

    /// Waits out any outage, and tells of each once.
    pub async fn keep(mut self) -> Ending {
        let (mut wait, mut told) = (FIRST_WAIT, None);
        loop {
            match self.follow().await {
                Ok(why) => {
                    self.say(why);
                    return Ending::Done;
                }
                Err(Interruption::Refusal(why)) => {
                    self.say(&format!("STOPPED. {why}"));
                    return Ending::Stopped;
                }
                Err(Interruption::Outage(outage)) => {
                    if std::mem::take(&mut self.is_following) {
                        (wait, told) = (FIRST_WAIT, None);
                    }
                    if told.as_ref() != Some(&outage) {
                        self.say(&format!("Waiting for the server: {outage}"));
                    }
                    told = Some(outage);
                    tokio::time::sleep(wait).await;
                    wait = LONGEST_WAIT.min(wait + wait / 2);
                }
            }
        }
    }

    fn say(&self, news: &str) {
        eprintln!("{}: {news}", self.oath.path().display());
    }

    /// Reads the log from its first entry, since a server that was away may have come back with another.
    async fn follow(&mut self) -> Result<&'static str, Interruption> {
        let head = self.receipt(None).await?;
        let signed = self.oath.signed().cloned();
        if signed.as_ref().is_some_and(|signed| head.seq < signed.seq) {
            return Err(self.denounce(&head));
        }
        let (mut entries, mut verifier, mut answered) = (self.remote.entries().await?, Verifier::default(), 0);
        while let Some(text) = entries.next().await? {
            let entry = verifier.read(&text);
            let seq = verifier.entries();
            if signed.as_ref().is_some_and(|signed| signed.seq == seq && verifier.hash_of(seq) != Some(signed.hash)) {
                // A server that now refuses a receipt must not hush the warning.
                let other = self.receipt(Some(seq)).await.unwrap_or(head);
                return Err(self.denounce(&other));
            }
            // A game's last entry opens seals that this stream has shown closed.
            if entry.is_some() && verifier.dice.has_ended() && seq >= head.seq {
                return Ok("The game is over. Give `orderly witness receipt` to whoever verifies its export.");
            }
            if seq < head.seq && seq < MOST_ENTRIES {
                continue;
            }
            self.check_log(&verifier)?;
            if verifier.guard.has_released(self.signer.public_key()) {
                return Ok("The players have released this witness.");
            }
            let request = verifier.guard.request_awaiting(self.signer.public_key());
            if let Some((number, requesting)) = request.filter(|&(number, _)| number > answered) {
                self.answer(number, requesting, verifier.hash_of(requesting).expect("it has been read")).await?;
                answered = number;
            }
            if !std::mem::replace(&mut self.is_following, true) {
                let is_registered = verifier.guard.anchor_of(self.signer.public_key()).is_some();
                let unknown = if is_registered { "" } else { " This witness is NOT yet among its keys." };
                self.say(&format!("Following the game {}, at entry {seq}.{unknown}", self.assignment.game));
            }
        }
        Err(Outage("it has closed the stream".to_owned()).into())
    }

    fn check_log(&self, verifier: &Verifier) -> Result<(), Interruption> {
        let anchor = verifier.guard.anchor_of(self.signer.public_key());
        let fault = match verifier.findings.problems.iter().min_by_key(|problem| problem.seq) {
            Some(first) => format!("The log is not sound at entry {}: {}", first.seq, printable(&first.detail)),
            None if verifier.game() != Some(&self.assignment.game) => "The log is another game's.".to_owned(),
            None if !verifier.guard.is_guarded() => "The game is not guarded.".to_owned(),
            None if verifier.entries() >= MOST_ENTRIES => "The log is longer than any game's.".to_owned(),
            None if anchor.is_some_and(|anchor| anchor != self.chain.anchor()) => {
                "This witness was registered with an anchor that is not its own.".to_owned()
            }
            None => return Ok(()),
        };
        Err(Interruption::Refusal(fault))
    }

    async fn answer(&mut self, request: u32, seq: u64, hash: Bytes32) -> Result<(), Interruption> {
        let receipt = self.receipt(Some(seq)).await?;
        if (receipt.seq, receipt.hash) != (seq, hash) {
            return Err(Interruption::Refusal(format!("The receipt for entry {seq} is not for the entry shown.")));
        }
        let link = self.chain.link(request);
        let link = link.ok_or_else(|| Interruption::Refusal("Its chain has no more links.".to_owned()))?;
        tokio::task::block_in_place(|| self.oath.remember(receipt))?;
        let signature = self.signer.sign_text(&signature::witness_text(&self.assignment.game, seq, hash));
        Ok(self.remote.answer(&Answer { key: self.signer.public_key(), request, link, signature }).await?)
    }

    /// One that the server has really signed, for this game.
    async fn receipt(&mut self, at: Option<u64>) -> Result<Receipt, Interruption> {
        let receipt = self.remote.receipt(at).await?;
        let public_key = match self.assignment.public_key {
            Some(known) => known,
            None => {
                let shown = *self.assignment.public_key.insert(self.remote.public_key().await?);
                self.oath.assign(self.assignment.clone())?;
                shown
            }
        };
        if receipt.game != self.assignment.game || !receipt.is_signed_by(public_key) {
            return Err(Interruption::Refusal(format!("A receipt is not this game's, from the server {public_key}.")));
        }
        Ok(receipt)
    }

    fn denounce(&self, other: &Receipt) -> Interruption {
        let signed = self.oath.signed().expect("only a history that was signed for can be contradicted");
        let (path, seq) = (self.oath.path().with_added_extension("proof.json"), signed.seq);
        let proof = json!({"receipt": signed, "other": other, "public_key": self.assignment.public_key});
        let kept = match fs::write(&path, format!("{proof:#}\n")) {
            Ok(()) => format!("Both of its receipts are in {}.", path.display()),
            Err(error) => format!("Both of its receipts cannot be saved ({error}), so keep this: {proof}"),
        };
        Interruption::Refusal(format!(
            "The server shows another history: entry {seq} is not the one signed for. {kept}"
        ))
    }
}
