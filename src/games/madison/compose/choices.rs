//! Units, places and cards as the options of a field.

use crate::{
    engine::{Choice, Numbered},
    games::madison::{
        model::{State, Whereabouts},
        scenario::{Card, Madison, Place, Unit},
        show::phrases_units::role_in_words,
    },
};

impl Madison {
    /// For a player, who chooses by what a unit can do.
    pub(super) fn member_choice(&self, state: &State, unit: Unit) -> Choice {
        let reduced = if state.reduced.contains(unit) { ", reduced" } else { "" };
        let (role, rating) = (role_in_words(self.units[unit].role), self.rating(state, unit));
        Choice::on_board(self.units.id(unit), format!("{} ({role}, {rating}{reduced})", self.own_name(unit)))
    }

    /// For an umpire, who chooses among both sides, on the map and off it.
    pub(super) fn counter_choice(&self, state: &State, unit: Unit) -> Choice {
        let counter = &self.units[unit];
        let whereabouts = match state.whereabouts[unit] {
            Whereabouts::At(place) => format!("at {}", self.places[place].name),
            Whereabouts::Aboard => "aboard".into(),
            Whereabouts::Lost => "out of the war".into(),
            Whereabouts::Unarrived => "yet to arrive".into(),
        };
        let label = format!("{} ({}, {whereabouts})", self.own_name(unit), counter.side.adjective());
        Choice::new(counter.id, label).at(state.on_map.contains(unit).then_some(counter.id))
    }

    pub(super) fn place_choice(&self, place: Place) -> Choice {
        let earlier = self.places.values().take(place.position()).map(|site| &site.name);
        Choice::on_board(self.places.id(place), told_apart(&self.places[place].name, earlier))
    }

    pub(super) fn card_choice(&self, card: Card) -> Choice {
        let earlier = self.cards.values().take(card.position()).map(|other| &other.name);
        Choice::new(self.cards.id(card), told_apart(&self.cards[card].name, earlier))
    }

    fn own_name(&self, unit: Unit) -> String {
        let earlier = self.units.values().take(unit.position()).map(|counter| &counter.name);
        told_apart(&self.units[unit].name, earlier)
    }
}

/// An uploaded scenario may give several things one name.
fn told_apart<'a>(name: &str, earlier: impl Iterator<Item = &'a String>) -> String {
    match earlier.filter(|other| *other == name).count() {
        0 => name.into(),
        namesakes => format!("{name} no. {}", namesakes + 1),
    }
}
