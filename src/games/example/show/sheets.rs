use crate::{
    engine::{
        Seat, Seats, part,
        sheet::{Briefing, Row, Sheet, SheetKind, cells},
        wording::counted,
    },
    games::example::{
        model::State,
        play::LEAST_TO_FORD,
        rulebook::{ESCAPE, FORD, VICTORY},
        scenario::{Example, Fate, Side},
    },
};

impl part::Sheets for Example {
    fn briefing(&self, seat: Seat) -> Briefing {
        let (fort, days) = (self.name(self.fort), counted(self.days, "day"));
        Briefing {
            goal: match Side::from(seat) {
                Side::Courier => format!("You are the courier. Reach {fort} within {days}."),
                Side::Hunters => format!("You are the hunters. Catch the courier, or keep him from {fort} for {days}."),
            },
            how_points_come: "There are none: one side wins outright.".into(),
            order_of_play: "The hunters hide in secret. Then the courier rides one trail a day.".into(),
            bear_in_mind: "A ford can cost a day, and the hunters strike only once.".into(),
        }
    }

    fn sheets(&self, state: &State, _: Seats) -> Vec<Sheet> {
        let rows = [Row::of(cells!["At the start", self.days]), Row::of(cells!["Left", state.days_left])];
        vec![Sheet::new(SheetKind::Score, "score", "The race").citing(&VICTORY).columns(["Time", "Days"]).rows(rows)]
    }

    fn charts(&self) -> Vec<Sheet> {
        let ford = format!("Roll a die. The courier crosses on {} or more.", LEAST_TO_FORD - self.ford_bonus());
        let fates = self.escape.iter().map(|row| {
            Row::of(cells![row.up_to, if row.fate == Fate::Caught { "He is caught" } else { "He escapes" }])
        });
        vec![
            Sheet::new(SheetKind::Chart, "ford", "Fords").citing(&FORD).saying(ford),
            Sheet::new(SheetKind::Chart, "escape", "Escape")
                .citing(&ESCAPE)
                .columns(["Roll up to", "Fate"])
                .rows(fates),
        ]
    }
}
