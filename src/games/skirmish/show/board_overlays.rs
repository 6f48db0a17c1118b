//! The objective, its guards, and how far the men who may act can move and shoot.

use super::{
    phrases::seat_id,
    view::{ManView, PhaseName, View},
};
use crate::{
    engine::{
        board::Point,
        overlay::{Extent, Overlay, OverlayKind},
    },
    games::skirmish::{
        model::Order,
        scenario::{Inches, Outline, Side, Skirmish, oval},
    },
};

impl Skirmish {
    pub(super) fn overlays(&self, view: &View) -> Vec<Overlay> {
        let mut overlays = vec![self.draw_objective()];
        for (man, at) in view.men.iter().filter_map(|man| Some((man, man.at?))) {
            if man.side == Side::Native && view.phase != PhaseName::Over {
                overlays.extend(self.draw_guard(man, at));
            }
            if let Some(card) = view.card.filter(|_| view.can_act(man)) {
                overlays.extend(self.draw_reach(view, man, at, card));
                overlays.extend(self.draw_range(man, at, card));
            }
        }
        overlays
    }

    fn draw_objective(&self) -> Overlay {
        let extent = match self.enclosure.shape.clone() {
            Outline::Circle { centre, radius } => Extent::Circle { centre, radius },
            Outline::Band { points, .. } => Extent::along(points),
            Outline::Polygon { points } => Extent::Within(points),
        };
        let objective = Overlay::new(OverlayKind::Objective, "free the captives", extent);
        objective.of_seat(seat_id(Side::Colonial)).on([self.mission.enclosure])
    }

    fn draw_guard(&self, man: &ManView, centre: Point) -> Option<Overlay> {
        let radius = self.mission.guard;
        let is_on_guard = radius > 0 && self.gap_to_enclosure(centre).is_none_or(|gap| gap <= radius);
        is_on_guard.then(|| range_of(man, "guards", radius, Extent::Circle { centre, radius }))
    }

    fn draw_reach(&self, view: &View, man: &ManView, at: Point, card: Order) -> Option<Overlay> {
        match card {
            Order::Move | Order::Delay => {
                let enemies = view.men.iter().filter(|other| other.side != man.side).filter_map(|enemy| enemy.at);
                let leeway = self.leeway_among(enemies, at, self.allowance(card));
                Some(range_of(man, "can move", leeway.length, Extent::Within(self.outline_of_reach(&leeway))))
            }
            Order::Contact => Some(range_of(man, "can charge", self.melee.reach, self.disc(at, self.melee.reach))),
            Order::Fire | Order::FireReload | Order::Rally => None,
        }
    }

    fn draw_range(&self, man: &ManView, at: Point, card: Order) -> Option<Overlay> {
        let can_shoot = match card {
            Order::Fire | Order::Delay => man.loaded,
            Order::FireReload => man.shots > 0,
            Order::Move | Order::Contact | Order::Rally => false,
        };
        can_shoot.then(|| range_of(man, "can shoot", self.fire.range, self.disc(at, self.fire.range)))
    }

    /// One that would overhang the table is cut at the edge.
    fn disc(&self, centre: Point, radius: i32) -> Extent {
        let outline = oval(centre, centre, 2 * radius);
        if outline.iter().all(|&corner| self.table.contains(corner)) {
            return Extent::Circle { centre, radius };
        }
        Extent::Within(self.table.trim(outline))
    }
}

fn range_of(man: &ManView, does: &str, length: i32, extent: Extent) -> Overlay {
    let label = format!("{} {does} {}", man.name, Inches(length));
    Overlay::new(OverlayKind::Range, label, extent).of_seat(seat_id(man.side)).on([man.id])
}
