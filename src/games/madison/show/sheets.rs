use crate::{
    engine::{
        Seat, Seats, part,
        sheet::{Briefing, Sheet},
    },
    games::madison::{model::State, scenario::Madison},
};

impl part::Sheets for Madison {
    fn briefing(&self, _: Seat) -> Briefing {
        Briefing {
            goal: String::new(),
            how_points_come: String::new(),
            order_of_play: String::new(),
            bear_in_mind: String::new(),
        }
    }

    fn sheets(&self, _: &State, _: Seats) -> Vec<Sheet> {
        Vec::new()
    }

    fn charts(&self) -> Vec<Sheet> {
        Vec::new()
    }
}
