//! Questions about a position that several subjects ask, and the small changes that several make.

use super::{
    Context, Madison,
    components::{CardText, Tables, Year},
    event::{Event, Placement},
    sets::{Card, Place, Places, Unit, Units},
    side::Side,
    state::State,
};

impl Madison {
    pub(super) fn card(&self, card: Card) -> &CardText {
        &self.components.cards[card]
    }

    pub(super) fn tables(&self) -> &Tables {
        &self.components.tables
    }

    pub(super) fn year(&self, state: &State) -> &Year {
        &self.tables().years[state.turn.year_index()]
    }

    pub(super) fn units_at(&self, state: &State, side: Side, place: Place) -> Units {
        state.stacks[place] & self.roster.sides[side]
    }

    pub(super) fn troops_at(&self, state: &State, side: Side, place: Place) -> Units {
        self.units_at(state, side, place) & self.roster.troops
    }

    pub(super) fn vessels_at(&self, state: &State, side: Side, place: Place) -> Units {
        self.units_at(state, side, place) & self.roster.vessels
    }

    /// In its box or in its ports.
    pub(super) fn vessels_on(&self, state: &State, side: Side, lake: Place) -> Units {
        let places = (self.map.shore(lake) | Places::only(lake)) & state.present[side];
        places.iter().fold(Units::NONE, |all, place| all | self.vessels_at(state, side, place))
    }

    pub(super) fn strength(&self, state: &State, unit: Unit) -> i32 {
        let counter = &self.roster.counters[unit];
        counter.reduced.filter(|_| state.reduced.contains(unit)).unwrap_or(counter.strength).into()
    }

    pub(super) fn total_strength(&self, state: &State, units: Units) -> i32 {
        units.iter().map(|unit| self.strength(state, unit)).sum()
    }

    /// madison.steps: only full-strength troops attack.
    pub(super) fn fit_to_attack(&self, state: &State, units: Units) -> Units {
        (units & self.roster.troops) - state.reduced
    }

    /// Home spaces free of enemy troops, and any space with the side's own.
    pub(super) fn friendly_spaces(&self, state: &State, side: Side) -> Places {
        (self.map.homes[side] | state.garrisoned[side]) - state.garrisoned[side.enemy()]
    }

    /// madison.lake_control: only vessels give control.
    pub(super) fn controls_lake(&self, state: &State, side: Side, lake: Place) -> bool {
        self.vessels_at(state, side, lake).any()
    }

    pub(super) fn place_units(&self, units: Units, to: Place, cause: Placement, cx: &mut Context<'_>) {
        if units.any() {
            cx.emit(Event::UnitsPlaced { units: self.roster.ids(units), to: self.map.id(to), cause });
        }
    }

    pub(super) fn lose(&self, units: Units, cx: &mut Context<'_>) {
        if units.any() {
            cx.emit(Event::UnitsLost { units: self.roster.ids(units) });
        }
    }

    /// madison.steps
    pub(super) fn lose_step(&self, unit: Unit, cx: &mut Context<'_>) {
        if (self.roster.two_sided - cx.state().reduced).contains(unit) {
            cx.emit(Event::UnitReduced { unit: self.roster.id(unit) });
        } else {
            self.lose(Units::only(unit), cx);
        }
    }

    /// Negative points go to the enemy.
    pub(super) fn score(&self, side: Side, points: i32, cx: &mut Context<'_>) {
        let score = cx.state().score + side.sign() * points;
        if points != 0 {
            cx.emit(Event::Scored { side: if points > 0 { side } else { side.enemy() }, points: points.abs(), score });
        }
    }
}
