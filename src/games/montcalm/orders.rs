//! Sends each command to the subject that lists, checks and resolves it.

use super::{
    Cx, Montcalm,
    command::Command,
    event::{Event, Voyage},
    rules,
    state::{State, Step, Task},
};
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use crate::engine::{Ruleset, Violation};

impl Montcalm {
    pub(super) fn list(&self, state: &State, actions: &mut Vec<Command>) {
        match (state.task, state.step) {
            (Task::Moving(force), _) => self.list_force_orders(state, force, actions),
            (Task::Battle(battle), _) => actions.extend(self.battle_choices(state, battle)),
            (Task::Settlement(site), _) => {
                actions.push(Command::Raid {});
                actions.extend(self.check_capture(state, site).ok().map(|()| Command::Capture {}));
                actions.push(Command::Pass {});
            }
            (Task::None, Step::Command) => actions.extend([Command::Roll {}, Command::TakeActivation {}]),
            (Task::None, Step::Reinforcement | Step::Interphase) => self.list_placements(state, actions),
            (Task::None, _) => {
                self.list_activations(state, actions);
                self.list_shipments(state, actions);
                self.list_alliances(state, actions);
                actions.push(Command::Pass {});
            }
            (Task::Over { .. }, _) => {}
        }
    }

    pub(super) fn vet(&self, state: &State, command: &Command) -> Result<(), Violation> {
        use Step::{Activation, Alliance, Interphase, Interruption, Reinforcement, Reserve};
        match (state.task, state.step, command) {
            (Task::None, Step::Command, Command::Roll {} | Command::TakeActivation {})
            | (Task::None, Activation | Interruption | Reserve | Alliance, Command::Pass {})
            | (Task::Moving(_), _, Command::Halt {})
            | (Task::Settlement(_), _, Command::Raid {} | Command::Pass {}) => Ok(()),
            (Task::None, Activation | Interruption | Reserve, Command::Activate { piece, with }) => {
                self.check_activation(state, *piece, with.as_deref()).map(drop)
            }
            (Task::None, Activation, Command::Ship { piece, to }) => self.check_shipment(state, *piece, *to).map(drop),
            (Task::None, Alliance | Interruption, Command::Ally { tribe, at }) => {
                self.check_alliance(state, self.roster.find(*tribe)?, self.atlas.find(*at)?)
            }
            (Task::None, Reinforcement | Interphase, Command::Place { piece, at }) => {
                self.check_placement(state, self.roster.find(*piece)?, self.atlas.find(*at)?)
            }
            (Task::Moving(force), _, Command::Move { to, via, on_foot }) => {
                self.route(state, force, *to, via.as_deref(), *on_foot).map(drop)
            }
            (Task::Moving(force), _, Command::Detach { piece }) => {
                self.check_detachment(force, self.roster.find(*piece)?)
            }
            (Task::Moving(force), _, Command::Disembark {}) => self.check_disembarking(state, force),
            (Task::Moving(force), _, Command::Reserve {}) => self.check_reserve(state, force),
            (Task::Moving(force), _, Command::Attack {}) => self.check_attack(state, force).map(drop),
            (Task::Moving(force), _, Command::Sail { to }) => {
                self.check_sailing(state, force, self.harbour(*to)?).map(drop)
            }
            (Task::Moving(force), _, Command::Invade { to }) => {
                self.check_invasion(state, force, self.harbour(*to)?).map(drop)
            }
            (Task::Battle(battle), _, _) => self.check_battle_choice(state, battle, command),
            (Task::Settlement(site), _, Command::Capture {}) => self.check_capture(state, site),
            _ => Err(self.out_of_sequence(state)),
        }
    }

    pub(super) fn out_of_sequence(&self, state: &State) -> Violation {
        let prompt = self.prompt(state, state.side.seat());
        rules::SEQUENCE.refuse(format_args!("That is not what the game is waiting for. {prompt}"))
    }

    /// Carries out a checked command. Looking its names up again cannot fail.
    pub(super) fn carry_out(&self, command: &Command, cx: &mut Cx<'_>) -> Result<(), Violation> {
        let state = cx.state();
        match (state.task, command) {
            (Task::Battle(battle), _) => self.resolve_battle_choice(battle, command, cx),
            (Task::Settlement(site), _) => self.leave_settlement(site, command, cx),
            (Task::Moving(force), Command::Move { to, via, on_foot }) => {
                let route = self.route(state, force, *to, via.as_deref(), *on_foot)?;
                self.follow(force, &route, cx);
            }
            (Task::Moving(force), Command::Sail { to }) => {
                let to = self.harbour(*to)?;
                let (from, voyage) = self.check_sailing(state, force, to)?;
                self.sail(force, from, to, voyage, cx);
            }
            (Task::Moving(force), Command::Invade { to }) => {
                let to = self.harbour(*to)?;
                self.sail(force, self.check_invasion(state, force, to)?, to, Voyage::Assault, cx);
            }
            (Task::Moving(force), Command::Attack {}) => {
                let site = self.site(self.check_attack(state, force)?).id;
                cx.emit(Event::AttackOrdered { site });
                self.halt(force, false, cx);
            }
            (Task::Moving(_), Command::Detach { piece }) => cx.emit(Event::PieceDetached { piece: *piece }),
            (Task::Moving(force), Command::Disembark {}) => self.disembark(force.pieces, false, cx),
            (Task::Moving(force), _) => self.halt(force, matches!(command, Command::Reserve {}), cx),
            (_, Command::Roll {}) => self.roll_command(cx),
            (_, Command::TakeActivation {}) => self.take_sure_activation(cx),
            (_, Command::Activate { piece, with }) => {
                let (lead, pieces) = self.check_activation(state, *piece, with.as_deref())?;
                self.activate(lead, pieces, cx);
            }
            (_, Command::Ship { piece, to }) => {
                let [from, to] = self.check_shipment(state, *piece, *to)?.map(|site| self.site(site).id);
                cx.emit(Event::Sailed { pieces: vec![*piece], from, to, voyage: Voyage::Free });
            }
            (_, Command::Ally { tribe, at }) => {
                self.seek_alliance(self.roster.find(*tribe)?, self.atlas.find(*at)?, cx)
            }
            (_, Command::Place { piece, at }) => self.place(self.roster.find(*piece)?, self.atlas.find(*at)?, cx),
            _ => self.end_step(cx),
        }
        Ok(())
    }
}
