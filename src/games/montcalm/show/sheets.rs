//! What a player reads beside the board. Nothing is hidden, so every viewer has the same sheets.

use crate::{
    engine::{
        Seat, Seats, part,
        sheet::{Briefing, Sheet},
    },
    games::montcalm::{
        model::State,
        scenario::{Montcalm, Side},
    },
};

impl part::Sheets for Montcalm {
    fn briefing(&self, seat: Seat) -> Briefing {
        self.briefing_of(Side::from(seat))
    }

    fn sheets(&self, state: &State, _: Seats) -> Vec<Sheet> {
        let mut sheets = vec![self.track_sheet(state), self.victory_sheet(state)];
        sheets.extend(self.battle_sheet(state));
        sheets.extend(self.siege_sheet(state));
        for side in Side::BOTH {
            sheets.extend([self.forces_sheet(state, side), self.reinforcements_sheet(state, side)]);
        }
        sheets.extend([self.nations_sheet(state), self.supply_sheet(state)]);
        sheets
    }

    fn charts(&self) -> Vec<Sheet> {
        vec![
            self.calendar_chart(),
            self.command_chart(),
            self.units_chart(),
            self.movement_chart(),
            self.sea_chart(),
            self.combat_chart(),
            self.siege_chart(),
            self.capture_chart(),
            self.raid_chart(),
            self.alliance_chart(),
            self.forage_chart(),
            self.winter_chart(),
            self.reinforcement_chart(Side::British),
            self.reinforcement_chart(Side::French),
        ]
    }
}
