//! The cards, indexed.

use super::{
    components::{CardKind, CardText, Effect},
    sets::{Card, Cards},
    side::Side,
    state::{Season, Turn},
};
use crate::engine::{Id, Index, Numbered, Problems, Violation};

pub struct Deck {
    pub index: Index,
    years: [Cards; 3],
    usable: [Cards; 2],
    pub battle: Cards,
    pub reaction: Cards,
    pub winter: Cards,
    pub declaration: Cards,
    pub treaty: Cards,
}

impl Deck {
    pub fn new(cards: &[CardText], problems: &mut Problems) -> Self {
        let those =
            |test: &dyn Fn(&CardText) -> bool| Cards::first_few(cards.len()).filter(|it| test(&cards[it.position()]));
        Self {
            index: problems.index("/cards", "card", cards.iter().map(|card| card.id)),
            years: [1812, 1813, 1814].map(|year| those(&|card| card.year == year)),
            usable: Side::BOTH.map(|side| those(&|card| card.side != Some(side.enemy()))),
            battle: those(&|card| card.kind == CardKind::Battle),
            reaction: those(&|card| card.kind == CardKind::Reaction),
            winter: those(&|card| card.kind == CardKind::Winter),
            declaration: those(&|card| matches!(card.effects[..], [Effect::DeclareWar {}])),
            treaty: those(&|card| matches!(card.effects[..], [Effect::Treaty {}])),
        }
    }

    pub fn get(&self, id: Id) -> Option<Card> {
        self.index.get(id).map(Card::numbered)
    }

    pub fn get_all(&self, ids: &[Id]) -> Cards {
        ids.iter().filter_map(|&id| self.get(id)).collect()
    }

    pub fn find(&self, id: Id) -> Result<Card, Violation> {
        self.index.find(id).map(Card::numbered)
    }

    pub fn of_year(&self, turn: Turn) -> Cards {
        self.years[turn.year_index()]
    }

    /// The cards whose effects this side may use.
    pub fn usable_by(&self, side: Side) -> Cards {
        self.usable[side]
    }

    /// The cards that can be in a hand during a turn. The declaration never is, and the treaty joins in autumn.
    pub fn dealable(&self, turn: Turn) -> Cards {
        let year = self.of_year(turn) - self.declaration;
        match turn.season() {
            Season::Spring => year - self.treaty,
            Season::Autumn => year,
            Season::Winter => year & self.winter,
        }
    }
}
