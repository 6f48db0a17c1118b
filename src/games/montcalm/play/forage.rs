//! The Forage Table.

use crate::{
    engine::{Resolution, Roll, text},
    games::montcalm::{
        model::Loss,
        rulebook::{FORAGE, WINTER_ATTRITION},
        scenario::{D10, Montcalm, Pieces, Place, Season, Side},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lodging {
    /// Away from a friendly site.
    Field,
    /// At one in winter, but beyond what it shelters.
    Quarters,
}

impl Montcalm {
    /// A side's units in the field here forage. Native units need not.
    pub(super) fn resolve_forage(&self, place: Place, side: Side, cx: &mut Resolution<Self>) {
        let units = self.field_units_at(cx.state(), place, side) - self.roster.natives;
        self.resolve_attrition(place, side, units, Lodging::Field, cx);
    }

    pub(super) fn resolve_attrition(
        &self,
        place: Place,
        side: Side,
        units: Pieces,
        lodging: Lodging,
        cx: &mut Resolution<Self>,
    ) {
        let table = &self.tables.forage;
        let season = self.tables.calendar.season(cx.state().turn);
        // The stack is counted once, before any of it is lost.
        let mouths = self.field_units_at(cx.state(), place, side).count();
        let is_on_route = self.map.is_on_road(place) || self.map.is_on_waterway(place);
        let has_supply_line = is_on_route && season != Season::Winter;
        let woodsmen = self.roster.light_troops() | self.roster.rangers;
        // `EASIER_SUPPLY`
        let growing_season = self.tables.supply.summer_forage;
        let (rule, cause) = match lodging {
            Lodging::Field => (&FORAGE, Loss::Forage),
            Lodging::Quarters => (&WINTER_ATTRITION, Loss::Winter),
        };

        for unit in units.iter() {
            let (name, lost_on) = (self.name(unit), table.lost_on);
            let purpose = text!("{name} forages at {}, lost on {lost_on} or more", self.map.name(place));
            let roll = Roll::new(rule, 1, D10, purpose)
                .by(side.seat())
                .modifier_if(mouths == 1, table.alone, "alone")
                .modifier_if(mouths >= table.crowd_from.into(), table.crowd, "large stack")
                .modifier_if(woodsmen.contains(unit), table.woodsmen, "woodsmen")
                .modifier_if(has_supply_line, table.supply_line, "road or waterway")
                .modifier_if(season == Season::Summer, growing_season, "growing season")
                .modifier_if(season == Season::Winter, table.winter, "winter")
                .modifier_if(lodging == Lodging::Quarters, table.quarters, "in quarters");
            if !cx.passes(roll, ..lost_on, "fed", "lost") {
                self.resolve_loss(unit, cause, cx);
            }
        }
    }
}
