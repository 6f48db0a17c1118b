//! Placing the army, by the scenario and then by the players. A placement is refused as soon as it
//! would make a legal set-up impossible.

use super::setup_limits::Tally;
use crate::{
    engine::{Id, Numbered, Problems, Resolution, Violation, part::Model, require, text, wording::counted},
    games::pontiac::{
        model::{Command, Event, State},
        rulebook::{CITIES, FORTS, PLACEMENT},
        scenario::{Force, Place, PlaceKind, Places, Pontiac, Role},
    },
};

/// Units, and where they are to start.
#[derive(Clone, Copy)]
pub struct Placement {
    force: Force,
    at: Place,
}

impl Pontiac {
    /// Gives the position that the scenario's sound postings make.
    pub(super) fn check_postings(&self, problems: &mut Problems) -> State {
        let mut state = self.before_deployment();
        for (number, posting) in self.deployment.iter().enumerate() {
            let pointer = format!("/deployment/{number}/place");
            let place = problems.find(pointer, &self.map.places, posting.place);
            for (position, &id) in posting.units.iter().enumerate() {
                let pointer = format!("/deployment/{number}/units/{position}");
                let unit = problems.find(&pointer, &self.army.units, id);
                let (Some(unit), Some(at)) = (unit, place) else { continue };
                let placement = Placement { force: Force::only(unit), at };
                match self.check_post(&state, placement) {
                    Ok(()) => self.apply(&mut state, &self.placed(placement)),
                    Err(violation) => problems.add(pointer, violation.detail),
                }
            }
        }
        state
    }

    /// The scenario must give each fort the traders of its class, since no player places them.
    pub(super) fn check_traders(&self, state: &State, problems: &mut Problems) {
        for unit in (self.army.traders & state.unplaced).iter() {
            let pointer = format!("/units/{}", unit.position());
            problems.add(pointer, "Traders must be given a fort in `deployment`.");
        }
        for fort in self.map.forts.iter() {
            let due = self.fort_class(fort).map_or(0, |class| usize::from(class.traders));
            let found = (state.at(fort) & self.army.traders).len();
            let bands = &counted(due, "band");
            problems.require(
                found == due,
                format!("/places/{}/value", fort.position()),
                text!("A fort of this value starts with {bands} of traders, not {found}."),
            );
        }
    }

    pub(super) fn check_setup_can_be_finished(&self, state: &State, problems: &mut Problems) {
        for breach in self.tally(|place| state.at(place), state.unplaced).breaches() {
            problems.add("/deployment", self.refusal_for(breach).detail);
        }
    }

    pub fn left_to_place(&self, state: &State, role: Role) -> Force {
        state.unplaced & self.army.commanded_by(role)
    }

    /// Offers the seat's next unit, alone and with the rest of its regiment.
    pub(super) fn list_placements(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        let next = self.left_to_place(state, role).first().expect("an awaited seat has a unit");
        self.list_posts(state, Force::only(next), actions);
        if let Some(&regiment) = self.army.members.values().find(|members| members.contains(next)) {
            let together = regiment & state.unplaced;
            if together.len() > 1 {
                self.list_posts(state, together, actions);
            }
        }
    }

    fn list_posts(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        for at in self.posts_for(state, force) {
            actions.push(Command::Place { units: self.army.ids(force), at: self.map.id(at) });
        }
    }

    /// Where these units could start together.
    pub fn posts_for(&self, state: &State, force: Force) -> impl Iterator<Item = Place> {
        self.map.places.indexes().filter(move |&at| {
            let placement = Placement { force, at };
            matches!(self.map.places[at].kind, PlaceKind::Fort | PlaceKind::City)
                && self.check_post(state, placement).is_ok()
                && self.tally_after(state, placement).breaches().next().is_none()
        })
    }

    pub(super) fn check_placement(
        &self,
        state: &State,
        role: Role,
        units: &[Id],
        at: Id,
    ) -> Result<Placement, Violation> {
        let force = self.check_own_units(role, units)?;
        let placement = Placement { force, at: self.map.places.find(at)? };
        require!(force.any(), PLACEMENT, "Name at least one unit to place.");
        self.check_post(state, placement)?;
        match self.tally_after(state, placement).breaches().next() {
            Some(breach) => Err(self.refusal_for(breach)),
            None => Ok(placement),
        }
    }

    /// Whether these units can start there at all.
    fn check_post(&self, state: &State, Placement { force, at }: Placement) -> Result<(), Violation> {
        let place = &self.map.places[at];
        if let Some(unit) = (force - state.unplaced).first() {
            let name = self.army.name(unit);
            return Err(PLACEMENT.refuse(format_args!("{name} is already placed.")));
        }
        require!(place.port || !force.meets(self.army.ships), PLACEMENT, "A ship starts at a port.");
        if place.kind == PlaceKind::Fort {
            return Ok(());
        }
        require!(!force.meets(self.army.traders), FORTS, "Traders start in a fort.");
        require!(place.kind == PlaceKind::City, CITIES, "Troops start in a fort or a city.");
        let companies = ((state.at(at) | force) & self.army.infantry).len();
        let (most, city) = (usize::from(place.capacity), &place.name);
        require!(companies <= most, CITIES, "At most {most} companies can start in {city}.");
        Ok(())
    }

    fn tally_after(&self, state: &State, Placement { force, at }: Placement) -> Tally {
        let units_at = |place| if place == at { state.at(place) | force } else { state.at(place) };
        self.tally(units_at, state.unplaced - force)
    }

    pub(super) fn resolve_placement(&self, placement: Placement, cx: &mut Resolution<Self>) {
        cx.emit(self.placed(placement));
    }

    /// Nobody is asked where to put the next unit if only one place is left for it.
    pub(super) fn resolve_forced_placements(&self, cx: &mut Resolution<Self>) {
        while self.revision.skips_empty_decisions()
            && let Some(force) = cx.state().unplaced.first().map(Force::only)
            && let Some(at) = Places::from_iter(self.posts_for(cx.state(), force).take(2)).sole()
        {
            self.resolve_placement(Placement { force, at }, cx);
        }
    }

    fn placed(&self, Placement { force, at }: Placement) -> Event {
        Event::Placed { units: self.army.ids(force), at: self.map.id(at) }
    }
}
