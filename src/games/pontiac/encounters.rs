//! Following a route, and the attacks on the way.

use super::{
    Cx, Pontiac,
    battle::BattleKind,
    components::PlaceKind,
    event::Event,
    map::{PlaceIndex, Route},
    movement::Move,
    rules,
    seats::{NATIVE, Role},
    state::{Stance, State},
};
use crate::engine::{Roll, Rule, Seat, text, wording::counted};

impl Pontiac {
    /// Follows the route to its end, or to the first attack (`pontiac.battles`).
    pub(super) fn travel(&self, seat: Seat, planned: &Move, cx: &mut Cx) {
        let Move { party, route } = planned;
        if let Some(ship) = (party.force & self.army.ships).first() {
            self.embark(ship, party.force - self.army.ships - cx.state().passengers(ship), cx);
        }
        let (mut came_from, mut reached, mut bands) = (party.from, party.from, 0);
        for &next in route.via.iter().chain([&route.to]) {
            (came_from, reached) = (reached, next);
            if self.is_dangerous(cx.state(), next) {
                bands = self.roll_bands(&rules::ENCOUNTER, "Ambush at", next, cx);
            }
            if bands > 0 {
                break;
            }
        }
        let (units, batteaux, to) = (self.army.ids(party.force), party.batteaux, self.map.id(reached));
        cx.emit(Event::Moved { by: party.means, units, from: self.map.id(party.from), to, batteaux });
        let is_help = reached != party.from && party.force.meets(cx.state().companies);
        if bands > 0 {
            cx.emit(Event::BattleArose {
                battle: cx.state().battles_so_far.wrapping_add(1),
                kind: BattleKind::on_the_way(party.means),
                place: to,
                came_from: self.map.id(came_from),
                commander: Role::of(seat),
                units: self.army.ids(party.force),
                batteaux,
                bands,
            });
        } else if is_help && cx.state().is_besieged(reached) && !cx.state().places[reached].reinforced {
            cx.emit(Event::FortReinforced { fort: to });
        }
    }

    /// Whether entering the place calls for an encounter roll.
    pub(super) fn is_dangerous(&self, state: &State, place: PlaceIndex) -> bool {
        state.areas[self.map.area_of[place]].stance == Stance::War
            && !state.is_british_fort(place)
            && !self.map.is(place, PlaceKind::Lake)
    }

    /// To the nearest percent. A route has at most four steps, so the chance is exact in 1,296ths.
    pub(super) fn chance_of_attack(&self, state: &State, route: &Route) -> u32 {
        let dangers = route.via.iter().chain([&route.to]).filter(|&&place| self.is_dangerous(state, place));
        let safe_faces = |&place: &PlaceIndex| 7 - u32::from(state.areas[self.map.area_of[place]].index).clamp(1, 7);
        let safe = dangers.map(safe_faces).fold(1_296, |chance, faces| chance * faces / 6);
        (100 * (1_296 - safe) + 648) / 1_296
    }

    pub(super) fn roll_bands(&self, rule: &'static Rule, what: &str, place: PlaceIndex, cx: &mut Cx) -> u8 {
        let (name, index) = (self.map.name(place), cx.state().areas[self.map.area_of[place]].index);
        let roll = Roll::new(rule, 1, 6, text!("{what} {name}, on less than {index}")).by(NATIVE);
        cx.roll(roll, |dice| {
            let bands = index.saturating_sub(dice.total as u8);
            (bands, counted(bands, "band"))
        })
    }
}
