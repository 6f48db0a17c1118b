//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod battles;
mod campaign;
mod corrections;
mod movement;
mod picking;
mod regiments;
mod scenarios;
mod setup;
mod ships;
mod sieges;
mod tabletop;
mod uprising;

#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use serde_json::{Value, json};

use super::{
    Pontiac,
    army::Force,
    components::Options,
    seats::{BRITISH, NATIVE},
    state::{AreaState, FortStatus, Phase, PlaceState, Stance, UnitState},
};
use crate::engine::{
    Id, Ruleset, Seat, Seats,
    tabletop::BattleMode,
    testing::{ACCEPTED, Table},
};

type Game = Table<Pontiac>;

const TABLETOP: Options = Options { battles: BattleMode::Tabletop, mild_squalls: false };

/// The default deployment in the third turn, with war everywhere at this index and no fort attacked.
/// Battles are fought on the table, so that a test decides them.
fn at_war(index: u8) -> Game {
    at_war_with(index, TABLETOP, &[])
}

fn at_war_with(index: u8, options: Options, more_seats: &[Seat]) -> Game {
    let seats = [BRITISH, NATIVE].iter().chain(more_seats).copied().collect();
    let mut game = Game::load(Game::document("deployed"), options, seats).unwrap();
    (game.state.turn, game.state.first_outbreak) = (3, Some(1));
    game.state.phase = Phase::Movement { finished: Seats::NONE };
    game.state.areas.fill(AreaState { index, stance: Stance::War, released_on: Some(2), ..AreaState::default() });
    game.state.areas[0] = AreaState { released_on: Some(2), ..AreaState::default() };
    game
}

fn march(units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.march", "units": units, "to": to})
}

fn row(units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.row", "units": units, "to": to})
}

fn sail(ship: &str, units: &[&str], to: &str) -> Value {
    json!({"type": "pontiac.sail", "ship": ship, "units": units, "to": to})
}

fn at_fort(verb: &str, fort: &str) -> Value {
    json!({"type": format!("pontiac.{verb}"), "fort": fort})
}

fn sortie(fort: &str, units: &[&str]) -> Value {
    json!({"type": "pontiac.sortie", "fort": fort, "units": units})
}

fn report(battle: u16, report: Value) -> Value {
    json!({"type": "pontiac.report_battle", "battle": battle, "report": report})
}

fn answer(verb: &str, battle: u16) -> Value {
    json!({"type": format!("pontiac.{verb}_battle"), "battle": battle})
}

fn with(mut command: Value, field: &str, value: Value) -> Value {
    command[field] = value;
    command
}

impl Game {
    #[track_caller]
    fn order(&mut self, command: Value, faces: &[u32]) -> &mut Self {
        self.send(BRITISH, command, faces);
        assert_eq!(self.rules.check_invariants(&self.state), Ok(()));
        self
    }

    fn ruling(&self, command: Value) -> &'static str {
        self.verdict(BRITISH, command)
    }

    #[track_caller]
    fn end_turn(&mut self, faces: &[u32]) -> &mut Self {
        self.order(json!({"type": "pontiac.end_turn"}), faces)
    }

    /// Reports the earliest pending battle, and confirms it.
    #[track_caller]
    fn settle(&mut self, result: Value, faces: &[u32]) -> &mut Self {
        let battle = self.state.battles[0].number;
        self.send(NATIVE, report(battle, result), &[]).order(answer("confirm", battle), faces)
    }

    fn place_index(&self, id: &str) -> usize {
        self.rules.map.place_index.get(Id::new(id)).unwrap()
    }

    fn unit_index(&self, id: &str) -> usize {
        self.rules.army.index.get(Id::new(id)).unwrap()
    }

    fn place(&self, id: &str) -> PlaceState {
        self.state.places[self.place_index(id)]
    }

    fn unit(&self, id: &str) -> UnitState {
        self.state.units[self.unit_index(id)]
    }

    fn whereabouts(&self, unit: &str) -> &str {
        self.unit(unit).at.map_or("lost", |place| self.rules.map.places[place].id.as_str())
    }

    /// Those of the Frontier, the Lower Lakes and the Upper Lakes.
    fn indexes(&self) -> [u8; 3] {
        [1, 2, 3].map(|area| self.state.areas[area].index)
    }

    fn set_indexes(&mut self, indexes: [u8; 3]) -> &mut Self {
        self.state.areas[1..].iter_mut().zip(indexes).for_each(|(area, index)| area.index = index);
        self
    }

    fn post(&mut self, units: &[&str], place: &str) -> &mut Self {
        let (force, place): (Force, _) =
            (units.iter().map(|id| self.unit_index(id)).collect(), self.place_index(place));
        self.state.put(force, Some(place));
        self
    }

    fn set_fort(&mut self, fort: &str, status: FortStatus, supply: u8) -> &mut Self {
        let fort = self.place_index(fort);
        self.state.places[fort].set_fort(status, supply);
        self
    }

    fn weaken(&mut self, unit: &str, figures: u8) -> &mut Self {
        self.correct(json!({"type": "pontiac.set_strength", "unit": unit, "figures": figures}))
    }
}
