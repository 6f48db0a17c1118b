use crate::{
    engine::{Choice, Form, Id, board::Point, part::Corrections},
    games::skirmish::{
        model::{Correction, State},
        scenario::{MOST_TURNS, Man, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn compose_placing(&self, state: &State, man: Id, at: Point, form: &mut Form) -> Option<Correction> {
        let at = self.table.clamp(at);
        let correction = self.compose_for_man(state, man, form, |man| Correction::PlaceMan { man, at })?;
        form.ask("/at", "Where he stands").point(at, vec![self.table.corners()]);
        Some(correction)
    }

    pub(super) fn compose_boxes(&self, state: &State, man: Id, boxes: u8, form: &mut Form) -> Option<Correction> {
        let man = self.ask_man(state, man, self.men.indexes(), form)?;
        let boxes =
            form.ask("/boxes", "His boxes (none kills him)").number(boxes, 0..=self.starting_record.boxes, "boxes");
        Some(Correction::SetBoxes { man, boxes })
    }

    pub(super) fn compose_weapon(
        &self,
        state: &State,
        man: Id,
        loaded: bool,
        shots: u8,
        form: &mut Form,
    ) -> Option<Correction> {
        let man = self.ask_man(state, man, self.men.indexes(), form)?;
        let most = self.starting_record.shots;
        let shots = form.ask("/shots", "His shots, counting one that is loaded").number(shots, 0..=most, "shots");
        let loaded = shots > 0 && form.ask("/loaded", "His weapon is loaded").flag(loaded);
        Some(Correction::SetWeapon { man, loaded, shots })
    }

    /// Offers each man for whom the rules accept the correction.
    pub(super) fn compose_for_man(
        &self,
        state: &State,
        drafted: Id,
        form: &mut Form,
        correction_for: impl Fn(Id) -> Correction,
    ) -> Option<Correction> {
        let is_accepted = |&man: &Man| self.check_correction(state, &correction_for(self.men.id(man))).is_ok();
        self.ask_man(state, drafted, self.men.indexes().filter(is_accepted), form).map(&correction_for)
    }

    fn ask_man(&self, state: &State, drafted: Id, men: impl Iterator<Item = Man>, form: &mut Form) -> Option<Id> {
        let describe = |man| Choice::new(self.men.id(man), self.man_in_words(state, man)).at(self.piece(state, man));
        form.ask("/man", "Which man").one(self.men.get(drafted), men, describe).map(|man| self.men.id(man))
    }
}

pub(super) fn compose_last_turn(state: &State, drafted: u8, form: &mut Form) -> Correction {
    let turn = form.ask("/turn", "The length of the game").number(drafted, state.turn..=MOST_TURNS, "turns");
    Correction::SetLastTurn { turn }
}
