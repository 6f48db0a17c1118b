//! The order of play: years, seasons, months and the steps of a month.

use super::contact::Chooser;
use crate::{
    engine::{Resolution, Seats, part},
    games::war1812::{
        model::{Command, Event, Phase, Reason, Stage, State, Wait, in_halves},
        scenario::{Day, Month, Season, Side, War1812},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Sea,
    /// A side's move, in one of its four weeks, counted from 0.
    Move {
        side: Side,
        week: u32,
    },
    Battles(Chooser),
}

/// war1812.month
pub const STEPS: [Step; 13] = [
    Step::Sea,
    Step::Move { side: Side::Us, week: 0 },
    Step::Battles(Chooser::Only(Side::Us)),
    Step::Move { side: Side::Us, week: 1 },
    Step::Move { side: Side::British, week: 0 },
    Step::Battles(Chooser::Either),
    Step::Move { side: Side::Us, week: 2 },
    Step::Move { side: Side::British, week: 1 },
    Step::Battles(Chooser::Only(Side::British)),
    Step::Move { side: Side::British, week: 2 },
    Step::Move { side: Side::Us, week: 3 },
    Step::Battles(Chooser::Either),
    Step::Move { side: Side::British, week: 3 },
];

impl part::Sequence for War1812 {
    fn begin(&self, cx: &mut Resolution<Self>) {
        let half_points = in_halves(self.setup.victory_points.into());
        cx.emit(Event::Scored { reason: Reason::Opening, subject: None, half_points });
        if self.options.variable_arrivals {
            self.resolve_variable_arrivals(cx);
        }
        self.resolve_arrivals(cx);
        cx.emit(Event::StageBegan { stage: Stage::Commanders });
    }

    fn waiting(&self, state: &State) -> Seats {
        match &state.phase {
            Phase::Planning { waiting, .. } => *waiting,
            Phase::Battle(battle) => match &battle.wait {
                Wait::Nobody => Seats::NONE,
                Wait::Stratagem(side) => Seats::only(side.seat()),
                Wait::Report(review) => review.waiting(),
            },
            Phase::Running | Phase::Over { .. } => Seats::NONE,
        }
    }
}

impl War1812 {
    /// Takes every step up to the next decision.
    pub(super) fn advance(&self, cx: &mut Resolution<Self>) {
        loop {
            match cx.state().phase {
                Phase::Planning { stage, waiting } if waiting.is_empty() => match stage {
                    Stage::Commanders => self.resolve_end_of_appointments(cx),
                    Stage::Muster => self.resolve_end_of_muster(cx),
                    Stage::Orders => {
                        self.resolve_opening_of_plans(cx);
                        cx.emit(Event::StepBegan { step: 0 });
                    }
                },
                Phase::Running => self.resolve_step(cx),
                _ => return,
            }
        }
    }

    pub fn resolve_start_of_month(&self, month: Month, cx: &mut Resolution<Self>) {
        if month.date().year > self.setup.last_year {
            self.resolve_commerce_losses(cx);
            return cx.emit(Event::Ended { winner: cx.state().victor() });
        }
        cx.emit(Event::MonthBegan { month });
        if !month.is_first_of_season() {
            self.resolve_start_of_orders(cx);
        } else if month.date().season == Season::Winter {
            cx.emit(Event::StageBegan { stage: Stage::Commanders });
        } else {
            self.resolve_start_of_muster(cx);
        }
    }

    /// Commanders are appointed at the outbreak, and then as each winter starts.
    fn resolve_end_of_appointments(&self, cx: &mut Resolution<Self>) {
        self.resolve_safe_upgrades(cx);
        if cx.state().month != self.first_month() {
            if self.revision.ends_training_before_winter() {
                self.resolve_training(cx);
            }
            self.resolve_winter(cx);
        }
        self.resolve_start_of_muster(cx);
    }

    fn resolve_start_of_muster(&self, cx: &mut Resolution<Self>) {
        self.resolve_discharges(cx);
        self.resolve_training(cx);
        if cx.state().date().season.has_levy() {
            self.resolve_manpower(cx);
            self.resolve_alliances(cx);
        }
        self.resolve_launches(cx);
        cx.emit(Event::StageBegan { stage: Stage::Muster });
        for side in Side::BOTH {
            if self.revision.skips_empty_musters() && !self.has_business_at_muster(cx.state(), side) {
                cx.emit(Event::Passed { side });
            }
        }
    }

    /// Whether it could do more than pass. A levy has choices that are not all listed.
    fn has_business_at_muster(&self, state: &State, side: Side) -> bool {
        let mut actions = Vec::new();
        self.list_plans(state, side, Stage::Muster, &mut actions);
        state.is_levy() || actions != [Command::Pass {}]
    }

    fn resolve_end_of_muster(&self, cx: &mut Resolution<Self>) {
        self.resolve_arrivals(cx);
        if cx.state().month != self.first_month() {
            self.resolve_commerce_losses(cx);
            self.resolve_convoy_upkeep(cx);
        }
        match cx.state().victor() {
            Some(side) => cx.emit(Event::Ended { winner: Some(side) }),
            None => self.resolve_start_of_orders(cx),
        }
    }

    fn resolve_start_of_orders(&self, cx: &mut Resolution<Self>) {
        self.resolve_supply_check(cx);
        cx.emit(Event::StageBegan { stage: Stage::Orders });
    }

    /// A step with battles is taken again after each one, until none is left.
    fn resolve_step(&self, cx: &mut Resolution<Self>) {
        let State { month, step, .. } = *cx.state();
        match STEPS[usize::from(step)] {
            Step::Sea => match cx.state().navy.sorties.first() {
                Some(&sortie) => return self.resolve_sailing(sortie, cx),
                None => self.resolve_commerce_raiding(cx),
            },
            Step::Move { side, week } => {
                self.resolve_week(side, month.first_day().plus(week * Day::PER_WEEK), cx);
            }
            Step::Battles(chooser) => {
                if let Some(contact) = self.next_contact(cx.state(), chooser) {
                    return self.resolve_contact(contact, cx);
                }
            }
        }
        if usize::from(step + 1) < STEPS.len() {
            cx.emit(Event::StepBegan { step: step + 1 });
        } else {
            self.resolve_start_of_month(month.next(), cx);
        }
    }

    pub fn resolve_week(&self, side: Side, first_day: Day, cx: &mut Resolution<Self>) {
        let barriers = self.barriers(cx.state(), side);
        self.resolve_journeys(side, first_day, cx);
        self.resolve_deliveries(&barriers, first_day, cx);
        self.resolve_marches(&barriers, first_day, cx);
        self.resolve_feeding(side, first_day.plus(Day::PER_WEEK), cx);
    }
}
