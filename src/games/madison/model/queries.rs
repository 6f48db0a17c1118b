//! Plain questions about a position.

use super::{
    card_play::Battle,
    command::Ids,
    state::{State, Whereabouts},
};
use crate::games::madison::scenario::{Madison, Place, Places, Side, Unit, Units};

impl State {
    /// `None` for a unit that is aboard, lost or yet to arrive.
    pub fn place_of(&self, unit: Unit) -> Option<Place> {
        match self.whereabouts[unit] {
            Whereabouts::At(place) => Some(place),
            Whereabouts::Unarrived | Whereabouts::Aboard | Whereabouts::Lost => None,
        }
    }

    pub fn passengers(&self) -> Units {
        self.force.map_or(Units::NONE, |force| force.aboard)
    }

    pub fn unarrived(&self, among: Units) -> Units {
        among - self.on_map - self.lost - self.passengers()
    }

    pub fn has_enemy_troops(&self, side: Side, place: Place) -> bool {
        self.garrisoned[side.enemy()].contains(place)
    }

    /// Who has the lake's points, by vessels or by a marker.
    pub fn lake_holder(&self, lake: Place) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.lakes_held[side].contains(lake))
    }

    /// Whether the side still has a card play to make this turn.
    pub fn can_play(&self, side: Side) -> bool {
        self.hands[side].any() && !self.resting[side]
    }

    /// Whether a force has been named, and has yet to set out.
    pub fn has_named_force(&self) -> bool {
        self.operations.as_ref().is_some_and(|operations| !operations.named.is_empty())
    }

    /// The leaders of any such forces.
    pub fn waiting_leaders(&self) -> Units {
        let named = self.operations.iter().flat_map(|operations| &operations.named);
        named.filter_map(|force| force.leader).collect()
    }
}

impl Madison {
    /// The units as a command or an event lists them.
    pub fn unit_ids(&self, units: Units) -> Ids {
        units.iter().map(|unit| self.units.id(unit)).collect()
    }

    pub fn units_at(&self, state: &State, side: Side, place: Place) -> Units {
        state.stacks[place] & self.roster.sides[side]
    }

    pub fn troops_at(&self, state: &State, side: Side, place: Place) -> Units {
        self.units_at(state, side, place) & self.roster.troops
    }

    pub fn vessels_at(&self, state: &State, side: Side, place: Place) -> Units {
        self.units_at(state, side, place) & self.roster.vessels
    }

    /// Those that can sail and fight.
    pub fn ready_vessels_at(&self, state: &State, side: Side, place: Place) -> Units {
        self.vessels_at(state, side, place) - state.reduced
    }

    /// Whether the battle is between vessels, and yet outside a lake's box.
    pub fn is_in_port(&self, battle: &Battle) -> bool {
        battle.is_naval() && self.map.spaces.contains(battle.at)
    }

    /// In the lake's box or in its ports.
    pub fn vessels_on(&self, state: &State, side: Side, lake: Place) -> Units {
        let places = (self.map.shore(lake) | Places::only(lake)) & state.present[side];
        places.iter().fold(Units::NONE, |all, place| all | self.vessels_at(state, side, place))
    }

    pub fn strength(&self, state: &State, unit: Unit) -> i32 {
        let counter = &self.units[unit];
        match counter.reduced_strength {
            Some(reduced) if state.reduced.contains(unit) => reduced.into(),
            _ => counter.strength.into(),
        }
    }

    pub fn total_strength(&self, state: &State, units: Units) -> i32 {
        units.iter().map(|unit| self.strength(state, unit)).sum()
    }

    /// Only full-strength troops attack.
    pub fn fit_to_attack(&self, state: &State, units: Units) -> Units {
        (units & self.roster.troops) - state.reduced
    }

    /// Home spaces free of enemy troops, and any space with the side's own.
    pub fn friendly_spaces(&self, state: &State, side: Side) -> Places {
        (self.map.homes[side] | state.garrisoned[side]) - state.garrisoned[side.enemy()]
    }

    /// Only vessels in the box give control. A marker keeps the points, and does no more.
    pub fn has_lake_control(&self, state: &State, side: Side, lake: Place) -> bool {
        self.vessels_at(state, side, lake).any()
    }

    /// The enemy towns where a side is strong enough to score.
    pub fn towns_occupied_by(&self, state: &State, side: Side) -> Places {
        let entered = state.garrisoned[side] & self.map.homes[side.enemy()] & self.map.valuable;
        entered.filter(|town| {
            let garrison = self.troops_at(state, side, town);
            self.total_strength(state, garrison) >= self.places[town].value
        })
    }
}
