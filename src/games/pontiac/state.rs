//! The position. Nothing in it is secret.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    army::{Army, Force, UnitIndex},
    battle::Battle,
    components::PlaceKind,
    map::{Map, PlaceIndex},
};
use crate::engine::Seats;

/// An officer and three privates.
pub const SMALLEST_COMPANY: u8 = 4;
pub const HIGHEST_INDEX: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// From 1, and 0 during set-up.
    pub turn: u8,
    pub phase: Phase,
    pub first_outbreak: Option<u8>,
    pub areas: Vec<AreaState>,
    pub places: Vec<PlaceState>,
    pub units: Vec<UnitState>,
    pub unplaced: Force,
    /// The units that count as companies: neither lost nor remnants.
    pub companies: Force,
    /// The units that have used this turn's move.
    pub moved: Force,
    /// The forces that seats have singled out, to list their orders.
    pub picked: Force,
    pub battles: Vec<Battle>,
    pub battles_so_far: u16,
    pub figures_lost: i32,
    pub british_points: i32,
    pub native_points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Setup,
    Movement { finished: Seats },
    Battles,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AreaState {
    pub index: u8,
    pub stance: Stance,
    /// The first turn in which its troops take orders.
    pub released_on: Option<u8>,
    /// This turn's forts lost and Native victories, less Native defeats.
    pub momentum: i32,
    /// This turn's.
    pub warriors_lost: i32,
}

/// Whether an area has yet to go to war, is at war, or has made peace for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Stance)]
pub enum Stance {
    #[default]
    Quiet,
    War,
    Peace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlaceState {
    pub units: Force,
    /// `None` where there never was a fort.
    pub fort: Option<FortStatus>,
    pub supply: u8,
    pub has_guns: bool,
    /// Evacuated, with no company entering since, so that those who linger cannot rebuild it.
    pub abandoned: bool,
    pub turns_rebuilding: u8,
    pub reinforced: bool,
    pub has_sortied: bool,
    pub idle_batteaux: Batteaux,
    pub moved_batteaux: Batteaux,
}

/// The condition of a fort. A besieged fort is still in British hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::FortStatus)]
pub enum FortStatus {
    Held,
    Besieged,
    Lost,
}

/// A number of batteaux.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Batteaux)]
pub struct Batteaux {
    /// Those from the forts, which are never replaced.
    pub counted: u16,
    /// Those from the East, which go no farther than the first fort.
    pub eastern: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitState {
    /// `None` before it is placed and after it is lost.
    pub at: Option<PlaceIndex>,
    pub figures: u8,
    /// Kept for companies only.
    pub has_officer: bool,
    pub aboard: Option<UnitIndex>,
    /// The turn in which a ship's damaged rigging slows her.
    pub slowed_on: Option<u8>,
    pub needs_repairs: bool,
}

impl State {
    /// The map with its batteaux (`pontiac.forts`), and no unit on it.
    pub fn new(map: &Map, army: &Army) -> Self {
        let places = map.places.iter().map(|place| PlaceState {
            fort: (place.kind == PlaceKind::Fort).then_some(FortStatus::Held),
            has_guns: place.kind == PlaceKind::Fort,
            idle_batteaux: Batteaux { counted: place.value.div_ceil(2).into(), eastern: 0 },
            ..PlaceState::default()
        });
        let units = army.units.iter().map(|unit| UnitState {
            figures: unit.figures,
            has_officer: unit.kind.is_company(),
            ..UnitState::default()
        });
        Self {
            turn: 0,
            phase: Phase::Setup,
            first_outbreak: None,
            areas: vec![AreaState::default(); map.areas.len()],
            places: places.collect(),
            units: units.collect(),
            unplaced: (0..army.units.len()).collect(),
            companies: army.infantry,
            moved: Force::NONE,
            picked: Force::NONE,
            battles: Vec::new(),
            battles_so_far: 0,
            figures_lost: 0,
            british_points: 0,
            native_points: 0,
        }
    }

    pub fn at(&self, place: PlaceIndex) -> Force {
        self.places[place].units
    }

    /// Where the first of a force stands.
    pub fn place_of(&self, force: Force) -> Option<PlaceIndex> {
        self.units[force.first()?].at
    }

    pub fn companies_at(&self, place: PlaceIndex) -> Force {
        self.at(place) & self.companies
    }

    pub fn is_british_fort(&self, place: PlaceIndex) -> bool {
        matches!(self.places[place].fort, Some(FortStatus::Held | FortStatus::Besieged))
    }

    pub fn is_besieged(&self, place: PlaceIndex) -> bool {
        self.places[place].fort == Some(FortStatus::Besieged)
    }

    pub fn passengers(&self, ship: UnitIndex) -> Force {
        let here = self.units[ship].at.map_or(Force::NONE, |place| self.at(place));
        here.iter().filter(|&unit| self.units[unit].aboard == Some(ship)).collect()
    }

    pub fn in_battle(&self) -> Force {
        self.battles.iter().fold(Force::NONE, |force, battle| force | battle.force)
    }

    pub fn figures(&self, force: Force) -> u16 {
        force.iter().map(|unit| u16::from(self.units[unit].figures)).sum()
    }

    pub fn put(&mut self, force: Force, place: Option<PlaceIndex>) {
        for unit in force.iter() {
            if let Some(from) = std::mem::replace(&mut self.units[unit].at, place) {
                self.places[from].units -= Force::only(unit);
            }
        }
        if let Some(place) = place {
            self.places[place].units |= force;
            self.places[place].abandoned &= !force.meets(self.companies);
        }
        (self.unplaced, self.picked) = (self.unplaced - force, self.picked - force);
    }

    pub fn spend_move(&mut self, force: Force) {
        (self.moved, self.picked) = (self.moved | force, self.picked - force);
    }

    /// With no figures, the unit leaves the map.
    pub fn set_strength(&mut self, unit: UnitIndex, figures: u8, has_officer: bool) {
        let only = Force::only(unit);
        let is_company = has_officer && figures >= SMALLEST_COMPANY;
        self.companies = if is_company { self.companies | only } else { self.companies - only };
        self.units[unit] = UnitState { figures, has_officer, ..self.units[unit] };
        if figures == 0 {
            self.put(only, None);
            self.units[unit] = UnitState::default();
        }
    }
}

impl PlaceState {
    pub fn batteaux(&self) -> Batteaux {
        self.idle_batteaux.plus(self.moved_batteaux)
    }
}

impl Batteaux {
    pub const NONE: Self = Self { counted: 0, eastern: 0 };

    pub fn total(self) -> u16 {
        self.counted.saturating_add(self.eastern)
    }

    /// Up to `count` of them, the counted ones first.
    pub fn take(self, count: u16) -> Self {
        let counted = count.min(self.counted);
        Self { counted, eastern: (count - counted).min(self.eastern) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            counted: self.counted.saturating_add(other.counted),
            eastern: self.eastern.saturating_add(other.eastern),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            counted: self.counted.saturating_sub(other.counted),
            eastern: self.eastern.saturating_sub(other.eastern),
        }
    }
}
