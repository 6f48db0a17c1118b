//! Making anyone's text safe to print.

use std::fmt::{self, Write};

use unicode_bidi::{
    BidiClass::{AL, AN, BN, FSI, L, LRE, LRI, LRO, NSM, PDF, PDI, R, RLE, RLI, RLO},
    bidi_class, format_chars,
};

/// More accents than this on one letter would pile up out of its line.
const MOST_ACCENTS: usize = 3;
/// Renderers stop honouring isolates that are nested very deep.
const DEEPEST_ISOLATE: usize = 4;

/// Prints escaped, as content or within an attribute.
pub struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML forbids these even as references.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(letter),
        })
    }
}

/// On one line, with single spaces, no overriding of direction, and every isolate closed.
pub fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let (mut isolates, mut accents) = (0, 0);
    for letter in text.chars() {
        if letter.is_ascii_graphic() {
            accents = 0;
            tidy.push(letter);
        } else if matches!(letter, ' ' | '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') {
            tidy.extend((!tidy.is_empty() && !tidy.ends_with(' ')).then_some(' '));
        } else {
            match bidi_class(letter) {
                LRE | RLE | LRO | RLO | PDF => continue,
                LRI | RLI | FSI if isolates == DEEPEST_ISOLATE => continue,
                LRI | RLI | FSI => isolates += 1,
                PDI if isolates == 0 => continue,
                PDI => isolates -= 1,
                NSM if accents == MOST_ACCENTS => continue,
                NSM => accents += 1,
                BN => {}
                _ => accents = 0,
            }
            tidy.push(letter);
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy.extend(std::iter::repeat_n(format_chars::PDI, isolates));
    tidy
}

/// Tidied, and fenced off if it has right-to-left letters, which would draw nearby numbers and signs into their order.
pub fn isolated(text: &str) -> String {
    let tidy = tidied(text);
    let classes = || tidy.chars().map(bidi_class);
    if tidy.is_ascii() || !classes().any(|class| matches!(class, R | AL | AN)) {
        return tidy;
    }
    // Text in both directions is taken for one of our sentences with a name in it.
    let opening = if classes().any(|class| class == L) { format_chars::LRI } else { format_chars::RLI };
    format!("{opening}{tidy}{}", format_chars::PDI)
}

/// Whether a letter takes no room of its own.
pub fn is_unspaced(letter: char) -> bool {
    !letter.is_control() && matches!(bidi_class(letter), NSM | BN | LRI | RLI | FSI | PDI)
}
