//! How a side comes by its activations.

use crate::{
    engine::{Resolution, Roll, bands, text, wording::counted},
    games::montcalm::{
        model::{Event, Step},
        rulebook::COMMAND,
        scenario::{CommandResult, D10, Montcalm, Side},
    },
};

#[derive(PartialEq, Eq)]
pub(super) enum Initiative {
    Kept,
    /// The enemy acts first, and then the side rolls again.
    Interrupted,
}

impl Montcalm {
    pub(super) fn resolve_sure_activation(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::ActivationsGranted { side: cx.state().side, count: self.tables.command.sure });
    }

    pub(super) fn resolve_command_roll(&self, cx: &mut Resolution<Self>) -> Initiative {
        let side = cx.state().side;
        let result = self.roll_for_command(side, cx);
        let count = result.activations;
        if result.enemy {
            cx.emit(Event::StepBegan { step: Step::Interruption, side: side.enemy() });
            cx.emit(Event::ActivationsGranted { side: side.enemy(), count });
            Initiative::Interrupted
        } else {
            cx.emit(Event::ActivationsGranted { side, count });
            Initiative::Kept
        }
    }

    fn roll_for_command(&self, side: Side, cx: &mut Resolution<Self>) -> CommandResult {
        let roll = Roll::new(&COMMAND, 1, D10, text!("{} command", side.name())).by(side.seat());
        cx.roll(roll, |die| {
            let result = *bands::by_face(&self.tables.command.faces, die.total);
            let whose = if result.enemy { " for the enemy, then roll again" } else { "" };
            (result, text!("{}{whose}", counted(result.activations, "activation")))
        })
    }
}
