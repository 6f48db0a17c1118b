//! What forces keep and share when they split and merge.

use super::{
    commander::Post,
    force::Force,
    state::State,
    terms::{ForceNo, UnitNo},
};
use crate::games::war1812::scenario::{Day, War1812};

/// war1812.boats
const BERTHS_PER_MAN: u32 = 2;

impl War1812 {
    /// The detachment has its parent's supply, and its share of the boats.
    pub(super) fn detach(&self, state: &mut State, number: ForceNo, from: ForceNo, units: &[UnitNo]) {
        let parent = state.force_mut(from);
        let (mut detachment, men) = (Force { number, ..parent.clone() }, parent.men());
        if !self.revision.keeps_burdens_in_regrouping() {
            (detachment.is_moving, detachment.last_ordered) = (false, None);
            detachment.march_to(parent.position.place);
        }
        detachment.units.retain(|unit| units.contains(&unit.number));
        parent.units.retain(|unit| !units.contains(&unit.number));
        detachment.berths = (u64::from(parent.berths) * u64::from(detachment.men()) / u64::from(men)) as u32;
        parent.berths -= detachment.berths;
        state.add_force(detachment);
    }

    pub(super) fn merge(&self, state: &mut State, force: ForceNo, into: ForceNo) {
        let keeps_burdens = self.revision.keeps_burdens_in_regrouping();
        for courier in state.couriers.iter_mut().filter(|courier| keeps_burdens && courier.force == force) {
            courier.force = into;
        }
        let joining = state.remove_force(force);
        let host = state.force_mut(into);
        if keeps_burdens {
            host.is_supplied &= joining.is_supplied;
            host.hungry_weeks = host.hungry_weeks.max(joining.hungry_weeks);
            host.last_ordered = host.last_ordered.max(joining.last_ordered);
        }
        if self.revision.limits_berths() {
            let berths = |force: &Force| force.boats.map_or(0, |_| force.berths);
            (host.berths, host.boats) = (berths(host) + berths(&joining), host.boats.max(joining.boats));
        } else if joining.men() > host.men() {
            host.boats = joining.boats;
        }
        host.units.extend(joining.units);
        self.count_berths(host);
        for commander in state.commanders.iter_mut().filter(|it| it.post == Post::Force(force)) {
            commander.post = Post::Force(into);
        }
    }

    /// A force that has outgrown its boats must gather them again.
    pub(super) fn count_berths(&self, force: &mut Force) {
        if self.revision.limits_berths() && force.men() > force.berths {
            force.boats = None;
        }
    }
}

impl Force {
    pub(super) fn seek_boats(&mut self, ready: Day) {
        (self.boats, self.berths, self.is_moving) = (Some(ready), BERTHS_PER_MAN * self.men(), false);
    }
}
