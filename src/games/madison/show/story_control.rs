//! The lines for towns and lakes that change hands.

use super::phrases::people;
use crate::{
    engine::{
        Id,
        story::{Importance, Line},
        wording::counted,
    },
    games::madison::{
        model::State,
        scenario::{Madison, Side},
    },
};

/// Single points come and go too often to tell how the war went.
const LEAST_MAJOR_POINTS: i32 = 2;

pub(super) fn weighing(points: i32) -> Importance {
    if points >= LEAST_MAJOR_POINTS { Importance::Major } else { Importance::Normal }
}

impl Madison {
    pub(super) fn occupation_line(&self, at: Id, occupier: Option<Side>) -> Line {
        let town = self.places.known(at);
        let (site, invader) = (&self.places[town], self.map.home_side(town).enemy());
        let verb = if occupier.is_some() { "occupy" } else { "no longer occupy" };
        let text = format!("{invader} {verb} {}, worth {}.", site.name, counted(site.value, "point"));
        Line::new(weighing(site.value), text).on([at])
    }

    pub(super) fn lake_line(&self, before: &State, id: Id, holder: Option<Side>, marker: bool) -> Line {
        let lake = self.places.known(id);
        let (name, value) = (&self.places[lake].name, self.places[lake].value);
        let worth = |deed: String| Line::new(weighing(value), format!("{deed}, worth {}.", counted(value, "point")));
        let line = match (before.lake_holder(lake), holder) {
            (None, None) => Line::detail(format!("Nobody holds {name}.")),
            (Some(old), None) if before.lake_markers.contains(lake) && before.stacks[lake].is_empty() => {
                worth(format!("{old} have no vessel out, and lose their marker on {name}"))
            }
            (Some(old), None) => worth(format!("{old} lose control of {name}")),
            (None, Some(new)) => worth(format!("{new} take control of {name}")),
            (Some(old), Some(new)) if old != new => worth(format!("{new} take {name} from {}", people(old))),
            (_, Some(side)) if marker => Line::detail(format!("{side} keep the points for {name} by a marker.")),
            (_, Some(side)) => Line::normal(format!("{side} have vessels on {name} again.")),
        };
        line.on([id])
    }
}
