//! The areas, and the forts that need help soonest.

use super::view_schema::{AreaView, PlaceView, View};
use crate::{
    engine::overlay::{Extent, Overlay, OverlayKind},
    games::pontiac::{
        model::Stance,
        scenario::{Pontiac, Role},
    },
};

impl Pontiac {
    pub(super) fn draw_overlays(&self, view: &View) -> Vec<Overlay> {
        let areas = view.areas.iter().filter_map(|area| draw_area(area, view));
        areas.chain(view.places.iter().filter_map(draw_need)).collect()
    }
}

/// An area at war is the Native side's. A scenario may have one with no place.
fn draw_area(area: &AreaView, view: &View) -> Option<Overlay> {
    let places = Vec::from_iter(view.places.iter().filter(|place| place.area == area.id).map(|place| place.id));
    let extent = (!places.is_empty()).then_some(Extent::Around(places))?;
    let overlay = Overlay::new(OverlayKind::Area, area.heading(), extent);
    Some(if area.stance == Stance::War { overlay.of_seat(Role::Native.id()) } else { overlay })
}

fn draw_need(place: &PlaceView) -> Option<Overlay> {
    let when = match place.fort.as_ref().filter(|fort| !fort.reinforced)?.supply? {
        0 => "this turn",
        1 => "by next turn",
        _ => return None,
    };
    let label = format!("Relieve {} {when}", place.name);
    Some(
        Overlay::new(OverlayKind::Objective, label, Extent::along([place.id]))
            .of_seat(Role::British.id())
            .on([place.id]),
    )
}
