//! The Political Track with its working, and how near each side is to each way of winning.

use super::phrases::standing;
use crate::{
    engine::sheet::{Row, Sheet, SheetKind, cells},
    games::montcalm::{
        model::{State, Task},
        play::verdict,
        rulebook::{CAPTURE, VICTORY},
        scenario::{Montcalm, Side},
    },
};

impl Montcalm {
    pub(super) fn track_sheet(&self, state: &State) -> Sheet {
        let politics = self.tables.politics;
        let mut rows = vec![Row::of(cells!["At the start", standing(politics.start)])];
        // The position shows who holds what, but keeps no account of any other shift.
        let mut other_shifts = state.track - politics.start;
        for side in Side::BOTH {
            let taken = state.held[side].filter(|site| self.site(site).side != Some(side));
            for site in taken.filter(|site| !self.counts_only_if_defended(site)).iter() {
                let (name, worth) = (&self.site(site).name, side.sign() * i32::from(self.site(site).value));
                other_shifts -= worth;
                let row = Row::of(cells![format_args!("{name}, taken by the {}", side.name()), standing(worth)]);
                rows.push(row.on([self.map.place_id_of(site)]));
            }
        }
        let towns = if self.revision.empty_settlements_give_no_shift() { " settlements won in battle," } else { "" };
        let others = format!(
            "Raids,{towns} Major Victories and massacres, less shifts lost to plunder, at a recapture or past the end"
        );
        rows.extend([Row::of(cells![others, standing(other_shifts)]), Row::of(cells!["Now", standing(state.track)])]);
        let (now, end) = (standing(state.track), politics.end);
        Sheet::new(SheetKind::Score, "score", "The Political Track")
            .citing(&CAPTURE)
            .saying(format_args!("It stands at {now}, and runs from French {end} to British {end}."))
            .columns(["From", "Shifts"])
            .rows(rows)
    }

    pub(super) fn victory_sheet(&self, state: &State) -> Sheet {
        let text = match state.task {
            Task::Over { winner, victory } => verdict(winner, victory),
            _ => "Victory is judged at the end of each year, in this order.".into(),
        };
        let row = |way: &str, progress: &dyn Fn(Side) -> String| {
            Row::of(cells![way, progress(Side::British), progress(Side::French)])
        };
        let keys = self.key_sites(Side::British) | self.key_sites(Side::French);
        let peace = format!("Be ahead at the end of {}. The French win a tie.", self.tables.calendar.last_year());
        let leader = Side::favoured_at(state.track).unwrap_or(Side::French);
        Sheet::new(SheetKind::Score, "victory", "Victory")
            .citing(&VICTORY)
            .saying(text)
            .columns(["To win", "The British", "The French"])
            .rows([
                row("Hold all the enemy's key sites.", &|side| self.progress_to_conquest(state, side))
                    .on(keys.iter().map(|site| self.map.place_id_of(site))),
                row("Have the track at your end for two years running.", &|side| self.progress_on_track(state, side)),
                row(&peace, &|side| if side == leader { "Would win" } else { "Would lose" }.into()),
            ])
    }

    fn progress_to_conquest(&self, state: &State, side: Side) -> String {
        let keys = self.key_sites(side.enemy());
        match keys - state.held[side] {
            _ if keys.is_empty() => "There are none to take".into(),
            wanted if wanted.is_empty() => format!("Hold {}", self.site_names(keys)),
            wanted => format!("Still need {}", self.site_names(wanted)),
        }
    }

    fn progress_on_track(&self, state: &State, side: Side) -> String {
        let last_year = if state.ascendant == Some(side) { "and were" } else { "and were not" };
        match self.tables.politics.end - state.lead(side) {
            0 => format!("Are there, {last_year} there when last year ended"),
            short => format!("Are {short} short, {last_year} there when last year ended"),
        }
    }
}
