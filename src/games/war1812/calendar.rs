//! The order of play: years, seasons, months and the steps of a month.

use super::{
    Cx, War1812,
    event::Event,
    state::{Phase, State},
    terms::{Side::*, *},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Sea,
    /// A side's move, and which of its four weeks it is.
    Move(Side, u32),
    /// The battles that one side wants, or that either does.
    Battles(Option<Side>),
}

/// war1812.month
pub const STEPS: [Step; 13] = [
    Step::Sea,
    Step::Move(Us, 0),
    Step::Battles(Some(Us)),
    Step::Move(Us, 1),
    Step::Move(British, 0),
    Step::Battles(None),
    Step::Move(Us, 2),
    Step::Move(British, 1),
    Step::Battles(Some(British)),
    Step::Move(British, 2),
    Step::Move(Us, 3),
    Step::Battles(None),
    Step::Move(British, 3),
];

impl War1812 {
    /// war1812.calendar
    pub(super) fn first_month(&self) -> Month {
        Month(self.parts.setup.first_month - 1)
    }

    pub(super) fn open_war(&self, cx: &mut Cx) {
        let half_points = 2 * i32::from(self.parts.setup.victory_points);
        cx.emit(Event::Scored { reason: Reason::Opening, subject: None, half_points });
        self.vary_arrivals(cx);
        self.land_arrivals(cx);
        cx.emit(Event::StageBegan { stage: Stage::Commanders });
    }

    /// war1812.planning and war1812.season
    pub(super) fn pass(&self, side: Side, cx: &mut Cx) {
        cx.emit(Event::Passed { side });
        match cx.state().phase {
            Phase::Planning { waiting, .. } if !waiting.is_empty() => {}
            Phase::Planning { stage: Stage::Commanders, .. } => {
                if cx.state().month != self.first_month() {
                    self.winter(cx);
                }
                self.open_muster(cx);
            }
            Phase::Planning { stage: Stage::Muster, .. } => self.close_muster(cx),
            _ => {
                cx.emit(Event::StepBegan { step: 0 });
                self.run_month(cx);
            }
        }
    }

    /// Runs the month's steps until a battle or the next month needs a decision.
    pub(super) fn run_month(&self, cx: &mut Cx) {
        while cx.state().phase == Phase::Running {
            let State { step, month, .. } = *cx.state();
            let is_finished = match STEPS.get(usize::from(step)) {
                Some(Step::Sea) => !self.take_up_sortie(cx),
                Some(&Step::Move(side, week)) => {
                    self.play_week(side, month.first_day().plus(7 * week), cx);
                    true
                }
                Some(&Step::Battles(chooser)) => !self.seek_battle(chooser, cx),
                None => true,
            };
            if is_finished && step == 0 {
                self.raid_commerce(cx);
            }
            if is_finished && usize::from(step) + 1 < STEPS.len() {
                cx.emit(Event::StepBegan { step: step + 1 });
            } else if is_finished {
                self.open_month(Month(month.0 + 1), cx);
            }
        }
    }

    pub(super) fn play_week(&self, side: Side, day: Day, cx: &mut Cx) {
        let barriers = self.barriers(cx.state(), side);
        self.receive_commanders(side, day, cx);
        self.deliver_orders(&barriers, day, cx);
        self.move_forces(&barriers, day, cx);
        self.feed_forces(side, day.plus(7), cx);
    }

    pub(super) fn open_month(&self, month: Month, cx: &mut Cx) {
        if month.date().year > self.parts.setup.last_year {
            self.book_commerce(cx);
            let winner = self.victor(cx.state());
            return cx.emit(Event::Ended { winner });
        }
        cx.emit(Event::MonthBegan { month });
        match (month.opens_season(), month.date().season) {
            (false, _) => self.open_orders(cx),
            (true, Season::Winter) => cx.emit(Event::StageBegan { stage: Stage::Commanders }),
            (true, _) => self.open_muster(cx),
        }
    }

    pub(super) fn winter(&self, cx: &mut Cx) {
        self.check_supply(cx);
        self.winter_attrition(cx);
        self.send_warriors_home(cx);
    }

    fn open_muster(&self, cx: &mut Cx) {
        self.discharge_volunteers(cx);
        self.finish_training(cx);
        if matches!(cx.state().date().season, Season::Spring | Season::Summer) {
            self.draw_manpower(cx);
            self.seek_allies(cx);
        }
        self.launch_ships(cx);
        cx.emit(Event::StageBegan { stage: Stage::Muster });
    }

    fn close_muster(&self, cx: &mut Cx) {
        self.land_arrivals(cx);
        if cx.state().month != self.first_month() {
            self.book_commerce(cx);
            self.keep_up_convoys(cx);
        }
        match self.victor(cx.state()) {
            Some(side) => cx.emit(Event::Ended { winner: Some(side) }),
            None => self.open_orders(cx),
        }
    }

    fn open_orders(&self, cx: &mut Cx) {
        self.check_supply(cx);
        cx.emit(Event::StageBegan { stage: Stage::Orders });
    }
}
