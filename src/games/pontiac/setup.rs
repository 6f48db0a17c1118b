//! Placing the army. A placement is refused as soon as it would make a legal set-up impossible.

use smallvec::SmallVec;

use super::{Pontiac, army::Force, command::Command, components::PlaceKind, map::PlaceIndex, rules, state::State};
use crate::engine::{Seat, Violation, require};

/// What matters about a set-up in progress. The counts are of companies.
struct Tally {
    in_forts: usize,
    unplaced: usize,
    empty_forts: usize,
    room_in_cities: usize,
    /// The battalions with nobody in a city.
    possible_battalions: usize,
    /// What it would take to complete the required number of them.
    to_complete_battalions: usize,
}

impl Pontiac {
    pub(super) fn check_placement(&self, state: &State, force: Force, at: PlaceIndex) -> Result<(), Violation> {
        require!(!force.is_empty(), rules::PLACEMENT, "Name at least one unit to place.");
        self.check_post(state, force, at)?;
        self.faults(&self.tally(state, force, at)).next().map_or(Ok(()), Err)
    }

    /// Whether these units can start there at all.
    pub(super) fn check_post(&self, state: &State, force: Force, at: PlaceIndex) -> Result<(), Violation> {
        let place = &self.map.places[at];
        if let Some(unit) = (force - state.unplaced).first() {
            return Err(rules::PLACEMENT.refuse(format_args!("`{}` is already placed.", self.army.id(unit))));
        }
        require!(place.port || !force.meets(self.army.ships), rules::PLACEMENT, "A ship starts at a port.");
        if place.kind != PlaceKind::Fort {
            require!(!force.meets(self.army.traders), rules::FORTS, "Traders start in a fort.");
            require!(place.kind == PlaceKind::City, rules::CITIES, "Troops start in a fort or a city.");
            require!(
                ((state.at(at) | force) & self.army.infantry).len() <= usize::from(place.capacity),
                rules::CITIES,
                "At most {} companies can start in {}.",
                place.capacity,
                place.name
            );
        }
        Ok(())
    }

    /// Every reason why the set-up so far cannot be completed.
    pub(super) fn placement_faults(&self, state: &State) -> Vec<Violation> {
        self.faults(&self.tally(state, Force::NONE, 0)).collect()
    }

    /// Offers the seat's next unit, alone and with the rest of its regiment.
    pub(super) fn list_placements(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        let Some(next) = (state.unplaced & self.army.commanded_by(seat)).first() else { return };
        let regiment = self.army.members.iter().find(|members| members.contains(next));
        let together = regiment.map(|&members| members & state.unplaced).filter(|rest| rest.len() > 1);
        let is_post = |&at: &PlaceIndex| self.map.is(at, PlaceKind::Fort) || self.map.is(at, PlaceKind::City);
        for force in [Force::only(next)].into_iter().chain(together) {
            for at in (0..self.map.places.len()).filter(is_post) {
                if self.check_post(state, force, at).is_ok() && self.is_sound(&self.tally(state, force, at)) {
                    actions.push(Command::Place { units: self.army.roster(force), at: self.map.id(at) });
                }
            }
        }
    }

    /// The set-up as it would be with `force` placed `at`.
    fn tally(&self, state: &State, force: Force, at: PlaceIndex) -> Tally {
        let (mut in_forts, mut in_cities, mut empty_forts, mut room_in_cities) = (Force::NONE, Force::NONE, 0, 0);
        for (index, place) in self.map.places.iter().enumerate() {
            let here = if index == at { state.at(index) | force } else { state.at(index) };
            if place.kind == PlaceKind::Fort {
                in_forts |= here;
                empty_forts += usize::from(!here.meets(self.army.infantry));
            } else if place.kind == PlaceKind::City {
                in_cities |= here;
                room_in_cities += usize::from(place.capacity).saturating_sub((here & self.army.infantry).len());
            }
        }
        let unplaced = (state.unplaced - force) & self.army.infantry;
        let mut wanting: SmallVec<[usize; 8]> = (self.army.regiments.iter().zip(&self.army.members))
            .filter(|(regiment, members)| regiment.battalion && !members.meets(in_cities))
            .map(|(_, &members)| (members & unplaced).len())
            .collect();
        wanting.sort_unstable();
        Tally {
            in_forts: (in_forts & self.army.infantry).len(),
            unplaced: unplaced.len(),
            empty_forts,
            room_in_cities,
            possible_battalions: wanting.len(),
            to_complete_battalions: wanting.iter().take(self.tables.placement.whole_battalions.into()).sum(),
        }
    }

    fn is_sound(&self, tally: &Tally) -> bool {
        self.breaches(tally).next().is_none()
    }

    fn breaches(&self, tally: &Tally) -> impl Iterator<Item = Breach> + use<> {
        let limits = self.tables.placement;
        let room_in_forts = usize::from(limits.most_in_forts).checked_sub(tally.in_forts);
        let can_add = room_in_forts.unwrap_or(0).min(tally.unplaced);
        let lacks_battalions =
            tally.possible_battalions < usize::from(limits.whole_battalions) || tally.to_complete_battalions > can_add;
        let tests = [
            (room_in_forts.is_none(), Breach::TooManyInForts),
            (tally.in_forts + tally.unplaced < usize::from(limits.fewest_in_forts), Breach::TooFewInForts),
            (tally.empty_forts > can_add, Breach::EmptyFort),
            (lacks_battalions, Breach::TooFewBattalions),
            (tally.unplaced > can_add + tally.room_in_cities, Breach::NoRoom),
        ];
        tests.into_iter().filter_map(|(is_breached, breach)| is_breached.then_some(breach))
    }

    fn faults(&self, tally: &Tally) -> impl Iterator<Item = Violation> {
        let limits = self.tables.placement;
        let (fewest, most, whole) = (limits.fewest_in_forts, limits.most_in_forts, limits.whole_battalions);
        let refuse = |detail: std::fmt::Arguments<'_>| rules::PLACEMENT.refuse(detail);
        self.breaches(tally).map(move |breach| match breach {
            Breach::TooManyInForts => refuse(format_args!("The forts can start with at most {most} companies.")),
            Breach::TooFewInForts => refuse(format_args!("The forts must start with at least {fewest} companies.")),
            Breach::EmptyFort => refuse(format_args!("That would leave a fort with no company. Each needs one.")),
            Breach::TooFewBattalions => refuse(format_args!(
                "{whole} whole battalions, with their headquarters, must fit among the {most} companies in the forts."
            )),
            Breach::NoRoom => rules::CITIES.refuse(format_args!("The cities have no room for the rest of the army.")),
        })
    }
}

enum Breach {
    TooManyInForts,
    TooFewInForts,
    EmptyFort,
    TooFewBattalions,
    NoRoom,
}
