use crate::{
    engine::{Choice, Form, Id, part::Corrections},
    games::madison::{
        model::{Correction, State, Works},
        play::GREATEST_LEAD,
        scenario::{Madison, Side},
    },
};

/// The limit in the schema of a space's works.
const STRONGEST_FORT: u8 = 20;

pub fn compose_score(drafted: i32, form: &mut Form) -> Correction {
    let question = form.ask("/score", "The American lead, negative for a British one");
    Correction::SetScore { score: question.number(drafted, -GREATEST_LEAD..=GREATEST_LEAD, "points") }
}

impl Madison {
    pub(super) fn compose_placing(
        &self,
        state: &State,
        unit: Id,
        at: Id,
        reduced: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let can_place = move |unit, at, is_reduced| self.placing_fault(state, unit, at, is_reduced).is_none();
        let places_for = |unit| self.places.indexes().filter(move |&at| can_place(unit, at, false));
        let units = self.units.indexes().filter(|&unit| places_for(unit).next().is_some());
        let unit =
            form.ask("/unit", "Who").one(self.units.get(unit), units, |unit| self.counter_choice(state, unit))?;

        // A unit that cannot go where the draft says stays where it is.
        let drafted = self.places.get(at).filter(|&at| can_place(unit, at, false)).or(state.place_of(unit));
        let at = form.ask("/at", "Where").one(drafted, places_for(unit), |at| self.place_choice(at))?;
        let condition = self.condition(unit, true).filter(|_| can_place(unit, at, true));
        let reduced = condition.is_some_and(|condition| form.ask("/reduced", condition).flag(reduced));
        Some(Correction::PlaceUnit { unit: self.units.id(unit), at: self.places.id(at), reduced })
    }

    pub(super) fn compose_removal(&self, state: &State, drafted: Id, form: &mut Form) -> Option<Correction> {
        let describe = |unit| self.counter_choice(state, unit);
        let unit = form.ask("/unit", "Who").one(self.units.get(drafted), state.on_map.iter(), describe)?;
        Some(Correction::RemoveUnit { unit: self.units.id(unit) })
    }

    pub(super) fn compose_works(&self, at: Id, drafted: Works, form: &mut Form) -> Option<Correction> {
        let at =
            form.ask("/at", "Where").one(self.places.get(at), self.map.spaces.iter(), |at| self.place_choice(at))?;
        let works = Works {
            fort: form.ask("/works/fort", "The fort's strength, or 0 for none").number(
                drafted.fort,
                0..=STRONGEST_FORT,
                "",
            ),
            destroyed: form.ask("/works/destroyed", "The town is destroyed").flag(drafted.destroyed),
            depot: form.ask("/works/depot", "It has a depot").flag(drafted.depot),
        };
        Some(Correction::SetWorks { at: self.places.id(at), works })
    }

    pub(super) fn compose_lake_marker(
        &self,
        state: &State,
        lake: Id,
        holder: Option<Side>,
        form: &mut Form,
    ) -> Option<Correction> {
        let marking = |lake, holder| Correction::SetLakeMarker { lake: self.places.id(lake), holder };
        let lakes = self.map.lakes.iter().filter(|&lake| self.check_correction(state, &marking(lake, holder)).is_ok());
        let lake = form.ask("/lake", "Which lake").one(self.places.get(lake), lakes, |lake| self.place_choice(lake))?;
        let describe = |side: Side| Choice::new(side, side);
        Some(marking(
            lake,
            form.ask("/holder", "Who has its marker").one_or_none("Nobody", holder, Side::BOTH, describe),
        ))
    }
}
