//! The sets of cards that the rules name.

use super::{
    calendar::{Season, Turn, YEARS},
    document_cards::{CardKind, CardText},
    document_effects::Effect,
    indexes::{Card, Cards},
    side::Side,
};
use crate::engine::Catalogue;

pub struct Deck {
    years: [Cards; YEARS.len()],
    /// The cards whose effects each side may use.
    pub usable: [Cards; 2],
    pub battle: Cards,
    pub reaction: Cards,
    pub winter: Cards,
    /// One card at most, as is the treaty.
    pub declaration: Cards,
    pub treaty: Cards,
}

impl Deck {
    pub(super) fn new(cards: &Catalogue<Card, CardText>) -> Self {
        Self {
            years: YEARS.map(|year| cards.those(|card| card.year == year)),
            usable: Side::BOTH.map(|side| cards.those(|card| card.side != Some(side.enemy()))),
            battle: cards.those(|card| card.kind == CardKind::Battle),
            reaction: cards.those(|card| card.kind == CardKind::Reaction),
            winter: cards.those(|card| card.kind == CardKind::Winter),
            declaration: cards.those(|card| matches!(card.effects[..], [Effect::DeclareWar {}])),
            treaty: cards.those(|card| matches!(card.effects[..], [Effect::Treaty {}])),
        }
    }

    pub(super) fn of_year(&self, turn: Turn) -> Cards {
        *turn.this_years(&self.years)
    }

    /// The cards that can be in a hand during a turn. The declaration never is, and the treaty
    /// joins in autumn.
    pub fn dealable(&self, turn: Turn) -> Cards {
        let year = self.of_year(turn) - self.declaration;
        match turn.season() {
            Season::Spring => year - self.treaty,
            Season::Autumn => year,
            Season::Winter => year & self.winter,
        }
    }
}
