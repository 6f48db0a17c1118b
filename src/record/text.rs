//! Text that people bring, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

const UNMARKED_UTF_16: &str =
    "The text looks like UTF-16 with no byte-order mark. Save it as UTF-8, or as UTF-16 with a mark.";

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    // JSON starts with an ASCII character, of which UTF-16 makes one byte a zero.
    if matches!(bytes, [0, _, ..] | [_, 0, ..]) {
        return Err(UNMARKED_UTF_16.to_owned());
    }
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    if !is_damaged {
        return Ok(text);
    }
    if encoding != UTF_8 {
        return Err("The text starts as UTF-16 but is damaged or cut off.".to_owned());
    }
    let sound = &bytes[..Encoding::utf8_valid_up_to(bytes)];
    let line = 1 + sound.iter().filter(|&&byte| byte == b'\n').count();
    Err(format!("The text is not UTF-8 at line {line}. Save it as UTF-8 or UTF-16."))
}

/// Parses JSON strictly, or names the cause and the place.
#[cfg(feature = "service")]
pub fn parse(text: &str) -> Result<serde_json::Value, String> {
    super::strict::value(text).map_err(|refusal| refusal.to_string())
}

/// Other people's text, made safe to show in a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_byte_order_mark_changes_the_encoding() {
        for marked in [&b"\xef\xbb\xbf{}"[..], b"\xff\xfe{\0}\0", b"\xfe\xff\0{\0}"] {
            assert_eq!(decode(marked).unwrap(), "{}");
        }
        for unmarked in [b"{\0}\0", b"\0{\0}"] {
            assert_eq!(decode(unmarked).unwrap_err(), UNMARKED_UTF_16);
        }
    }
}
