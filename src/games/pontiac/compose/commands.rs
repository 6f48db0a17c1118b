//! Placing, picking and sorties. Moves are in `moves`, and battles on the table in `report`.

use super::choices::Muster;
use crate::{
    engine::{Form, Id, part::Dispatch},
    games::pontiac::{
        model::{Command, State},
        scenario::{Force, Place, Places, Pontiac, Role, Unit},
    },
};

impl Pontiac {
    pub(super) fn compose_placement(
        &self,
        state: &State,
        role: Role,
        drafted: &[Id],
        at: Id,
        form: &mut Form,
    ) -> Option<Command> {
        let muster = Muster { label: "Who is placed", drafted, candidates: self.left_to_place(state, role), fewest: 1 };
        let units = self.ask_units(state, muster, |force| self.posts_for(state, force).next().is_some(), form)?;
        let posts = self.posts_for(state, self.army.known(&units));
        let at = form.ask("/at", "Where").one(self.map.places.get(at), posts, |place| self.place_choice(place))?;
        Some(Command::Place { units: units.into(), at: self.map.id(at) })
    }

    pub(super) fn compose_pick(&self, state: &State, role: Role, drafted: &[Id], form: &mut Form) -> Option<Command> {
        let candidates = self.map.places.indexes().fold(Force::NONE, |all, at| all | self.pickable(state, role, at));
        let muster = Muster { label: "Who is picked", drafted, candidates, fewest: 0 };
        Some(Command::Pick { units: self.ask_units_settled(state, muster, form, Some)?.into() })
    }

    pub(super) fn compose_sortie(
        &self,
        state: &State,
        role: Role,
        fort: Id,
        drafted: &[Id],
        form: &mut Form,
    ) -> Option<Command> {
        let can_go = |fort: Place, troops: Force| {
            let sortie = Command::Sortie { fort: self.map.id(fort), units: self.army.ids(troops) };
            self.check(state, role.seat(), &sortie).is_ok()
        };
        let places = Places::from_iter(state.battles().map(|battle| battle.place));
        let forts = places.filter(|fort| can_go(fort, self.free_to_sortie(state, role, fort)));
        let describe = |fort| self.place_choice(fort);
        let fort = form.ask("/fort", "From which fort").one(self.map.places.get(fort), forts.iter(), describe)?;

        let candidates = self.free_to_sortie(state, role, fort);
        let with_a_company = |mut named: Vec<Unit>| {
            if !can_go(fort, named.iter().copied().collect()) {
                named.push((candidates & state.companies).first()?);
            }
            Some(named)
        };
        let muster = Muster { label: "Who goes out", drafted, candidates, fewest: 1 };
        let units = self.ask_units_settled(state, muster, form, with_a_company)?;
        Some(Command::Sortie { fort: self.map.id(fort), units: units.into() })
    }
}
