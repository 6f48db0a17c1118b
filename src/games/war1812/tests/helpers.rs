//! Most tests start from an empty map in June 1812, and put on it only what they need.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::{
    engine::{Id, Numbered, Seat, Seats, part::Model, tabletop::BattleMode, testing::Table},
    games::war1812::{
        model::{
            CommanderNo, Courier, CourierNo, Event, Force, ForceNo, Leg, Order, Points, Position, Post, Reason, Ship,
            ShipNo, ShipOrigin, ShipStatus, Source, Stage, Task,
        },
        play::{Chooser, NewUnit},
        scenario::{
            Class, Day, FIRST_YEAR, Link, Month, Options, Place, Quality, Region, Service,
            Side::{self, British, Us},
            Troops::{self, Regulars},
            War1812, Waters,
        },
    },
};

pub type Game = Table<War1812>;

pub const US: Seat = Seat(0);
pub const BRITISH: Seat = Seat(1);

static STANDARD: LazyLock<Arc<War1812>> = LazyLock::new(|| Game::new("campaign", Options::default()).rules);

/// The built-in campaign, not yet begun.
pub fn standard() -> Game {
    Game::with(STANDARD.clone(), 0)
}

pub fn begun() -> Game {
    let mut game = standard();
    game.begin(&[]);
    game
}

/// The orders stage of June 1812, with no forces and every lake open.
pub fn empty() -> Game {
    emptied(standard())
}

pub fn empty_with(options: Options) -> Game {
    emptied(Game::new("campaign", options))
}

pub fn empty_at(revision: usize, options: Options) -> Game {
    emptied(Game::at_revision(revision, "campaign", options))
}

/// What comes of the same steps in revisions 1 and 2, each on its own empty map.
pub fn at_both<T>(steps: impl Fn(Game) -> T) -> [T; 2] {
    static FIRST: LazyLock<Game> = LazyLock::new(|| empty_at(1, Options::default()));
    [FIRST.clone(), empty()].map(steps)
}

pub fn emptied(mut game: Game) -> Game {
    game.begin(&[]);
    game.state.forces.clear();
    game.state.navy.closed = game.state.navy.closed.map(|closed| closed - game.rules.sets.lakes);
    game.at(1812, 6, Stage::Orders);
    game
}

pub fn tabletop() -> Options {
    Options { battles: BattleMode::Tabletop, ..Options::default() }
}

/// A command or correction, from its type without the namespace and its fields.
pub fn typed(name: &str, mut fields: Value) -> Value {
    fields["type"] = format!("war1812.{name}").into();
    fields
}

impl Game {
    pub fn at(&mut self, year: u16, month: u16, stage: Stage) -> &mut Self {
        self.state.month = Month((year - FIRST_YEAR) * 12 + month - 1);
        self.emit(Event::StageBegan { stage })
    }

    pub fn emit(&mut self, event: Event) -> &mut Self {
        self.rules.apply(&mut self.state, &event);
        self
    }

    pub fn place(&self, place: &str) -> Place {
        self.rules.places.known(Id::new(place))
    }

    /// Places a green unit, and gives the force that it is in.
    pub fn put(&mut self, side: Side, kind: Troops, men: u32, place: &str) -> ForceNo {
        let (new, place) =
            (NewUnit { side, kind, men, quality: Quality::GREEN, source: Source::Extra }, self.place(place));
        let unit = self.state.next_unit;
        self.run(&[], |rules, cx| rules.resolve_placing(new, place, cx));
        self.state.unit(unit).0.number
    }

    /// A force of regulars under a commander.
    pub fn army(&mut self, side: Side, men: u32, place: &str, initiative: u8) -> ForceNo {
        let force = self.put(side, Regulars, men, place);
        self.officer(side, Service::Army, Post::Force(force), initiative);
        force
    }

    pub fn officer(&mut self, side: Side, service: Service, post: Post, initiative: u8) -> CommanderNo {
        let commander = self.state.next_commander();
        self.emit(Event::CommanderAppointed { commander, side, service, rank: 1, initiative, listed: None });
        self.run(&[], |rules, cx| rules.resolve_posting(commander, post, None, cx));
        commander
    }

    /// Gives a force its order at once, whatever others it has been sent.
    pub fn aim(&mut self, force: ForceNo, task: Task, objective: &str, boats: bool) -> &mut Self {
        let order = Order { objective: Id::new(objective), task, boats };
        let (number, side) = (CourierNo(0), self.force(force).side);
        self.state.couriers.push(Courier { number, side, force, arrives: Day(0), order: Some(order) });
        self.emit(Event::OrderDelivered { courier: number, force, order })
    }

    /// Plays a side's move in the given week from the start of the month.
    pub fn week(&mut self, side: Side, week: u32, faces: &[u32]) -> &mut Self {
        let day = self.state.month.first_day().plus(7 * week);
        self.run(faces, |rules, cx| rules.resolve_week(side, day, cx));
        self
    }

    pub fn pass_both(&mut self, faces: &[u32]) -> &mut Self {
        self.send(US, typed("pass", json!({})), &[]).send(BRITISH, typed("pass", json!({})), faces)
    }

    pub fn force(&self, number: ForceNo) -> &Force {
        self.state.force(number)
    }

    pub fn force_mut(&mut self, number: ForceNo) -> &mut Force {
        self.state.force_mut(number)
    }

    /// The place that a force last reached, and its miles from there.
    pub fn whereabouts(&self, force: ForceNo) -> (&str, u16) {
        let position = self.force(force).position;
        (self.rules.places[position.place].id.as_str(), position.leg.map_or(0, |leg| leg.miles))
    }

    pub fn points(&self) -> String {
        Points(self.state.half_points).to_string()
    }

    pub fn set_half_points(&mut self, half_points: i32) -> &mut Self {
        let half_points = half_points - self.state.half_points;
        self.emit(Event::Scored { reason: Reason::Correction, subject: None, half_points })
    }
}

pub fn order(force: ForceNo, task: &str, objective: &str) -> Value {
    typed("order", json!({"force": force, "task": task, "objective": objective}))
}

pub fn first_muster() -> Game {
    let mut game = empty();
    game.at(1812, 6, Stage::Muster);
    game
}

pub fn virginia(game: &Game) -> Region {
    game.rules.regions.known(Id::new("virginia"))
}

pub fn link(game: &Game, from: &str, to: &str, water: bool) -> Link {
    let (from, to) = (game.place(from), game.place(to));
    game.rules.map.ways_from(from).find(|way| way.other_end(from) == to && way.is_water() == water).unwrap().link
}

pub fn waters(game: &Game, id: &str) -> Waters {
    game.rules.waters.known(Id::new(id))
}

/// Replaces every ship with these, each with a gun value equal to its guns.
pub fn float(game: &mut Game, ships: &[(Side, &str, u32)]) {
    let ship = |(number, &(side, id, guns)): (u32, &(Side, &str, u32))| Ship {
        number: ShipNo(number),
        side,
        waters: waters(game, id),
        guns,
        gun_value: guns,
        origin: ShipOrigin::Built(Class::numbered(0)),
        status: ShipStatus::Ready,
    };
    game.state.navy.ships = (1..).zip(ships).map(ship).collect();
    game.state.navy.closed = game.rules.closed_waters(&game.state.navy);
}

/// The British, with initiative 5, stand ready to attack the Americans, with 3, at a place.
pub fn facing(mut game: Game, place: &str, british: u32, us: u32) -> (Game, ForceNo, ForceNo) {
    let (us, british) = (game.army(Us, us, place, 3), game.army(British, british, place, 5));
    game.aim(british, Task::Attack, place, false).at(1812, 7, Stage::Orders).emit(Event::StepBegan { step: 11 });
    (game, british, us)
}

/// The faces are for turnout, then initiative, combat and commanders, the American's first each time.
pub fn fight(game: &mut Game, faces: &[u32]) -> bool {
    let contact = game.rules.next_contact(&game.state, Chooser::Either);
    contact.map(|it| game.run(faces, |rules, cx| rules.resolve_contact(it, cx))).is_some()
}

pub fn sheet(game: &Game) -> Value {
    game.view(Seats::NONE)["battle"].clone()
}

pub fn outside(game: &mut Game, force: ForceNo, from: &str, place: &str, miles: u16) {
    let (from, place) = (game.place(from), game.place(place));
    let way = *game.rules.map.ways_from(from).find(|way| way.other_end(from) == place && !way.is_water()).unwrap();
    let leg = Leg { link: way.link, miles: way.miles - miles, is_returning: false };
    game.force_mut(force).position = Position { place: from, leg: Some(leg) };
}
