//! The moving force's range, and the key sites. Supply is traced along no line, so it is among a piece's facts.

use super::{phrases::seat_id, view_schema::View};
use crate::{
    engine::overlay::{Extent, Overlay, OverlayKind},
    games::montcalm::{
        play::points,
        scenario::{Montcalm, Side},
    },
};

impl Montcalm {
    pub(super) fn draw_overlays(&self, view: &View) -> Vec<Overlay> {
        let objectives = Side::BOTH.into_iter().flat_map(|side| self.draw_objectives(view, side));
        self.draw_range(view).into_iter().chain(objectives).collect()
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
