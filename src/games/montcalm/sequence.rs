//! The sequence of play, and the Command Table.

use super::{
    Cx, Montcalm,
    event::{Event, Loss},
    rules,
    state::{State, Step, Task},
    terms::Side,
};
use crate::engine::{Roll, text, wording::counted};

impl Montcalm {
    /// Runs every step that needs no decision.
    pub(super) fn advance(&self, cx: &mut Cx<'_>) {
        loop {
            let went_on = match cx.state().task {
                Task::None => {
                    self.settle(cx);
                    self.run_step(cx)
                }
                Task::Moving(force) => self.halt_if_spent(force, cx),
                Task::Battle(battle) => self.make_forced_choice(battle, cx),
                Task::Settlement(_) | Task::Over { .. } => false,
            };
            if !went_on {
                return;
            }
        }
    }

    /// Does the step's next piece of work, or returns false if a side must decide.
    fn run_step(&self, cx: &mut Cx<'_>) -> bool {
        let state = cx.state();
        let (step, side) = (state.step, state.side);
        let must_decide = match step {
            Step::Command => true,
            Step::Interruption | Step::Activation | Step::Reserve => self.has_orders_to_give(state),
            Step::Alliance => self.can_seek_alliance(state),
            Step::Reinforcement | Step::Interphase => self.next_arrival(state).is_some(),
            Step::Combat | Step::InterruptionCombat => {
                if self.open_next_battle(cx) || self.enter_next_settlement(cx) {
                    return true;
                }
                false
            }
            Step::Supply => {
                self.check_supply(side, cx);
                self.settle(cx);
                false
            }
            Step::Setup => false,
        };
        if !must_decide {
            self.end_step(cx);
        }
        !must_decide
    }

    /// montcalm.sequence, as amended by montcalm.own_supply.
    pub(super) fn end_step(&self, cx: &mut Cx<'_>) {
        let (side, enemy) = (cx.state().side, cx.state().side.enemy());
        let (is_first, own_supply) = (side == self.first_side(), self.options.supply_and_attrition);
        let (step, side) = match cx.state().step {
            Step::Setup => return self.begin_turn(1, cx),
            Step::Command if own_supply => (Step::Supply, side),
            Step::Command => (Step::Activation, side),
            Step::Interruption => (Step::InterruptionCombat, side),
            Step::InterruptionCombat => {
                cx.emit(Event::StepBegan { step: Step::Command, side: enemy });
                return self.roll_command(cx);
            }
            Step::Supply if own_supply => (Step::Activation, side),
            Step::Supply if is_first => (Step::Supply, enemy),
            Step::Supply => return self.end_turn(cx),
            Step::Activation => (Step::Reserve, enemy),
            Step::Reserve => (Step::Combat, enemy),
            Step::Combat => (Step::Alliance, side),
            Step::Alliance => (Step::Reinforcement, side),
            Step::Reinforcement if is_first => (Step::Command, enemy),
            Step::Reinforcement if own_supply => return self.end_turn(cx),
            Step::Reinforcement => (Step::Supply, enemy),
            Step::Interphase if is_first => (Step::Interphase, enemy),
            Step::Interphase => return self.begin_turn(cx.state().turn + 1, cx),
        };
        cx.emit(Event::StepBegan { step, side });
    }

    /// montcalm.french_initiative
    fn first_side(&self) -> Side {
        if self.options.french_initiative { Side::French } else { Side::British }
    }

    fn end_turn(&self, cx: &mut Cx<'_>) {
        let turn = cx.state().turn;
        if self.month(turn) + 1 == self.turns_per_year() {
            cx.emit(Event::StepBegan { step: Step::Interphase, side: self.first_side() });
            self.end_year(cx);
        } else {
            self.begin_turn(turn + 1, cx);
        }
    }

    pub(super) fn begin_turn(&self, turn: u8, cx: &mut Cx<'_>) {
        cx.emit(Event::TurnBegan { turn });
        if self.is_winter(cx.state()) {
            // montcalm.homecoming
            self.lose(cx.state().on_map & self.roster.natives(), Loss::WentHome, cx);
        }
        if self.is_frozen(cx.state()) {
            self.disembark(cx.state().afloat, false, cx);
        }
        // montcalm.building
        for site in (self.atlas.in_play - cx.state().standing).iter() {
            let spec = self.site(site);
            let is_clear = |side: &Side| self.units_at(cx.state(), self.place_of(site), side.enemy()).is_empty();
            if let Some(side) = spec.side.filter(is_clear).filter(|_| spec.built <= Some(turn)) {
                cx.emit(Event::SiteBuilt { site: spec.id, side });
            }
        }
        cx.emit(Event::StepBegan { step: Step::Command, side: self.first_side() });
    }

    pub(super) fn take_sure_activation(&self, cx: &mut Cx<'_>) {
        cx.emit(Event::ActivationsGranted { side: cx.state().side, count: self.components.command.sure });
        self.end_step(cx);
    }

    pub(super) fn roll_command(&self, cx: &mut Cx<'_>) {
        let side = cx.state().side;
        let roll = Roll::new(&rules::COMMAND, 1, 10, text!("{} command", side.name())).by(side.seat());
        let result = cx.roll(roll, |dice| {
            let result = self.components.command.faces[dice.faces[0] as usize - 1];
            let whose = if result.enemy { " for the enemy, then roll again" } else { "" };
            (result, text!("{}{whose}", counted(result.activations, "activation")))
        });
        if result.enemy {
            cx.emit(Event::StepBegan { step: Step::Interruption, side: side.enemy() });
            cx.emit(Event::ActivationsGranted { side: side.enemy(), count: result.activations });
        } else {
            cx.emit(Event::ActivationsGranted { side, count: result.activations });
            self.end_step(cx);
        }
    }

    /// The side that must decide, unless the game is over or has not begun.
    pub(super) fn awaited(&self, state: &State) -> Option<Side> {
        match state.task {
            Task::Over { .. } => None,
            Task::Battle(battle) => Some(battle.chooser(state.side)),
            _ => Some(state.side).filter(|_| state.step != Step::Setup),
        }
    }
}
