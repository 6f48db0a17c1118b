//! What a place or piece says to a pointer, as the content of a `<title>`.

use super::{
    ground, marks,
    text::{Text, isolated},
};
use crate::{
    drawing::Drawn,
    engine::board::{Fact, Piece, Place, Terrain},
};

/// A line about the place, and then one for each fact.
pub fn of_place(drawn: &Drawn, place: &Place) -> String {
    let mut words = if place.name.is_empty() { place.id.to_string() } else { printed(&place.name) };
    if place.terrain != Terrain::Clear {
        words += &format!(", {}", ground::name(place.terrain).to_lowercase());
    }
    if let Some((_, side)) = drawn.sides.iter().find(|&&(seat, _)| Some(seat) == place.owner) {
        words += &format!(", held by {}", Text(side));
    }
    if let Some(value) = place.value {
        words += &format!(", worth {value}");
    }
    words += &marks::in_words(&place.marks);
    place.facts.iter().fold(words, |words, fact| words + "\n" + &stated(fact))
}

/// One line, since a counter lists all its pieces.
pub fn of_piece(piece: &Piece) -> String {
    let strength = piece.strength.map(|strength| format!(" ({strength})")).unwrap_or_default();
    let words = format!("{}{strength}{}", printed(&piece.name), marks::in_words(&piece.marks));
    piece.facts.iter().fold(words, |words, fact| words + " · " + &stated(fact))
}

pub fn printed(words: &str) -> String {
    Text(&isolated(words)).to_string()
}

fn stated(Fact { label, value }: &Fact) -> String {
    format!("{}: {}", printed(label), printed(value))
}
