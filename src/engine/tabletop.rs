//! Report, confirm and dispute, for battles that are fought with miniatures.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Seat, Seats, Violation, common::BATTLE_REPORT, require};

/// How a game's battles are decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::BattleMode)]
pub enum BattleMode {
    /// By the service, with itemised dice.
    #[default]
    Auto,
    /// On the table: one side reports the result, and the other confirms or disputes it.
    Tabletop,
}

/// How far the two sides are from agreeing on one battle's result.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Review<Report> {
    sides: Seats,
    /// The latest report and who made it. It is kept after a dispute, for the umpire to rule on.
    latest: Option<(Seat, Report)>,
    unanswered: bool,
    disputes: u8,
}

/// With no umpire, this many disputes leave the battle to the dice, so that a game cannot stall.
const MOST_DISPUTES: u8 = 3;

impl<Report> Review<Report> {
    pub fn between(one: Seat, other: Seat) -> Self {
        Self { sides: Seats::only(one).with(other), latest: None, unanswered: false, disputes: 0 }
    }

    /// Either side while there is no report to answer; otherwise the side that did not make it.
    pub fn waiting(&self) -> Seats {
        let reporter = self.unanswered().map(|(seat, _)| *seat);
        self.sides.iter().filter(|&seat| Some(seat) != reporter).collect()
    }

    pub fn latest(&self) -> Option<&(Seat, Report)> {
        self.latest.as_ref()
    }

    pub fn unanswered(&self) -> Option<&(Seat, Report)> {
        self.latest.as_ref().filter(|_| self.unanswered)
    }

    pub fn disputes(&self) -> u8 {
        self.disputes
    }

    /// Whether the battle must now be resolved as in `auto`. `seats` are those given to `prepare`.
    pub fn is_deadlocked(&self, seats: Seats) -> bool {
        self.disputes >= MOST_DISPUTES && !seats.contains(Seat::UMPIRE)
    }

    pub fn check_report(&self, seat: Seat) -> Result<(), Violation> {
        require!(self.sides.contains(seat), BATTLE_REPORT, "Only a side in the battle can report it.");
        require!(!self.unanswered, BATTLE_REPORT, "The battle is reported. The other side must confirm or dispute it.");
        Ok(())
    }

    /// Whether `seat` may confirm or dispute, and if so what.
    pub fn check_answer(&self, seat: Seat) -> Result<&Report, Violation> {
        let Some((_, report)) = self.unanswered() else {
            return Err(BATTLE_REPORT.refuse(format_args!("There is no report to answer. Report the battle first.")));
        };
        require!(self.waiting().contains(seat), BATTLE_REPORT, "Only the other side can answer a report.");
        Ok(report)
    }

    pub fn record_report(&mut self, seat: Seat, report: Report) {
        self.latest = Some((seat, report));
        self.unanswered = true;
    }

    pub fn record_dispute(&mut self) {
        self.unanswered = false;
        self.disputes = self.disputes.saturating_add(1);
    }
}
