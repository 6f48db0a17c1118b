use std::{io::Write, path::PathBuf};

use clap::Args;
use serde::Deserialize;

use super::common::{Outcome, read_file};
use crate::{
    dice::Bytes32,
    record::{Export, Receipt, guard::ExpectedKey, text},
    referee::verification::Verification,
};

const NO_KEY_EXPECTED: &str = "Anyone can sign with a key of their own. Give --public-key to expect the server's.";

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
    /// In a guarded game: the signing key that a seat must have, or `witness=HEX` for a witness that you trust
    #[arg(long = "key", value_name = "SEAT=HEX")]
    keys: Vec<ExpectedKey>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let export = read_file(&self.file, |bytes| Export::read(bytes).map_err(|refusal| refusal.to_string()))?;
        let receipts = self.receipts.iter().map(|path| read_file(path, read_receipt)).collect::<Result<Vec<_>, _>>()?;
        let verification = Verification::of(&export, self.public_key, &receipts, self.keys);
        if self.json {
            writeln!(out, "{:#}", verification.to_json())?;
        } else {
            writeln!(out, "{}", verification.report(Some(NO_KEY_EXPECTED)))?;
        }
        Ok(verification.is_ok())
    }
}

fn read_receipt(bytes: &[u8]) -> Result<Receipt, String> {
    let document = text::parse(&text::decode(bytes)?)?;
    let fields =
        document.get("receipt").unwrap_or(&document).as_object().ok_or("It is not a receipt, which is an object.")?;
    Receipt::deserialize(fields).map_err(|error| format!("It is not a receipt: {error}."))
}
