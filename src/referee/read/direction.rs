//! Stops players' words from reordering the sentence around them.

use unicode_bidi::{
    BidiClass::{self, AL, AN, B, FSI, L, LRE, LRI, LRO, NSM, PDF, PDI, R, RLE, RLI, RLO},
    bidi_class, format_chars,
};

/// Drops the controls that override direction, keeps to one paragraph, and isolates each right-to-left stretch.
pub(super) fn kept_in_order(line: String) -> String {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return line;
    }
    let is_override = |letter| matches!(bidi_class(letter), LRE | RLE | LRO | RLO | PDF | LRI | RLI | FSI | PDI);
    let is_break = |letter: char| letter.is_control() || letter == '\u{2028}' || bidi_class(letter) == B;
    let line = line.replace(is_override, "").replace(is_break, " ");
    line.split_inclusive(|letter| bidi_class(letter) == L).map(isolated).collect()
}

/// `stretch` has no left-to-right letter but its last.
fn isolated(stretch: &str) -> String {
    let is_among = |classes: &'static [BidiClass]| move |letter| classes.contains(&bidi_class(letter));
    let Some(start) = stretch.find(is_among(&[R, AL, AN])) else { return stretch.to_owned() };
    let end = stretch.trim_end_matches(|letter| !is_among(&[R, AL, AN, NSM])(letter)).len();
    let (before, run, after) = (&stretch[..start], &stretch[start..end], &stretch[end..]);
    format!("{before}{}{run}{}{after}", format_chars::FSI, format_chars::PDI)
}

#[cfg(test)]
mod tests {
    use unicode_bidi::BidiInfo;

    use super::kept_in_order;

    /// From left to right, as a browser would draw it.
    fn as_drawn(line: &str) -> String {
        let analysis = BidiInfo::new(line, None);
        let [paragraph] = &analysis.paragraphs[..] else { panic!("{line:?} is not one paragraph") };
        analysis.reorder_line(paragraph, paragraph.range.clone()).into_owned()
    }

    #[test]
    fn no_words_of_a_players_can_reorder_the_rest_of_the_line() {
        let rest = ": 2d6 rolls 1 + 6 = 7; 7 on 2d6.";
        for words in ["\u{202E}volley", "\u{2069}\u{2067}volley", "שלום עולם", "مرحبا ١٢", "a\u{2029}א", "\u{200F}"]
        {
            assert!(!as_drawn(format!("{words}{rest}").replace("a\u{2029}", "").as_str()).ends_with(rest), "{words}");
            assert!(as_drawn(&kept_in_order(format!("{words}{rest}"))).ends_with(rest), "{words}");
        }
    }

    #[test]
    fn other_words_are_left_as_they_are() {
        let line = "Trois-Rivières, 3½ points, 関ヶ原.";
        assert_eq!(kept_in_order(line.to_owned()), line);
        assert_eq!(kept_in_order("Ann\nשלום 7.".to_owned()), "Ann \u{2068}שלום\u{2069} 7.");
    }
}
