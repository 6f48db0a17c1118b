//! Phrases for prompts, labels and the story.

use std::{borrow::Borrow, fmt::Display};

use super::text;

/// "1 band" or "3 bands".
pub fn counted<Count: Display + PartialEq + From<u8>>(count: Count, noun: &str) -> impl Display {
    text!("{count} {noun}{}", if count == Count::from(1) { "" } else { "s" })
}

/// The same for a noun with a plural of its own: "1 man" or "3 men".
pub fn counted_as<Count: Display + PartialEq + From<u8>>(count: Count, one: &str, many: &str) -> impl Display {
    text!("{count} {}", if count == Count::from(1) { one } else { many })
}

/// "Pitt, Bedford and Ligonier".
pub fn listed(items: impl IntoIterator<Item = impl Borrow<str>>) -> String {
    series(items, "and")
}

/// The same with another conjunction.
pub fn series(items: impl IntoIterator<Item = impl Borrow<str>>, conjunction: &str) -> String {
    match &Vec::from_iter(items)[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {}", most.join(", "), last.borrow()),
        few => few.concat(),
    }
}

pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
