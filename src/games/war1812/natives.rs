//! Alliances with Native nations.

use super::{
    Cx, War1812,
    force::Source,
    map::PlaceIx,
    organisation::NewUnit,
    rules::NATIVES,
    state::State,
    tables::Nation,
    terms::{Quality, Side, Troops},
};
use crate::engine::{Roll, text};

impl War1812 {
    /// The side that a nation favours asks first, and Britain if it favours neither.
    pub(super) fn seek_allies(&self, cx: &mut Cx) {
        for (at, nation) in self.parts.nations.iter().enumerate() {
            let first = if nation.us.joins_on < nation.british.joins_on { Side::Us } else { Side::British };
            for side in [first, first.enemy()] {
                if cx.state().allies[at].is_none() {
                    self.court(at, side, cx);
                }
            }
        }
    }

    pub(super) fn court(&self, at: usize, side: Side, cx: &mut Cx) {
        let (state, nation) = (cx.state(), &self.parts.nations[at]);
        let Some(place) = self.gathering_place(state, nation, side) else { return };
        let (name, needed) = (&nation.name, [nation.us, nation.british][side].joins_on);
        let mut roll =
            Roll::new(&NATIVES, 1, 6, text!("{name}: alliance with {side}, on {needed} or more")).by(side.seat());
        // war1812.native_influence
        for influence in nation.influences.iter().filter(|it| self.options.native_influence && it.roll_of == side) {
            let other = self.index.nations.get(influence.nation);
            if let Some(other) = other.filter(|&other| state.allies[other] == Some(influence.joined)) {
                roll = roll.modifier(influence.modifier, &self.parts.nations[other].name);
            }
        }
        if !cx.roll(roll, |dice| if dice.total >= needed { (true, "joins") } else { (false, "declines") }) {
            return;
        }
        let men = cx.roll(Roll::new(&NATIVES, 1, 6, text!("{name}: strength")).by(side.seat()), |dice| {
            let men = nation.fewest + (nation.most - nation.fewest) * (dice.total as u32 - 1) / 5;
            (men, text!("{men} warriors"))
        });
        let (quality, source) = (Quality::VETERAN, Source::Nation(at as u8));
        self.place_unit(NewUnit { side, kind: Troops::Warriors, men, quality, source }, place, cx);
    }

    /// None if the other side has troops in the nation's territory, or holds every place where it could gather.
    fn gathering_place(&self, state: &State, nation: &Nation, side: Side) -> Option<PlaceIx> {
        let home = self.place_ix(nation.home)?;
        if state.forces_of(side.enemy()).any(|force| force.stands_at(home)) {
            return None;
        }
        let rally = [nation.us, nation.british][side].rally.and_then(|id| self.place_ix(id));
        rally
            .filter(|&rally| state.held[side].contains(rally))
            .or((!state.held[side.enemy()].contains(home)).then_some(home))
    }

    /// war1812.native_winter
    pub(super) fn send_warriors_home(&self, cx: &mut Cx) {
        self.stand_down(|unit| unit.kind == Troops::Warriors, cx);
    }
}
