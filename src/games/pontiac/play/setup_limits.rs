//! Whether a set-up in progress can still end within the limits on the starting garrisons.

use smallvec::SmallVec;

use crate::{
    engine::Violation,
    games::pontiac::{
        rulebook::{CITIES, PLACEMENT},
        scenario::{Force, Place, PlaceKind, PlacementLimits, Pontiac},
    },
};

/// What matters about a set-up in progress. The counts are of companies, unless named otherwise.
pub(super) struct Tally {
    limits: PlacementLimits,
    in_forts: usize,
    unplaced: usize,
    empty_forts: usize,
    room_in_cities: usize,
    /// The battalions with nobody in a city.
    possible_battalions: usize,
    /// What it would take to complete the required number of them.
    to_complete_battalions: usize,
}

/// Why a set-up cannot be finished.
#[derive(Clone, Copy)]
pub(super) enum Breach {
    TooManyInForts,
    TooFewInForts,
    EmptyFort,
    TooFewBattalions,
    NoRoomInCities,
}

/// In the order in which they are cited.
const BREACHES: [Breach; 5] = [
    Breach::TooManyInForts,
    Breach::TooFewInForts,
    Breach::EmptyFort,
    Breach::TooFewBattalions,
    Breach::NoRoomInCities,
];

impl Tally {
    pub(super) fn breaches(self) -> impl Iterator<Item = Breach> {
        BREACHES.into_iter().filter(move |&breach| self.has(breach))
    }

    fn has(&self, breach: Breach) -> bool {
        let most = usize::from(self.limits.most_in_forts);
        let fewest = usize::from(self.limits.fewest_in_forts);
        let forts_can_take = most.saturating_sub(self.in_forts).min(self.unplaced);
        match breach {
            Breach::TooManyInForts => self.in_forts > most,
            Breach::TooFewInForts => self.in_forts + self.unplaced < fewest,
            Breach::EmptyFort => self.empty_forts > forts_can_take,
            Breach::TooFewBattalions => {
                self.possible_battalions < usize::from(self.limits.whole_battalions)
                    || self.to_complete_battalions > forts_can_take
            }
            Breach::NoRoomInCities => self.unplaced > forts_can_take + self.room_in_cities,
        }
    }
}

impl Pontiac {
    pub(super) fn tally(&self, units_at: impl Fn(Place) -> Force, unplaced: Force) -> Tally {
        let companies = |force: Force| (force & self.army.infantry).len();
        let (mut in_forts, mut in_cities) = (Force::NONE, Force::NONE);
        let (mut empty_forts, mut room_in_cities) = (0, 0);
        for (place, entry) in self.map.places.iter() {
            let here = units_at(place);
            match entry.kind {
                PlaceKind::Fort => {
                    in_forts |= here;
                    if !here.meets(self.army.infantry) {
                        empty_forts += 1;
                    }
                }
                PlaceKind::City => {
                    in_cities |= here;
                    room_in_cities += usize::from(entry.capacity).saturating_sub(companies(here));
                }
                PlaceKind::Box | PlaceKind::Lake => {}
            }
        }

        // The battalions that lack the fewest companies are the cheapest to complete.
        let mut lacking: SmallVec<[usize; 8]> = SmallVec::new();
        for (regiment, &members) in self.army.members.iter() {
            if self.army.regiments[regiment].battalion && !members.meets(in_cities) {
                lacking.push(companies(members & unplaced));
            }
        }
        lacking.sort_unstable();
        let required = usize::from(self.placement.whole_battalions);

        Tally {
            limits: self.placement,
            in_forts: companies(in_forts),
            unplaced: companies(unplaced),
            empty_forts,
            room_in_cities,
            possible_battalions: lacking.len(),
            to_complete_battalions: lacking.iter().take(required).sum(),
        }
    }

    pub(super) fn refusal_for(&self, breach: Breach) -> Violation {
        let (fewest, most) = (self.placement.fewest_in_forts, self.placement.most_in_forts);
        let whole = self.placement.whole_battalions;
        match breach {
            Breach::TooManyInForts => {
                PLACEMENT.refuse(format_args!("The forts can start with at most {most} companies."))
            }
            Breach::TooFewInForts => {
                PLACEMENT.refuse(format_args!("The forts must start with at least {fewest} companies."))
            }
            Breach::EmptyFort => {
                PLACEMENT.refuse(format_args!("That would leave a fort with no company. Each needs one."))
            }
            Breach::TooFewBattalions => PLACEMENT.refuse(format_args!(
                "{whole} whole battalions, with their headquarters, must fit among the {most} \
                 companies in the forts."
            )),
            Breach::NoRoomInCities => CITIES.refuse(format_args!("The cities have no room for the rest of the army.")),
        }
    }
}
