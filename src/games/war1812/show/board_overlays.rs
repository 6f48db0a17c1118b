//! Supply lines, couriers and objectives, as far as the view shows them.

use super::{
    phrases::piece_id,
    view::{CourierView, View},
    view_forces::{ForceView, LineView},
};
use crate::{
    engine::{
        Id,
        overlay::{Extent, Overlay, OverlayKind},
    },
    games::war1812::{play::HEAVIEST_LOAD, scenario::War1812},
};

impl War1812 {
    pub(super) fn draw_overlays(&self, view: &View) -> Vec<Overlay> {
        let mut overlays = Vec::new();
        for force in &view.forces {
            let mut draw = |kind, label: String, mut stops: Vec<Id>| {
                stops.dedup();
                let overlay = Overlay::new(kind, format_args!("{}: {label}", force.title), Extent::along(stops));
                overlays.push(overlay.of_seat(force.side.id()).on([piece_id(force.id)]));
            };
            // A line that is cut or too long carries nothing, so only the force's facts tell of it.
            let carries =
                |line: &&LineView| line.ready.is_none() && line.load.is_some_and(|load| load <= HEAVIEST_LOAD);
            if let Some(line) = force.line.as_ref().filter(carries).filter(|line| line.places.len() > 1) {
                draw(OverlayKind::SupplyLine, "supply line".to_owned(), line.places.clone());
            }
            if force.order.objective != force.place || force.march.is_some() {
                draw(OverlayKind::Objective, self.order_words(force.order), vec![force.place, force.order.objective]);
            }
            for &CourierView { arrives, order, .. } in view.couriers.iter().filter(|courier| courier.force == force.id)
            {
                draw(OverlayKind::Courier, format!("courier, due on {arrives}"), self.ride_to(view, force));
                if let Some(order) = order {
                    let label = format!("sealed order to {}", self.order_words(order));
                    draw(OverlayKind::Objective, label, vec![force.place, order.objective]);
                }
            }
        }
        overlays
    }

    /// From headquarters to the source of the force's line, and then along it.
    fn ride_to(&self, view: &View, force: &ForceView) -> Vec<Id> {
        let line = force.line.as_ref().map_or_else(|| vec![force.place], |line| line.places.clone());
        let held = view.places.iter().filter(|place| place.side == Some(force.side));
        let held = held.map(|place| self.places.known(place.id)).collect();
        let office = self.nearest_office(force.side, held, self.places.known(line[0]));
        [self.places.id(office)].into_iter().chain(line).collect()
    }
}
