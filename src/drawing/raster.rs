//! The picture as a PNG. It reads no font or file from the machine, so it is the same everywhere.

use std::ops::RangeInclusive;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, FontStyle, Options, Resolvers, Tree},
};

use super::{Drawn, spelling, svg, typeface::Face};

pub const PNG_WIDTHS: RangeInclusive<u32> = 200..=4000;
/// This bounds the memory and time that one picture takes.
const MOST_PIXELS: f32 = 16e6;

/// The width is in pixels, and is the picture's own by default. It is brought within [`PNG_WIDTHS`], and then
/// narrowed if the picture would pass 16 million pixels.
pub fn png(drawn: &Drawn, title: &str, width: Option<u32>) -> Vec<u8> {
    let picture = svg(&spelling::board(drawn), &spelling::text(title));
    let resolvers = Resolvers { font: &BuiltInFont, ..Resolvers::default() };
    let tree = Tree::from_str(&picture, &Options::default(), &resolvers).expect("a picture is sound SVG");
    let size = tree.size();
    let (across, down) = pixels(size.width(), size.height(), width);
    let mut canvas = Pixmap::new(across, down).expect("a picture has a size");
    let fitting = Transform::from_scale(across as f32 / size.width(), down as f32 / size.height());
    resvg::render(&tree, fitting, &mut canvas.as_mut());
    canvas.encode_png().expect("a picture can be written to memory")
}

fn pixels(own_width: f32, own_height: f32, wanted_width: Option<u32>) -> (u32, u32) {
    let tallness = own_height / own_width;
    let wanted = wanted_width.unwrap_or(own_width as u32).clamp(*PNG_WIDTHS.start(), *PNG_WIDTHS.end());
    let across = wanted.min((MOST_PIXELS / tallness).sqrt() as u32).max(1);
    (across, ((across as f32 * tallness + 0.01) as u32).max(1))
}

struct BuiltInFont;

impl FontResolver for BuiltInFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let face = match font.style() {
            _ if font.weight() > 400 => Face::Bold,
            FontStyle::Normal => Face::Regular,
            FontStyle::Italic | FontStyle::Oblique => Face::Italic,
        };
        Some(FontKey(face as u64))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        Face::ALL.get(key as usize).map(|face| FontData::new(face.file(), 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{
        lay_out,
        tests::{SIDES, frontier},
    };

    #[test]
    fn the_size_keeps_the_shape_and_its_bounds() {
        assert_eq!(pixels(1777.0, 1333.0, None), (1777, 1333));
        assert_eq!(pixels(1000.0, 500.0, Some(0)), (200, 100));
        assert_eq!(pixels(1000.0, 500.0, Some(u32::MAX)), (4000, 2000));
        assert_eq!(pixels(1000.0, 4000.0, Some(4000)), (2000, 8000));
    }

    #[test]
    fn a_title_is_set_in_the_built_in_font_or_spelt_with_it() {
        let drawn = lay_out(frontier(), SIDES);
        let titled = |title| png(&drawn, title, Some(200));
        let spelt = titled("Bei Jing");
        assert_eq!(Pixmap::decode_png(&spelt).unwrap().width(), 200);
        assert!(titled("北京") == spelt);
        assert!(titled("Québec") != spelt);
    }
}
