//! Ramparts & Raiders, on a reconstructed Montcalm & Wolfe. `orders` sends each command to its
//! subject, and `sequence` runs the game on to the next decision.

mod activation;
mod alliance;
mod apply;
mod arrivals;
mod atlas;
mod battle;
mod battle_choices;
mod board;
mod bot;
mod command;
mod components;
mod conquest;
mod correction;
mod event;
mod facts;
mod fire;
mod interphase;
mod invariants;
mod labels;
mod movement;
mod options;
mod orders;
mod prepare;
mod roster;
mod routes;
mod rules;
mod sea;
mod sequence;
mod siege;
mod state;
mod story;
mod supply;
mod survey;
mod terms;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use std::sync::OnceLock;

use self::{
    command::Command,
    components::{Amendable, Components},
    correction::Correction,
    event::Event,
    options::Options,
    state::{State, Task},
    terms::Side,
    view::View,
};
use crate::{
    dice::Stream,
    engine::{
        BuiltInScenario, Info, Label, Outcome, Problems, Resolution, Ruleset, Seat, SeatInfo, Seats, Setting,
        Violation, board::Board, part,
    },
};

pub struct Montcalm {
    components: Components,
    options: Options,
    /// The version of each amendable table that the options put in force.
    tables: Amendable,
    atlas: atlas::Atlas,
    roster: roster::Roster,
    opening: State,
    /// Worked out when a bot first needs them.
    distances: OnceLock<bot::Distances>,
}

type Cx<'a> = Resolution<'a, Montcalm>;

impl Ruleset for Montcalm {
    const INFO: &'static Info = &Info {
        id: "montcalm",
        name: "Ramparts & Raiders",
        credit: "Volko Ruhnke's advanced rules for Rob Markham's Montcalm & Wolfe (1997). An unofficial adaptation, with a reconstructed base game.",
        revision: 1,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "british", name: "British", serves: None },
            SeatInfo { id: "french", name: "French", serves: None },
        ],
        scenarios: &[BuiltInScenario {
            id: "campaign",
            name: "The French and Indian War, 1755 to 1759",
            parts: &[
                include_str!("data/hexes.json"),
                include_str!("data/places.json"),
                include_str!("data/forces.json"),
                include_str!("data/tables.json"),
            ],
        }],
        rules: rules::ALL,
    };
}

impl part::Scenario for Montcalm {
    type Options = Options;
    type Components = Components;

    fn prepare(components: Components, options: Options, _: Setting, problems: &mut Problems) -> Option<Self> {
        Self::from_document(components, options, problems)
    }

    /// None, and mixes in which every pair of modules is seen both together and apart.
    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        let mix = |bit: u8| Options::choosing(|module| (module as u8 + 1) & bit != 0);
        vec![Options::choosing(|_| false), mix(1), mix(2), mix(4)]
    }
}

impl part::Model for Montcalm {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        self.opening.clone()
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }
}

impl part::Invariants for Montcalm {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        self.check_invariants(state).map_err(str::to_owned)
    }
}

impl part::Sequence for Montcalm {
    fn begin(&self, cx: &mut Cx<'_>) {
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        self.awaited(state).map_or(Seats::NONE, |side| Seats::only(side.seat()))
    }
}

impl part::Dispatch for Montcalm {
    type Checked<'c> = &'c Command;

    fn list_actions(&self, state: &State, _seat: Seat, actions: &mut Vec<Command>) {
        self.list(state, actions);
    }

    fn check<'c>(&self, state: &State, _seat: Seat, command: &'c Command) -> Result<&'c Command, Violation> {
        self.vet(state, command).map(|()| command)
    }

    fn resolve(&self, _seat: Seat, command: &Command, cx: &mut Cx<'_>) {
        if self.carry_out(command, cx).is_ok() {
            self.advance(cx);
        }
    }
}

impl part::Victory for Montcalm {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let Task::Over { winner, victory } = state.task else { return None };
        let scores = Side::BOTH.map(|side| (side.seat(), state.lead(side))).into();
        Some(Outcome { winner: Some(winner.seat()), reason: story::verdict(winner, victory), scores })
    }
}

impl part::Corrections for Montcalm {
    type CheckedCorrection<'c> = &'c Correction;
    type Correction = Correction;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction<'c>(&self, state: &State, correction: &'c Correction) -> Result<&'c Correction, Violation> {
        self.ruling(state, correction).map(drop).map(|()| correction)
    }

    fn resolve_correction(&self, correction: &Correction, cx: &mut Cx<'_>) {
        self.apply_ruling(correction, cx);
    }
}

impl part::NoSecrets for Montcalm {}

impl part::View for Montcalm {
    type View = View;

    fn view(&self, state: &State, _viewer: Seats) -> View {
        self.show(state)
    }
}

impl part::Board for Montcalm {
    fn board(&self, view: &View) -> Board {
        self.draw(view)
    }
}

impl part::Labels for Montcalm {
    fn prompt(&self, state: &State, _seat: Seat) -> String {
        self.ask(state)
    }

    fn label(&self, state: &State, _seat: Seat, command: &Command) -> Label {
        self.label(state, command)
    }
}

impl part::Story for Montcalm {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }
}

impl part::Bot for Montcalm {
    fn choose(&self, state: &State, _seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        bot::choose(self, state, actions, luck).expect("an awaited seat has a move")
    }
}
