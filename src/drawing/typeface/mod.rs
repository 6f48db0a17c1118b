//! The built-in font, Liberation Sans. It sets the PNG, and measures the SVG's text too, since it has the letter
//! widths of Helvetica and Arial.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Italic,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Italic];

    pub fn file(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("LiberationSans-Regular.ttf"),
            include_bytes!("LiberationSans-Bold.ttf"),
            include_bytes!("LiberationSans-Italic.ttf"),
        ];
        FILES[self as usize]
    }

    /// In ems, if the face has the letter.
    pub fn width(self, letter: char) -> Option<f64> {
        static WIDTHS: LazyLock<[FxHashMap<u32, f32>; 3]> = LazyLock::new(|| Face::ALL.map(Face::widths));
        WIDTHS[self as usize].get(&letter.into()).copied().map(f64::from)
    }

    fn widths(self) -> FxHashMap<u32, f32> {
        let font = FontRef::new(self.file()).expect("the built-in font is sound");
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let glyphs = font.charmap().mappings().filter(|(_, glyph)| glyph.to_u32() != 0);
        glyphs.filter_map(|(letter, glyph)| Some((letter, metrics.advance_width(glyph)? / 1000.0))).collect()
    }
}
