//! Moving by water, one leg at a time.

use super::{next::Next, transport::landing_cost};
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Approach, Command, Event, Force, State},
        rulebook::{LANDING, REACTION, SAILING, TRANSPORT},
        scenario::{Madison, Place},
    },
};

/// From town to town, between a town and its lake's box, or from box to box.
pub const LEG_COST: u8 = 1;
/// Passengers who are taken into a box must enter a town as well.
const SPACES_BY_THE_BOX: u8 = 2;

impl Madison {
    pub(super) fn list_sailings(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        for to in self.map.waters[force.at].iter() {
            if self.check_sail(state, force, to).is_ok() {
                actions.push(Command::Sail { to: self.places.id(to) });
            }
        }
    }

    pub(super) fn check_sail(&self, state: &State, force: &Force, to: Place) -> Result<Place, Violation> {
        let has_vessels = force.members.meets(self.roster.vessels);
        require!(has_vessels, SAILING, "The force has no vessels. Pick some up first.");
        let is_becalmed = force.hindrance.becalmed;
        require!(!is_becalmed, REACTION, "The reaction card keeps this force from sailing.");
        require!(
            force.members.is_within(self.roster.navy | force.aboard),
            TRANSPORT,
            "Part of the force is ashore. Embark it, or drop it off."
        );
        require!(
            self.map.waters[force.at].contains(to),
            SAILING,
            "Sail to a town on this lake, to its box, or from the box to a joined lake."
        );
        self.check_entry(state, force, force.aboard, to)?;
        let points = self.points_left(state, force, force.members);
        require!(points >= LEG_COST, SAILING, "The force has no movement points left.");
        if force.aboard.any() {
            self.check_open_water(state, force, to)?;
            require!(
                self.can_land_from(state, force, to, points - LEG_COST),
                LANDING,
                "From there the force could not land its passengers with the movement that it has left."
            );
        }
        Ok(to)
    }

    /// Whether the passengers could still go ashore after a leg to `place`, with so many points.
    fn can_land_from(&self, state: &State, force: &Force, place: Place, points: u8) -> bool {
        if self.map.spaces.contains(place) {
            return landing_cost(state, force, place) <= points;
        }
        let is_within_reach = |town| {
            self.check_entry(state, force, force.aboard, town).is_ok()
                && LEG_COST + landing_cost(state, force, town) <= points
        };
        force.hindrance.can_enter(SPACES_BY_THE_BOX) && self.map.shore(place).iter().any(is_within_reach)
    }

    pub(super) fn resolve_sail(&self, to: Place, cx: &mut Resolution<Self>) -> Next {
        let Force { side, at: from, .. } = *cx.state().force();
        cx.emit(Event::ForceMoved { from: self.places.id(from), to: self.places.id(to), cost: LEG_COST });
        if self.map.lakes.contains(to) && self.has_lake_control(cx.state(), side.enemy(), to) {
            self.resolve_contact(from, Approach::Naval, cx)
        } else if self.has_to_land(cx.state(), cx.state().force()) {
            let landing = self.check_landing(cx.state(), cx.state().force());
            self.resolve_landing(landing.expect("passengers enter a box only if they can sail on"), cx)
        } else {
            Next::Advance
        }
    }
}
