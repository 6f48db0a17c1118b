//! The score (`pontiac.scoring`), and who has won (`pontiac.victory`).

use std::cmp::Ordering;

use crate::{
    engine::{Outcome, part},
    games::pontiac::{
        model::{Phase, Stance, State},
        scenario::{Place, Pontiac, Side},
    },
};

impl part::Victory for Pontiac {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        if state.phase != Phase::Over {
            return None;
        }
        let (british, native) = (state.points[Side::British], state.points[Side::Native]);
        let winner = match british.cmp(&native) {
            Ordering::Greater => Some(Side::British),
            Ordering::Less => Some(Side::Native),
            Ordering::Equal => None,
        };
        let reason = match winner {
            Some(Side::British) => format!("The British win by {british} points to {native}."),
            Some(Side::Native) => format!("The Native nations win by {native} points to {british}."),
            None => format!("The campaign is drawn at {british} points each."),
        };
        let scores = Side::BOTH.map(|side| (side.seat(), state.points[side])).to_vec();
        Some(Outcome { winner: winner.map(Side::seat), reason, scores })
    }
}

impl Pontiac {
    pub fn scorer_of(&self, state: &State, fort: Place) -> Side {
        let is_held = state.is_british_fort(fort) && self.garrison(state, fort).any();
        if is_held { Side::British } else { Side::Native }
    }

    /// What each side would score as things stand.
    pub fn points_for_turn(&self, state: &State) -> [i32; 2] {
        let mut points = [0_i32; 2];
        for fort in self.map.forts.iter() {
            points[self.scorer_of(state, fort)] += i32::from(self.map.places[fort].value);
        }
        for ship in self.army.ships.iter().filter(|&ship| state.units[ship].figures > 0) {
            points[Side::British] += i32::from(self.army.ship(ship).points);
        }
        for (area, entry) in self.map.areas.iter() {
            if let Some(uprising) = &entry.uprising
                && state.areas[area].stance == Stance::War
            {
                points[Side::Native] += i32::from(uprising.points);
            }
        }
        points
    }
}
