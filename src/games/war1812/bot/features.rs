//! What bears on who will win.

use super::staff::Staff;
use crate::{
    engine::{estimate::Features, part::Foresight},
    games::war1812::{
        model::{Aim, Force, ShipStatus, State, Task},
        play::BRITISH_VICTORY,
        scenario::{Month, Place, Side, TICKS_PER_DAY, War1812},
    },
};

/// A force this many days from a place is half as much of a threat.
const HALF_THREAT_DAYS: f64 = 40.0;
/// Within about this many half points of either end, the next battle may decide the war.
const BRINK: f64 = 40.0;
/// Keeps the last month from making a lead count without limit.
const LEAST_TIME_LEFT: f64 = 0.02;

impl War1812 {
    pub(super) fn note_points(&self, state: &State, features: &mut Features) {
        let (from_defeat, from_victory) =
            (f64::from(state.half_points), f64::from(BRITISH_VICTORY - state.half_points));
        let time_left = (1.0 - self.progress(state)).max(LEAST_TIME_LEFT);
        features.add("points", from_defeat);
        features.add("Britain on the brink of defeat", (from_defeat / BRINK).tanh());
        features.add("Britain on the brink of victory", (from_victory / BRINK).tanh());
        features.add("defeat in the time left", (from_defeat / (10.0 * BRINK * time_left)).tanh());
        features.add("victory in the time left", (from_victory / (10.0 * BRINK * time_left)).tanh());
        features.add("seasons left in the year", state.date().season.left_in_year());
    }

    pub(super) fn note_sea(&self, state: &State, features: &mut Features) {
        let navy = &state.navy;
        let raiders = navy.ships.iter().filter(|ship| ship.status == ShipStatus::Raiding);
        features.add("coasts shut", navy.shut_coasts().count());
        features.add("half squadrons", navy.half_squadrons);
        features.add("convoys", navy.convoys);
        features.add("raiders", raiders.map(|ship| ship.gun_value).sum::<u32>());
        features.add("warships lost to raiders", navy.warship_losses);
        for side in Side::BOTH {
            let afloat = navy.ships.iter().filter(|ship| ship.side == side && ship.status != ShipStatus::Lost);
            let on_lakes = afloat.filter(|ship| self.sets.lakes.contains(ship.waters));
            features.add_for(side.seat(), "guns on the lakes", on_lakes.map(|ship| ship.guns).sum::<u32>());
            features.add_for(side.seat(), "lakes closed", (navy.closed[side] & self.sets.lakes).count());
        }
    }
}

impl Staff<'_> {
    pub(super) fn note_army(&self, features: &mut Features) {
        let Self { state, side, .. } = *self;
        let (mut all, mut led, mut hungry, mut massed) = (0.0, 0.0, 0.0, 0.0);
        for force in self.forces() {
            let strength = self.strength(force) as f64;
            all += strength;
            if state.is_led(force) {
                (led, massed) = (led + strength, massed + strength * strength);
            }
            hungry += if force.is_supplied { 0.0 } else { strength };
        }
        let serving = state.commanders.iter().filter(|it| it.side == side && !it.is_lost);
        features.add_for(side.seat(), "strength", all);
        features.add_for(side.seat(), "strength with a commander", led);
        features.add_for(side.seat(), "concentration", f64::sqrt(massed));
        features.add_for(side.seat(), "strength out of supply", hungry);
        features.add_for(side.seat(), "initiative", serving.map(|it| u32::from(it.initiative)).sum::<u32>());
        features.add_for(side.seat(), "places", state.held[side].iter().map(|it| self.points(it)).sum::<i64>() as f64);
    }

    pub(super) fn note_threats(&self, features: &mut Features) {
        let prizes = self.prizes();
        let (mut attacks, mut raids, mut in_reach) = (Vec::<(Place, f64)>::new(), 0.0, 0.0);
        for force in self.forces().filter(|force| self.state.is_led(force)) {
            let aim = self.coming_aim(force);
            let threat = if prizes.contains(aim.objective) { self.threat(force, aim) } else { 0.0 };
            match aim.task {
                Task::Attack => attacks.push((aim.objective, threat)),
                Task::Raid if !self.state.raided.contains(aim.objective) => raids += threat,
                Task::Raid | Task::March => {}
            }
            let near = self.rules.map.nearest(force.position.place).filter(|&place| prizes.contains(place)).take(3);
            let threats = near.map(|objective| self.threat(force, Aim { objective, ..aim }));
            in_reach += threats.fold(0.0, f64::max);
        }
        // A place can be taken only once.
        attacks.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)));
        attacks.dedup_by_key(|&mut (place, _)| place);
        features.add_for(self.side.seat(), "attacks under way", attacks.iter().map(|(_, threat)| threat).sum::<f64>());
        features.add_for(self.side.seat(), "raids under way", raids);
        features.add_for(self.side.seat(), "prizes in reach", in_reach);
    }

    /// What the force will be doing once its couriers have come.
    fn coming_aim(&self, force: &Force) -> Aim {
        let riding = self.state.couriers.iter().filter(|courier| courier.force == force.number);
        match riding.max_by_key(|courier| courier.number).and_then(|courier| courier.order) {
            Some(order) => Aim {
                objective: self.rules.places.known(order.objective),
                task: order.task,
                may_use_boats: order.boats,
            },
            None => force.aim,
        }
    }

    /// The objective's points, less for poor odds and for a long way to go.
    fn threat(&self, force: &Force, aim: Aim) -> f64 {
        let Self { rules, state, .. } = *self;
        if !rules.can_overawe(force, aim.objective) {
            return 0.0;
        }
        let odds = (self.strength(force) as f64 * 100.0 / self.defence_in_percent(aim.objective).max(1) as f64).powi(2);
        let ticks = rules.map.ticks(force.position.place, aim.objective, aim.may_use_boats);
        let gathering = if aim.may_use_boats && force.boats.is_none() { Month::DAYS } else { 0 };
        let riding = if state.has_courier(force.number) { Month::DAYS / 2 } else { 0 };
        let days = f64::from(ticks / TICKS_PER_DAY + gathering + riding);
        self.points(aim.objective) as f64 * odds / (1.0 + odds) / (1.0 + (days / HALF_THREAT_DAYS).powi(2))
    }
}
