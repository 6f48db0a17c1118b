//! The one reader of JSON that people bring, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;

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

/// Parses JSON, or names the cause and the place.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    use serde_json::error::Category;
    serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof if text.trim().is_empty() => "The text is empty, but should be JSON.".to_owned(),
        Category::Eof => format!("The JSON is cut off at line {} column {}.", error.line(), error.column()),
        Category::Syntax | Category::Io => format!("The text is not valid JSON: {error}."),
        Category::Data => format!("The JSON has the wrong shape: {error}."),
    })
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
