use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Deserialize;
use serde_json::Value;

use super::{Outcome, printable, read_file};
use crate::{
    dice::Bytes32,
    engine::dynamic::to_json,
    record::{Export, Receipt, text},
    referee::auditing::{Audit, Verdict, verify},
};

#[derive(Args)]
pub struct Verify {
    /// The export, or - for standard input
    file: PathBuf,
    /// The key that must have signed it, from the server's /v1/server
    #[arg(long, value_name = "HEX", value_parser = |hex: &str| hex.to_lowercase().parse::<Bytes32>())]
    public_key: Option<Bytes32>,
    /// A receipt that you kept, or a whole answer that holds one. It exposes a history rewritten since
    #[arg(long = "receipt", value_name = "FILE")]
    receipts: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let export: Export = read_file(&self.file, Export::read)?;
        let receipts = self.receipts.iter().map(|path| read_file(path, read_receipt)).collect::<Result<Vec<_>, _>>()?;
        let audit = verify(&export, self.public_key, &receipts);
        if self.json {
            let mut report = to_json(&audit);
            (report["game"], report["public_key"]) = (export.game.into(), to_json(&export.public_key));
            writeln!(out, "{report:#}")?;
        } else {
            self.report(&export, &audit, out)?;
        }
        Ok(audit.ok)
    }

    fn report(&self, export: &Export, audit: &Audit, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Game       {}, {} entries", printable(&export.game), audit.entries)?;
        writeln!(out, "Signed by  {}", export.public_key)?;
        if self.public_key.is_none() {
            writeln!(
                out,
                "           Anyone can sign with a key of their own. Give --public-key to expect the server's."
            )?;
        }
        for (name, verdict) in
            [("Chain", audit.checks.chain), ("Dice", audit.checks.dice), ("Rules", audit.checks.rules)]
        {
            let word = match verdict {
                Verdict::Passed => "passed",
                Verdict::Failed => "FAILED",
                Verdict::Partial => "partial",
            };
            writeln!(out, "{name:<10} {word}")?;
        }
        for gap in &audit.unchecked {
            writeln!(out, "Unchecked  entries {} to {}: {} ({})", gap.from_seq, gap.to_seq, gap.detail, gap.count)?;
        }
        for act in &audit.overrides {
            let why = act
                .reason
                .clone()
                .unwrap_or_else(|| format!("acting for {}", act.acted_for.as_deref().unwrap_or_default()));
            writeln!(out, "Umpire     entry {}: {}", act.seq, printable(&format!("{}, {why}", act.command)))?;
        }
        for problem in &audit.problems {
            writeln!(out, "Problem    entry {}: {}", problem.seq, printable(&problem.detail))?;
        }
        match audit.problems.first() {
            Some(first) => writeln!(out, "\nThe record is NOT sound. The first bad entry is {}.", first.seq),
            None if audit.unchecked.is_empty() => writeln!(out, "\nNothing is wrong."),
            None => writeln!(out, "\nNothing is wrong with what could be checked."),
        }
    }
}

fn read_receipt(bytes: &[u8]) -> Result<Receipt, String> {
    let document: Value = text::parse(&text::decode(bytes)?)?;
    Receipt::deserialize(document.get("receipt").unwrap_or(&document))
        .map_err(|error| format!("It is not a receipt: {error}."))
}
