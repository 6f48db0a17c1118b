//! Finds room for the parts of overlays that a counter or a name must not hide.

use super::{ABOVE, Arrangement, BELOW, MOST_AREA_LABELS, wish};
use crate::{
    drawing::{
        geometry::{Rect, Spot, edges},
        overlays::{Overlay, OverlayShape},
        picture::{
            labels::{self, Label},
            overlays::{ARROWHEAD, LETTER},
            space::Wish,
        },
    },
    engine::{board::Shape, overlay::OverlayKind},
};

/// How far short of its end an arrow may stop.
const FURTHEST_SHORT: u32 = 70;
/// How far short it stops if there is no room anywhere.
const USUALLY_SHORT: f64 = 15.0;
/// The most points of an outline beside which a name is tried.
const MOST_TRIES: usize = 16;

impl Arrangement<'_> {
    pub(super) fn discourage_tracings(&mut self) {
        for tracing in self.tracings.iter().filter(|tracing| !tracing.is_wash()) {
            tracing.course.legs().for_each(|(from, to)| self.space.discourage_line(from, to));
        }
    }

    /// Draws each arrow back until its head is in the clear.
    pub(super) fn aim_arrows(&mut self) {
        let mut heads = Vec::new();
        for arrow in self.tracings.iter_mut().filter(|tracing| tracing.is_arrow()) {
            let length = arrow.course.length();
            let head =
                |short: f64| Rect::square(arrow.course.shortened(short + ARROWHEAD * 0.5).end(), ARROWHEAD * 0.35);
            let mut choices =
                (0..FURTHEST_SHORT).step_by(2).map(f64::from).take_while(|short| short + ARROWHEAD < length);
            let clear = choices.find(|&short| self.space.is_free(head(short)));
            heads.extend(clear.map(head));
            arrow.course = arrow.course.shortened(clear.unwrap_or(USUALLY_SHORT.min(length / 2.0)));
        }
        // Only now, so that arrows which come the same way share a head.
        heads.into_iter().for_each(|head| self.space.take(head));
    }

    /// A letter lies on its courier's line, as near the middle as there is room, or else beside it.
    pub(super) fn lay_letters(&mut self) {
        for courier in &mut self.tracings {
            if courier.overlay.kind != OverlayKind::Courier || courier.overlay.shape == OverlayShape::Outline {
                continue;
            }
            let length = courier.course.length();
            let along = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2].map(|share| courier.course.shortened(length * share).end());
            let on_line = along.iter().map(|&spot| Rect::centred(spot, LETTER)).find(|&rect| self.space.is_free(rect));
            let beside = || self.space.find(Wish { size: LETTER, ..wish(along[0], 0.0, ABOVE) }).map(|(rect, _)| rect);
            let rect = on_line.or_else(beside).unwrap_or(Rect::centred(along[0], LETTER));
            self.space.take(rect);
            courier.letter = Some(rect.centre());
        }
    }

    /// An area is named inside its outline if there is room, and otherwise against it.
    pub(super) fn name_outlines(&mut self) {
        let is_named = |overlay: &Overlay| overlay.kind == OverlayKind::Area && overlay.shape == OverlayShape::Outline;
        let areas = || self.tracings.iter().filter(|tracing| is_named(tracing.overlay)).take(MOST_AREA_LABELS);
        for (from, to) in areas().flat_map(|area| edges(&area.overlay.points)) {
            self.space.discourage_line(from.into(), to.into());
        }
        for area in areas() {
            let Overlay { label, points, .. } = area.overlay;
            let forms = Label::forms(label, labels::REGION.coloured(area.livery.ink()));
            let shape = Shape::Polygon { points: points.clone() };
            let inside = forms.iter().flat_map(|form| form.clone().within(&shape));
            let against = || {
                let rim = points.iter().step_by(points.len().div_ceil(MOST_TRIES));
                let beside = |form: &Label, anchor: Spot| {
                    let request = Wish { size: form.rect.size(), budget: 30.0, ..wish(anchor, 0.0, BELOW) };
                    let (rect, cost) = self.space.find(request)?;
                    Some((form.clone().at(rect.centre()), cost + form.awkwardness()))
                };
                self.clearest(rim.flat_map(|&point| forms.iter().filter_map(move |form| beside(form, point.into()))))
            };
            if let Some(label) = self.clearest(inside).or_else(against) {
                self.space.take(label.rect);
                self.overlay_labels.push(label);
            }
        }
    }
}
