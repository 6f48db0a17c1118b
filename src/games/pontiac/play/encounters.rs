//! Following a route, and the attacks on the way.

use super::routes::Move;
use crate::{
    engine::{Resolution, Roll, Rule, text, wording::counted},
    games::pontiac::{
        model::{BattleKind, Event, State},
        rulebook::ENCOUNTER,
        scenario::{Place, PlaceKind, Pontiac, Role, Route, Side},
    },
};

pub const FACES: u32 = 6;
/// A route has at most four places of danger, so its chance is exact in so many parts.
pub const THROWS_OF_FOUR_DICE: u32 = FACES.pow(4);

/// As many bands come as the die falls short of the index.
pub fn bands_for(index: u8, face: u32) -> u8 {
    index.saturating_sub(face as u8)
}

impl Pontiac {
    /// Follows the route to its end, or to the first attack (`pontiac.battles`).
    pub(super) fn resolve_move(&self, role: Role, planned: Move, cx: &mut Resolution<Self>) {
        let Move { party, route } = planned;
        let (mut came_from, mut reached) = (party.from, party.from);
        let mut bands = 0;
        for next in route.places() {
            (came_from, reached) = (reached, next);
            if self.is_dangerous(cx.state(), reached) {
                bands = self.roll_bands(&ENCOUNTER, "Ambush at", reached, cx);
            }
            if bands > 0 {
                break;
            }
        }

        let place = self.map.id(reached);
        cx.emit(Event::Moved {
            by: party.means,
            units: self.army.ids(party.force),
            from: self.map.id(party.from),
            to: place,
            batteaux: party.batteaux,
        });

        let state = cx.state();
        if bands > 0 {
            cx.emit(Event::BattleArose {
                battle: state.next_battle_number(),
                kind: BattleKind::on_the_way(party.means),
                place,
                came_from: self.map.id(came_from),
                commander: role,
                units: self.army.ids(party.force),
                batteaux: party.batteaux,
                bands,
            });
        } else if state.is_awaiting_help(reached) && state.has_supplies_for(party.force, reached) {
            cx.emit(Event::FortReinforced { fort: place });
        }
    }

    /// Whether entering the place calls for an encounter roll.
    pub fn is_dangerous(&self, state: &State, place: Place) -> bool {
        self.is_at_war(state, place) && !state.is_british_fort(place) && !self.map.is_kind(place, PlaceKind::Lake)
    }

    pub(super) fn roll_bands(&self, rule: &'static Rule, what: &str, place: Place, cx: &mut Resolution<Self>) -> u8 {
        let (name, index) = (self.map.name(place), self.area_around(cx.state(), place).index);
        let roll = Roll::new(rule, 1, FACES, text!("{what} {name}, on less than {index}"));
        cx.roll(roll.by(Side::Native.seat()), |die| {
            let bands = bands_for(index, die.total as u32);
            (bands, counted(bands, "band"))
        })
    }

    /// Out of [`THROWS_OF_FOUR_DICE`].
    pub fn throws_with_an_attack(&self, state: &State, route: &Route) -> u32 {
        let mut safe_throws = THROWS_OF_FOUR_DICE;
        for place in route.places().filter(|&place| self.is_dangerous(state, place)) {
            let index = self.area_around(state, place).index;
            let safe_faces = (1..=FACES).filter(|&face| bands_for(index, face) == 0).count() as u32;
            safe_throws = safe_throws * safe_faces / FACES;
        }
        THROWS_OF_FOUR_DICE - safe_throws
    }
}
