//! Small scenes on the campaign's map, and short ways to give orders in them.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::{
    engine::{Id, Ruleset, Seats, part::Labels, testing::Table},
    games::montcalm::{
        model::{Event, Location, Stage, Step, Task, Victory},
        scenario::{
            Module, Montcalm, Options, Piece,
            Side::{self, British, French},
            UnitKind,
        },
    },
};

pub type Game = Table<Montcalm>;

pub const JULY: u8 = 3;
pub const SEPTEMBER: u8 = 5;
pub const EARLY_WINTER: u8 = 6;
pub const LATE_WINTER: u8 = 7;
pub const CLEAR: &str = "1208";
pub const WOODS: &str = "1809";
pub const MOUNTAIN: &str = "1506";
pub const WILDERNESS: &str = "1809";

pub fn all() -> Options {
    Options::default()
}

pub fn none() -> Options {
    Options::choosing(|_| false)
}

pub fn only(module: Module) -> Options {
    Options::choosing(|other| other == module)
}

pub const REVISIONS: [u32; 2] = [1, 2];

/// The campaign under these options. Loading it takes longer than most tests, so each is kept.
fn loaded(revision: u32, options: Options) -> Arc<Montcalm> {
    static KEPT: Mutex<Vec<Arc<Montcalm>>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap();
    let is_wanted = |rules: &Arc<Montcalm>| (rules.revision.0, rules.options) == (revision, options);
    if !kept.iter().any(is_wanted) {
        kept.push(Game::at_revision(revision as usize, "campaign", options).rules);
    }
    kept.iter().find(|rules| is_wanted(rules)).unwrap().clone()
}

/// An empty map in May 1755, where a side has three activations.
pub fn scene(options: Options, side: Side) -> Game {
    scene_at(Montcalm::INFO.revision, options, side)
}

pub fn scene_at(revision: u32, options: Options, side: Side) -> Game {
    let mut game = Game::with(loaded(revision, options), 0);
    game.state.on_map.iter().for_each(|piece| game.state.relocate(piece, Location::Pool));
    (game.state.step, game.state.side, game.state.activations) = (Step::Activation, side, 3);
    game
}

/// `order("move", json!({"to": "1703"}))` is the command `montcalm.move`.
pub fn order(name: &str, mut fields: Value) -> Value {
    fields["type"] = format!("montcalm.{name}").into();
    fields
}

pub fn plain(name: &str) -> Value {
    order(name, json!({}))
}

pub fn to(name: &str, place: &str) -> Value {
    order(name, json!({"to": place}))
}

pub fn activate(piece: &str) -> Value {
    order("activate", json!({"piece": piece}))
}

/// The faces of a d10 for which something happens.
pub fn faces_where(happens: impl Fn(u32) -> bool) -> Vec<u32> {
    (1..=10).filter(|&face| happens(face)).collect()
}

pub fn from(lowest: u32) -> Vec<u32> {
    (lowest..=10).collect()
}

pub fn ally(tribe: &str, at: &str) -> Value {
    order("ally", json!({"tribe": tribe, "at": at}))
}

pub fn council(options: Options, side: Side, activations: u8) -> Game {
    let mut game = scene(options, side);
    game.state.activations = activations;
    game.start(side, Step::Alliance, &[]);
    game
}

/// The French attack the British.
pub fn attack(options: Options, at: &str, french: &str, british: &str, faces: &[u32]) -> Game {
    let mut game = scene(options, French);
    game.put(at, french).put(at, british).start(French, Step::Combat, faces);
    game
}

pub fn shots_of_both(options: Options, at: &str, french: &str, british: &str) -> (Vec<i32>, Vec<i32>) {
    let game = attack(options, at, french, british, &[10]);
    (game.shots(French), game.shots(British))
}

/// These pieces, activated at a place by the first of them.
pub fn force(options: Options, at: &str, pieces: &str) -> Game {
    let lead = pieces.split([' ', '*']).next().unwrap();
    let mut game = scene(options, if lead.starts_with("british") { British } else { French });
    let lead = if lead.contains('_') { format!("{lead}_1") } else { lead.to_owned() };
    game.put(at, pieces).go(activate(&lead));
    game
}

pub fn with_raiding() -> Options {
    only(Module::NativesAndRaiding)
}

pub fn arrive(options: Options, side: Side, at: &str, pieces: &str) -> Game {
    let mut game = scene(options, side);
    game.put(at, pieces);
    let newcomers = game.state.on_map;
    if side == British {
        game.state.british |= newcomers;
    }
    game.start(side, Step::Combat, &[]);
    game
}

/// The French gain on the track for each face of a command's die.
pub fn gains(game: &Game, command: &str) -> Vec<i32> {
    (1..=10).map(|face| game.clone().roll(plain(command), &[face]).state.lead(French)).collect()
}

pub fn place(piece: &str, at: &str) -> Value {
    order("place", json!({"piece": piece, "at": at}))
}

pub fn ship(piece: &str, to: &str) -> Value {
    order("ship", json!({"piece": piece, "to": to}))
}

pub fn army_at(options: Options, port: &str) -> Game {
    let mut game = scene(options, British);
    game.put(port, "wolfe british_regular*3").put("new_york", "shirley british_militia*2");
    game
}

pub fn landed(options: Options, from: &str, target: &str) -> Game {
    let mut game = army_at(options, from);
    game.put(target, "french_regular").go(activate("wolfe")).go(to("invade", target)).go(plain("pass"));
    game.go(order("defend", json!({"inside": true})));
    game
}

pub fn with_forts() -> Options {
    only(Module::FortsAndSieges)
}

pub fn defend(inside: bool) -> Value {
    order("defend", json!({"inside": inside}))
}

/// The British face a French garrison that has gone inside.
pub fn before_the_walls(options: Options, at: &str, british: &str, french: &str) -> Game {
    let mut game = scene(options, British);
    game.put(at, british).put(at, french).start(British, Step::Combat, &[]).go(defend(true));
    game
}

/// The faces that cost a stack its first unit.
pub fn supply_losses(options: Options, turn: u8, at: &str, pieces: &str) -> Vec<u32> {
    let mut game = scene(options, British);
    game.on_turn(turn).put(at, pieces);
    let unit = (game.state.on_map & game.rules.roster.units).first().unwrap();
    let side = game.state.side_of(unit);
    faces_where(|face| !game.clone().supply(side, &[face]).state.on_map.contains(unit))
}

impl Game {
    pub fn piece(&self, id: &str) -> Piece {
        self.rules.pieces.find(Id::new(id)).unwrap()
    }

    /// Puts pieces at a place. `british_regular*3` stands for the first three in the pool.
    pub fn put(&mut self, at: &str, pieces: &str) -> &mut Self {
        let place = self.rules.map.find(Id::new(at)).unwrap();
        for name in pieces.split(' ') {
            let (stem, count) = name.split_once('*').map_or((name, 1), |(stem, count)| (stem, count.parse().unwrap()));
            for _ in 0..count {
                let mut pool = ((self.rules.roster.units | self.rules.roster.leaders) - self.state.on_map).iter();
                let piece = pool.find(|&piece| self.rules.pieces.id(piece).as_str().starts_with(stem)).unwrap();
                self.state.relocate(piece, Location::At(place));
            }
        }
        self
    }

    pub fn give(&mut self, site: &str, side: Side) -> &mut Self {
        self.run(&[], |_, cx| cx.emit(Event::SiteTaken { site: Id::new(site), side }));
        self
    }

    pub fn lay_siege(&mut self, site: &str, turns: u8) -> &mut Self {
        self.run(&[], |_, cx| cx.emit(Event::SiegePressed { site: Id::new(site), turns }));
        self
    }

    pub fn on_turn(&mut self, turn: u8) -> &mut Self {
        self.state.turn = turn;
        self
    }

    /// Begins a side's step, and runs on to the next decision.
    pub fn start(&mut self, side: Side, step: Step, faces: &[u32]) -> &mut Self {
        self.run(faces, |rules, cx| {
            cx.emit(Event::StepBegan { step, side });
            rules.advance(cx);
        });
        self
    }

    pub fn supply(&mut self, side: Side, faces: &[u32]) -> &mut Self {
        self.run(faces, |rules, cx| {
            rules.resolve_supply(side, cx);
            rules.resolve_aftermath(cx);
        });
        self
    }

    pub fn awaited(&self) -> Side {
        self.state.awaited().unwrap()
    }

    #[track_caller]
    pub fn go(&mut self, command: Value) -> &mut Self {
        self.roll(command, &[])
    }

    #[track_caller]
    pub fn roll(&mut self, command: Value, faces: &[u32]) -> &mut Self {
        self.send(self.awaited().seat(), command, faces)
    }

    /// The rule that refuses the awaited side's command, without its prefix, or `ACCEPTED`.
    pub fn answer(&self, command: Value) -> &'static str {
        self.verdict(self.awaited().seat(), command).trim_start_matches("montcalm.")
    }

    /// What a move costs the active force in half points, if it can be made.
    pub fn cost(&self, place: &str) -> Option<i32> {
        self.cost_of(to("move", place))
    }

    pub fn cost_of(&self, command: Value) -> Option<i32> {
        let (seat, command) = (self.awaited().seat(), Self::command(command));
        self.judge(seat, &command).ok()?;
        self.rules.label(&self.state, seat, &command).cost
    }

    pub fn is_at(&self, piece: &str, place: &str) -> bool {
        self.state.place_of(self.piece(piece)) == Some(self.rules.map.known(Id::new(place)))
    }

    pub fn location(&self, piece: &str) -> Location {
        self.state.location(self.piece(piece))
    }

    pub fn is_on_map(&self, piece: &str) -> bool {
        self.state.on_map.contains(self.piece(piece))
    }

    pub fn site_view(&self, site: &str) -> Value {
        let view = self.view(Seats::NONE);
        view["sites"].as_array().unwrap().iter().find(|view| view["id"] == site).cloned().unwrap_or_default()
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Task::Battle(battle) = self.state.task { Some(battle.stage) } else { None }
    }

    /// The net bonus to the rating in each of the latest step's shots by a side.
    pub fn shots(&self, side: Side) -> Vec<i32> {
        let shots = self.rolls().filter(|roll| roll.seat == Some(side.seat()) && roll.purpose.contains("fires"));
        shots.map(|roll| roll.faces[0] as i32 - roll.total).collect()
    }

    /// Closes a year. The faces are the British and then the French rolls for Regulars, light
    /// units, militia and leaders.
    pub fn end_year(&mut self, year: u8, faces: &[u32]) -> &mut Self {
        self.on_turn(year * LATE_WINTER).run(faces, |rules, cx| rules.resolve_end_of_year(cx));
        self
    }

    pub fn make(&mut self, location: Location, pieces: &[&str]) -> &mut Self {
        pieces.iter().for_each(|piece| self.state.relocate(self.piece(piece), location));
        self
    }

    pub fn due(&self, side: Side, kind: Option<UnitKind>) -> u32 {
        let pieces = kind.map_or(self.rules.roster.leaders, |kind| self.rules.roster.of(kind));
        self.state.own(side, self.state.due & pieces).count()
    }

    pub fn result(&self) -> Option<(Side, Victory)> {
        if let Task::Over { winner, victory } = self.state.task { Some((winner, victory)) } else { None }
    }
}
