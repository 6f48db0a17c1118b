//! The one reader of JSON that people bring, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::Deserialize;

/// UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    // JSON starts with an ASCII character, so a zero byte there gives UTF-16 away.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let bytes = bytes.get(mark..).unwrap_or_default();
    encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
        if encoding != UTF_8 {
            return "The text starts as UTF-16 but is damaged or cut off.".to_owned();
        }
        let line = 1 + bytes.iter().take(Encoding::utf8_valid_up_to(bytes)).filter(|&&byte| byte == b'\n').count();
        format!("The text is not UTF-8 at line {line}. Save it as UTF-8 or UTF-16.")
    })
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

/// Counts objects and lists without parsing. Parsed, a tiny one takes a hundred times its size in memory.
pub fn containers(text: &str) -> usize {
    let (mut count, mut in_string, mut bytes) = (0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.next();
            }
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}
