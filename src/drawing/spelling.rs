//! Respells what the built-in font cannot set, so that a PNG shows words and not empty boxes.

use std::ops::RangeInclusive;

use deunicode::deunicode_char;

use super::{Drawn, typeface::Face};

/// A sign's stand-in is kept if it is as short as "->". A longer one is an emoji's name.
const LONGEST_SIGN: usize = 2;
/// These need no glyph, and keep a name from reordering its sentence.
const ISOLATES: RangeInclusive<char> = '\u{2066}'..='\u{2069}';

/// With everything that a picture prints respelt.
pub fn board(drawn: &Drawn) -> Drawn {
    let mut drawn = drawn.clone();
    let printed = std::iter::once(&mut drawn.caption)
        .chain(drawn.areas.iter_mut().filter_map(|area| area.name.as_mut()))
        .chain(drawn.places.iter_mut().map(|place| &mut place.name))
        .chain(drawn.pieces.iter_mut().map(|piece| &mut piece.name))
        .chain(drawn.overlays.iter_mut().map(|overlay| &mut overlay.label))
        .chain(drawn.tracks.iter_mut().flat_map(|track| [&mut track.name, &mut track.value]));
    printed.for_each(|words| *words = text(words));
    drawn
}

/// Other scripts are put into Latin letters. Emoji are left out, or named if there is nothing else.
pub fn text(words: &str) -> String {
    let without_emoji = respelt(words, LONGEST_SIGN);
    if without_emoji.is_empty() { respelt(words, usize::MAX).replace('_', " ") } else { without_emoji }
}

fn respelt(words: &str, longest_sign: usize) -> String {
    let mut spelt = String::new();
    for letter in words.chars() {
        if letter.is_control() {
            spelt.push(' ');
        } else if ISOLATES.contains(&letter) || Face::ALL.iter().all(|face| face.width(letter).is_some()) {
            spelt.push(letter);
        } else if letter.is_alphanumeric() {
            spelt += deunicode_char(letter).unwrap_or("?");
        } else {
            spelt.extend(deunicode_char(letter).filter(|sign| sign.trim().len() <= longest_sign));
        }
    }
    spelt.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn only_what_the_font_lacks_is_respelt() {
        for kept in ["Trois-Rivières, 2½ — “Łódź”", "Θερμοπύλες", "Бородино", "Điện Biên Phủ", "מצדה"]
        {
            assert_eq!(text(kept), kept);
        }
        assert_eq!(text("北京 1812"), "Bei Jing  1812");
        assert_eq!(text("Club night 🎲⚔\u{fe0f}"), "Club night");
        assert_eq!(text("🎲"), "game die");
    }
}
