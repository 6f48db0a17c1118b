//! Fleets that must find a port: driven from a captured one, or from a lake by winter.

use super::{
    Context, Madison,
    event::Placement,
    sets::{Place, Places, Units},
    side::Side,
    state::State,
};

impl Madison {
    pub(super) fn harbours(&self, state: &State, side: Side, from: Place) -> Places {
        self.map.shore(from) & self.friendly_spaces(state, side)
    }

    /// The first fleet that cannot stay where it is: in a captured port, or on a lake in winter.
    pub(super) fn homeless_fleet(&self, state: &State) -> Option<(Side, Place, Units)> {
        let frozen = if state.turn.is_winter() { self.map.lakes } else { Places::NONE };
        let under_way = state.force.map_or(Units::NONE, |force| force.members);
        Side::BOTH.into_iter().find_map(|side| {
            (state.present[side] & (state.garrisoned[side.enemy()] | frozen)).iter().find_map(|place| {
                let fleet =
                    (self.units_at(state, side, place) - under_way) & (self.roster.vessels | self.roster.naval_leaders);
                fleet.meets(self.roster.vessels).then_some((side, place, fleet))
            })
        })
    }

    /// madison.captured_ports and madison.lake_markers. Returns the side that must choose a port, if any.
    pub(super) fn send_vessels_to_port(&self, cx: &mut Context<'_>) -> Option<Side> {
        while let Some((side, place, fleet)) = self.homeless_fleet(cx.state()) {
            let (unfinished, harbours) = (fleet & cx.state().reduced, self.harbours(cx.state(), side, place));
            match harbours.sole() {
                _ if unfinished.any() => self.lose(unfinished, cx),
                Some(port) => self.place_units(fleet, port, Placement::Harbour, cx),
                None if harbours.any() => return Some(side),
                None => self.lose(fleet & self.roster.vessels, cx),
            }
        }
        None
    }
}
