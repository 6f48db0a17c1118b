//! `VICTORY`, which is judged at the end of each year.

use crate::{
    engine::{Outcome, part},
    games::montcalm::{
        model::{State, Task, Victory},
        scenario::{Montcalm, Side, Sites},
    },
};

pub(super) struct Win {
    pub winner: Side,
    pub victory: Victory,
}

impl part::Victory for Montcalm {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let Task::Over { winner, victory } = state.task else { return None };
        let scores = Side::BOTH.map(|side| (side.seat(), state.lead(side))).into();
        Some(Outcome { winner: Some(winner.seat()), reason: verdict(winner, victory), scores })
    }
}

impl Montcalm {
    pub(super) fn win_at_end_of_year(&self, state: &State) -> Option<Win> {
        // The French have the benefit of an even track.
        let ahead = if state.lead(Side::British) > 0 { Side::British } else { Side::French };
        let conqueror = [ahead, ahead.enemy()].into_iter().find(|&side| self.has_conquered(state, side));
        if let Some(winner) = conqueror {
            Some(Win { winner, victory: Victory::Capitulation })
        } else if let Some(winner) = self.ascendant(state)
            && state.ascendant == Some(winner)
        {
            Some(Win { winner, victory: Victory::Ascendancy })
        } else if self.tables.calendar.is_in_last_year(state.turn) {
            Some(Win { winner: ahead, victory: Victory::Peace })
        } else {
            None
        }
    }

    /// The sites that a side capitulates for losing.
    pub fn key_sites(&self, side: Side) -> Sites {
        self.map.sites_in_play.filter(|site| self.site(site).key && self.site(site).side == Some(side))
    }

    pub fn has_conquered(&self, state: &State, side: Side) -> bool {
        let enemy_keys = self.key_sites(side.enemy());
        enemy_keys.any() && enemy_keys.is_within(state.held[side])
    }
}

pub fn verdict(winner: Side, victory: Victory) -> String {
    let how = match victory {
        Victory::Ascendancy => "the Political Track has stood at their end for two years running",
        Victory::Capitulation => "they hold all the enemy's key sites",
        Victory::Peace if winner == Side::British => "the Political Track favours them at the peace",
        Victory::Peace => "the Political Track does not favour the British at the peace",
    };
    format!("The {} win: {how}.", winner.name())
}
