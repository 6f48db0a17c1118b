//! What the bot buys and raises.

use super::staff::Staff;
use crate::{
    dice::Stream,
    games::war1812::{
        model::{Command, Navy, Purchase, in_halves},
        play::{SAVED_PER_CONVOY, privateer_toll},
        scenario::{Listed, Side, Troops},
    },
};

/// Britain keeps this much in hand when it buys anything but convoys.
const RESERVE: i32 = in_halves(50);
/// What a convoy must be expected to save in the rest of the year: its price, and a little more.
const LEAST_CONVOY_SAVING: i32 = in_halves(12);
const MONTHS_PER_BOOKING: i32 = 3;
const FACES: i32 = 6;
const FEWEST_MEN_TO_RAISE: u32 = 500;
/// To garrison an empty city, it will raise a regiment this much further back for each point.
const DAYS_PER_POINT_GUARDED: i64 = 10;

impl Staff<'_> {
    /// Convoys while they pay, then a whole blockade, then now and again a regiment for an army.
    pub(super) fn buy(&self, luck: &mut Stream) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        if self.side == Side::Us || state.month == rules.first_month() {
            return None;
        }
        let is_rich = state.is_levy() && state.half_points > RESERVE;
        let (item, place) = if self.would_convoy_pay() {
            (Purchase::Convoy, None)
        } else if is_rich && self.is_short_of_squadrons() {
            (Purchase::Squadron, None)
        } else if is_rich && luck.below(2) == 0 {
            let has_army = |port| self.forces().any(|it| it.is_at(port) && state.is_led(it));
            let port = rules.landings(state).iter().find(|&port| has_army(port))?;
            (Purchase::Regiment, Some(rules.places.id(port)))
        } else {
            return None;
        };
        self.if_legal(Command::Buy { item, place })
    }

    fn would_convoy_pay(&self) -> bool {
        let navy = &self.state.navy;
        let toll_per_pip = privateer_toll(self.rules.is_blockade_whole(navy));
        let to_warships = MONTHS_PER_BOOKING * self.rules.warship_toll(navy);
        let already_saved = SAVED_PER_CONVOY * navy.convoys as i32;
        let saving_on = |face: i32| {
            let loss = face * toll_per_pip + to_warships - already_saved;
            loss.clamp(0, SAVED_PER_CONVOY)
        };
        let saved_on_all_faces: i32 = (1..=FACES).map(saving_on).sum();
        let bookings_left = i32::from(self.state.date().season.left_in_year());
        saved_on_all_faces * bookings_left > LEAST_CONVOY_SAVING * FACES
    }

    /// Whether it could not shut every coast, even with the squadrons that are due by next season.
    fn is_short_of_squadrons(&self) -> bool {
        let next_season = self.state.date().plus(1);
        let coming = self.rules.arrivals.iter().filter(|&(arrival, listed)| {
            let is_soon = self.state.due[arrival].is_some_and(|due| due <= next_season);
            is_soon && matches!(listed, Listed::Squadron(_))
        });
        let halves_coming = Navy::HALVES_PER_SQUADRON * coming.count() as u32;
        self.state.navy.half_squadrons + halves_coming < self.rules.sets.coasts.count()
    }

    /// Fills the regiments of forces that have a commander.
    pub(super) fn top_up(&self) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        let region = state.region_with_most_recruits().filter(|_| self.side == Side::Us)?;
        let armies = self.forces().filter(|force| state.is_led(force));
        let mut units = armies.flat_map(|force| &force.units).map(|unit| unit.number);
        let unit = units.find(|&unit| rules.check_top_up(state, self.side, unit, region).is_ok())?;
        Some(Command::TopUp { unit, region: rules.regions.id(region) })
    }

    /// Raises regulars and large militia regiments, as near the enemy as it can.
    pub(super) fn raise(&self) -> Option<Command> {
        self.best(|action| {
            let Command::Raise { place, kind, men, training: None } = *action else {
                return None;
            };
            if !matches!(kind, Troops::Regulars | Troops::Militia) || men < FEWEST_MEN_TO_RAISE {
                return None;
            }
            let place = self.rules.places.known(place);
            let is_guarded = self.state.has_force_at(self.side, place);
            let to_guard = if is_guarded { 0 } else { DAYS_PER_POINT_GUARDED * self.points(place) };
            Some(to_guard - self.days_to_enemy(place))
        })
    }
}
