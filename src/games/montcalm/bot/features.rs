//! What bears on who will win.
//!
//! Leaders, Native allies, forts held and key sites have no features of their own. Fitted beside these, their weights
//! take the wrong sign, and the search then plays for that.

use super::situation::Situation;
use crate::{
    engine::{estimate::Features, part::Foresight},
    games::montcalm::{
        model::State,
        scenario::{Montcalm, Pieces, Place, Side, Site},
    },
};

/// A force this many half movement points from a site is half as much of a threat.
const HALF_THREAT_DISTANCE: f64 = 12.0;
/// A landing takes a turn, like a march of so many half points. A convoy before it takes another.
const LANDING_DISTANCE: i32 = 10;
/// Keeps the last turn from making a lead count without limit.
const LEAST_TIME_LEFT: f64 = 0.02;

impl Montcalm {
    pub(super) fn note_track(&self, state: &State, features: &mut Features) {
        // A conquest is too rare to be fitted, so it counts as the end of the track.
        let conqueror = Side::BOTH.into_iter().find(|&side| self.has_conquered(state, side));
        let track = conqueror.map_or(state.track, |side| side.sign() * self.tables.politics.end);
        // The French have the benefit of an even track.
        let lead = f64::from(track) - 0.5;
        let turns_left_in_year = self.tables.calendar.rest_of_year(state.turn).len() as f64;
        features.add("lead", lead);
        features.add("lead against the time left", lead / (1.0 - self.progress(state)).max(LEAST_TIME_LEFT).sqrt());
        features.add("turns left in the year", turns_left_in_year);
        features.add("British to move", state.side == Side::British);
        for side in Side::BOTH {
            let shifts_from_end = f64::from(self.tables.politics.end - state.lead(side));
            let nearness = 1.0 / (1.0 + shifts_from_end);
            features.add_for(side.seat(), "ascendant again", f64::from(state.ascendant == Some(side)) * nearness);
        }
    }
}

impl Situation<'_> {
    pub(super) fn note_forces(&self, features: &mut Features) {
        let Self { rules, state, side, .. } = *self;
        let (roster, seat) = (&rules.roster, side.seat());
        let own = state.own(side, state.on_map | state.due);
        let stacks = state.stacks_of(own & state.on_map);
        let massed: f64 = stacks.map(|(_, stack)| f64::from(self.units_in(stack)).powi(2)).sum();
        features.add_for(seat, "drilled units", (own & roster.drilled_troops()).count());
        features.add_for(seat, "other units", self.soldiers_in(own - roster.drilled_troops()));
        features.add_for(seat, "concentration", massed.sqrt());
        features.add_for(seat, "units shut in", self.units_in(own & state.inside));
    }

    pub(super) fn note_threats(&self, features: &mut Features) {
        let Self { rules, state, side, .. } = *self;
        let (seat, value) = (side.seat(), |site| f64::from(rules.site(site).value));
        let forces = Vec::from_iter(state.stacks_of(state.own(side, state.on_map)).filter_map(|it| self.striker(it)));
        let (mut on_forts, mut on_settlements, mut contested) = (0.0, 0.0, 0.0);
        let targets = state.held[side.enemy()] & state.standing;
        for site in rules.map.sites.indexes().filter(|&site| targets.contains(site)) {
            let (spec, threat) = (rules.site(site), self.threat_to(site, &forces));
            if spec.kind.has_walls() {
                on_forts += threat * value(site);
            } else if !(state.raided | state.burned).contains(site) {
                on_settlements += threat;
            }
            if rules.units_at(state, rules.map.place_of(site), side).any() {
                contested += threat * value(site);
            }
        }
        let season = if self.turns_to_winter() > 0 { 1.0 } else { 0.5 };
        features.add_for(seat, "threat to forts", on_forts * season);
        features.add_for(seat, "threat to settlements", on_settlements * season);
        features.add_for(seat, "sites under attack", contested);
    }

    fn striker(&self, (place, pieces): (Place, Pieces)) -> Option<Striker> {
        let pieces = pieces - self.state.inside;
        let strengths = [false, true].map(|is_at_walls| f64::from(self.attack_strength(pieces, is_at_walls)));
        let mobility = if self.has_leader(pieces) || self.units_in(pieces) == 1 { 1.0 } else { 0.5 };
        (self.units_in(pieces) > 0).then_some(Striker { place, pieces, strengths, mobility })
    }

    /// What the way by sea counts for, in half movement points.
    fn voyage_to(&self, site: Site, from: Place) -> i32 {
        let Self { rules, state, side, .. } = *self;
        let ports = rules.map.harbours & state.held[side];
        let can_sail = side == Side::British && rules.map.harbours.contains(site);
        match rules.map.site_in(from).filter(|&port| can_sail && ports.contains(port)) {
            Some(port) if rules.is_in_landing_range(state, port, site) => LANDING_DISTANCE,
            Some(_) if ports.iter().any(|port| rules.is_in_landing_range(state, port, site)) => 2 * LANDING_DISTANCE,
            _ => i32::MAX,
        }
    }

    /// From 0 to 1.
    fn threat_to(&self, site: Site, forces: &[Striker]) -> f64 {
        let (place, has_walls) = (self.rules.map.place_of(site), self.rules.site(site).kind.has_walls());
        let defence = self.defence_strength(place, self.defenders_of(place), has_walls);
        let threat_from = |force: &Striker| {
            let odds = force.strengths[usize::from(has_walls)] / f64::from(defence.max(1));
            let distance =
                f64::from(self.distance(force.pieces, force.place, site).min(self.voyage_to(site, force.place)));
            force.mobility * odds / (1.0 + odds) / (1.0 + (distance / HALF_THREAT_DISTANCE).powi(2))
        };
        let able = forces.iter().filter(|force| !has_walls || !self.rules.is_war_party(force.pieces));
        able.map(threat_from).fold(0.0, f64::max)
    }
}

/// A stack that is free to attack.
struct Striker {
    place: Place,
    pieces: Pieces,
    /// In the field, and at walls.
    strengths: [f64; 2],
    mobility: f64,
}
