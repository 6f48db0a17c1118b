//! Fleets that must find a port: driven from a captured one, or from a lake by winter.

use super::next::Next;
use crate::{
    engine::{Id, Resolution, Rule, Violation, require},
    games::madison::{
        model::{Command, Decision, Placement, State},
        rulebook::CAPTURED_PORTS,
        scenario::{Madison, Place, Places, Side, Units},
    },
};

/// Vessels, with any naval leaders, that cannot stay where they are.
pub(super) struct HomelessFleet {
    side: Side,
    pub at: Place,
    units: Units,
}

/// A choice of port that the rules allow.
pub struct PutIn {
    fleet: Units,
    port: Place,
}

impl Madison {
    pub(super) fn harbours(&self, state: &State, side: Side, from: Place) -> Places {
        self.map.shore(from) & self.friendly_spaces(state, side)
    }

    /// The moving force is never homeless, since it may be sailing past or about to land.
    fn first_homeless_fleet(&self, state: &State) -> Option<HomelessFleet> {
        let frozen = if state.turn.is_winter() { self.map.lakes } else { Places::NONE };
        let under_way = state.force.map_or(Units::NONE, |force| force.members);
        for side in Side::BOTH {
            let untenable = state.garrisoned[side.enemy()] | frozen;
            for at in (state.present[side] & untenable).iter() {
                let units = (self.units_at(state, side, at) & self.roster.navy) - under_way;
                if units.meets(self.roster.vessels) {
                    return Some(HomelessFleet { side, at, units });
                }
            }
        }
        None
    }

    /// Sends each fleet to port, until a side has more than one to choose from.
    pub(super) fn resolve_homeless_fleets(&self, cx: &mut Resolution<Self>) -> Next {
        while let Some(fleet) = self.first_homeless_fleet(cx.state()) {
            let unfinished = fleet.units & cx.state().reduced;
            let harbours = self.harbours(cx.state(), fleet.side, fleet.at);
            if unfinished.any() {
                self.resolve_loss(unfinished, cx);
            } else if harbours.is_empty() {
                self.resolve_loss(fleet.units & self.roster.vessels, cx);
            } else if let Some(port) = harbours.sole() {
                self.resolve_placement(fleet.units, port, Placement::Harbour, cx);
            } else {
                return Next::Ask(fleet.side, Decision::Harbour);
            }
        }
        Next::Advance
    }

    /// The fleet for which a port is being asked.
    pub(super) fn fleet_seeking_port(&self, state: &State) -> HomelessFleet {
        self.first_homeless_fleet(state).expect("a port is asked for only while a fleet has none")
    }

    pub(super) fn list_harbours(&self, state: &State, actions: &mut Vec<Command>) {
        let fleet = self.fleet_seeking_port(state);
        let harbours = self.harbours(state, fleet.side, fleet.at).iter();
        actions.extend(harbours.map(|port| Command::Retreat { to: self.places.id(port) }));
    }

    pub(super) fn check_put_in(&self, state: &State, to: Id) -> Result<PutIn, Violation> {
        let fleet = self.fleet_seeking_port(state);
        let harbours = self.harbours(state, fleet.side, fleet.at);
        Ok(PutIn { fleet: fleet.units, port: self.check_refuge(&CAPTURED_PORTS, harbours, to)? })
    }

    /// A choice among harbours, or among lines of retreat.
    pub(super) fn check_refuge(&self, rule: &'static Rule, refuges: Places, to: Id) -> Result<Place, Violation> {
        let place = self.places.find(to)?;
        require!(
            refuges.contains(place),
            rule,
            "They cannot go to {}. Choose {}.",
            self.places[place].name,
            self.any_one_of(refuges)
        );
        Ok(place)
    }

    pub(super) fn resolve_put_in(&self, put_in: PutIn, cx: &mut Resolution<Self>) -> Next {
        self.resolve_placement(put_in.fleet, put_in.port, Placement::Harbour, cx);
        Next::Advance
    }
}
