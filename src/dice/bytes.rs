use std::{fmt, str::FromStr};

use borsh::{BorshDeserialize, BorshSerialize};
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// A hash, key or salt: 32 bytes as 64 lower-case hex digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, ToSchema, BorshSerialize, BorshDeserialize)]
#[schema(as = record::Bytes32, value_type = String, pattern = "^[0-9a-f]{64}$")]
pub struct Bytes32(pub [u8; 32]);

impl Bytes32 {
    pub const ZERO: Self = Self([0; 32]);

    /// SHA-256 of the parts, joined.
    pub fn sha256(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        parts.iter().for_each(|part| hasher.update(part));
        Self(hasher.finalize().into())
    }

    /// HMAC-SHA-256 with these bytes as the key.
    pub fn hmac(&self, message: &[u8]) -> Self {
        // HMAC pads a short key with zeros to the block size; doing it here makes keying infallible.
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.0);
        let mut mac = Hmac::<Sha256>::new(&key.into());
        mac.update(message);
        Self(mac.finalize().into_bytes().into())
    }

    /// Unguessable bytes from the operating system.
    #[cfg(feature = "service")]
    pub fn random() -> Result<Self, getrandom::Error> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// Whether `hex` is how these bytes are written.
    #[cfg(feature = "service")]
    pub fn is_spelt(&self, hex: &str) -> bool {
        self.with_hex(|own| own == hex)
    }

    fn with_hex<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let mut digits = [0; 64];
        hex::encode_to_slice(self.0, &mut digits).expect("32 bytes are 64 digits");
        read(str::from_utf8(&digits).expect("hex digits are ASCII"))
    }
}

impl FromStr for Bytes32 {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut bytes = [0; 32];
        let lower_case = !text.bytes().any(|byte| byte.is_ascii_uppercase());
        match hex::decode_to_slice(text, &mut bytes) {
            Ok(()) if lower_case => Ok(Self(bytes)),
            _ => Err("expected 64 lower-case hex digits"),
        }
    }
}

impl fmt::Display for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_hex(|hex| f.write_str(hex))
    }
}

impl fmt::Debug for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Bytes32 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_hex(|hex| serializer.serialize_str(hex))
    }
}

impl<'de> Deserialize<'de> for Bytes32 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <String as Deserialize>::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
