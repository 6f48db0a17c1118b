use crate::{
    engine::{
        Seat, Seats,
        part::{self, View as _},
        sheet::{Briefing, Sheet},
    },
    games::skirmish::{
        model::State,
        scenario::{Side, Skirmish},
    },
};

impl part::Sheets for Skirmish {
    fn briefing(&self, seat: Seat) -> Briefing {
        self.brief(Side::from(seat))
    }

    fn sheets(&self, state: &State, viewer: Seats) -> Vec<Sheet> {
        let view = self.view(state, viewer);
        let mut sides = Side::BOTH;
        sides.sort_by_key(|side| !viewer.contains(side.seat()));
        let mut sheets = vec![self.score_sheet(state), self.cards_sheet(&view)];
        sheets.extend(sides.map(|side| self.orders_sheet(&view, side, viewer.contains(side.seat()))));
        sheets.extend(self.battle_sheet(state));
        sheets.extend(sides.map(|side| self.roster_sheet(state, side)));
        sheets
    }

    fn charts(&self) -> Vec<Sheet> {
        self.chart_sheets()
    }
}
