use super::bytes::Bytes32;

/// The 32 bytes that all of one game's chance comes from. It has no `Debug`, so it cannot be logged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub Bytes32);

impl Secret {
    pub fn from_seed(seed: &str) -> Self {
        Self(Bytes32::sha256(&[seed.as_bytes()]))
    }

    pub fn hash(&self) -> Bytes32 {
        Bytes32::sha256(&[&self.0.0])
    }

    /// The far end of the chain: every other link is a hash of it.
    pub fn last_link(&self) -> Bytes32 {
        self.0.hmac(b"chain")
    }

    pub fn hidden_key(&self, roll: u64) -> Bytes32 {
        self.0.hmac(format!("hidden:{roll}").as_bytes())
    }

    pub fn bot_key(&self, seq: u64) -> Bytes32 {
        self.0.hmac(format!("bot:{seq}").as_bytes())
    }
}
