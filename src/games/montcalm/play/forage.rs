//! The Forage Table.

use crate::{
    engine::{Resolution, Roll, text},
    games::montcalm::{
        model::{Loss, State},
        rulebook::{FORAGE, WINTER_ATTRITION},
        scenario::{D10, Montcalm, Piece, Pieces, Place, Season, Side},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lodging {
    /// Away from a friendly site.
    Field,
    /// At one in winter, but beyond what it shelters.
    Quarters,
}

impl Lodging {
    pub fn cause(self) -> Loss {
        match self {
            Self::Field => Loss::Forage,
            Self::Quarters => Loss::Winter,
        }
    }
}

impl Montcalm {
    /// A side's units in the field here. Native units need not forage.
    pub(super) fn foragers(&self, state: &State, place: Place, side: Side) -> Pieces {
        self.field_units_at(state, place, side) - self.roster.natives
    }

    pub(super) fn resolve_forage(&self, place: Place, side: Side, cx: &mut Resolution<Self>) {
        self.resolve_attrition(place, side, self.foragers(cx.state(), place, side), Lodging::Field, cx);
    }

    pub(super) fn resolve_attrition(
        &self,
        place: Place,
        side: Side,
        units: Pieces,
        lodging: Lodging,
        cx: &mut Resolution<Self>,
    ) {
        // The stack is counted once, before any of it is lost.
        let modifiers_of = self.forage_modifiers(cx.state(), place, side, lodging);
        let rule = match lodging {
            Lodging::Field => &FORAGE,
            Lodging::Quarters => &WINTER_ATTRITION,
        };
        for unit in units.iter() {
            let (name, lost_on) = (self.name(unit), self.tables.forage.lost_on);
            let purpose = text!("{name} forages {}, lost on {lost_on} or more", self.foraging_ground(place));
            let roll = Roll::new(rule, 1, D10, purpose).by(side.seat()).modifiers(modifiers_of(unit));
            if !cx.passes(roll, ..lost_on, "fed", "lost") {
                self.resolve_loss(unit, lodging.cause(), cx);
            }
        }
    }

    fn foraging_ground(&self, place: Place) -> String {
        if self.revision.stores_bearings() { self.map.locality(place) } else { format!("at {}", self.map.name(place)) }
    }

    /// What is added to the die for each unit of this stack. Those that do not apply are zero.
    pub fn forage_modifiers(
        &self,
        state: &State,
        place: Place,
        side: Side,
        lodging: Lodging,
    ) -> impl Fn(Piece) -> [(i32, &'static str); 7] + use<> {
        let table = self.tables.forage;
        let season = self.tables.calendar.season(state.turn);
        let mouths = self.field_units_at(state, place, side).count();
        let is_on_route = self.map.is_on_road(place) || self.map.is_on_waterway(place);
        let has_supply_line = is_on_route && season != Season::Winter;
        let woodsmen = self.roster.light_troops() | self.roster.rangers;
        // `EASIER_SUPPLY`
        let growing_season = self.tables.supply.summer_forage;
        let only_if = |applies, value| if applies { value } else { 0 };
        move |unit| {
            [
                (only_if(mouths == 1, table.alone), "alone"),
                (only_if(mouths >= table.crowd_from.into(), table.crowd), "large stack"),
                (only_if(woodsmen.contains(unit), table.woodsmen), "woodsmen"),
                (only_if(has_supply_line, table.supply_line), "road or waterway"),
                (only_if(season == Season::Summer, growing_season), "growing season"),
                (only_if(season == Season::Winter, table.winter), "winter"),
                (only_if(lodging == Lodging::Quarters, table.quarters), "in quarters"),
            ]
        }
    }
}
