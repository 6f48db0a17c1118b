//! Pontiac's War, after Greg Novak's mini campaign. [`turn`] gives the order of play.

mod actions;
mod aftermath;
mod apply;
mod army;
mod auto_battle;
mod battle;
mod board;
mod bot;
mod command;
mod components;
mod correction;
mod encounters;
mod event;
mod invariants;
mod labels;
mod map;
mod movement;
mod orders;
mod picking;
mod prepare;
mod rules;
mod seats;
mod setup;
mod ships;
mod sieges;
mod state;
mod story;
mod tables;
#[cfg(test)]
mod tests;
mod turn;
mod uprising;
mod view;

use self::{
    army::Army,
    command::Command,
    components::{Components, Options},
    correction::Correction,
    event::Event,
    map::Map,
    state::State,
    tables::Tables,
    view::View,
};
use crate::{
    dice::Stream,
    engine::{
        BuiltInScenario, Info, Label, Outcome, Problems, Resolution, Ruleset, Seat, Seats, Violation, board::Board,
        part,
    },
};

/// One scenario's map, army and tables, with the options and seats of a game.
pub struct Pontiac {
    map: Map,
    army: Army,
    tables: Tables,
    options: Options,
    seats: Seats,
    start: State,
}

type Cx<'a> = Resolution<'a, Pontiac>;

const MAP: &str = include_str!("data/map.json");
const ARMY: &str = include_str!("data/army.json");
const TABLES: &str = include_str!("data/tables.json");

impl Ruleset for Pontiac {
    const INFO: &'static Info = &Info {
        id: "pontiac",
        name: "Pontiac's War",
        credit: "An unofficial adaptation of Greg Novak's mini campaign (The Courier VIII/5, 1989), with a \
                 reconstructed map and battle table. Coordinates from GeoNames, CC BY 4.0.",
        revision: 1,
        links: Info::USUAL_LINKS,
        seats: seats::ALL,
        scenarios: &[
            BuiltInScenario {
                id: "deployed",
                name: "May 1763, with the army deployed",
                parts: &[MAP, ARMY, TABLES, include_str!("data/deployed.json")],
            },
            BuiltInScenario {
                id: "free_setup",
                name: "May 1763, with free set-up",
                parts: &[MAP, ARMY, TABLES, include_str!("data/free_setup.json")],
            },
        ],
        rules: rules::ALL,
    };
}

impl part::Scenario for Pontiac {
    type Options = Options;
    type Components = Components;

    fn prepare(components: Components, options: Options, seats: Seats, problems: &mut Problems) -> Option<Self> {
        prepare::prepare(components, options, seats, problems)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { battles: crate::engine::tabletop::BattleMode::Tabletop, mild_squalls: true }]
    }
}

impl part::Model for Pontiac {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        self.start.clone()
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }
}

impl part::Invariants for Pontiac {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        self.check_invariants(state)
    }
}

impl part::Sequence for Pontiac {
    fn begin(&self, cx: &mut Cx) {
        self.run_to_next_decision(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        self.awaited(state)
    }
}

impl part::Dispatch for Pontiac {
    type Checked<'c> = &'c Command;

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, seat, actions);
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        self.list_picks(state, seat, extras);
    }

    fn check<'c>(&self, state: &State, seat: Seat, command: &'c Command) -> Result<&'c Command, Violation> {
        self.read_order(state, seat, command).map(drop).map(|()| command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Cx) {
        if let Ok(order) = self.read_order(cx.state(), seat, command) {
            self.carry_out(seat, order, cx);
            self.run_to_next_decision(cx);
        }
    }
}

impl part::Victory for Pontiac {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        turn::outcome(state)
    }
}

impl part::Corrections for Pontiac {
    type CheckedCorrection<'c> = &'c Correction;
    type Correction = Correction;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction<'c>(&self, state: &State, correction: &'c Correction) -> Result<&'c Correction, Violation> {
        self.judge_correction(state, correction).map(|()| correction)
    }

    fn resolve_correction(&self, correction: &Correction, cx: &mut Cx) {
        self.make_correction(correction, cx);
        self.run_to_next_decision(cx);
    }
}

impl part::NoSecrets for Pontiac {}

impl part::View for Pontiac {
    type View = View;

    fn view(&self, state: &State, _viewer: Seats) -> View {
        self.public_view(state)
    }
}

impl part::Board for Pontiac {
    fn board(&self, view: &View) -> Board {
        self.draw(view)
    }
}

impl part::Labels for Pontiac {
    fn prompt(&self, state: &State, seat: Seat) -> String {
        self.prompt_for(state, seat)
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        self.label(state, seat, command)
    }
}

impl part::Story for Pontiac {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }
}

impl part::Bot for Pontiac {
    fn choose(&self, state: &State, _seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        bot::choose(self, state, actions, luck).cloned().expect("an awaited seat has a move")
    }
}
