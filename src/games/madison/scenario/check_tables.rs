//! Reports the faults of the charts.

use super::{document_tables::ResultRow, indexes::Unit, prepared::Madison, roster::Role, side::Side};
use crate::engine::{Problems, text};

impl Madison {
    pub(super) fn check_tables(&self, problems: &mut Problems) {
        check_results("land_results", &self.tables.land_results, problems);
        check_results("naval_results", &self.tables.naval_results, problems);
        for (number, pair) in (1..).zip(self.odds.windows(2)) {
            problems.require(
                pair[1].is_better_than(&pair[0]),
                text!("/tables/odds/{number}"),
                "Each row has better odds than the one before.",
            );
        }
        self.check_holds(problems);
        self.check_victory_levels(problems);
    }

    fn check_holds(&self, problems: &mut Problems) {
        let holds = &self.tables.holds;
        for (number, hold) in holds.iter().enumerate() {
            problems.require(
                holds[..number].iter().all(|earlier| earlier.rig != hold.rig),
                text!("/tables/holds/{number}/rig"),
                "This type of vessel already has a row.",
            );
        }
        let has_row = |vessel: Unit| holds.iter().any(|hold| self.units[vessel].role == Role::Vessel(hold.rig));
        if let Some(vessel) = self.roster.vessels.iter().find(|&vessel| !has_row(vessel)) {
            let id = self.units.id(vessel);
            problems.add("/tables/holds", text!("No row says what `{id}` can carry."));
        }
    }

    /// Even the narrowest win needs a name.
    fn check_victory_levels(&self, problems: &mut Problems) {
        for side in Side::BOTH {
            let narrowest = match side {
                Side::Us => 1,
                Side::British => 0,
            };
            let mut levels = self.tables.victory_levels.iter();
            problems.require(
                levels.any(|level| level.side == side && level.lead <= narrowest),
                "/tables/victory_levels",
                text!("No level names a lead of {narrowest} for `{}`.", side.id()),
            );
        }
    }
}

fn check_results(table: &str, rows: &[ResultRow], problems: &mut Problems) {
    for (number, pair) in (1..).zip(rows.windows(2)) {
        let expected = pair[0].total + 1;
        problems.require(
            pair[1].total == expected,
            text!("/tables/{table}/{number}/total"),
            text!("Expected {expected}: totals run upward with no gap."),
        );
    }
}
