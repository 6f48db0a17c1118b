//! Wally Simon's French and Indian War skirmish: secret written orders, two decks and an open table.

mod acts;
mod apply;
mod board;
mod bot;
mod command;
mod components;
mod correction;
mod event;
mod fire;
mod geometry;
mod invariants;
mod labels;
mod melee;
mod morale;
mod movement;
mod orders;
mod rescue;
mod roster;
mod rules;
mod sequence;
mod state;
mod story;
mod terrain;
#[cfg(test)]
mod tests;
mod validation;
mod view;
mod wounds;

use self::{
    command::Command,
    components::{Components, Options},
    correction::Correction,
    event::Event,
    geometry::Bounds,
    rescue::Enclosure,
    roster::Enlisted,
    state::{Man, Phase, Side, State, Status},
    view::View,
};
use crate::{
    dice::Stream,
    engine::{
        BuiltInScenario, Index, Info, Label, Outcome, Problems, Resolution, Ruleset, Seat, SeatInfo, Seats, Violation,
        Visibility, board::Board, part,
    },
};

/// A validated skirmish scenario with its options. Inside the rules, a man is his place in the roster.
pub struct Skirmish {
    components: Components,
    options: Options,
    table: Bounds,
    feature_bounds: Vec<Bounds>,
    enclosure: Enclosure,
    roster: Vec<Enlisted>,
    /// The men of each side.
    sides: [Vec<usize>; 2],
    man_index: Index,
    section_index: Index,
}

type Cx<'a> = Resolution<'a, Skirmish>;

impl Ruleset for Skirmish {
    const INFO: &'static Info = &Info {
        id: "skirmish",
        name: "French and Indian War skirmish",
        credit: "Wally Simon, PW Review, February 1995. An unofficial adaptation with reconstructed parts.",
        revision: 1,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "colonial", name: "Colonials", serves: None },
            SeatInfo { id: "native", name: "Native defenders", serves: None },
        ],
        scenarios: &[BuiltInScenario {
            id: "rapahonka",
            name: "The Rapahonka rescue",
            parts: &[include_str!("data/rapahonka.json")],
        }],
        rules: rules::ALL,
    };
}

impl part::Scenario for Skirmish {
    type Options = Options;
    type Components = Components;

    fn prepare(components: Components, options: Options, _: Seats, problems: &mut Problems) -> Option<Self> {
        validation::prepare(components, options, problems)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { end_card: components::EndCard::Original, woodcraft: true }]
    }
}

impl part::Model for Skirmish {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let (boxes, shots) = (self.components.record.boxes, self.components.record.shots);
        let fresh = |at| Man { at, status: Status::OnTable, boxes, shots, loaded: shots > 0, order: None, done: false };
        State {
            turn: 0,
            last_turn: self.components.mission.turns,
            phase: Phase::SetUp,
            drawn: Vec::new(),
            men: (0..self.roster.len()).map(|man| fresh(self.figure(man).at)).collect(),
            past_orders: Vec::new(),
        }
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }
}

impl part::Invariants for Skirmish {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        self.check_position(state)
    }
}

impl part::Sequence for Skirmish {
    fn begin(&self, cx: &mut Cx<'_>) {
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        Side::BOTH.into_iter().filter(|&side| self.is_awaited(state, side)).map(Side::seat).collect()
    }
}

impl part::Dispatch for Skirmish {
    type Checked<'c> = &'c Command;

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, Side::from(seat), actions);
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        self.list_rewrites(state, Side::from(seat), extras);
    }

    fn check<'c>(&self, state: &State, seat: Seat, command: &'c Command) -> Result<&'c Command, Violation> {
        self.check_command(state, Side::from(seat), command).map(|()| command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Cx<'_>) {
        self.carry_out(Side::from(seat), command, cx);
        self.advance(cx);
    }
}

impl part::Victory for Skirmish {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.result(state)
    }
}

impl part::Corrections for Skirmish {
    type CheckedCorrection<'c> = &'c Correction;
    type Correction = Correction;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction<'c>(&self, state: &State, correction: &'c Correction) -> Result<&'c Correction, Violation> {
        self.corrected(state, correction).map(drop).map(|()| correction)
    }

    fn resolve_correction(&self, correction: &Correction, cx: &mut Cx<'_>) {
        self.make_correction(correction, cx);
    }
}

impl part::Secrets for Skirmish {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::WriteOrders { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        event.visibility()
    }

    fn redeal(&self, viewer: Seats, cx: &mut Cx<'_>) {
        self.redeal_orders(viewer, cx);
    }
}

impl part::View for Skirmish {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        self.project(state, viewer)
    }
}

impl part::Board for Skirmish {
    fn board(&self, view: &View) -> Board {
        self.draw(view)
    }
}

impl part::Labels for Skirmish {
    fn prompt(&self, state: &State, _: Seat) -> String {
        Self::ask(state)
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        self.label(state, Side::from(seat), command).unwrap_or_default()
    }
}

impl part::Story for Skirmish {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }
}

impl part::Bot for Skirmish {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        self.bot_command(state, Side::from(seat), actions, luck)
    }
}
