//! An inbox's key.

use std::sync::Arc;

use super::referee::Referee;
use crate::{
    dice::Bytes32,
    referee::error::{Error, Result},
};

const NO_KEY: Error = Error::Unauthorized("This needs an inbox's key, from POST /v1/inboxes, in `Orderly-Inbox`.");
const BAD_KEY: Error = Error::Unauthorized("That is not the key of an inbox here. POST /v1/inboxes makes one.");
const PREFIX: &str = "inb_";
/// A key is this many random bytes, and then as many that vouch for them.
const HALF: usize = 16;

/// An inbox, as the holder of its key reaches it.
#[derive(Clone)]
pub struct Inbox {
    pub(in crate::referee) referee: Arc<Referee>,
    /// Of its key, which is never stored.
    pub(in crate::referee) hash: Bytes32,
}

impl Referee {
    /// A key vouches for itself, so an inbox takes no room until something is put in it.
    pub fn new_inbox_key(&self) -> Result<String> {
        Ok(self.inbox_key(&Bytes32::random()?.0[..HALF]))
    }

    pub fn inbox(self: &Arc<Self>, key: Option<&str>) -> Result<Inbox> {
        let key = key.ok_or(NO_KEY)?;
        let bytes = key.strip_prefix(PREFIX).and_then(|digits| hex::decode(digits).ok()).ok_or(BAD_KEY)?;
        let genuine = self.inbox_key(bytes.get(..HALF).ok_or(BAD_KEY)?);
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        let [hash, wanted] = [key, &genuine].map(|text| Bytes32::sha256(&[text.as_bytes()]));
        (hash == wanted).then(|| Inbox { referee: Arc::clone(self), hash }).ok_or(BAD_KEY)
    }

    fn inbox_key(&self, random: &[u8]) -> String {
        let voucher = self.minting_key.hmac(&[b"inbox ", random].concat());
        format!("{PREFIX}{}{}", hex::encode(random), hex::encode(&voucher.0[..HALF]))
    }
}
