//! Winter: lake markers as it begins, and attrition as it ends.

use std::{cmp::Reverse, ops::RangeToInclusive};

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Roll, text},
    games::madison::{
        model::{Event, State},
        rulebook::WINTER_QUARTERS,
        scenario::{Madison, Place, Places, Side, Unit},
    },
};

pub const QUARTERS_IN_RUINS: u8 = 1;

impl Madison {
    /// If it is winter, each lake's holder marks it before his vessels go to port.
    pub(super) fn resolve_lake_markers(&self, cx: &mut Resolution<Self>) {
        if !cx.state().turn.is_winter() {
            return;
        }
        for lake in (self.map.lakes - cx.state().lake_markers).iter() {
            let holder = cx.state().lake_holder(lake);
            if holder.is_some() {
                cx.emit(Event::LakeChanged { lake: self.places.id(lake), holder, marker: true });
            }
        }
    }

    /// A marker lasts through the winter and one turn more, in which its holder can sail again.
    pub(super) fn resolve_lapsed_markers(&self, cx: &mut Resolution<Self>) {
        if self.revision.lifts_lake_markers() {
            for lake in cx.state().lake_markers.iter() {
                self.resolve_lake_change(lake, None, false, cx);
            }
        }
    }

    /// How many units of troops can winter in a space that is in supply.
    pub fn quarters(&self, state: &State, space: Place) -> u8 {
        let (works, printed) = (state.works[space], self.places[space].quarters);
        let in_town = if works.destroyed { printed.min(QUARTERS_IN_RUINS) } else { printed };
        let in_depot = if works.depot { self.tables.limits.depot_quarters } else { 0 };
        in_town + in_depot
    }

    /// The same for a side whose supply reaches these places.
    pub fn quarters_for(&self, state: &State, space: Place, supplied: Places) -> u8 {
        let in_supply = self.quarters(state, space);
        if supplied.contains(space) { in_supply } else { in_supply.div_ceil(2) }
    }

    /// The best troops take the quarters. These are the rest, in the order in which they roll.
    pub fn unquartered(&self, state: &State, side: Side, space: Place, supplied: Places) -> SmallVec<[Unit; 16]> {
        let mut troops: SmallVec<[Unit; 16]> = self.troops_at(state, side, space).iter().collect();
        troops.sort_by_key(|&unit| Reverse((self.units[unit].class, self.strength(state, unit))));
        troops.drain(..troops.len().min(self.quarters_for(state, space, supplied).into()));
        if self.revision.winters_the_weakest_first() {
            troops.reverse();
        }
        troops
    }

    /// The faces on which a unit without quarters loses a step.
    pub fn attrition_faces(&self) -> RangeToInclusive<i32> {
        ..=i32::from(self.tables.limits.attrition)
    }

    pub(super) fn resolve_winter_quarters(&self, cx: &mut Resolution<Self>) {
        let before_losses = Side::BOTH.map(|side| self.supplied_places(cx.state(), side));
        for side in Side::BOTH {
            let is_at_once = self.revision.winters_both_sides_at_once();
            let supplied = if is_at_once { before_losses[side] } else { self.supplied_places(cx.state(), side) };
            self.resolve_attrition(side, supplied, cx);
        }
    }

    fn resolve_attrition(&self, side: Side, supplied: Places, cx: &mut Resolution<Self>) {
        for space in cx.state().garrisoned[side].iter() {
            for unit in self.unquartered(cx.state(), side, space, supplied) {
                if self.roll_for_attrition(unit, space, cx) {
                    self.resolve_step_loss(unit, cx);
                }
            }
        }
    }

    fn roll_for_attrition(&self, unit: Unit, space: Place, cx: &mut Resolution<Self>) -> bool {
        let (troops, place) = (&self.units[unit], &self.places[space].name);
        let purpose = text!("{} winters without quarters at {place}", troops.name);
        let roll = Roll::new(&WINTER_QUARTERS, 1, 6, purpose).by(troops.side.seat());
        cx.passes(roll, self.attrition_faces(), "loses a step", "comes through")
    }
}
