//! Who may set out, in a column or in batteaux.

use crate::{
    engine::{Id, Resolution, Rule, Violation, require, wording::counted_as},
    games::pontiac::{
        model::{Batteaux, Event, State},
        rulebook::{BATTEAUX, FORCES, ONE_MOVE, SHIPS, SPARE_BATTEAUX, STACKING, TRADERS},
        scenario::{COMPANY_LOAD, Force, Means, Place, PlaceKind, Pontiac, Role, Unit},
    },
};

pub const MOST_COMPANIES_IN_A_COLUMN: usize = 6;
pub const MOST_HEADQUARTERS_IN_A_COLUMN: usize = 2;

/// A force that is ready to set out.
#[derive(Clone, Copy)]
pub struct Party {
    pub means: Means,
    /// With its ship, if it has one.
    pub force: Force,
    pub from: Place,
    pub batteaux: Batteaux,
    /// How far it can go, in half links.
    pub allowance: u32,
}

impl Party {
    pub(super) fn new(means: Means, force: Force, from: Place) -> Self {
        Self { means, force, from, batteaux: Batteaux::NONE, allowance: means.allowance() }
    }

    pub(super) fn convoy(force: Force, from: Place, batteaux: Batteaux) -> Self {
        Self { batteaux, ..Self::new(Means::Batteaux, force, from) }
    }
}

impl Pontiac {
    pub(super) fn free_to_move(&self, state: &State, place: Place) -> Force {
        let unmoved = state.at(place) - state.moved;
        if self.map.is_kind(place, PlaceKind::Lake) {
            unmoved & self.army.ships
        } else if state.is_british_fort(place) {
            unmoved - self.army.traders
        } else {
            unmoved
        }
    }

    /// Where the units are, if they are together and free to move.
    pub(super) fn check_ready(&self, state: &State, force: Force) -> Result<Place, Violation> {
        let Some(first) = force.first() else {
            return Err(ONE_MOVE.refuse(format_args!("Name at least one unit.")));
        };
        let from = state.units[first].at.ok_or_else(|| self.refusal_of(first, &FORCES, "is lost."))?;
        self.check_news(state, from)?;
        let Some(held) = (force - self.free_to_move(state, from)).first() else { return Ok(from) };

        let now = state.units[held];
        Err(if now.at.is_none() {
            self.refusal_of(held, &FORCES, "is lost.")
        } else if now.at != Some(from) {
            self.refusal_of(held, &ONE_MOVE, "is not with the others. Move it separately.")
        } else if state.moved.contains(held) {
            self.refusal_of(held, &ONE_MOVE, "has had its move this turn.")
        } else if now.aboard.is_some() {
            self.refusal_of(held, &SHIPS, "is on the lake, and goes where its ship goes.")
        } else {
            self.refusal_of(held, &TRADERS, "will not leave a fort unless it is evacuated.")
        })
    }

    fn refusal_of(&self, unit: Unit, rule: &'static Rule, why: &str) -> Violation {
        rule.refuse(format_args!("{} {why}", self.army.name(unit)))
    }

    fn check_troops_ready(&self, state: &State, force: Force) -> Result<Place, Violation> {
        let from = self.check_ready(state, force)?;
        require!(!force.meets(self.army.ships), SHIPS, "A ship moves by `pontiac.sail`.");
        Ok(from)
    }

    pub fn check_column(&self, state: &State, role: Role, units: &[Id]) -> Result<Party, Violation> {
        let force = self.check_own_units(role, units)?;
        let from = self.check_troops_ready(state, force)?;
        require!(
            (force & state.companies).len() <= MOST_COMPANIES_IN_A_COLUMN
                && (force & self.army.headquarters).len() <= MOST_HEADQUARTERS_IN_A_COLUMN,
            STACKING,
            "A column holds at most {MOST_COMPANIES_IN_A_COLUMN} companies and \
             {MOST_HEADQUARTERS_IN_A_COLUMN} headquarters. Split it in two."
        );
        Ok(Party::new(Means::Land, force, from))
    }

    pub fn check_convoy(&self, state: &State, role: Role, units: &[Id], spare: u8) -> Result<Party, Violation> {
        let force = self.check_own_units(role, units)?;
        let from = self.check_troops_ready(state, force)?;
        let (loaded, spare) = (self.batteaux_to_carry(force), u16::from(spare));
        require!(spare <= loaded, SPARE_BATTEAUX, "These troops can tow at most {loaded} spare.");
        let (needed, on_hand) = (loaded + spare, self.batteaux_on_hand(state, from));
        require!(
            needed <= on_hand.total(),
            BATTEAUX,
            "That takes {}, and {} has {} that can still move.",
            counted_as(needed, "batteau", "batteaux"),
            self.map.name(from),
            on_hand.total()
        );
        Ok(Party::convoy(force, from, on_hand.take(needed)))
    }

    /// The seat's troops, wherever they are, that could each set out alone in a column or in batteaux.
    pub fn able_to_go(&self, state: &State, role: Role, means: Means) -> Force {
        let has_a_way = |&place: &Place| {
            let has_transport = means != Means::Batteaux || self.batteaux_on_hand(state, place).total() > 0;
            has_transport && self.has_news(state, place) && !self.routes.in_a_turn(means, place).is_empty()
        };
        let places = self.map.places.indexes().filter(has_a_way);
        let free = places.fold(Force::NONE, |free, place| free | self.free_to_move(state, place));
        (free - self.army.ships) & self.army.commanded_by(role)
    }

    /// Each batteau carries one company.
    pub fn batteaux_to_carry(&self, force: Force) -> u16 {
        self.army.load(force).div_ceil(COMPANY_LOAD) as u16
    }

    pub(super) fn batteaux_on_hand(&self, state: &State, place: Place) -> Batteaux {
        let idle = state.places[place].idle_batteaux;
        if self.map.is_eastern(place) { idle.with_eastern_supply() } else { idle }
    }

    /// Whether they can be left there with no troops.
    pub fn is_safe_for_batteaux(&self, state: &State, place: Place) -> bool {
        self.map.is_eastern(place) || state.is_british_fort(place)
    }

    /// `pontiac.spare_batteaux` and `pontiac.eastern_batteaux`, at the end of a turn.
    pub(super) fn resolve_stray_batteaux(&self, cx: &mut Resolution<Self>) {
        for place in self.map.places.indexes() {
            let state = cx.state();
            let here = state.places[place].batteaux();
            let is_eastern = self.map.is_eastern(place);
            let is_attended = (state.at(place) - self.army.ships).any();
            let is_safe = is_attended || self.is_safe_for_batteaux(state, place);
            let is_under_way = is_attended && !is_eastern && !self.map.is_kind(place, PlaceKind::Fort);
            let batteaux = Batteaux {
                counted: if is_safe { 0 } else { here.counted },
                eastern: if is_under_way { 0 } else { here.eastern },
            };
            if batteaux != Batteaux::NONE {
                cx.emit(Event::BatteauxRemoved { place: self.map.id(place), batteaux });
            }
        }
    }
}
