//! A checked scenario, with every id turned into a typed index.

use super::{
    bounds::Bounds,
    document::{Mission, Options},
    document_roster::{Figure, Section, StartingRecord},
    document_rules::{Fire, LossTable, Melee, Morale, Movement, Room},
    document_table::{Feature, Outline},
    indexes::{ActionCard, ActionCards, Man, Men, Sheet, Terrain},
    side::Side,
};
use crate::{
    engine::{Catalogue, Each, Origin, board::Point},
    games::skirmish::revisions::Revision,
};

/// The rules are methods on this.
pub struct Skirmish {
    pub table: Bounds,
    pub features: Catalogue<Terrain, Feature>,
    pub feature_bounds: Each<Terrain, Bounds>,
    pub enclosure: Enclosure,

    pub men: Catalogue<Man, Enlisted>,
    pub men_of_side: [Men; 2],
    pub sections: Catalogue<Sheet, Section>,
    pub men_of_section: Each<Sheet, Men>,
    pub leaders: Each<Sheet, Man>,
    pub commanders: Each<Sheet, Option<Man>>,

    pub mission: Mission,
    pub starting_record: StartingRecord,
    pub movement: Movement,
    pub room: Room,
    pub river_toll: LossTable,
    pub fire: Fire,
    pub damage: LossTable,
    pub melee: Melee,
    pub winners_bonus: i32,
    pub morale: Morale,
    /// The number on each card (`skirmish.action_cards`).
    pub action_cards: Each<ActionCard, u8>,
    pub end_card_chance: i32,
    pub action_deck_origin: Origin,
    pub options: Options,
    pub revision: Revision,
}

/// A man, and where he is written down.
pub struct Enlisted {
    pub figure: Figure,
    pub side: Side,
    pub sheet: Sheet,
    /// His JSON pointer in the document.
    pub(super) pointer: String,
}

/// Where the captives are held.
pub struct Enclosure {
    pub name: String,
    pub shape: Outline,
    pub bounds: Bounds,
    pub middle: Point,
    /// Points spread over it, from the middle outward, for offering and choosing moves.
    pub spots: Vec<Point>,
}

impl Skirmish {
    pub fn whole_action_deck(&self) -> ActionCards {
        ActionCards::first_few(self.action_cards.len())
    }
}
