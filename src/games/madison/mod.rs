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
        Info, Label, Outcome, Problems, Resolution, Ruleset, Scenario, Seat, SeatInfo, Seats, Violation, Visibility,
        board::Board,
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
        Scenario {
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

    type Options = Options;
    type Components = Components;
    type Command = Command;
    type Event = Event;
    type Correction = Correction;
    type View = View;
    type State = State;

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

    fn initial(&self) -> State {
        self.starting_position()
    }

    fn begin(&self, cx: &mut Context<'_>) {
        self.deal_first_hands(cx);
        self.proceed(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        state.awaited.map_or(Seats::NONE, |(side, _)| Seats::only(side.seat()))
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        self.question(state)
    }

    fn actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, Side::from(seat), actions);
    }

    fn extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        standing_pass::list_changes(state, Side::from(seat), extras);
    }

    fn allowed_out_of_turn(command: &Command) -> bool {
        Self::is_sealed(command)
    }

    fn standing_order(&self, state: &State, seat: Seat) -> Option<Command> {
        standing_pass::applies(state, Side::from(seat)).then_some(Command::Pass {})
    }

    fn describe(&self, state: &State, _: Seat, command: &Command) -> Label {
        self.label(state, command)
    }

    fn check(&self, state: &State, seat: Seat, command: &Command) -> Verdict {
        self.check_command(state, Side::from(seat), command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Context<'_>) {
        self.carry_out(Side::from(seat), command, cx);
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }

    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::SetStandingPass { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        event.visibility()
    }

    fn view(&self, state: &State, viewer: Seats) -> View {
        self.view_for(state, viewer)
    }

    fn redeal(&self, viewer: Seats, cx: &mut Context<'_>) {
        self.redeal_unseen(viewer, cx);
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.final_outcome(state)
    }

    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn board(&self, view: &View) -> Board {
        self.draw_board(view)
    }

    fn bot(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Option<Command> {
        bot::choose(self, state, Side::from(seat), actions, luck)
    }

    fn corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction(&self, state: &State, correction: &Correction) -> Verdict {
        self.may_correct(state, correction)
    }

    fn correct(&self, correction: &Correction, cx: &mut Context<'_>) {
        self.make_correction(correction, cx);
    }

    fn validate(&self, state: &State) -> Result<(), String> {
        self.check_invariants(state)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { break_off: true }]
    }
}
