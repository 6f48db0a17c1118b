//! The set-up, with its ids turned into typed indexes.
//!
//! An unknown id is left out here. `check_opening` reports it, in among the faults that only the
//! rules can see, so no game is played without it.

use super::{
    calendar::Turn,
    document_cards::CardText,
    document_setup::{Stack, Start, StartingWorks},
    indexes::{Card, Cards, Place, Places, Unit, Units},
    map::Site,
    roster::Counter,
    side::Side,
};
use crate::engine::{Catalogue, Id, Numbered};

pub struct Opening {
    pub turn: Turn,
    pub last_turn: Turn,
    pub is_pre_war: bool,
    /// Who plays first, if not the year's usual side.
    pub to_play: Option<Side>,
    pub score: i32,
    /// Given in place of the first deal, in the order written.
    pub hands: Option<[Vec<Card>; 2]>,
    pub played: Cards,
    pub lake_markers: [Places; 2],
    pub works: Vec<OpeningWorks>,
    pub stacks: Vec<OpeningStack>,
    pub lost: Units,
}

pub struct OpeningWorks {
    pub at: Place,
    pub fort: u8,
    pub destroyed: bool,
    pub depot: bool,
}

pub struct OpeningStack {
    pub at: Place,
    pub full_strength: Units,
    pub reduced: Units,
}

impl Opening {
    pub(super) fn new(
        start: &Start,
        places: &Catalogue<Place, Site>,
        units: &Catalogue<Unit, Counter>,
        cards: &Catalogue<Card, CardText>,
    ) -> Self {
        let markers_of = |side| {
            let markers = start.lake_markers.iter().filter(|marker| marker.side == side);
            markers.filter_map(|marker| places.get(marker.lake)).collect()
        };
        let works = |&StartingWorks { at, fort, destroyed, depot }: &StartingWorks| {
            Some(OpeningWorks { at: places.get(at)?, fort, destroyed, depot })
        };
        let stack = |stack: &Stack| {
            Some(OpeningStack {
                at: places.get(stack.at)?,
                full_strength: those_known(units, &stack.units),
                reduced: those_known(units, &stack.reduced),
            })
        };
        let hands = start.hands.as_ref();
        Self {
            turn: Turn(start.turn),
            last_turn: Turn(start.last_turn),
            is_pre_war: start.pre_war,
            to_play: start.to_play,
            score: start.score,
            hands: hands.map(|hands| Side::BOTH.map(|side| those_known(cards, hands.of(side)))),
            played: those_known(cards, &start.played),
            lake_markers: Side::BOTH.map(markers_of),
            works: start.works.iter().filter_map(works).collect(),
            stacks: start.stacks.iter().filter_map(stack).collect(),
            lost: those_known(units, &start.lost),
        }
    }
}

fn those_known<I: Numbered, T, Found: FromIterator<I>>(among: &Catalogue<I, T>, ids: &[Id]) -> Found {
    ids.iter().filter_map(|&id| among.get(id)).collect()
}
