use resvg::usvg::roxmltree::{Document, Node};

use crate::{
    drawing::{
        geometry::Spot,
        lay_out,
        picture::{font::Font, text::isolated},
        png, svg,
        tests::{SIDES, board, frontier, piece},
    },
    engine::board::*,
};

const AWKWARD: [&str; 9] = [
    "The long campaign of the Tuesday club, ",
    "WM",
    "北美戰爭",
    "🎲👨\u{200d}👩\u{200d}👧🇨🇦",
    "מלחמת 1812 ",
    "﷽",
    "\u{202e}\u{2067}e\u{301}\u{301}\u{301}\u{301}\u{301}",
    "\u{200b}\u{301}",
    "\0\u{ffff}\u{2029}",
];

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).map_or(0.0, |value| value.parse().unwrap())
}

/// From its panel's corner.
fn start_of(text: Node) -> Spot {
    let within_panel = text.ancestors().take_while(|node| !node.has_attribute("data-part"));
    let shifts = within_panel
        .filter_map(|node| node.attribute("transform")?.strip_prefix("translate(")?.strip_suffix(')')?.split_once(','));
    shifts.fold(Spot::new(number(text, "x"), number(text, "y")), |spot, (x, y)| {
        spot + Spot::new(x.parse().unwrap(), y.parse().unwrap())
    })
}

#[test]
fn every_line_of_the_heading_and_legend_is_pinned_within_its_panel() {
    for words in AWKWARD.into_iter().flat_map(|words| [1, 9, 200].map(|times| words.repeat(times))) {
        let mut narrow = board(Layout::Table, vec![], vec![piece("foot", None)]);
        narrow.caption = format!("June 1763. {words} resigned.");
        narrow.tracks = vec![Track { name: words.clone(), value: words.clone(), seat: Some("north") }; 60];
        let picture = svg(&lay_out(narrow, SIDES), &words);
        let document = Document::parse(&picture).unwrap();
        for panel in document.descendants().filter(|node| node.has_attribute("data-part")) {
            let paper = panel.first_child().unwrap();
            for text in panel.descendants().filter(|node| node.has_tag_name("text")) {
                let (start, length, size) = (start_of(text), number(text, "textLength"), number(text, "font-size"));
                assert!(length > 0.0 && start.x > 0.0 && start.x + length < number(paper, "width"), "{text:?}");
                assert!(start.y > size && start.y + size / 2.0 < number(paper, "height"), "{text:?}");
            }
        }
        assert!(picture.contains(">12 more<"));
    }
}

#[test]
fn any_text_makes_a_png() {
    let mut sample = board(Layout::Table, vec![], vec![]);
    sample.tracks = AWKWARD.map(|words| Track { name: words.into(), value: words.repeat(2), seat: None }).into();
    assert!(png(&lay_out(sample, SIDES), &AWKWARD.concat(), Some(200)).starts_with(b"\x89PNG"));
}

#[test]
fn text_wraps_at_spaces_if_it_has_them() {
    let font = Font::plain(10.0);
    assert_eq!(font.wrap(" The  British\nhold Detroit ", 60.0, 3), ["The British", "hold Detroit"]);
    assert_eq!(font.wrap(&"北".repeat(20), 40.0, 2), ["北北北北", "北北北…"]);
}

#[test]
fn a_name_cannot_reorder_the_words_around_it() {
    assert_eq!(isolated("\u{2069}Fort \u{202e}ttiP\u{2029}\u{2067}1"), "Fort ttiP \u{2067}1\u{2069}");
    assert_eq!(isolated("מצדה is taken"), "\u{2066}מצדה is taken\u{2069}");
    let mut sample = frontier();
    sample.pieces[0].name = "גדוד\u{2069}".into();
    assert!(svg(&lay_out(sample, SIDES), "").contains("<title>\u{2067}גדוד\u{2069} (3)</title>"));
}

#[test]
fn accents_do_not_pile_up() {
    assert_eq!(isolated(&format!("e{}", "\u{301}\u{200d}".repeat(50))).matches('\u{301}').count(), 3);
}

#[test]
fn names_and_titles_stay_text() {
    let awkward = "<b/a=\"'>&\0\u{b}\u{ffff}";
    let mut sample = frontier();
    sample.caption = awkward.into();
    sample.places[0].name = awkward.into();
    sample.pieces = vec![Piece { name: awkward.into(), point: Point { x: -75_000, y: 43_000 }, ..piece("foot", None) }];
    sample.tracks.push(Track { name: awkward.into(), value: awkward.into(), seat: None });
    let shape = Shape::Circle { centre: Point { x: -76_000, y: 46_000 }, radius: 500 };
    sample.areas.push(Area { id: None, name: Some(format!("{awkward}s")), terrain: Terrain::Woods, shape });
    let picture = svg(&lay_out(sample, SIDES), awkward);
    // The title, caption and track twice each, the area's name and halo, and those and a tooltip twice.
    assert_eq!(picture.matches("&lt;b/a=&quot;&#39;&gt;&amp;\u{fffd}\u{fffd}\u{fffd}").count(), 14);
    assert!(!picture.contains("<b") && !picture.contains(['\0', '\u{b}', '\u{ffff}']));
}

#[test]
fn long_text_is_cut_to_its_room() {
    let font = Font::plain(10.0);
    assert_eq!(font.fit("Trois-Rivières", 100.0), "Trois-Rivières");
    assert_eq!(font.fit(&"0".repeat(500), 40.0), "00000…");
}
