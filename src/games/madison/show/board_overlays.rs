//! The decisive towns, the supply lines of invaders, and the range of the moving force.

use super::view_schema::{ForceView, SupplyView, View};
use crate::{
    engine::{
        overlay::{Extent, Overlay, OverlayKind},
        text,
        wording::counted,
    },
    games::madison::scenario::{Madison, Place},
};

impl Madison {
    pub(super) fn overlays(&self, view: &View) -> Vec<Overlay> {
        let objectives = self.map.decisive.iter().map(|town| self.draw_objective(town));
        let lines = view.supply.iter().flat_map(|supply| self.draw_supply_lines(supply));
        objectives.chain(lines).chain(view.force.as_ref().and_then(draw_range)).collect()
    }

    fn draw_objective(&self, town: Place) -> Overlay {
        let (site, side) = (&self.places[town], self.map.home_side(town).enemy());
        let label = format!("{} objective: {}", side.adjective(), site.name);
        Overlay::new(OverlayKind::Objective, label, Extent::along([site.id])).of_seat(side.id()).on([site.id])
    }

    fn draw_supply_lines(&self, supply: &SupplyView) -> impl Iterator<Item = Overlay> {
        supply.lines.iter().map(|line| {
            let (&source, &end) = line.first().zip(line.last()).expect("a line has its ends");
            let (from, to) = (self.place_name(source), self.place_name(end));
            let label = format!("{} supply from {from} to {to}", supply.id.adjective());
            let extent = Extent::along(line.iter().copied());
            Overlay::new(OverlayKind::SupplyLine, label, extent).of_seat(supply.id.id()).on([end])
        })
    }
}

fn draw_range(force: &ForceView) -> Option<Overlay> {
    let label = text!("Within {}", counted(force.movement_left, "movement point"));
    let range = || Overlay::new(OverlayKind::Range, label, Extent::Around([&[force.at], &force.range[..]].concat()));
    (!force.range.is_empty()).then(|| range().of_seat(force.side.id()).on(force.units.iter().copied()))
}
