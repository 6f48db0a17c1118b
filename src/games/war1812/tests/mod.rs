//! Rule tests. Most start from an empty map in June 1812 and put on it only what they need.

mod battles;
mod calendar;
mod commanders;
mod games;
mod levies;
mod marching;
mod messages;
mod points;
mod scenario;
mod sea;
mod supply;
mod umpire;

#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::{
    War1812,
    event::Event,
    force::{Force, Source},
    map::PlaceIx,
    options::Options,
    organisation::NewUnit,
    state::{Phase, Post},
    terms::{Side::*, Troops::*, *},
};
use crate::engine::{
    Id, Ruleset, Seat, Seats,
    tabletop::BattleMode,
    testing::{ACCEPTED, Table},
};

type Game = Table<War1812>;

const US: Seat = Seat(0);
const BRITISH: Seat = Seat(1);

static STANDARD: LazyLock<Arc<War1812>> = LazyLock::new(|| Game::new("campaign", Options::default()).rules);

fn begun() -> Game {
    let mut game = Game::with(STANDARD.clone(), 0);
    game.begin(&[]);
    game
}

/// The orders stage of June 1812, with no forces and every lake open.
fn empty() -> Game {
    emptied(Game::with(STANDARD.clone(), 0))
}

fn empty_with(options: Options) -> Game {
    emptied(Game::new("campaign", options))
}

fn emptied(mut game: Game) -> Game {
    game.begin(&[]);
    game.state.forces.clear();
    game.state.navy.closed = game.state.navy.closed.map(|closed| closed - game.rules.sets.lakes);
    game.at(1812, 6, Stage::Orders);
    game
}

fn tabletop() -> Options {
    Options { battles: BattleMode::Tabletop, ..Options::default() }
}

/// A command or correction, from its type without the namespace and its fields.
fn typed(name: &str, mut fields: Value) -> Value {
    fields["type"] = format!("war1812.{name}").into();
    fields
}

impl Game {
    fn at(&mut self, year: u16, month: u16, stage: Stage) -> &mut Self {
        self.state.month = Month((year - FIRST_YEAR) * 12 + month - 1);
        self.emit(Event::StageBegan { stage })
    }

    fn emit(&mut self, event: Event) -> &mut Self {
        self.rules.apply(&mut self.state, &event);
        self
    }

    fn ix(&self, place: &str) -> PlaceIx {
        self.rules.place_ix(Id::new(place)).unwrap()
    }

    /// Places a green unit, and gives the force that it is in.
    fn put(&mut self, side: Side, kind: Troops, men: u32, place: &str) -> ForceNo {
        let (new, place) =
            (NewUnit { side, kind, men, quality: Quality::GREEN, source: Source::Extra }, self.ix(place));
        let unit = self.state.next_unit;
        self.run(&[], |rules, cx| rules.place_unit(new, place, cx));
        self.state.find_unit(unit).unwrap().0.number
    }

    /// A force of regulars under a commander.
    fn army(&mut self, side: Side, men: u32, place: &str, initiative: u8) -> ForceNo {
        let force = self.put(side, Regulars, men, place);
        self.officer(side, Service::Army, Post::Force(force), initiative);
        force
    }

    fn officer(&mut self, side: Side, service: Service, post: Post, initiative: u8) -> CommanderNo {
        let commander = CommanderNo(self.state.commanders.len() as u32 + 1);
        self.emit(Event::CommanderAppointed { commander, side, service, rank: 1, initiative, listed: None });
        self.run(&[], |rules, cx| rules.post(commander, post, None, cx));
        commander
    }

    /// Gives a force its order with no courier.
    fn aim(&mut self, force: ForceNo, task: Task, objective: &str, boats: bool) -> &mut Self {
        let order = Order { objective: Id::new(objective), task, boats };
        self.emit(Event::OrderDelivered { courier: CourierNo(0), force, order })
    }

    /// Plays a side's move in the given week from the start of the month.
    fn week(&mut self, side: Side, week: u32, faces: &[u32]) -> &mut Self {
        let day = self.state.month.first_day().plus(7 * week);
        self.run(faces, |rules, cx| rules.play_week(side, day, cx));
        self
    }

    fn pass_both(&mut self, faces: &[u32]) -> &mut Self {
        self.send(US, typed("pass", json!({})), &[]).send(BRITISH, typed("pass", json!({})), faces)
    }

    fn force(&self, number: ForceNo) -> &Force {
        self.state.force(number).unwrap()
    }

    fn force_mut(&mut self, number: ForceNo) -> &mut Force {
        self.state.force_mut(number).unwrap()
    }

    /// The place that a force last reached, and its miles from there.
    fn whereabouts(&self, force: ForceNo) -> (&str, u16) {
        let position = self.force(force).position;
        (self.rules.place(position.place).id.as_str(), position.leg.map_or(0, |leg| leg.miles))
    }

    fn points(&self) -> String {
        Points(self.state.half_points).to_string()
    }

    fn set_half_points(&mut self, half_points: i32) -> &mut Self {
        let half_points = half_points - self.state.half_points;
        self.emit(Event::Scored { reason: Reason::Correction, subject: None, half_points })
    }
}
