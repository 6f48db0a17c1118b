//! What a player reads beside the board. Nothing is hidden, so all viewers get the same.

use crate::{
    engine::{
        Seat, Seats, part,
        sheet::{Briefing, Sheet},
    },
    games::pontiac::{model::State, scenario::Pontiac},
};

impl part::Sheets for Pontiac {
    fn briefing(&self, seat: Seat) -> Briefing {
        self.briefing_of(seat.into())
    }

    fn sheets(&self, state: &State, _: Seats) -> Vec<Sheet> {
        let mut sheets = vec![self.score_sheet(state)];
        sheets.extend(state.pending.iter().map(|pending| self.sheet_of_battle(state, pending)));
        sheets.extend([self.areas_sheet(state), self.forts_sheet(state)]);
        sheets.extend(self.army_sheets(state));
        sheets
    }

    fn charts(&self) -> Vec<Sheet> {
        self.all_charts()
    }
}
