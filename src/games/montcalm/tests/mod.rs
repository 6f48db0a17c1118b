//! Each rule on both sides of its limit, from small scenes on the campaign's map.

mod alliances;
mod battles;
mod campaigns;
mod commanding;
mod corrections;
mod moving;
mod raids;
mod reinforcements;
mod scenarios;
mod seafaring;
mod sieges;
mod supplies;
mod wording;

#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{
    Montcalm,
    event::Event,
    options::{Module, Options},
    state::{Location, Stage, Step, Task},
    terms::{
        Piece, Side,
        Side::{British, French},
    },
};
use crate::engine::{
    Id, Ruleset, Seats,
    testing::{ACCEPTED, Table},
};

type Game = Table<Montcalm>;

const JULY: u8 = 3;
const SEPTEMBER: u8 = 5;
const EARLY_WINTER: u8 = 6;
const LATE_WINTER: u8 = 7;

fn all() -> Options {
    Options::default()
}

fn none() -> Options {
    Options::choosing(|_| false)
}

fn only(module: Module) -> Options {
    Options::choosing(|other| other == module)
}

/// The campaign under these options. Loading it takes longer than most tests, so each is kept.
fn loaded(options: Options) -> Arc<Montcalm> {
    static KEPT: Mutex<Vec<Arc<Montcalm>>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap();
    if kept.iter().all(|rules| rules.options != options) {
        kept.push(Game::new("campaign", options).rules);
    }
    kept.iter().find(|rules| rules.options == options).unwrap().clone()
}

/// An empty map in May 1755, where a side has three activations.
fn scene(options: Options, side: Side) -> Game {
    let mut game = Game::with(loaded(options), 0);
    game.state.on_map.iter().for_each(|piece| game.state.relocate(piece, Location::Pool));
    (game.state.step, game.state.side, game.state.activations) = (Step::Activation, side, 3);
    game
}

/// `order("move", json!({"to": "1703"}))` is the command `montcalm.move`.
fn order(name: &str, mut fields: Value) -> Value {
    fields["type"] = format!("montcalm.{name}").into();
    fields
}

fn plain(name: &str) -> Value {
    order(name, json!({}))
}

fn to(name: &str, place: &str) -> Value {
    order(name, json!({"to": place}))
}

fn activate(piece: &str) -> Value {
    order("activate", json!({"piece": piece}))
}

/// The faces of a d10 for which something happens.
fn faces_where(happens: impl Fn(u32) -> bool) -> Vec<u32> {
    (1..=10).filter(|&face| happens(face)).collect()
}

fn from(lowest: u32) -> Vec<u32> {
    (lowest..=10).collect()
}

impl Game {
    fn piece(&self, id: &str) -> Piece {
        self.rules.roster.find(Id::new(id)).unwrap()
    }

    /// Puts pieces at a place. `british_regular*3` stands for the first three in the pool.
    fn put(&mut self, at: &str, pieces: &str) -> &mut Self {
        let place = self.rules.atlas.find(Id::new(at)).unwrap();
        for name in pieces.split(' ') {
            let (stem, count) = name.split_once('*').map_or((name, 1), |(stem, count)| (stem, count.parse().unwrap()));
            for _ in 0..count {
                let mut pool = ((self.rules.roster.units | self.rules.roster.leaders) - self.state.on_map).iter();
                let piece = pool.find(|&piece| self.rules.id_of(piece).as_str().starts_with(stem)).unwrap();
                self.state.relocate(piece, Location::At(place));
            }
        }
        self
    }

    fn give(&mut self, site: &str, side: Side) -> &mut Self {
        self.run(&[], |_, cx| cx.emit(Event::SiteTaken { site: Id::new(site), side }));
        self
    }

    fn lay_siege(&mut self, site: &str, turns: u8) -> &mut Self {
        self.run(&[], |_, cx| cx.emit(Event::SiegePressed { site: Id::new(site), turns }));
        self
    }

    fn on_turn(&mut self, turn: u8) -> &mut Self {
        self.state.turn = turn;
        self
    }

    /// Begins a side's step, and runs on to the next decision.
    fn start(&mut self, side: Side, step: Step, faces: &[u32]) -> &mut Self {
        self.run(faces, |rules, cx| {
            cx.emit(Event::StepBegan { step, side });
            rules.advance(cx);
        });
        self
    }

    fn supply(&mut self, side: Side, faces: &[u32]) -> &mut Self {
        self.run(faces, |rules, cx| {
            rules.check_supply(side, cx);
            rules.settle(cx);
        });
        self
    }

    fn awaited(&self) -> Side {
        self.rules.awaited(&self.state).unwrap()
    }

    #[track_caller]
    fn go(&mut self, command: Value) -> &mut Self {
        self.roll(command, &[])
    }

    #[track_caller]
    fn roll(&mut self, command: Value, faces: &[u32]) -> &mut Self {
        self.send(self.awaited().seat(), command, faces)
    }

    /// The rule that refuses the awaited side's command, without its prefix, or `ACCEPTED`.
    fn answer(&self, command: Value) -> &'static str {
        self.verdict(self.awaited().seat(), command).trim_start_matches("montcalm.")
    }

    /// What a move costs the active force in half points, if it can be made.
    fn cost(&self, place: &str) -> Option<i32> {
        crate::engine::part::Labels::label(
            &*self.rules,
            &self.state,
            self.awaited().seat(),
            &Self::command(to("move", place)),
        )
        .cost
    }

    fn is_at(&self, piece: &str, place: &str) -> bool {
        self.state.place_of(self.piece(piece)) == self.rules.atlas.place(Id::new(place))
    }

    fn location(&self, piece: &str) -> Location {
        self.state.location(self.piece(piece))
    }

    fn is_on_map(&self, piece: &str) -> bool {
        self.state.on_map.contains(self.piece(piece))
    }

    fn site_view(&self, site: &str) -> Value {
        let view = self.view(Seats::NONE);
        view["sites"].as_array().unwrap().iter().find(|view| view["id"] == site).cloned().unwrap_or_default()
    }

    fn stage(&self) -> Option<Stage> {
        if let Task::Battle(battle) = self.state.task { Some(battle.stage) } else { None }
    }

    /// The net bonus to the rating in each of the latest step's shots by a side.
    fn shots(&self, side: Side) -> Vec<i32> {
        let shots = self.rolls().filter(|roll| roll.seat == Some(side.seat()) && roll.purpose.contains("fires"));
        shots.map(|roll| roll.faces[0] as i32 - roll.total).collect()
    }
}
