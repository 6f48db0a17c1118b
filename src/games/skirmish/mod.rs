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
        Index, Info, Label, Outcome, Problems, Resolution, Ruleset, Scenario, Seat, SeatInfo, Seats, Violation,
        Visibility, board::Board,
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
        scenarios: &[Scenario {
            id: "rapahonka",
            name: "The Rapahonka rescue",
            parts: &[include_str!("data/rapahonka.json")],
        }],
        rules: rules::ALL,
    };

    type Options = Options;
    type Components = Components;
    type Command = Command;
    type Event = Event;
    type Correction = Correction;
    type View = View;
    type State = State;

    fn prepare(components: Components, options: Options, _: Seats, problems: &mut Problems) -> Option<Self> {
        validation::prepare(components, options, problems)
    }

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

    fn begin(&self, cx: &mut Cx<'_>) {
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        Side::BOTH.into_iter().filter(|&side| self.is_awaited(state, side)).map(Side::seat).collect()
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        Self::ask(state)
    }

    fn actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, Side::from(seat), actions);
    }

    fn extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        self.list_rewrites(state, Side::from(seat), extras);
    }

    fn describe(&self, state: &State, seat: Seat, command: &Command) -> Label {
        self.label(state, Side::from(seat), command).unwrap_or_default()
    }

    fn check(&self, state: &State, seat: Seat, command: &Command) -> Result<(), Violation> {
        self.check_command(state, Side::from(seat), command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Cx<'_>) {
        self.carry_out(Side::from(seat), command, cx);
        self.advance(cx);
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }

    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::WriteOrders { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        event.visibility()
    }

    fn view(&self, state: &State, viewer: Seats) -> View {
        self.project(state, viewer)
    }

    fn redeal(&self, viewer: Seats, cx: &mut Cx<'_>) {
        self.redeal_orders(viewer, cx);
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.result(state)
    }

    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn board(&self, view: &View) -> Board {
        self.draw(view)
    }

    fn bot(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Option<Command> {
        Some(self.bot_command(state, Side::from(seat), actions, luck))
    }

    fn corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction(&self, state: &State, correction: &Correction) -> Result<(), Violation> {
        self.corrected(state, correction).map(drop)
    }

    fn correct(&self, correction: &Correction, cx: &mut Cx<'_>) {
        self.make_correction(correction, cx);
    }

    fn validate(&self, state: &State) -> Result<(), String> {
        self.check_position(state)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { end_card: components::EndCard::Original, woodcraft: true }]
    }
}
