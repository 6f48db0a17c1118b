//! How the rescue stands.

use super::phrases::provenance;
use crate::{
    engine::{
        part::Victory,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::skirmish::{
        model::{State, Status},
        rulebook::RESCUE,
        scenario::{Inches, Man, Men, Side, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn score_sheet(&self, state: &State) -> Sheet {
        let verdict = match (self.outcome(state), self.rescuer(state)) {
            (Some(outcome), _) => outcome.reason,
            (None, Some(man)) => format!("If the turn ended now, {} would free the captives.", self.name(man)),
            (None, None) => {
                format!("The defenders hold the captives, and win if they still do after turn {}.", state.last_turn)
            }
        };
        let text = format!(
            "{verdict} A rescue needs a colonial in {} at the end of a turn, with no defender within {} of him.{}",
            self.enclosure.name,
            Inches(self.mission.guard),
            provenance(&[RESCUE.origin, self.mission.origin])
        );
        let turn = if state.turn == 0 { "Not begun".into() } else { format!("{} of {}", state.turn, state.last_turn) };
        let is_inside = |&man: &Man| self.enclosure.contains(state.men[man].at);
        let inside = Vec::from_iter(self.on_table(state, Side::Colonial).filter(is_inside));
        let foremost = self.foremost_colonial(state).filter(|_| inside.is_empty()).map(|man| {
            let standing = format!("{}, {}", self.name(man), self.nearness_in_words(state.men[man].at));
            Row::of(cells!["Nearest colonial", standing]).on([self.men.id(man)])
        });
        Sheet::new(SheetKind::Score, "score", "The rescue")
            .citing(&RESCUE)
            .saying(text)
            .columns(["What counts", "How it stands"])
            .rows([Row::of(cells!["Turn", turn])])
            .rows(foremost)
            .rows(inside.into_iter().map(|man| self.row_for_intruder(state, man)))
            .rows(Side::BOTH.map(|side| self.row_for_strength(state, side)))
    }

    fn row_for_intruder(&self, state: &State, man: Man) -> Row {
        let guards: Men = self.guards(state, state.men[man].at).collect();
        let standing = if guards.any() { format!("Held off by {}", self.names(guards)) } else { "Unguarded".into() };
        let who = format!("{}, in {}", self.name(man), self.enclosure.name);
        Row::of(cells![who, standing]).on([self.men.id(man)]).on(self.men.ids(guards.iter()))
    }

    fn row_for_strength(&self, state: &State, side: Side) -> Row {
        let count = |status| self.men_of_side[side].filter(|man| state.men[man].status == status).len();
        let [standing, fled, dead] = [Status::OnTable, Status::Fled, Status::Dead].map(count);
        Row::of(cells![capitalised(&side.to_string()), format!("{standing} on the table, {fled} fled, {dead} dead")])
    }
}
