use crate::{
    engine::{
        Seat, Seats, part,
        sheet::{Briefing, Sheet},
    },
    games::madison::{
        model::State,
        scenario::{Madison, Side},
    },
};

impl part::Sheets for Madison {
    fn briefing(&self, seat: Seat) -> Briefing {
        let side = Side::from(seat);
        Briefing {
            goal: self.goal(side),
            how_points_come: self.how_points_come(side),
            order_of_play: self.order_of_play(),
            bear_in_mind: self.bear_in_mind(),
        }
    }

    fn sheets(&self, state: &State, viewer: Seats) -> Vec<Sheet> {
        let mut sheets = vec![self.score_sheet(state)];
        sheets.extend(self.card_sheets(state, viewer));
        sheets.extend(Side::BOTH.into_iter().filter_map(|side| self.standing_orders_sheet(state, side, viewer)));
        sheets.extend(self.operations_sheet(state));
        sheets.extend(self.battle_sheets(state));
        sheets.extend(self.roster_sheets(state));
        sheets
    }

    fn charts(&self) -> Vec<Sheet> {
        vec![
            self.land_results_chart(),
            self.odds_chart(),
            self.land_modifiers_chart(),
            self.naval_results_chart(),
            Self::naval_modifiers_chart(),
            self.movement_chart(),
            self.holds_chart(),
            self.years_chart(),
            self.limits_chart(),
            self.victory_chart(),
        ]
    }
}
