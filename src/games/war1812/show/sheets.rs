//! Which sheets there are. Each subject has a `sheets_` file.

use crate::{
    engine::{
        Seat, Seats,
        part::{self, View as _},
        sheet::{Briefing, Sheet},
    },
    games::war1812::{
        model::State,
        scenario::{Side, War1812},
    },
};

impl part::Sheets for War1812 {
    fn briefing(&self, seat: Seat) -> Briefing {
        self.brief(seat.into())
    }

    /// Orders are read from the view, which leaves out those that are sealed.
    fn sheets(&self, state: &State, viewer: Seats) -> Vec<Sheet> {
        let view = self.view(state, viewer);
        let mut sheets = vec![self.score_sheet(state), self.ledger_sheet(state), self.courier_sheet(state, &view)];
        sheets.push(self.naval_plan_sheet(state, &view));
        sheets.extend(Side::BOTH.map(|side| self.forces_sheet(&view, side)));
        sheets.extend(state.get_battle().map(|battle| self.battle_table(state, battle)));
        sheets.extend(self.rosters(state));
        sheets.retain(|sheet| sheet.text.is_some() || !sheet.rows.is_empty());
        sheets
    }

    fn charts(&self) -> Vec<Sheet> {
        self.all_charts()
    }
}
