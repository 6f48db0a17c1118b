mod balance;
mod corrections;
mod decks;
mod fire;
mod geometry;
mod golden;
mod melee;
mod morale;
mod movement;
mod orders;
mod rescue;
mod scenario;
mod terrain;

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::{
    Skirmish,
    components::Options,
    state::{ActionPhase, Man, Order, Phase, Side, Status},
};
use crate::engine::{Id, Seat, board::Point, testing::Table};

type Game = Table<Skirmish>;

const COLONIAL: Seat = Seat(0);
const NATIVE: Seat = Seat(1);

/// The built-in scenario, waiting for the first turn's orders.
fn opening(seed: u64) -> Game {
    static RULES: LazyLock<Arc<Skirmish>> = LazyLock::new(|| Game::new("rapahonka", Options::default()).rules);
    let mut game = Game::with(RULES.clone(), seed);
    game.begin(&[]);
    game
}

/// These men are on the table and all others are dead. The `card` is up, everyone has that order, and
/// it is the first man's go, with an Action card of 4.
fn scene(card: Order, men: &[(&str, i32, i32)]) -> Game {
    opening(0).staged(card, men)
}

fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

fn walk(man: &str, path: &[(i32, i32)]) -> Value {
    json!({"type": "skirmish.move", "man": man, "path": Vec::from_iter(path.iter().map(|&(x, y)| point(x, y)))})
}

fn fire(man: &str, target: &str) -> Value {
    json!({"type": "skirmish.fire", "man": man, "target": target})
}

fn contact(man: &str, target: &str) -> Value {
    json!({"type": "skirmish.contact", "man": man, "target": target})
}

fn pass() -> Value {
    json!({"type": "skirmish.pass"})
}

fn commit_all(order: &str) -> Value {
    json!({"type": "skirmish.write_orders", "rest": order, "commit": true})
}

impl Game {
    fn staged(mut self, card: Order, men: &[(&str, i32, i32)]) -> Self {
        for man in &mut self.state.men {
            *man = Man { status: Status::Dead, boxes: 0, done: true, ..*man };
        }
        for &(id, x, y) in men {
            let man = self.man(id);
            *man = Man { at: point(x, y), status: Status::OnTable, boxes: 7, order: Some(card), done: false, ..*man };
        }
        let side: Side = self.rules.side(self.index(men[0].0));
        self.state.drawn = vec![card];
        self.state.phase = match card {
            Order::Move => Phase::Moving { side },
            _ => Phase::Acting(ActionPhase { next: side.enemy(), men_left: 4, discards: 0b1000, end_seen: false }),
        };
        self
    }

    /// Makes the card that is up the turn's last.
    fn on_last_card(mut self) -> Self {
        let card = self.state.card().unwrap();
        self.state.drawn = Order::ALL.into_iter().filter(|&order| order != card).chain([card]).collect();
        self
    }

    fn index(&self, id: &str) -> usize {
        self.rules.man_index.get(Id::new(id)).unwrap()
    }

    fn man(&mut self, id: &str) -> &mut Man {
        let man = self.index(id);
        &mut self.state.men[man]
    }

    /// The latest step's events of one type, as JSON.
    fn happened(&self, kind: &str) -> Vec<Value> {
        self.events().map(|event| json!(event)).filter(|event| event["type"] == format!("skirmish.{kind}")).collect()
    }
}
