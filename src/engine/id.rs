use std::{cmp::Reverse, fmt, str::FromStr};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use super::wording::series;

const CAPACITY: usize = 32;

/// The name of a place, unit, card or other component: up to 32 letters, digits and underscores.
/// Letter case and accents are ignored, and other punctuation reads as an underscore.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema, BorshSerialize, BorshDeserialize)]
#[schema(as = game::Id, value_type = String, min_length = 1, example = "fort_pitt")]
pub struct Id([u8; CAPACITY]);

impl Id {
    pub const LONGEST: usize = CAPACITY;

    /// An id written in the source, already in its plain form.
    ///
    /// # Panics
    ///
    /// If it is too long.
    pub const fn new(plain: &str) -> Self {
        let mut bytes = [0; CAPACITY];
        bytes.split_at_mut(plain.len()).0.copy_from_slice(plain.as_bytes());
        Self(bytes)
    }

    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(CAPACITY);
        str::from_utf8(&self.0[..length]).expect("an id is ASCII")
    }
}

/// A name without its case, accents and punctuation: "Trois-Rivières" is `trois_rivieres`.
pub fn plain(name: &str) -> String {
    let ascii = deunicode::deunicode(name.trim()).to_ascii_lowercase();
    ascii.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

impl FromStr for Id {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let fit = |plain: &str| match plain.len() {
            1..=CAPACITY => Ok(Self::new(plain)),
            _ => Err("an id has 1 to 32 characters"),
        };
        let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if is_plain { fit(name) } else { fit(&plain(name)) }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Id;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an id")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Id, E> {
                name.parse().map_err(E::custom)
            }
        }
        deserializer.deserialize_str(Visitor)
    }
}

/// A sentence, with its leading space, that suggests the known name most like `name`, or else lists a few.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 8;
    const FAR: usize = 3;
    let name: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let known = Vec::from_iter(known);
    let rank = |other: &str| {
        let percent_alike = (100.0 * strsim::jaro_winkler(&name, other)) as u32;
        (strsim::damerau_levenshtein(&name, other).min(FAR), Reverse(percent_alike))
    };
    // Types and rules are easily sent without their game's prefix.
    let best_rank = |other: &str| rank(other).min(rank(other.rsplit('.').next().unwrap_or(other)));
    let Some(best) = known.iter().copied().min_by_key(|other| best_rank(other)) else { return String::new() };
    let (distance, Reverse(percent_alike)) = best_rank(best);
    if distance < FAR.min(name.len()) || percent_alike >= 80 {
        format!(" Did you mean `{best}`?")
    } else if known.len() <= MOST_LISTED {
        format!(" Use {}.", series(known.iter().map(|other| format!("`{other}`")), "or"))
    } else {
        format!(" The nearest is `{best}`.")
    }
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn only_a_likely_name_is_offered_as_what_was_meant() {
        assert_eq!(nearest("end_turn", ["pontiac.row", "pontiac.end_turn"]), " Did you mean `pontiac.end_turn`?");
        assert_eq!(nearest("Detriot", ["pitt", "detroit"]), " Did you mean `detroit`?");
        assert_eq!(nearest("ai", ["me", "invite", "bot"]), " Use `me`, `invite` or `bot`.");
        assert_eq!(nearest("philadelphia", ["allegheny"; 9]), " The nearest is `allegheny`.");
        assert_eq!(nearest("anything", []), "");
    }
}
