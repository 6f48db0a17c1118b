//! The moving force's range, the stacks that have no supply, and the key sites.

use super::{phrases::seat_id, view_schema::View};
use crate::{
    engine::{
        Id,
        overlay::{Extent, Overlay, OverlayKind},
        wording::counted,
    },
    games::montcalm::{
        play::points,
        scenario::{Montcalm, Side},
    },
};

impl Montcalm {
    pub(super) fn draw_overlays(&self, view: &View) -> Vec<Overlay> {
        let mut overlays = Vec::from_iter(self.draw_range(view));
        for side in Side::BOTH {
            overlays.extend(draw_foragers(view, side));
            overlays.extend(self.draw_objectives(view, side));
        }
        overlays
    }

    fn draw_range(&self, view: &View) -> Option<Overlay> {
        let force = view.force.as_ref().filter(|force| !force.in_reach.is_empty())?;
        let label = format!("In reach of {}, with {}", self.piece_name(force.lead), points(force.half_points_left));
        let places = [force.place].into_iter().chain(force.in_reach.iter().copied()).collect();
        let range = Overlay::new(OverlayKind::Range, label, Extent::Around(places));
        Some(range.of_seat(seat_id(view.side)).on(force.pieces.iter().copied()))
    }

    /// The enemy's key sites that a side has yet to take.
    fn draw_objectives(&self, view: &View, side: Side) -> impl Iterator<Item = Overlay> {
        let keys = self.key_sites(side.enemy());
        let sites = view.sites.iter().filter(move |site| keys.contains(self.map.sites.known(site.id)));
        sites.filter(move |site| site.holder != Some(side)).map(move |site| {
            let label = format!("{} objective: {}", side.name(), site.name);
            Overlay::new(OverlayKind::Objective, label, Extent::along([site.place]))
                .of_seat(seat_id(side))
                .on([site.place])
        })
    }
}

/// Supply is traced along no line: a stack has it at a friendly site, and forages anywhere else.
fn draw_foragers(view: &View, side: Side) -> Vec<Overlay> {
    let foragers = view.pieces.iter().filter(|piece| piece.side == Some(side) && view.foraging.contains(&piece.id));
    let mut stacks: Vec<(Id, Vec<Id>)> = Vec::new();
    for unit in foragers {
        let place = unit.place.expect("only units on the map forage");
        match stacks.iter_mut().find(|(at, _)| *at == place) {
            Some((_, units)) => units.push(unit.id),
            None => stacks.push((place, vec![unit.id])),
        }
    }
    let draw = |(place, units): (Id, Vec<Id>)| {
        let label = format!("No supply: {} foraging", counted(units.len(), &format!("{} unit", side.name())));
        Overlay::new(OverlayKind::SupplyLine, label, Extent::along([place])).of_seat(seat_id(side)).on(units)
    };
    stacks.into_iter().map(draw).collect()
}
