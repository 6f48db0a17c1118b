//! What bears on who will win.

use super::planner::Planner;
use crate::{
    engine::{estimate::Features, part::Foresight},
    games::madison::{
        model::State,
        scenario::{Effect, Madison, Place, Units},
    },
};

/// An army this many movement points from a town is half as much of a threat.
const HALF_THREAT_DISTANCE: f64 = 7.0;
/// Keeps the last card of the game from making a lead count without limit.
const LEAST_TIME_LEFT: f64 = 0.02;

impl Madison {
    pub(super) fn note_score(&self, state: &State, features: &mut Features) {
        // A level score is a British win.
        let lead = f64::from(state.score) - 0.5;
        features.add("lead", lead);
        features.add("lead against the time left", lead / (1.0 - self.progress(state)).max(LEAST_TIME_LEFT).sqrt());
        features.add("who leads", (lead / 3.0).tanh());
        features.add("at war", state.at_war);
        features.add("confederacy dissolved", state.confederacy_dissolved);
        features.add("game begun in 1813", self.opening.turn.year() == 1813);
        features.add("game begun in 1814", self.opening.turn.year() == 1814);
    }
}

impl Planner<'_> {
    pub(super) fn note_forces(&self, features: &mut Features) {
        let Self { game, state, side, .. } = *self;
        let (roster, seat) = (&game.roster, side.seat());
        let own = (state.on_map | state.passengers()) & roster.sides[side];
        let (mut led, mut unsupplied, mut unhoused, mut massed) = (0, 0, 0, 0.0);
        for place in state.garrisoned[side].iter() {
            let troops = game.troops_at(state, side, place);
            let strength = game.total_strength(state, troops);
            led += if (state.stacks[place] & own).meets(roster.land_leaders) { strength } else { 0 };
            unsupplied += if self.supplied[side].contains(place) { 0 } else { strength };
            unhoused += troops.count().saturating_sub(game.quarters(state, place).into());
            massed += f64::from(strength).powi(2);
        }
        let grade = |units: Units| -> i32 { units.iter().map(|unit| game.units[unit].class.grade()).sum() };
        features.add_for(seat, "troops", game.total_strength(state, own & roster.troops));
        features.add_for(seat, "class of troops", grade(own & roster.troops));
        features.add_for(seat, "troops with a leader", led);
        features.add_for(seat, "troops out of supply", unsupplied);
        features.add_for(seat, "units without quarters", if state.turn.is_winter() { 2 * unhoused } else { unhoused });
        features.add_for(seat, "concentration", f64::sqrt(massed));
        features.add_for(seat, "leaders", (own & roster.leaders).count());
        features.add_for(seat, "vessels", self.naval_weight(own));
        features.add_for(seat, "command of the lakes", self.command_of_the_lakes());
        features.add_for(seat, "lakes", state.lakes_held[side].count());
        features.add_for(seat, "lake markers", (state.lakes_held[side] & state.lake_markers).count());
    }

    pub(super) fn note_threats(&self, features: &mut Features) {
        let Self { game, state, side, .. } = *self;
        let armies = Vec::from_iter(state.garrisoned[side].iter().map(|at| (at, self.striking_strength(at))));
        let threat_to = |town: Place| {
            let defenders = game.total_strength(state, game.troops_at(state, side.enemy(), town));
            let needed = f64::from(defenders + i32::from(state.works[town].fort) + game.places[town].value).max(1.0);
            let threat_from = |&(at, strength): &(Place, f64)| {
                let (odds, distance) = ((strength / needed).powi(2), f64::from(game.map.distance(at, town)));
                odds / (1.0 + odds) / (1.0 + (distance / HALF_THREAT_DISTANCE).powi(2))
            };
            armies.iter().map(threat_from).fold(0.0, f64::max)
        };
        let (mut to_take, mut to_free, mut to_conquer) = (0.0, 0.0, 0.0);
        for town in self.prizes().iter() {
            let threat = threat_to(town);
            let stake = if state.occupied.contains(town) { &mut to_free } else { &mut to_take };
            *stake += threat * f64::from(game.places[town].value);
            if game.map.decisive.contains(town) && !state.occupied.contains(town) {
                to_conquer += threat * threat;
            }
        }
        let conquered = game.map.decisive & state.occupied & game.map.homes[side.enemy()];
        features.add_for(side.seat(), "threat to enemy towns", to_take);
        features.add_for(side.seat(), "threat to free towns", to_free);
        features.add_for(side.seat(), "threat of conquest", to_conquer);
        features.add_for(side.seat(), "decisive town taken", conquered.any());
        features.add_for(side.seat(), "decisive town taken in supply", conquered.meets(self.supplied[side]));
    }

    pub(super) fn note_hand(&self, features: &mut Features) {
        let Self { game, state, side, .. } = *self;
        let hand = state.hands[side];
        let operations: u32 = hand.iter().map(|card| u32::from(game.cards[card].operations)).sum();
        let playable = (hand & game.deck.usable[side]).filter(|card| game.has_causes(state, side, card));
        let effects = playable.iter().flat_map(|card| &game.cards[card].effects);
        let points = |effect: &Effect| if let Effect::Score { points } = *effect { i32::from(points) } else { 0 };
        let has_peace = hand.meets(game.deck.treaty) && side.signed(state.score) > 0;
        features.add_for(side.seat(), "operations in hand", operations);
        features.add_for(side.seat(), "points in hand", effects.map(points).sum::<i32>());
        features.add_for(side.seat(), "treaty in hand while ahead", has_peace);
        features.add_for(side.seat(), "card in play", state.operations.as_ref().is_some_and(|it| it.side == side));
    }

    /// Each finished vessel counts by her size and her class.
    fn naval_weight(&self, units: Units) -> i32 {
        let (game, ready) = (self.game, (units & self.game.roster.vessels) - self.state.reduced);
        let sizes = ready.count() + (ready - game.roster.small_craft).count() + (ready & game.roster.frigates).count();
        sizes.cast_signed() + ready.iter().map(|vessel| game.units[vessel].class.grade()).sum::<i32>()
    }

    /// The side's share of the fleets on each lake, added up.
    fn command_of_the_lakes(&self) -> f64 {
        let Self { game, state, side, .. } = *self;
        let percent = |lake| {
            let [ours, theirs] =
                [side, side.enemy()].map(|it| self.naval_weight(game.vessels_on(state, it, lake)).pow(2));
            100 * ours / (ours + theirs + 1)
        };
        f64::from(game.map.lakes.iter().map(percent).sum::<i32>()) / 100.0
    }

    /// Troops with no leader move only a few at a time.
    fn striking_strength(&self, at: Place) -> f64 {
        let Self { game, state, side, .. } = *self;
        let troops = game.troops_at(state, side, at);
        let is_led = game.units_at(state, side, at).meets(game.roster.land_leaders);
        f64::from(game.total_strength(state, if is_led { troops } else { troops.take(2) }))
    }
}
