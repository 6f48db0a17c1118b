use serde_json::{Value, json};

use crate::{
    engine::{
        Id, Problem, Ruleset, Seat, Seats,
        part::{Invariants, Model},
        tabletop::BattleMode,
        testing::Table,
    },
    games::pontiac::{
        model::{AreaState, Event, FortStatus, Phase, PlaceState, Stance, UnitState},
        scenario::{Options, Place, Pontiac, Unit},
    },
};

pub type Game = Table<Pontiac>;

pub const BRITISH: Seat = Seat(0);
pub const NATIVE: Seat = Seat(1);

pub const TABLETOP: Options = Options { battles: BattleMode::Tabletop, mild_squalls: false };

/// The default deployment in the third turn, with war everywhere at this index and no fort attacked.
/// Battles are fought on the table, so that a test decides them.
pub fn at_war(index: u8) -> Game {
    at_war_with(index, TABLETOP, &[])
}

pub fn at_war_with(index: u8, options: Options, more_seats: &[Seat]) -> Game {
    let seats = [BRITISH, NATIVE].iter().chain(more_seats).copied().collect();
    put_at_war(Game::load(Game::document("deployed"), options, seats).unwrap(), index)
}

/// [`at_war`], by the rules of that revision.
pub fn at_war_in(revision: usize, index: u8) -> Game {
    put_at_war(Game::at_revision(revision, "deployed", TABLETOP), index)
}

pub fn load_in(revision: usize, document: Value, seats: Seats) -> Result<Game, Vec<Problem>> {
    Game::load_at(Pontiac::revisions()[revision - 1], document, TABLETOP, seats)
}

pub fn put_at_war(mut game: Game, index: u8) -> Game {
    (game.state.turn, game.state.first_outbreak) = (3, Some(1));
    game.state.phase = Phase::Movement { finished: Seats::NONE };
    let warned = AreaState { released_on: Some(2), ..AreaState::default() };
    game.state.areas = game.state.areas.map(|_| AreaState { index, stance: Stance::War, ..warned });
    *game.area_mut("east") = warned;
    game
}

pub fn march(units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.march", "units": units, "to": to})
}

pub fn row(units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.row", "units": units, "to": to})
}

pub fn sail(ship: &str, units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.sail", "ship": ship, "units": units, "to": to})
}

pub fn at_fort(verb: &str, fort: &str) -> Value {
    json!({"type": format!("pontiac.{verb}"), "fort": fort})
}

pub fn sortie(fort: &str, units: &[&str]) -> Value {
    json!({"type": "pontiac.sortie", "fort": fort, "units": units})
}

pub fn report(battle: u16, report: Value) -> Value {
    json!({"type": "pontiac.report_battle", "battle": battle, "report": report})
}

pub fn answer(verb: &str, battle: u16) -> Value {
    json!({"type": format!("pontiac.{verb}_battle"), "battle": battle})
}

pub fn with(mut command: Value, field: &str, value: Value) -> Value {
    command[field] = value;
    command
}

/// A column from Ligonier, attacked at Bushy Run by three bands.
pub fn ambush(mut game: Game, units: &[&str]) -> Game {
    game.post(units, "ligonier").order(march(units, "bushy_run"), &[1]).resolve_end_of_turn(&[]);
    game
}

pub fn losing(unit: &str, casualties: u8, officer: bool) -> Value {
    json!({"losses": [{"unit": unit, "casualties": casualties, "officer": officer}]})
}

pub fn place(units: &[&str], at: &str) -> Value {
    json!({"type": "pontiac.place", "units": units, "at": at})
}

/// The default deployment, with these units still to be placed.
pub fn all_placed_but(units: &[&str]) -> Game {
    let mut document = Game::document("deployed");
    for posting in document["deployment"].as_array_mut().unwrap() {
        posting["units"].as_array_mut().unwrap().retain(|unit| !units.contains(&unit.as_str().unwrap()));
    }
    let mut game = Game::load(document, Options::default(), Pontiac::INFO.sides()).unwrap();
    game.begin(&[]);
    game
}

pub fn besieged(fort: &str, supply: u8) -> Game {
    let mut game = at_war(4);
    game.set_fort(fort, FortStatus::Besieged, supply);
    game
}

/// Battle 1 is two companies and two wagons against two bands. Battle 2 is the Huron against one.
pub fn two_battles(more_seats: &[Seat]) -> Game {
    let mut game = at_war_with(4, TABLETOP, more_seats);
    game.order(march(&["55th_3", "55th_4"], "bushy_run"), &[2]).order(sail("huron", &[], "schlosser"), &[3]);
    game.resolve_end_of_turn(&[]);
    game
}

pub fn quiet(turn: u8, indexes: [u8; 3]) -> Game {
    make_quiet(at_war(1), turn, indexes)
}

pub fn make_quiet(mut game: Game, turn: u8, indexes: [u8; 3]) -> Game {
    (game.state.turn, game.state.first_outbreak) = (turn, None);
    game.state.areas = game.state.areas.map(|_| AreaState::default());
    game.set_indexes(indexes);
    game
}

pub fn roll_outbreaks(game: &mut Game, faces: &[u32]) {
    game.run(faces, |rules, cx| rules.resolve_outbreaks(cx));
}

impl Game {
    #[track_caller]
    pub fn order(&mut self, command: Value, faces: &[u32]) -> &mut Self {
        self.send(BRITISH, command, faces);
        assert_eq!(self.rules.check_invariants(&self.state), Ok(()));
        self
    }

    pub fn ruling(&self, command: Value) -> &'static str {
        self.verdict(BRITISH, command)
    }

    #[track_caller]
    pub fn resolve_end_of_turn(&mut self, faces: &[u32]) -> &mut Self {
        self.order(json!({"type": "pontiac.end_turn"}), faces)
    }

    /// Reports the earliest pending battle, and confirms it.
    #[track_caller]
    pub fn settle(&mut self, result: Value, faces: &[u32]) -> &mut Self {
        let battle = self.state.pending[0].battle.number;
        self.send(NATIVE, report(battle, result), &[]).order(answer("confirm", battle), faces)
    }

    pub fn place_index(&self, id: &str) -> Place {
        self.rules.map.places.known(Id::new(id))
    }

    pub fn unit_index(&self, id: &str) -> Unit {
        self.rules.army.units.known(Id::new(id))
    }

    pub fn area(&self, id: &str) -> AreaState {
        self.state.areas[self.rules.map.areas.known(Id::new(id))]
    }

    pub fn area_mut(&mut self, id: &str) -> &mut AreaState {
        &mut self.state.areas[self.rules.map.areas.known(Id::new(id))]
    }

    pub fn place(&self, id: &str) -> PlaceState {
        self.state.places[self.place_index(id)]
    }

    pub fn unit(&self, id: &str) -> UnitState {
        self.state.units[self.unit_index(id)]
    }

    pub fn whereabouts(&self, unit: &str) -> &str {
        self.unit(unit).at.map_or("lost", |place| self.rules.map.places[place].id.as_str())
    }

    /// Those of the Frontier, the Lower Lakes and the Upper Lakes.
    pub fn indexes(&self) -> [u8; 3] {
        ["frontier", "lower_lakes", "upper_lakes"].map(|area| self.area(area).index)
    }

    pub fn set_indexes(&mut self, indexes: [u8; 3]) -> &mut Self {
        self.state.areas.values_mut().skip(1).zip(indexes).for_each(|(area, index)| area.index = index);
        self
    }

    pub fn post(&mut self, units: &[&str], place: &str) -> &mut Self {
        let units = units.iter().map(|id| Id::new(id)).collect();
        self.rules.apply(&mut self.state, &Event::Placed { units, at: Id::new(place) });
        self
    }

    pub fn set_fort(&mut self, fort: &str, status: FortStatus, supply: u8) -> &mut Self {
        let fort = self.place_index(fort);
        let before = self.state.places[fort];
        self.state.places[fort] = PlaceState { fort: Some(status), supply, turns_rebuilding: 0, ..before };
        self
    }

    pub fn besiege(&mut self, fort: &str, supply: u8) -> &mut Self {
        self.rules.apply(&mut self.state, &Event::SiegeBegan { fort: Id::new(fort), supply });
        self
    }

    pub fn weaken(&mut self, unit: &str, figures: u8) -> &mut Self {
        self.correct(json!({"type": "pontiac.set_strength", "unit": unit, "figures": figures}))
    }
}
