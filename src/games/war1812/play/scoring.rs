//! Scoring and spending victory points, which only Britain has.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Event, Reason, State, in_halves},
        rulebook::POINTS,
        scenario::{Side, War1812},
    },
};

/// Changes Britain's points. A change of nothing is left out of the ledger.
pub(super) fn resolve_scoring(reason: Reason, subject: Option<Id>, half_points: i32, cx: &mut Resolution<War1812>) {
    if half_points != 0 {
        cx.emit(Event::Scored { reason, subject, half_points });
    }
}

/// What a side's success, worth so many whole points, does to Britain's half points.
pub(super) fn gain(side: Side, points: u32) -> i32 {
    let half_points = in_halves(points as i32);
    match side {
        Side::British => half_points,
        Side::Us => -half_points,
    }
}

impl State {
    /// What is free can be had even by a Britain that is below 0.
    pub(super) fn can_afford(&self, half_points: i32) -> bool {
        half_points == 0 || half_points <= self.half_points
    }

    pub(super) fn check_cost(&self, half_points: i32) -> Result<(), Violation> {
        let can_afford = self.can_afford(half_points);
        require!(can_afford, POINTS, "Britain cannot spend more victory points than it has.");
        Ok(())
    }
}
