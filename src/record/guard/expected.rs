use std::{fmt, str::FromStr};

use crate::dice::Bytes32;

const WITNESS: &str = "witness";

/// A key that the user of a verifier knows, written `SEAT=HEX` or `witness=HEX`.
#[derive(Clone, Debug)]
pub struct ExpectedKey {
    role: String,
    pub key: Bytes32,
}

impl ExpectedKey {
    pub(super) fn is_a_witness(&self) -> bool {
        self.role == WITNESS
    }

    pub(super) fn is_for(&self, seat: &str) -> bool {
        !self.is_a_witness() && self.role == seat
    }
}

impl FromStr for ExpectedKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').filter(|(role, _)| !role.is_empty());
        let (role, key) = parts.ok_or("expected SEAT=KEY or witness=KEY")?;
        Ok(Self { role: role.to_owned(), key: key.to_lowercase().parse()? })
    }
}

impl fmt::Display for ExpectedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for `{:.64}`", self.key, self.role)
    }
}
