//! The lines for what befalls units.

use super::phrases::people;
use crate::{
    engine::{Id, story::Line},
    games::madison::{
        model::{Placement, State},
        scenario::{Madison, Side},
    },
};

impl Madison {
    /// Of something done to units where the moving force stands.
    pub(super) fn force_line(&self, before: &State, verb: &str, units: &[Id]) -> Line {
        let (side, site) = (before.force().side, &self.places[before.force().at]);
        let text = format!("{side} {verb} {} at {}.", self.unit_names(units), site.name);
        Line::normal(text).on(units.iter().copied()).on([site.id])
    }

    pub(super) fn placement_line(&self, before: &State, units: &[Id], to: Id, cause: Placement) -> Line {
        let first = self.units.known(units[0]);
        let (side, names, place) = (self.units[first].side, self.unit_names(units), self.place_name(to));
        let line = Line::normal(match cause {
            Placement::Arrival => format!("{side} receive {names} at {place}."),
            Placement::Retreat => format!("{side} retreat to {place} with {names}."),
            Placement::Harbour => format!("{side} put in at {place} with {names}."),
            Placement::Escape if units.len() == 1 => format!("{names} escapes to {place}."),
            Placement::Escape => format!("{names} escape to {place}."),
            Placement::Sortie => format!("{side} sail to {place} with {names}."),
            Placement::Umpire => format!("The umpire puts {names} at {place}."),
        });
        let line = line.on(units.iter().copied()).on([to]);
        match before.place_of(first).filter(|_| cause != Placement::Umpire) {
            Some(from) => line.moving(side.seat(), [self.places.id(from), to]),
            None => line,
        }
    }

    pub(super) fn reduction_line(&self, before: &State, id: Id) -> Line {
        let (unit, name) = (self.units.known(id), self.unit_name(id));
        let line = if !self.roster.vessels.contains(unit) {
            Line::normal(format!("{} lose a step from {name}.", self.units[unit].side))
        } else if before.battle.is_some() {
            Line::normal(format!("{name} is damaged."))
        } else {
            Line::detail(format!("{name} needs work before she can sail."))
        };
        line.on([id])
    }

    /// One card can remove units of both sides.
    pub(super) fn loss_line(&self, before: &State, ids: &[Id]) -> Line {
        let units = Vec::from_iter(ids.iter().map(|&id| self.units.known(id)));
        let losses = Side::BOTH.into_iter().filter_map(|side| {
            let names = self.names(units.iter().copied().filter(|&unit| self.units[unit].side == side));
            (!names.is_empty()).then(|| format!("{} lose {names}", people(side)))
        });
        let place = units.first().and_then(|&unit| before.place_of(unit)).map(|place| self.places.id(place));
        Line::normal(format!("{}.", Vec::from_iter(losses).join(", and "))).on(ids.iter().copied()).on(place)
    }
}
