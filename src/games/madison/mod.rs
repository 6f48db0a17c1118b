//! Mr. Madison's War, after Gilbert Collins: a card-driven game of the War of 1812 on the Canadian frontier.
//!
//! `checks` and `dispatch` route each decision to the file for its subject, and `sequence` runs the steps
//! between decisions.

mod apply;
mod battle;
mod board;
mod bot;
mod calendar;
mod cards;
mod checks;
mod combat;
mod command;
mod components;
mod control;
mod correction;
mod dealing;
mod deck;
mod dispatch;
mod effects;
mod event;
mod force;
mod invariants;
mod labels;
mod map;
mod operations;
mod ports;
mod position;
mod prompts;
mod roster;
mod rules;
mod sailing;
mod sequence;
mod sets;
mod setup;
mod side;
mod standing_pass;
mod state;
mod story;
mod supply;
#[cfg(test)]
mod tests;
mod validation;
mod victory;
mod view;

use self::{
    command::Command,
    components::{Components, Options},
    correction::Correction,
    deck::Deck,
    event::Event,
    map::Map,
    roster::Roster,
    side::Side,
    state::State,
    view::View,
};
use crate::{
    dice::Stream,
    engine::{
        BuiltInScenario, Info, Label, Outcome, Problems, Resolution, Ruleset, Seat, SeatInfo, Seats, Violation,
        Visibility, board::Board, part,
    },
};

pub struct Madison {
    components: Components,
    options: Options,
    map: Map,
    roster: Roster,
    deck: Deck,
    /// How each row of the odds table is itemised on a roll.
    odds_reasons: Vec<String>,
}

type Context<'a> = Resolution<'a, Madison>;
type Verdict = Result<(), Violation>;

macro_rules! scenario {
    ($id:literal, $name:literal) => {
        BuiltInScenario {
            id: $id,
            name: $name,
            parts: &[
                include_str!("data/map.json"),
                include_str!("data/forces.json"),
                include_str!("data/cards.json"),
                include_str!("data/tables.json"),
                include_str!(concat!("data/start_", $id, ".json")),
            ],
        }
    };
}

impl Ruleset for Madison {
    const INFO: &'static Info = &Info {
        id: "madison",
        name: "Mr. Madison's War",
        credit: "Gilbert Collins, GMT Games, 2012. An unofficial adaptation with reconstructed parts.",
        revision: 1,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "us", name: "United States", serves: None },
            SeatInfo { id: "british", name: "Great Britain", serves: None },
        ],
        scenarios: &[
            scenario!("1812", "The whole war, 1812-14"),
            scenario!("1813", "1813-14"),
            scenario!("1814", "1814"),
            scenario!("queenston", "Queenston: a lesson in one turn"),
        ],
        rules: rules::ALL,
    };
}

impl part::Scenario for Madison {
    type Options = Options;
    type Components = Components;

    fn prepare(components: Components, options: Options, _: Seats, problems: &mut Problems) -> Option<Self> {
        let odds = components.tables.odds.iter();
        let game = Self {
            map: Map::new(&components, problems),
            roster: Roster::new(&components, problems),
            deck: Deck::new(&components.cards, problems),
            odds_reasons: odds.map(|row| format!("odds of {}:{}", row.attack, row.defence)).collect(),
            components,
            options,
        };
        game.check_components(problems);
        game.check_start(problems);
        Some(game)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { break_off: true }]
    }
}

impl part::Model for Madison {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        self.starting_position()
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }
}

impl part::Invariants for Madison {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        self.check_invariants(state)
    }
}

impl part::Sequence for Madison {
    fn begin(&self, cx: &mut Context<'_>) {
        self.deal_first_hands(cx);
        self.proceed(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        state.awaited.map_or(Seats::NONE, |(side, _)| Seats::only(side.seat()))
    }
}

impl part::Dispatch for Madison {
    type Checked<'c> = &'c Command;

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, Side::from(seat), actions);
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        standing_pass::list_changes(state, Side::from(seat), extras);
    }

    fn is_allowed_out_of_turn(command: &Command) -> bool {
        <Self as part::Secrets>::is_sealed(command)
    }

    fn standing_order(&self, state: &State, seat: Seat) -> Option<Command> {
        standing_pass::applies(state, Side::from(seat)).then_some(Command::Pass {})
    }

    fn check<'c>(&self, state: &State, seat: Seat, command: &'c Command) -> Result<&'c Command, Violation> {
        self.check_command(state, Side::from(seat), command).map(|()| command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Context<'_>) {
        self.carry_out(Side::from(seat), command, cx);
    }
}

impl part::Victory for Madison {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.final_outcome(state)
    }
}

impl part::Corrections for Madison {
    type CheckedCorrection<'c> = &'c Correction;
    type Correction = Correction;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction<'c>(&self, state: &State, correction: &'c Correction) -> Result<&'c Correction, Violation> {
        self.may_correct(state, correction).map(|()| correction)
    }

    fn resolve_correction(&self, correction: &Correction, cx: &mut Context<'_>) {
        self.make_correction(correction, cx);
    }
}

impl part::Secrets for Madison {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::SetStandingPass { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        event.visibility()
    }

    fn redeal(&self, viewer: Seats, cx: &mut Context<'_>) {
        self.redeal_unseen(viewer, cx);
    }
}

impl part::View for Madison {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        self.view_for(state, viewer)
    }
}

impl part::Board for Madison {
    fn board(&self, view: &View) -> Board {
        self.draw_board(view)
    }
}

impl part::Labels for Madison {
    fn prompt(&self, state: &State, _: Seat) -> String {
        self.question(state)
    }

    fn label(&self, state: &State, _: Seat, command: &Command) -> Label {
        self.label(state, command)
    }
}

impl part::Story for Madison {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }
}

impl part::Bot for Madison {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        bot::choose(self, state, Side::from(seat), actions, luck).expect("an awaited seat has a move")
    }
}
